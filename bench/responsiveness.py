"""Start-up time, memory, idle wake-ups and redraws of the real program, against their targets.

Exits with 1 if a target is missed, and with 2 if something could not be measured.
"""

import argparse
import os
import platform
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from msgspec import Struct

from bench import against
from bench.report import Row, report
from harness.driver import BACKSPACE, DOWN, ONEONTA, RIGHT, DriverError, Redraw, Running
from oneonta_tui.sound.worker import QUIET_SECONDS as MIXER_CLOSES_AFTER

MOST_OVER_BLESSED = {"ms": 1.5, "MB": 1.25}
MOST_OF_A_FRAME = 0.1
IDLE_SECONDS = 5
MOVES = 12  # At each question in each round: enough to go round its choices.

# The legend is the last row to be painted.
LEGEND = "F10"
BID_QUESTION = "Your bid?"
READY = "ready!"


class Subject(Struct, frozen=True):
    name: str
    arguments: tuple[str, ...]
    sign: str  # The text that ends its first frame.


# It says when the import is done, since waiting for its exit would add the shutdown to its time.
BLESSED = Subject(
    "import blessed",
    ("-c", f"import blessed, os; os.write(1, b'{READY}'); os.read(0, 1)"),
    READY,
)
TEXTUAL = Subject(
    "empty Textual app",
    (
        "-c",
        "from textual.app import App\n"
        "from textual.widgets import Static\n"
        "class Empty(App):\n"
        f"    def compose(self): yield Static('{READY}')\n"
        "Empty().run()",
    ),
    READY,
)
TITLE = Subject("title", (*ONEONTA, "--no-sound", "--no-intro"), LEGEND)
SOLITAIRE = Subject("solitaire", (*ONEONTA, "solitaire", "--no-sound"), LEGEND)


class Moves(Struct, frozen=True):
    """The selection going round the choices of one question."""

    question: str
    full_frame: int
    redraws: list[Redraw]

    @property
    def most_bytes(self) -> int:
        return max(len(redraw.output) for redraw in self.redraws)

    @property
    def share(self) -> float:
        return self.most_bytes / self.full_frame


def start_once(subject: Subject, bytecode: Path) -> tuple[float, float]:
    """Milliseconds to the first frame, and peak megabytes by the time that it waits for a key."""
    with Running(subject.arguments, bytecode) as program:
        seconds = program.wait_for(subject.sign)
        if subject is SOLITAIRE:
            program.send(" ")  # Cuts the deal short.
            program.wait_for_screen(BID_QUESTION)
        program.settle()
        return seconds * 1000, program.peak_memory() / 1e6


def start_up(bytecode: Path, repeats: int) -> Iterator[Row]:
    subjects = [BLESSED, TEXTUAL, TITLE, SOLITAIRE]
    for subject in subjects:
        start_once(subject, bytecode)  # Compiles the bytecode.
    times: dict[Subject, list[float]] = {subject: [] for subject in subjects}
    sizes: dict[Subject, list[float]] = {subject: [] for subject in subjects}
    order = Random(0)
    for _ in range(repeats):
        for subject in order.sample(subjects, len(subjects)):
            milliseconds, megabytes = start_once(subject, bytecode)
            times[subject].append(milliseconds)
            sizes[subject].append(megabytes)
    yield from compare("First frame", "ms", times)
    yield from compare("Peak memory", "MB", sizes)


def compare(measure: str, unit: str, samples: dict[Subject, list[float]]) -> Iterator[Row]:
    for subject, values in samples.items():
        low, middle, high = quantiles(values, n=4, method="inclusive")
        yield Row(
            f"{measure}, {subject.name}", f"{middle:.1f} {unit} (quartiles {low:.1f}-{high:.1f})"
        )
        if subject in (TITLE, SOLITAIRE):
            most = MOST_OVER_BLESSED[unit]
            ratio, text = ratio_of_medians(values, samples[BLESSED])
            yield Row("  over blessed", text, f"<= {most}", ratio <= most)
            ratio, text = ratio_of_medians(values, samples[TEXTUAL])
            yield Row("  over Textual", text, "< 1", ratio < 1)


def ratio_of_medians(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, str]:
    return against.ratio_of(median, [[each] for each in ours], [[each] for each in theirs])


