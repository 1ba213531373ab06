"""A player's name, as it is stored and shown."""

from oneonta_tui.storage.settings import LONGEST_NAME
from oneonta_tui.text import printable


def clean_name(name: str) -> str:
    return printable(" ".join(name.split())[:LONGEST_NAME]).rstrip()
