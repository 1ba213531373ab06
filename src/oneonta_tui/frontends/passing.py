"""The profile of a visitor whose screen is drawn here, and of whom nothing is kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.quota import FolderQuota

_PASSING_MEGABYTES = 10


@contextmanager
def passing_profile() -> Iterator[Profile]:
    """In a private folder that goes when the visitor does."""
    with TemporaryDirectory(prefix="oneonta-visitor-", ignore_cleanup_errors=True) as folder:
        yield Profile(folder, quota=FolderQuota(Path(folder), _PASSING_MEGABYTES))
