"""Where files are kept. Asking creates nothing."""

import os
from pathlib import Path
from typing import Literal

HOME_VARIABLE = "ONEONTA_HOME"

Kind = Literal["data", "config"]


def folder(kind: Kind) -> Path:
    """Raises RuntimeError if it lies in a home folder that the system cannot name."""
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home).expanduser()
    from platformdirs import PlatformDirs

    folders = PlatformDirs("oneonta", appauthor=False)
    return folders.user_data_path if kind == "data" else folders.user_config_path
