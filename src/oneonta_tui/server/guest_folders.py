"""The profiles of a server's guests, which are kept for a while after each visit."""

import os
from contextlib import suppress
from math import inf
from pathlib import Path
from shutil import rmtree
from time import time

PASSING = "passing"  # Begins the name of one that goes when its guest does.
_HERE = ".here"  # A file beside the folder, from a guest's coming until they leave of themselves.


class GuestFolders:
    """A folder's own date says when its guest left. The disk is listed only at the start."""

    def __init__(self, folder: Path, most: int, hours: float) -> None:
        self.folder = folder
        self._most, self._seconds = most, hours * 3600
        self._ends: dict[str, float] = {}  # When each one's time is up: never, during a visit.
        self._empty: set[str] = set()  # Those who are away, and have stored nothing.
        for name in {path.stem for path in folder.glob("*") if path.stem.isalnum()}:
            # However long the server was down, those whom it cut off get their whole time.
            self.release(name)
        self._erase_lapsed()

    def has(self, name: str) -> bool:
        return time() < self._ends.get(name, 0)

    def hold(self, name: str) -> bool:
        """For a visit. Returns whether there is room."""
        self._erase_lapsed()
        if name not in self._ends and len(self._ends) >= self._most:
            if not self._empty:
                return False
            self._erase(min(self._empty, key=self._ends.__getitem__))
        self._ends[name] = inf
        self._empty.discard(name)
        with suppress(OSError):  # The profile will say that it cannot be written.
            (self.folder / name).mkdir(0o700, parents=True, exist_ok=True)
            (self.folder / f"{name}{_HERE}").touch()
        return True

    def release(self, name: str) -> None:
        """If it was held, its time begins now."""
        path = self.folder / name
        with suppress(OSError):
            path.with_suffix(_HERE).unlink()
            os.utime(path)
        try:
            self._ends[name] = path.stat().st_mtime + self._seconds
            if not any(path.iterdir()):
                self._empty.add(name)
        except OSError:
            self._ends.pop(name, None)
        if name.startswith(PASSING):
            self._erase(name)

    def _erase_lapsed(self) -> None:
        now = time()
        for name in [name for name, end in self._ends.items() if end <= now]:
            self._erase(name)

    def _erase(self, name: str) -> None:
        rmtree(self.folder / name, ignore_errors=True)
        self._ends.pop(name, None)
        self._empty.discard(name)
