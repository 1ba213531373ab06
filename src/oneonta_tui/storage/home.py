"""Where one person's files are kept. Asking creates nothing."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct, field

from oneonta_tui.storage.backlog import Backlog
from oneonta_tui.storage.quota import UNLIMITED, Quota

HOME_VARIABLE = "ONEONTA_HOME"
TRIED_AGAIN = "All that cannot be saved is tried again when you quit."

Kind = Literal["data", "config"]
Warn: TypeAlias = Callable[[str], None]


class Home(Struct, frozen=True):
    root: str | Path | None  # None for the system's usual folders.
    warn: Warn  # Told of each trouble with a file.
    backlog: Backlog = field(default_factory=Backlog)
    quota: Quota = UNLIMITED

    def folder(self, kind: Kind) -> Path:
        """Raises OSError if it lies in a home folder that the system cannot name."""
        try:
            if self.root:
                return Path(self.root).expanduser()
            from platformdirs import PlatformDirs

            folders = PlatformDirs("oneonta", appauthor=False)
            return folders.user_data_path if kind == "data" else folders.user_config_path
        except RuntimeError:
            raise OSError(f"There is no home folder (set {HOME_VARIABLE})") from None


def user_home(warn: Warn) -> Home:
    """Of whoever runs this process."""
    return Home(os.environ.get(HOME_VARIABLE), warn)
