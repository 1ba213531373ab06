import pytest

from oneonta_tui.resources import resource
from oneonta_tui.sound.effects import effects
from tools import make_sounds


def test_every_sound_has_a_tune_and_a_file():
    files = [path.stem for path in resource("assets/sounds").glob("*.wav")]
    assert sorted(effects()) == sorted(make_sounds.TUNES) == sorted(files)


@pytest.mark.parametrize("name", effects())
def test_the_shipped_file_is_what_the_script_makes(name):
    assert resource(effects()[name]).read_bytes() == make_sounds.render(name)
