"""A POSIX pseudo-terminal."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress


def _claim_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # A test run in the background starts with some of these ignored.
    for name in ("HUP", "INT", "QUIT", "TSTP", "TTIN", "TTOU"):
        signal.signal(getattr(signal, f"SIG{name}"), signal.SIG_DFL)


class Pty:
    TERM = "xterm-256color"
    MODE_NAME = "termios"

    def __init__(self, command, size, cwd, env):
        # Our own copy of the program's end keeps its input readable after it has gone.
        self._master, self._slave = os.openpty()
        os.set_blocking(self._master, False)
        self.resize(*size)
        self._first_mode = self._mode()
        self.process = subprocess.Popen(
            command,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            cwd=cwd,
            env=env,
            start_new_session=True,
            preexec_fn=_claim_terminal,
        )

    def close(self):
        self.hang_up()
        if self.process.poll() is None:
            # macOS refuses to signal a group whose members have all just ended.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self._slave)

    def read(self, timeout):
        if self._master is None:
            time.sleep(timeout)
        elif select.select([self._master], [], [], timeout)[0]:
            return os.read(self._master, 65536)
        return b""

    def write(self, data):
        """How many bytes were taken."""
        try:
            return os.write(self._master, data)
        except BlockingIOError:
            return 0

    def resize(self, columns, rows):
        termios.tcsetwinsize(self._master, (rows, columns))

    def signal(self, number):
        self.process.send_signal(number)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    @property
    def unread_input(self):
        mode = termios.tcgetattr(self._slave)
        by_line = mode[3] & termios.ICANON and self.process.poll() is not None
        if by_line:
            by_byte = [*mode[:3], mode[3] & ~termios.ICANON, *mode[4:]]
            termios.tcsetattr(self._slave, termios.TCSANOW, by_byte)
        count = fcntl.ioctl(self._slave, termios.FIONREAD, struct.pack("i", 0))
        if by_line:
            termios.tcsetattr(self._slave, termios.TCSANOW, mode)
        return struct.unpack("i", count)[0]

    @property
    def is_mode_changed(self):
        return self._mode() != self._first_mode

    def _mode(self):
        """From our end, since macOS revokes the other. PENDIN is its kernel's note to itself."""
        mode = termios.tcgetattr(self._master)
        mode[3] &= ~termios.PENDIN
        return mode
