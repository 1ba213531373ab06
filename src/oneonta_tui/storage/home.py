"""Where files are kept. Asking creates nothing."""

import os
from pathlib import Path
from typing import Literal

HOME_VARIABLE = "ONEONTA_HOME"

Kind = Literal["data", "config"]


def folder(kind: Kind) -> Path:
    """Raises OSError if it lies in a home folder that the system cannot name."""
    try:
        return _folder(kind)
    except RuntimeError:
        raise OSError(f"There is no home folder (set {HOME_VARIABLE})") from None


def _folder(kind: Kind) -> Path:
    if home := os.environ.get(HOME_VARIABLE):
        return Path(home).expanduser()
    from platformdirs import PlatformDirs

    folders = PlatformDirs("oneonta", appauthor=False)
    return folders.user_data_path if kind == "data" else folders.user_config_path
