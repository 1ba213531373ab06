"""The profiles of a server's guests, which are kept for a while after each visit."""

import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from shutil import rmtree
from time import time

PASSING = "passing"  # Begins the name of one that goes when its guest does.
_HERE = ".here"  # A file beside the folder of a guest who has not left of themselves.


class GuestFolders:
    """A folder's own date says when its guest left."""

    def __init__(self, folder: Path, most: int, hours: float) -> None:
        self.folder = folder
        self._most, self._seconds = most, hours * 3600
        # However long the server was down, those whom it cut off get their whole time.
        for mark in folder.glob(f"*{_HERE}"):
            self.release(mark.stem)
        for passing in folder.glob(f"{PASSING}*"):
            self.release(passing.name)
        self._clear_away(())

    def has(self, name: str) -> bool:
        with suppress(OSError):
            return time() < (self.folder / name).stat().st_mtime + self._seconds
        return False

    def hold(self, name: str, present: Container[str]) -> bool:
        """For a visit. Returns whether there is room. Those `present` are left alone."""
        with suppress(OSError):
            self.folder.mkdir(0o700, exist_ok=True)
            if not self.has(name):
                if self._clear_away(present) >= self._most:
                    return False
                (self.folder / name).mkdir(0o700)
            (self.folder / f"{name}{_HERE}").touch()
        return self.has(name)

    def release(self, name: str) -> None:
        """Its time begins now."""
        if name.startswith(PASSING):
            rmtree(self.folder / name, ignore_errors=True)
        with suppress(OSError):
            (self.folder / f"{name}{_HERE}").unlink()
            os.utime(self.folder / name)

    def _clear_away(self, present: Container[str]) -> int:
        """Those whose time is up, and an empty one if its room is needed. Returns how many stay."""
        names = {*self._names()}
        for name in [each for each in names if each not in present and not self.has(each)]:
            rmtree(self.folder / name, ignore_errors=True)
            names.remove(name)
        for name in [each for each in names if each not in present]:
            if len(names) >= self._most:
                with suppress(OSError):
                    (self.folder / name).rmdir()
                    names.remove(name)
        return len(names)

    def _names(self) -> list[str]:
        with suppress(OSError):
            listed = os.listdir(self.folder)  # noqa: PTH208 - Faster.
            return [each for each in listed if not (each.startswith(PASSING) or "." in each)]
        return []
