"""Kills the real program during play, and looks on disk for every position that it showed."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from time import perf_counter

from msgspec import Struct, field

from harness.driver import PATIENCE_SECONDS, Running
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import RecordError
from oneonta_tui.storage.journal import Journal

TABLES = (
    ("euchre", "--target", "5"),
    ("solitaire", "--cards", "7", "--rounds", "3"),
    ("euchre", "--no-teams"),
    ("versus", "--players", "4", "--cards", "7", "--rounds", "2"),
)
KEYS = "1234567yy\r"
LONGEST_PLAY = 0.4

# The program as it ships, except that each frame of a table first notes the position that it shows.
WITNESSED = """
import os, sys
home = os.environ["ONEONTA_HOME"] = sys.argv.pop(1)
notes = os.open(home + "/shown", os.O_WRONLY | os.O_APPEND)
from oneonta_tui.cli.main import main
from oneonta_tui.ui.table_screen.screen import TableScreen
draw = TableScreen.draw
def noting(table, canvas):
    os.write(notes, f"{table.table.game_id} {table.playback.view!r}\\n".encode())
    draw(table, canvas)
TableScreen.draw = noting
main()
"""


class Outcome(Struct):
    kills: int = 0
    continued: int = 0
    unbegun: int = 0  # New games that had shown no move, and had no file yet.
    positions: int = 0  # Those that were shown, and then looked for on disk.
    faults: list[str] = field(default_factory=list)


class Victim(Running):
    """Leaving its `with` block sends SIGKILL."""

    def __init__(self, home: Path, words: tuple[str, ...], bytecode: Path | str) -> None:
        self._notes = home / "shown"
        self._notes.write_bytes(b"")
        super().__init__(["-c", WITNESSED, str(home), *words, "--no-sound"], bytecode)

    def shown(self) -> list[tuple[str, str]]:
        """The game and the position of each frame so far."""
        lines = self._notes.read_text().split("\n")[:-1]
        return [(game, view) for game, _, view in (line.partition(" ") for line in lines)]

    def play(self, luck: Random, seconds: float) -> None:
        end = perf_counter() + seconds
        while (left := end - perf_counter()) > 0:
            if not self._read(min(left, 0.003)):
                self.send(luck.choice(KEYS))

    def pause(self, seconds: float) -> None:
        end = perf_counter() + seconds
        while (left := end - perf_counter()) > 0:
            self._read(left)

    def sees_a_kept_game(self) -> bool:
        deadline = perf_counter() + PATIENCE_SECONDS
        while perf_counter() < deadline:
            if (shown := self.shown()) and is_written(self._notes.parent, shown[0][0]):
                return True
            self.pause(0.002)
        return False


def positions_on_disk(home: Path, game: str) -> list[str]:
    """Every position of the game, in order. Raises RecordError."""
    journal = home / "games" / f"{game}.journal"
    if journal.exists():
        log = Journal(journal, print).read().log
    else:
        log = read_record(home / "history" / f"{game}.json").log
    states = [
        state for deal in log.deals for state in (*(each for each, _ in deal.steps()), deal.latest)
    ]
    return [repr(state.view(0)) for state in states]


def is_written(home: Path, game: str) -> bool:
    return any(home.glob(f"games/{game}.journal")) or any(home.glob(f"history/{game}.json"))


def is_unbegun(home: Path, shown: list[tuple[str, str]]) -> bool:
    """A new game is first written just after its deal is drawn, or else before its first move."""
    game = shown[-1][0]
    return not is_written(home, game) and len({view for each, view in shown if each == game}) == 1


def kill_once(
    home: Path, table: tuple[str, ...], luck: Random, bytecode: Path | str, outcome: Outcome
) -> None:
    left = next(home.glob("games/*.journal"), None)
    expected = left and (left.stem, positions_on_disk(home, left.stem)[-1])
    words = ("--no-intro",) if left else table
    with Victim(home, (*words, "--delay", luck.choice(["0", "0", "0.01"])), bytecode) as program:
        if left:
            program.wait_for("Continue")
            program.send("c")
        if left and luck.random() < 0.1:
            program.pause(luck.uniform(0, 0.02))  # While Continue reads and rewrites the journal.
        elif program.sees_a_kept_game():
            program.play(luck, luck.uniform(0, LONGEST_PLAY))
        else:
            outcome.faults.append(f"no table came up for {' '.join(words)}")
    outcome.kills += 1
    shown = program.shown()
    if left and shown:
        outcome.continued += 1
        if shown[0] != expected:
            outcome.faults.append(f"Continue showed {shown[0]}, not {expected}")
    if shown and is_unbegun(home, shown) and not (left and left.stem == shown[-1][0]):
        outcome.unbegun += 1
        shown = [each for each in shown if each != shown[-1]]
    kept = {game: {*positions_on_disk(home, game)} for game in dict(shown)}
    outcome.positions += len({*shown})
    outcome.faults += [f"lost: {view}" for game, view in {*shown} if view not in kept[game]]


def kill_repeatedly(
    folder: Path, kills: int, bytecode: Path | str, tables: Sequence[tuple[str, ...]] = TABLES
) -> Outcome:
    """Each table has a home of its own, and is continued from one kill to the next."""
    luck, outcome = Random(0), Outcome()
    for number in range(kills):
        home = folder / str(number % len(tables))
        home.mkdir(exist_ok=True)
        try:
            kill_once(home, tables[number % len(tables)], luck, bytecode, outcome)
        except RecordError as error:
            outcome.faults.append(str(error))
    return outcome
