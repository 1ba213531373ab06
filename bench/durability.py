"""Kills the real program during play, and times opening and moving in a very long game.

Exits with 1 if a target is missed, and with 2 if something could not be measured.
"""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from bench.report import Row, report
from harness.driver import DriverError
from harness.kills import kill_repeatedly
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import encode
from oneonta_tui.play.session import Session
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.game_store import Folder, GameStore
from oneonta_tui.storage.home import HOME_VARIABLE, user_home
from oneonta_tui.storage.journal import Journal
from oneonta_tui.storage.profile import Profile
from oneonta_tui.ui.app import App
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.shell import Shell

LENGTHS = (1_500, 3_000, 6_000, 12_000)
MOST_GROWTH = 1.5
TIMED_MOVES = 600


def killing(folder: Path, kills: int) -> Iterator[Row]:
    outcome = kill_repeatedly(folder, kills, folder / "bytecode")
    for fault in outcome.faults[:5]:
        print(fault, file=sys.stderr)
    yield Row("Kills", str(outcome.kills))
    yield Row("  tables brought back by Continue", str(outcome.continued))
    yield Row("  games played to their end", str(len([*folder.glob("*/history/*.json")])))
    yield Row("  new games with no move or file", str(outcome.unbegun))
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
    journal = Journal(GameStore(user_home(print)).path(Folder.UNFINISHED, str(deals)), print)
    journal.follow(session)
    journal.flush()
    for deal in log.deals[: deals - 1]:
        for move in deal.moves:
            session.move(move)
        session.deal()
    journal.close()
    GameStore(user_home(print)).put(Folder.SAVED, str(deals), encode(session.record()))


def seconds_of(work: Callable[[Path], object], path: Path) -> float:
    gc.collect()
    began = process_time()
    work(path)
    return process_time() - began


def opening() -> Iterator[Row]:
    readers = {
        "save": (Folder.SAVED, read_record),
        "journal": (Folder.UNFINISHED, lambda path: Journal(path, print).read()),
    }
    for kind, (folder, read) in readers.items():
        paths = [GameStore(user_home(print)).path(folder, str(deals)) for deals in LENGTHS]
        rounds = [[seconds_of(read, path) for path in paths] for _ in range(2)]
        times = [min(column) for column in zip(*rounds, strict=True)]
        for deals, path, seconds in zip(LENGTHS, paths, times, strict=True):
            size = path.stat().st_size / 1e6
            yield Row(f"Open a {kind} of {deals:,} deals", f"{seconds:.2f} s, {size:.1f} MB")
        growth = (times[-1] / LENGTHS[-1]) / (times[0] / LENGTHS[0])
        yield _growth("  per deal, longest over shortest", growth)


def seconds_per_move(deals: int) -> float:
    """Continue the game and play on, with the journal written and a frame drawn for each move."""
    app = App(Look(256, False), Speaker(), Profile.of_this_user({"delay": 0.0, "sound": False}))
    (file,) = (
        each
        for each in GameStore(user_home(print)).files(Folder.UNFINISHED)
        if each.name == str(deals)
    )
    app.open("continue", file)
    if not app.screens:
        raise DriverError(f"the game of {deals} deals could not be continued")
    shell = Shell(app)
    shell.advance(0)
    table, entries = shell.screen.table, []
    table.session.watchers.append(entries.append)
    gc.collect()
    began = process_time()
    while len(entries) < TIMED_MOVES:
        table.coaching.stop()  # The review's search would drown what is measured.
        if app.tasks.busy:
            app.tasks.run_slice()
        elif table.view.legal:
            table.move(table.view.legal[0])
        else:
            table.next_deal()
        shell.advance(0)
        shell.draw()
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