def idling(bytecode: Path) -> Iterator[Row]:
    for screen, words, sign in (
        ("title", ["--no-intro"], LEGEND),
        ("table", ["solitaire"], BID_QUESTION),
    ):
        for sound in ("off", "on"):
            flags = ["--no-sound"] if sound == "off" else []
            with Running([*ONEONTA, *words, *flags], bytecode) as program:
                program.wait_for(LEGEND)
                program.settle(0.5)
                program.wait_for_screen(sign)
                if sound == "on":
                    let_mixer_close(program)
                program.settle(0.5)
                count = program.wake_ups(IDLE_SECONDS)
            measure = f"Wake-ups in {IDLE_SECONDS} s, {screen}, sound {sound}"
            yield Row(measure, str(count), "0", count == 0)
    with Running(TEXTUAL.arguments, bytecode) as program:
        program.wait_for(READY)
        program.settle(1)
        count = program.wake_ups(IDLE_SECONDS)
    yield Row(f"Wake-ups in {IDLE_SECONDS} s, {TEXTUAL.name}", str(count))


def let_mixer_close(program: Running) -> None:
    """A mixer that never opened would be quiet too, so first see it run."""
    if not any(program.wake_ups(0.5) >= 5 for _ in range(20)):
        raise DriverError("sound is on, but the mixer never ran")
    program.settle(MIXER_CLOSES_AFTER + 1)


def move_round(program: Running, question: str, sign: str, key: str = RIGHT) -> Moves:
    program.wait_for_screen(sign)
    full_frame = len(program.repaint().output)
    return Moves(question, full_frame, [program.time_key(key) for _ in range(MOVES)])


def visit_questions(bytecode: Path, source: Path | None) -> Iterator[Moves]:
    def start(*words: str) -> Running:
        program = programs.enter_context(
            Running([*ONEONTA, "--no-sound", *words], bytecode, source)
        )
        program.wait_for(LEGEND)
        return program

    table = ("solitaire", "--cards", "10", "--seed", "1", "--delay", "0")
    with ExitStack() as programs:
        yield move_round(start("--no-intro"), "title menu", "Learn to play", DOWN)
        hidden = start(*table)
        yield move_round(hidden, "kind of bid", BID_QUESTION)
        hidden.send("2")
        yield move_round(hidden, "stake of a null", "Stake how many")
        hidden.send(BACKSPACE + "1")
        yield move_round(hidden, "number of tricks", "How many tricks?")
        hidden.send("0")
        yield move_round(hidden, "doubling", "Double +10")
        hidden.send("n")
        yield move_round(hidden, "card to follow", "Dummy leads the")
        exposed = start(*table, "--exposed")
        exposed.wait_for_screen(BID_QUESTION)
        exposed.send("3")
        yield move_round(exposed, "card to lead", "which card?")


def selecting(bytecode: Path, sides: Sequence[Path | None]) -> Iterator[Row]:
    times: dict[Path | None, list[list[float]]] = {side: [] for side in sides}
    visits = {}
    for _, side in against.by_turns(sides):
        visits[side] = [*visit_questions(bytecode, side)]
        times[side].append(
            [each.seconds * 1000 for moves in visits[side] for each in moves.redraws]
        )
    for moves in visits[None]:
        yield Row(
            f"Bytes to move, {moves.question}",
            f"{moves.most_bytes} of {moves.full_frame} ({moves.share:.1%})",
            f"< {MOST_OF_A_FRAME:.0%}",
            moves.share < MOST_OF_A_FRAME,
        )
    yield Row(f"Key to redraw, {sum(map(len, times[None]))} keys", against.summary(times[None]))
    yield from against.over_commit(times)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.responsiveness", description=__doc__)
    parser.add_argument("--repeats", type=int, default=41, help="starts of each program (41)")
    parser.add_argument("--only", choices=("start", "keys", "idle"), help="run one part")
    against.add_option(parser)
    options = parser.parse_args()
    repeats = options.repeats
    if repeats < 5:
        parser.error("--repeats must be at least 5")
    if sys.platform != "linux":
        parser.error("memory and wake-ups are read from /proc, so this needs Linux")
    if not find_spec("textual"):
        parser.error("Textual is missing: pip install --editable '.[bench]'")

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {repeats} starts of each")
    with TemporaryDirectory(prefix="oneonta-bytecode-") as folder:
        bytecode = Path(folder)
        parts = {
            "start": start_up(bytecode, repeats),
            "keys": selecting(bytecode, against.sources(parser, options.against, bytecode)),
            "idle": idling(bytecode),
        }
        return report([parts[options.only]] if options.only else parts.values())


if __name__ == "__main__":
    sys.exit(main())
