"""Random input through every screen, and a long demo: no traceback, no hang and flat memory.

Run it from the root of the checkout, on Linux. Exits with 1 if any of the three fails.
"""

import argparse
import faulthandler
import os
import sys
import traceback
from collections import Counter
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from harness import monkey, plain_monkey
from harness.desk import Desk
from harness.program import Program

INPUTS_IN_A_VISIT = 120
VISITS_IN_A_HOME = 100
HANG_SECONDS = 120
MOST_GROWTH = 0.05
WARM_UP_TENTHS = 2
ROOT = Path(__file__).parents[1]
DEMOS = [
    ("solitaire", "--cards", 7, "--rounds", 10),
    ("versus", "--players", 2, "--rounds", 10),
    ("versus", "--players", 7, "--rounds", 3),
    ("euchre",),
    ("euchre", "--no-teams"),
]


def memory() -> tuple[float, int]:
    """Resident megabytes, and then the blocks in use, which tell a leak from a high-water mark."""
    resident = int(Path("/proc/self/status").read_text().partition("VmRSS:")[2].split()[0])
    return resident / 1024, sys.getallocatedblocks()


def watch_for_a_hang() -> None:
    """Unless this is called again in time, the run ends with a traceback of where it stuck."""
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)


def is_flat(samples: list[tuple[float, int]]) -> bool:
    """Compares the tenth of the run after the warm-up with the last tenth."""
    size = max(len(samples) // 10, 1)
    tenths = [samples[at * len(samples) // 10 :][:size] for at in range(10)]
    megabytes = [median(resident for resident, _ in tenth) for tenth in tenths]
    blocks = [min(in_use for _, in_use in tenth) for tenth in tenths]
    growth = megabytes[-1] / megabytes[WARM_UP_TENTHS] - 1
    print(f"  MB by tenths: {' '.join(f'{each:.1f}' for each in megabytes)} ({growth:+.1%})")
    print(f"  fewest blocks in use: {' '.join(f'{each:,}' for each in blocks)}")
    return growth < MOST_GROWTH


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {number:,}" for name, number in counts.most_common())


def soak_headless(inputs: int, seed: int, folder: Path) -> bool:
    wanted, player, samples, faults = monkey.screen_classes(), monkey.Monkey(seed), [], 0
    with monkey.stand_ins(seed):
        for visit, route in enumerate(cycle(monkey.ROUTES)):
            if (left := inputs - player.inputs.total()) <= 0 or faults >= 20:
                break
            watch_for_a_hang()
            os.environ["ONEONTA_HOME"] = str(folder / f"headless-{visit // VISITS_IN_A_HOME}")
            try:
                player.visit(route, min(INPUTS_IN_A_VISIT, left))
            except Exception:
                faults += 1
                print(f"Visit {visit}, {route}:\n{traceback.format_exc()}", flush=True)
            samples.append(memory())
    missed = sorted(wanted - player.reached.keys())
    print(f"Headless: {player.inputs.total():,} inputs ({listed(player.inputs)})")
    print(f"  {len(samples)} starts, {faults} tracebacks")
    print(f"  reached {len(wanted) - len(missed)} of {len(wanted)}: {listed(player.reached)}")
    print(f"  missed: {', '.join(missed) or 'none'}")
    return is_flat(samples) and not faults and not missed


def soak_plain(lines: int, seed: int, folder: Path) -> bool:
    player, samples = plain_monkey.PlainMonkey(seed), []
    with monkey.stand_ins(seed):
        for visit, route in enumerate(cycle(plain_monkey.ROUTES)):
            if (left := lines - player.lines) <= 0:
                break
            watch_for_a_hang()
            os.environ["ONEONTA_HOME"] = str(folder / f"plain-{visit // VISITS_IN_A_HOME}")
            player.visit(route, min(INPUTS_IN_A_VISIT, left))
            samples.append(memory())
    print(f"Plain mode: {player.lines:,} lines, {len(samples)} starts")
    print(f"  missed: {', '.join(player.missed) or 'none'}")
    return is_flat(samples) and not player.missed


def soak_in_a_terminal(inputs: int, seed: int, folder: Path) -> bool:
    luck, sent, faults, starts = Random(seed), 0, 0, 0
    command = (sys.executable, "-m", monkey.__name__)
    while sent < inputs:
        watch_for_a_hang()
        args, _ = luck.choice(monkey.ROUTES)
        starts, size = starts + 1, monkey.WINDOWS[0]
        with Program(*args, home=folder / "terminal", command=command, cwd=ROOT) as program:
            program.wait_for("F7")
            for _ in range(min(2 * INPUTS_IN_A_VISIT, inputs - sent)):
                if program.process.poll() is not None:
                    break
                kind, data = monkey.random_input(luck, size)
                if kind == "resize":
                    program.resize(*(size := data))
                else:
                    program.send(data)
                program.pause(luck.choice([0, 0.01, 0.06]))
                sent += 1
            # A program that hangs cannot be quit. The pause lets a torn sequence lapse.
            program.pause(0.6)
            if program.process.poll() is None:
                program.press("f7", "y")
            status = program.wait_exit()
            if status or b"Traceback" in program.raw or program.mess:
                faults += 1
                print(f"Status {status}, {program.mess}: {program.raw[-2000:]!r}")
    print(f"In a pseudo-terminal: {sent:,} inputs, {starts} starts, {faults} bad endings")
    return not faults


def soak_demos(rounds: int, seed: int, folder: Path) -> bool:
    """Each kind of game keeps its one running program from start to end, and they take turns."""
    os.environ["ONEONTA_HOME"] = str(folder / "demos")
    played, samples = 0, []
    with monkey.stand_ins(seed):
        desks = [Desk(*args, "--demo", "--delay", 0) for args in DEMOS]
        for games in count(1):
            watch_for_a_hang()
            desk = desks[games % len(desks)]
            for _ in desk.frames():
                pass
            view = desk.shell.screen.playback.view
            assert view.winners, f"The demo has stalled:\n{desk.text}"
            desk.heard()
            played += view.number
            samples.append(memory())
            if played >= rounds:
                break
            desk.press("y")
            assert desk.shell.screen.playback.view is not view, f"No new game:\n{desk.text}"
    print(f"Demo: {played:,} rounds in {games} games")
    return is_flat(samples)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--inputs", type=int, default=100_000, help="with no terminal")
    parser.add_argument("--terminal-inputs", type=int, default=3000)
    parser.add_argument("--plain-lines", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=1000, help="of the demo")
    options = parser.parse_args()
    parts = {
        soak_demos: options.rounds,
        soak_headless: options.inputs,
        soak_plain: options.plain_lines,
        soak_in_a_terminal: options.terminal_inputs,
    }
    with TemporaryDirectory(prefix="oneonta-soak-") as folder:
        passed = [part(size, options.seed, Path(folder)) for part, size in parts.items() if size]
    faulthandler.cancel_dump_traceback_later()
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
