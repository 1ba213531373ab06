"""File operations that lose nothing. Each raises OSError when it fails."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from oneonta_tui.causes import cause
from oneonta_tui.text import sentence_case

T = TypeVar("T")

# Seconds between attempts on a file that someone else has open.
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15)


def cause_of(error: OSError) -> str:
    """The start of a sentence that says what went wrong, safe to show."""
    return sentence_case(cause(error))


def read_start(path: Path, size: int) -> bytes | None:
    """At most `size` bytes, or None if there is no such file."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise OSError(errno.EISDIR, "Is a directory")
        if not stat.S_ISREG(mode):  # Opening a pipe would wait for ever.
            raise OSError("A device or pipe is in the file's place")
        with _patiently(lambda: path.open("rb")) as file:
            return file.read(size)
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def locked(path: Path, seconds: float) -> Iterator[None]:
    """Keep other copies of the game from changing the file."""
    from filelock import FileLock, Timeout

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f"{path.name}.lock"))
    try:
        lock.acquire(timeout=seconds, poll_interval=0.01)
    except Timeout:
        raise OSError("Another copy of Oneonta is holding the file") from None
    except NotImplementedError:
        raise OSError("This disk cannot lock files") from None
    try:
        yield
    finally:
        lock.release()


def write_whole(path: Path, data: bytes, is_private: bool = False) -> None:
    """Leave either the old contents or the new, whatever happens. Needs the lock."""
    target = Path(os.path.realpath(path))  # A linked file stays linked.
    draft = target.with_name(f"{target.name}.tmp")
    try:
        draft.unlink(missing_ok=True)
        opener = partial(os.open, mode=0o600 if is_private else 0o666)
        with open(draft, "xb", opener=opener) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Windows' one mode is read-only, and such a draft cannot be removed.
        if sys.platform != "win32" and not is_private:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        _patiently(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()


def set_aside(path: Path, keep: bool = False) -> Path:
    """Move the file to a name that is not in use, or copy it there. Needs the lock."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    if not keep:
        return _patiently(lambda: path.rename(aside))
    write_whole(aside, path.read_bytes(), is_private=True)  # As the file itself may be.
    return aside


def _patiently(action: Callable[[], T]) -> T:
    """Windows moves no file that a virus scanner, say, is reading, and opens none as it moves."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()
