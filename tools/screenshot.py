"""Photographs the game in a real xterm, for docs/images/table.png.

Run it with a Python that has Oneonta installed. On Debian it also needs the packages xvfb, xterm,
xdotool, imagemagick and fonts-dejavu-core.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from oneonta_tui.bots.bot import DEFAULT_LEVEL, bot_for, finish
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.records import Record, encode
from oneonta_tui.rules.game import View
from oneonta_tui.rules.registry import MODES

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "images" / "table.png"
PROGRAMS = ("Xvfb", "xterm", "xdotool", "import")
# Widened a little, so that block characters meet their neighbours.
FONT = "DejaVu Sans Mono:pixelsize=16:matrix=1.04 0 0 1"
PATIENCE_SECONDS = 20
SEEDS = range(1, 100)


def is_worth_showing(view: View) -> bool:
    """A later round, a trick or two gone, and a choice of cards with which to follow suit."""
    must_follow = bool(view.trick) and 4 <= len(view.legal) <= len(view.hand) - 3
    return view.number >= 3 and len(view.tricks) in (1, 2) and must_follow


def find_position(seed: int) -> Record | None:
    """The computer plays both seats until the table is worth a picture."""
    mode = MODES["versus"]
    rules = mode.rules({"cards": 10})
    bot = bot_for(mode.game, DEFAULT_LEVEL)
    dealer = dealing.first_dealer(seed, rules)
    log = Log(mode.game, rules, dealer, dealing.deal(seed, 1, rules, dealer))
    while not is_worth_showing(log.state.view(0)):
        state = log.state
        if state.winners:
            return None
        if state.chooser is None:
            log.add_deal(dealing.deal(seed, len(log.deals) + 1, rules, state.next_dealer))
        else:
            log.add_move(finish(bot(state.view(state.chooser), 0)).move)
    return Record(log, seed)


@contextmanager
def running(*command: str, env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def output_of(*command: str, env: dict[str, str]) -> bytes:
    return subprocess.check_output(command, env=env, timeout=PATIENCE_SECONDS)


def photograph_at_rest(window: str, env: dict[str, str]) -> bytes:
    """The window, once it is more than a blank terminal and has stopped changing."""
    grab = ("import", "-silent", "-window", window, "-strip")
    deadline = time.monotonic() + PATIENCE_SECONDS
    last = b""
    while time.monotonic() < deadline:
        time.sleep(1.5)
        pixels = output_of(*grab, "-depth", "8", "rgb:-", env=env)
        shades = len(set(pixels))
        if pixels == last and shades > 16:
            return output_of(*grab, "+dither", "-colors", "255", "png8:-", env=env)
        last = pixels
    sys.exit("The table never came to rest on the screen.")


def photograph(record: Record, home: Path) -> bytes:
    position = home / "position.json"
    position.write_text(encode(record))
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "ONEONTA_HOME": str(home),
        "LANG": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
    }
    screen = ("-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset")
    with running("Xvfb", "-displayfd", "1", *screen, env=env) as server:
        assert server.stdout
        if not (display := server.stdout.readline().decode().strip()):
            sys.exit("Xvfb did not start.")
        env["DISPLAY"] = f":{display}"
        looks = ("-geometry", "80x25+0+0", "-fa", FONT, "-bg", "black", "-b", "0", "-bw", "0")
        game = (sys.executable, "-m", "oneonta_tui", "open", str(position))
        with running("xterm", "-tn", "xterm-256color", *looks, "-e", *game, env=env) as xterm:
            search = ("search", "--sync", "--onlyvisible", "--pid", str(xterm.pid))
            window = output_of("xdotool", *search, env=env).split()[0].decode()
            return photograph_at_rest(window, env)


def main() -> None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Not installed: {', '.join(missing)}.\n\n{__doc__}")
    record = next(filter(None, map(find_position, SEEDS)), None)
    if record is None:
        sys.exit("None of the games has a position worth showing.")
    with TemporaryDirectory() as home:
        try:
            picture = photograph(record, Path(home))
        except subprocess.SubprocessError as error:
            sys.exit(f"No picture was taken: {error}")
    PICTURE.parent.mkdir(exist_ok=True)
    PICTURE.write_bytes(picture)
    print(f"{PICTURE}: {len(picture):,} bytes")


if __name__ == "__main__":
    main()
