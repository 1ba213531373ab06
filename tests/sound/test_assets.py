import pytest

from oneonta_tui.resources import resource
from oneonta_tui.sound.speaker import SOUNDS
from tools import make_sounds


def test_every_sound_has_a_tune_and_a_file():
    files = [path.stem for path in resource("assets/sounds").glob("*.wav")]
    assert sorted(SOUNDS) == sorted(make_sounds.TUNES) == sorted(files)


@pytest.mark.parametrize("name", SOUNDS)
def test_the_shipped_file_is_what_the_script_makes(name):
    assert resource(f"assets/sounds/{name}.wav").read_bytes() == make_sounds.render(name)
