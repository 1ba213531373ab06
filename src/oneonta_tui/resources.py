"""Finds the files that ship with the game."""

from pathlib import Path


def resource(relative: str) -> Path:
    """The path of a shipped file, named as in the checkout: `docs/ONEONTA.DOC`."""
    package = Path(__file__).resolve().parent
    installed = package / "data"
    return (installed if installed.is_dir() else package.parents[1]) / relative
