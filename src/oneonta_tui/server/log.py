"""The server's log: comings, goings and refusals, and never a code or a card."""

import logging

from oneonta_tui.text import printable

_LONGEST_LINE = 300

logger = logging.getLogger("oneonta.server")


def note(text: str) -> None:
    """One line, whatever a peer has put into it."""
    logger.info("%s", printable(text[:_LONGEST_LINE]))
