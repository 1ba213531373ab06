"""How much of the disk one person's files may take."""

import os
from contextlib import suppress
from math import inf
from pathlib import Path
from time import monotonic

_BLOCK = 4096  # Files count in whole blocks, or small ones would be free.
_RECOUNT_SECONDS = 1.0


class Quota:
    """Someone on their own machine has no limit."""

    def spend(self, path: Path, size: int, appending: bool = False) -> None:
        """Before a write. Raises OSError if the file would grow, and there is no room."""


UNLIMITED = Quota()


class FolderQuota(Quota):
    """It adds up what is written, and looks at the disk only when that seems too much."""

    def __init__(self, folder: Path, megabytes: float) -> None:
        self._folder = folder
        self._megabytes = megabytes
        self._used = inf
        self._counted_at = -inf

    def spend(self, path: Path, size: int, appending: bool = False) -> None:
        before = _size(path)
        growth = _in_blocks(size + before * appending) - _in_blocks(before)
        if growth <= 0:
            return
        most = self._megabytes * 2**20
        if self._used + growth > most and monotonic() > self._counted_at + _RECOUNT_SECONDS:
            self._used, self._counted_at = self._count(), monotonic()
        if self._used + growth > most:
            raise OSError(f"Your {self._megabytes:g} MB here are full (erase some old games)")
        self._used += growth

    def _count(self) -> int:
        return sum(
            _in_blocks(_size(Path(folder, name)))
            for folder, _, names in os.walk(self._folder)
            for name in names
        )


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _in_blocks(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK
