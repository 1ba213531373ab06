"""Kills the real program during play, and times opening and moving in a very long game.

Exits with 1 if a target is missed, and with 2 if something could not be measured.
"""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from msgspec import Struct, field

from bench.driver import PATIENCE_SECONDS, DriverError, Running
from bench.report import Row, report
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import RecordError, encode
from oneonta_tui.play.session import Session
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.game_store import Shelf
from oneonta_tui.storage.home import HOME_VARIABLE
from oneonta_tui.storage.journal import Journal
from oneonta_tui.ui.app import App
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.table_screen.opening import continue_game

TABLES = (
    ("euchre", "--target", "5"),
    ("solitaire", "--cards", "7", "--rounds", "3"),
    ("euchre", "--no-teams"),
    ("versus", "--players", "4", "--cards", "7", "--rounds", "2"),
)
KEYS = "1234567yy\r"
LONGEST_PLAY = 0.4
LENGTHS = (1_500, 3_000, 6_000, 12_000)
MOST_GROWTH = 1.5
TIMED_MOVES = 600

# The program as it ships, except that each frame of a table first notes the position that it shows.
WITNESSED = """
import os, sys
home = os.environ["ONEONTA_HOME"] = sys.argv.pop(1)
notes = os.open(home + "/shown", os.O_WRONLY | os.O_APPEND)
from oneonta_tui.cli.main import main
from oneonta_tui.ui.table_screen.screen import TableScreen
draw = TableScreen.draw
def noting(table, canvas):
    os.write(notes, f"{table.custody.game_id} {table.playback.view!r}\\n".encode())
    draw(table, canvas)
TableScreen.draw = noting
main()
"""


class Outcome(Struct):
    kills: int = 0
    continued: int = 0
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

    def sees_frames(self, count: int) -> bool:
        deadline = perf_counter() + PATIENCE_SECONDS
        while len(self.shown()) < count and perf_counter() < deadline:
            self.pause(0.002)
        return len(self.shown()) >= count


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
        elif program.sees_frames(1 if left else 2):
            program.play(luck, luck.uniform(0, LONGEST_PLAY))
        else:
            outcome.faults.append(f"no table came up for {' '.join(words)}")
    outcome.kills += 1
    shown = program.shown()
    if left and shown:
        outcome.continued += 1
        if shown[0] != expected:
            outcome.faults.append(f"Continue showed {shown[0]}, not {expected}")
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


def killing(folder: Path, kills: int) -> Iterator[Row]:
    outcome = kill_repeatedly(folder, kills, folder / "bytecode")
    for fault in outcome.faults[:5]:
        print(fault, file=sys.stderr)
    yield Row("Kills", str(outcome.kills))
    yield Row("  tables brought back by Continue", str(outcome.continued))
    yield Row("  games played to their end", str(len([*folder.glob("*/history/*.json")])))
    yield Row("  shown positions looked for", str(outcome.positions))
    yield Row("  lost, or not continued", str(len(outcome.faults)), "0", not outcome.faults)


def long_game(deals: int) -> Log:
    """Random Euchre with no lone hands and many passes, which keeps it short of 10,000 points."""
    rules, luck = EUCHRE.make_rules({"target": 10_000}), Random(0)
    log = dealing.first_log(EUCHRE, rules, 1)
    while len(log.deals) < deals:
        while log.state.to_move is not None:
            legal = [move for move in log.state.legal_moves() if "alone" not in move]
            log.add_move("pass" if "pass" in legal and luck.random() < 0.7 else luck.choice(legal))
        log.add_deal(dealing.deal(1, len(log.deals) + 1, rules, log.state.next_dealer))
    return log


def shelve(log: Log, deals: int) -> None:
    """The first deals as a save, and as a journal with a line for each move."""
    session = Session(log.until(1, 0), 1, (), lambda _: None)
    journal = Journal(Shelf.UNFINISHED.path(str(deals)), print)
    journal.follow(session)
    for deal in log.deals[: deals - 1]:
        for move in deal.moves:
            session.move(move)
        session.deal()
    journal.close()
    Shelf.SAVED.put(str(deals), encode(session.record()))


def seconds_of(work: Callable[[Path], object], path: Path) -> float:
    gc.collect()
    began = process_time()
    work(path)
    return process_time() - began


def opening() -> Iterator[Row]:
    readers = {
        "save": (Shelf.SAVED, read_record),
        "journal": (Shelf.UNFINISHED, lambda path: Journal(path, print).read()),
    }
    for kind, (shelf, read) in readers.items():
        paths = [shelf.path(str(deals)) for deals in LENGTHS]
        rounds = [[seconds_of(read, path) for path in paths] for _ in range(2)]
        times = [min(column) for column in zip(*rounds, strict=True)]
        for deals, path, seconds in zip(LENGTHS, paths, times, strict=True):
            size = path.stat().st_size / 1e6
            yield Row(f"Open a {kind} of {deals:,} deals", f"{seconds:.2f} s, {size:.1f} MB")
        growth = (times[-1] / LENGTHS[-1]) / (times[0] / LENGTHS[0])
        yield _growth("  per deal, longest over shortest", growth)


def seconds_per_move(deals: int) -> float:
    """Continue the game and play on, with the journal written and a frame drawn for each move."""
    app = App(Look(256, False), Speaker(), {"delay": 0.0, "sound": False})
    (filed,) = (each for each in Shelf.UNFINISHED.files() if each.name == str(deals))
    if not continue_game(app, filed):
        raise DriverError(f"the game of {deals} deals could not be continued")
    app.advance(0)
    table, entries = app.screen, []
    table.custody.session.watchers.append(entries.append)
    gc.collect()
    began = process_time()
    while len(entries) < TIMED_MOVES:
        table.coaching.stop()  # The review's search would drown what is measured.
        if app.tasks.busy:
            app.tasks.run_slice()
        elif table.playback.view.legal:
            table.submit(table.playback.view.legal[0])
        else:
            table.seat.ask_for_deal()
        app.advance(0)
        app.draw()
    seconds = process_time() - began
    app.quit()
    return seconds / len(entries)


def moving() -> Iterator[Row]:
    rounds = [(seconds_per_move(1), seconds_per_move(LENGTHS[-1])) for _ in range(3)]
    early, late = map(median, zip(*rounds, strict=True))
    yield Row("A move, from deal 1", f"{early * 1000:.2f} ms")
    yield Row(f"A move, from deal {LENGTHS[-1]:,}", f"{late * 1000:.2f} ms")
    yield _growth("  late over early", late / early)


def lasting(folder: Path) -> Iterator[Row]:
    os.environ[HOME_VARIABLE] = str(folder / "long")
    log = long_game(LENGTHS[-1])
    for deals in (1, *LENGTHS):
        shelve(log, deals)
    del log
    yield from opening()
    yield from moving()


def _growth(measure: str, ratio: float) -> Row:
    return Row(measure, f"{ratio:.2f}", f"<= {MOST_GROWTH}", ratio <= MOST_GROWTH)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.durability", description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="how often to kill it (200)")
    parser.add_argument("--only", choices=("kills", "length"), help="run one of the two parts")
    options = parser.parse_args()
    if options.kills < 1:
        parser.error("--kills must be at least 1")
    with TemporaryDirectory(prefix="oneonta-durability-") as name:
        parts = {"kills": killing(Path(name), options.kills), "length": lasting(Path(name))}
        return report([parts[options.only]] if options.only else parts.values())


if __name__ == "__main__":
    sys.exit(main())
