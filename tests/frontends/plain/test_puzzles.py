import pytest

from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.training.trainer import Trainer
from tests.frontends.plain.listener import talk
from tests.support.training import wrong_move


@pytest.fixture
def experts():
    """The real ones, since the stand-in knows nothing of a puzzle's answer."""


@pytest.mark.parametrize("mode", MODES)
def test_a_puzzle_is_missed_shown_and_solved(mode):
    profile = Profile.of_this_user()
    drill = Trainer(profile, Tasks(), MODES[mode]).drill
    lines = [wrong_move(drill), "show me", "try again", drill.answer[0], "next", "menu"]
    scene, missed, shown, _, solved, _, menu, *_ = map(
        " ".join, talk("train", "--game", mode, lines=lines).replies
    )
    assert "You hold" in scene and "Theme" not in scene
    assert missed.startswith("Not the best. Rating") and drill.source.theme in missed
    assert "First the best way" in shown
    assert solved.startswith("Right! Only a first try is rated.")
    assert menu.endswith("What would you like?")
    assert [each.solved for each in profile.training.form(mode).tries] == [False]
