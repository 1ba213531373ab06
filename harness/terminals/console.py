"""A Windows console with no window, for a Python program.

Only a process in a console can work it, so `inside_console/sitecustomize.py` does that from within
the program. The two sides talk through three files, which outlast a program that is killed.
"""

import json
import os
import signal
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.needs import require

INSIDE = Path(__file__).with_name("inside_console")


class Console:
    TERM = None
    MODE_NAME = "the console's input mode"

    def __init__(self, command, size, cwd, env):
        self._files = ExitStack()
        folder = Path(self._files.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        self._orders, self._reports, self._output = (
            self._files.enter_context((folder / name).open("w+b", buffering=0))
            for name in ("orders", "reports", "output")
        )
        self._given, self._heard = 0, b""
        self.resize(*size)
        path = os.pathsep.join(filter(None, [str(INSIDE), env.get("PYTHONPATH")]))
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**env, "PYTHONPATH": path, "CONSOLE_FOLDER": str(folder)},
            creationflags=subprocess.CREATE_NO_WINDOW,
        )

    def close(self):
        self.hang_up()
        self.process.wait()
        self._files.close()

    def read(self, timeout):
        deadline = time.monotonic() + timeout
        while not (data := self._output.read(65536)) and time.monotonic() < deadline:
            time.sleep(0.01)
        return data

    def write(self, data):
        try:
            self._order("type", data.decode())
        except UnicodeDecodeError:
            require("pty")  # A console is given characters, never bytes.
        return len(data)

    def resize(self, columns, rows):
        self._order("resize", columns, rows)

    def signal(self, number):
        if number != signal.SIGINT:
            require("signals")
        self._order("interrupt")

    def hang_up(self):
        """Windows ends a program whose window is closed."""
        self.process.kill()

    @property
    def unread_input(self):
        return self._report()["unread"]

    @property
    def is_mode_changed(self):
        return self._report()["is_mode_changed"]

    def _order(self, *words):
        self._given += 1
        self._orders.write(json.dumps(words).encode() + b"\n")

    def _report(self):
        """How things stand once every order has been obeyed, or how they stood at the end."""
        self._order("report")
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            ended = self.process.poll() is not None
            self._heard += self._reports.read()
            *reports, _ = self._heard.split(b"\n")
            if reports and (ended or json.loads(reports[-1])["obeyed"] == self._given):
                return json.loads(reports[-1])
            time.sleep(0.01)
        raise AssertionError("The program's console does not answer.")
