"""Films the game in a real xterm, for docs/images/play.gif and docs/images/table.png.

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

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
PROGRAMS = ("Xvfb", "xterm", "xdotool", "convert")
# Widened a little, so that block characters meet their neighbours. A cell is then 10x19 pixels.
FONT = "DejaVu Sans Mono:pixelsize=16:matrix=1.04 0 0 1"
SCREEN = "800x475x24"
FRAME_SECONDS = 0.07
PATIENCE_SECONDS = 20

# The arguments of each scene, and what is done in it: a key to press, or seconds to film.
Scene = tuple[str, tuple[str | float, ...]]
FILM: tuple[Scene, ...] = (
    ("", (3.2,)),
    (
        "solitaire --seed 5 --delay 0.5",
        (2.0, "h", 2.6, "Return", 0.5, "Return", 1.3, "d", 5.5),
    ),
    ("euchre --seed 2 --delay 0.5 --demo", (11.0,)),
)
STILL: Scene = ("versus --seed 3 --cards 10 --delay 0", (1.5, "4", 1.5))


@contextmanager
def running(*command: str, env: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def film(scene: Scene, work: Path) -> list[tuple[bytes, float]]:
    """Each picture that the scene shows, as an X window dump, and for how long."""
    arguments, steps = scene
    home = work / f"home-{len([*work.iterdir()])}"
    home.mkdir()
    env = {
        "PATH": os.environ["PATH"],
        "ONEONTA_HOME": str(home),
        "LANG": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
    }
    screen = ("-screen", "0", SCREEN, "-fbdir", str(home), "-nolisten", "tcp", "-nocursor")
    looks = ("-geometry", "80x25+0+0", "-fa", FONT, "-bg", "black", "-b", "0", "-bw", "0")
    game = (sys.executable, "-m", "oneonta_tui", *arguments.split())
    with running("Xvfb", "-displayfd", "1", *screen, env=env) as server:
        assert server.stdout
        if not (display := server.stdout.readline().decode().strip()):
            sys.exit("Xvfb did not start.")
        env["DISPLAY"] = f":{display}"
        with running("xterm", "-tn", "xterm-256color", *looks, "-e", *game, env=env):
            return watch(home / "Xvfb_screen0", steps, env)


def watch(
    screen: Path, steps: tuple[str | float, ...], env: dict[str, str]
) -> list[tuple[bytes, float]]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    # A blank terminal is all but black; the game's first frame is not.
    while (dump := screen.read_bytes()).count(0) > 0.8 * len(dump):
        if time.monotonic() > deadline:
            sys.exit("The game never appeared.")
        time.sleep(FRAME_SECONDS)
    frames: list[tuple[bytes, float]] = []
    for step in steps:
        if isinstance(step, str):
            subprocess.run(("xdotool", "key", step), env=env, check=True)
            continue
        for _ in range(round(step / FRAME_SECONDS)):
            time.sleep(FRAME_SECONDS)
            dump = screen.read_bytes()
            shown = frames.pop()[1] if frames and frames[-1][0] == dump else 0.0
            frames.append((dump, shown + FRAME_SECONDS))
    return frames


def convert(frames: list[tuple[bytes, float]], work: Path, *output: str) -> None:
    inputs = []
    for number, (dump, seconds) in enumerate(frames):
        (path := work / f"{number}.xwd").write_bytes(dump)
        inputs += ["-delay", str(round(100 * seconds)), str(path)]
    subprocess.run(("convert", *inputs, "-strip", "+dither", *output), check=True)


def main() -> None:
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Not installed: {', '.join(missing)}.\n\n{__doc__}")
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        work = Path(folder)
        frames = [frame for scene in FILM for frame in film(scene, work)]
        convert(frames, work, "-loop", "0", "-layers", "optimize", str(IMAGES / "play.gif"))
        convert(film(STILL, work)[-1:], work, "-colors", "255", f"png8:{IMAGES / 'table.png'}")
    for picture in sorted(IMAGES.iterdir()):
        print(f"{picture}: {picture.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
