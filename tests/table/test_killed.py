"""What a finished game adds to the profile, when the program dies between two of its writes."""

import subprocess
import sys
from pathlib import Path

import pytest

from oneonta_tui.storage.game_store import Folder
from oneonta_tui.table.autosave import claim
from oneonta_tui.table.progress.catching_up import CatchingUp
from tests.table.person import Person

# It dies with the named file written but not yet in place, and cleans nothing up.
_PLAY_AND_DIE = """
import os, sys
from pathlib import Path
from harness import stand_in
from tests.table.person import Person

put_in_place = Path.replace
Path.replace = lambda draft, to: os._exit(9) if to.name == sys.argv[2] else put_in_place(draft, to)
with stand_in.same_luck():
    person = Person(Path(sys.argv[1]))
    person.play(person.start("solitaire"))
os._exit(9 if sys.argv[2] == "nothing" else 0)
"""


def after_death(home, at):
    command = [sys.executable, "-c", _PLAY_AND_DIE, str(home), at]
    assert subprocess.run(command, cwd=Path(__file__).parents[2], check=False).returncode == 9
    person = Person(home)
    for file in person.profile.games.files(Folder.UNFINISHED):
        person.open(claim(person.profile, file)).close()
    CatchingUp(person.profile, person.tasks).start()
    person.think()
    profile = person.profile
    assert not profile.warnings
    (game,) = profile.progress.games("solitaire")
    return game.accuracy, game.losses, sorted(mistake.id for mistake in profile.mistakes.all())


@pytest.mark.slow
def test_progress_and_mistakes_are_the_same_wherever_the_program_dies(tmp_path):
    whole = after_death(tmp_path / "whole", "nothing")
    assert all(whole)
    for name in "standings.json", "mistakes.json", "progress.json":
        assert after_death(tmp_path / Path(name).stem, name) == whole
