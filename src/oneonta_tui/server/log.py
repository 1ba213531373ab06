"""The server's log: comings, goings and refusals, and never a code or a card."""

import logging
from pathlib import Path
from traceback import extract_tb

from oneonta_tui.text import printable

_LONGEST_LINE = 400
_FRAMES = 4

note = logging.getLogger(__name__).info


class _OneLine(logging.Formatter):
    """Whatever a peer has put into it. An error is named but not quoted, as it may hold cards."""

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.name == "asyncio":
            text = "A fault in the loop"  # Its own words quote arguments.
        if record.exc_info and (error := record.exc_info[1]):
            frames = reversed(extract_tb(error.__traceback__)[-_FRAMES:])
            places = (f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            text += f": {type(error).__name__} at {' < '.join(places)}"
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {printable(text[:_LONGEST_LINE])}"


def start_log() -> None:
    """On standard error."""
    logging.raiseExceptions = False  # A log that cannot be written must not matter to anyone.
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine())
    for name, level in {"oneonta_tui": logging.INFO, "asyncio": logging.ERROR}.items():
        logging.getLogger(name).addHandler(handler)
        logging.getLogger(name).setLevel(level)
