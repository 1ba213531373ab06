"""Looks at a terminal as a phone would: a picture of it, and the QR code in that."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

from harness.needs import require
from harness.patience import patience
from oneonta_tui.frontends.terminal.palette import REVERSE, glyph
from oneonta_tui.ui.colors import rgb_of

_SCALE = 4
# Whether the ink fills the upper and the lower half of a cell. Letters are left out.
_HALVES = {"▀": (True, False), "▄": (False, True), "█": (True, True)}


def read_code(picture: bytes) -> str:
    """Empty if there is none. zbarimg does not read one that is light on dark."""
    require("zbar")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", "-"]
    return subprocess.run(command, input=picture, capture_output=True).stdout.decode().strip()


def picture_of(canvas, *, is_light: bool) -> bytes:
    """The cells as the painter would send them, on a terminal with a light or dark background."""
    own_ink, own_paper = (0, 255) if is_light else (255, 0)

    def shade(number):
        return sum(rgb_of(number)) // 3 if number >= 16 else 255 * (number in (7, 15))

    def halves(cell):
        char, ink, paper, _ = glyph(cell, canvas.look)
        if canvas.look.mono:
            ink, paper = (own_paper, own_ink) if paper == REVERSE else (own_ink, own_paper)
        else:
            ink, paper = shade(ink or 0), shade(paper)
        return [ink if is_inked else paper for is_inked in _HALVES.get(char, (False, False))]

    lines = [line for row in canvas.rows for line in zip(*map(halves, row), strict=True)]
    pixels = b"".join(b"".join(bytes([dot]) * _SCALE for dot in line) * _SCALE for line in lines)
    return f"P5 {canvas.width * _SCALE} {len(lines) * _SCALE} 255\n".encode() + pixels


class Xterm(ExitStack):
    """`oneonta ARGS` in a real xterm of 80x24, on a display of its own."""

    def __init__(self, *args, home, is_light, points=11):
        require("xterm")
        super().__init__()
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x800x24", "-nolisten", "tcp"]
        server.append("-noreset")
        display = self.enter_context(_running(server, stdout=subprocess.PIPE)).stdout.readline()
        self._env = {
            **{name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ},
            **{"HOME": str(home), "ONEONTA_HOME": str(home), "LANG": "C.UTF-8"},
            "DISPLAY": f":{int(display)}",
        }
        ink, paper = ("black", "white") if is_light else ("gray90", "black")
        xterm = ["xterm", "-u8", "-tn", "xterm-256color", "-geometry", "80x24+0+0"]
        xterm += ["-fa", "DejaVu Sans Mono", "-fs", str(points), "-fg", ink, "-bg", paper]
        program = [sys.executable, "-m", "oneonta_tui", *args]
        self.enter_context(_running([*xterm, "-e", *program], env=self._env))

    def scan_after(self, key):
        """Presses the key until a code shows, since the program may not have started yet."""
        deadline = time.monotonic() + patience(30)
        while time.monotonic() < deadline:
            self._run("xdotool", "mousemove", "50", "50", "key", key)
            time.sleep(0.7)
            if text := read_code(self._run("import", "-silent", "-window", "root", "pgm:-")):
                return text
        return ""

    def _run(self, *command):
        return subprocess.run(command, env=self._env, capture_output=True, check=True).stdout


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
