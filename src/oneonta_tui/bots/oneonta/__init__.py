"""Oneonta's computer players."""

from oneonta_tui.bots.bot import Bot
from oneonta_tui.bots.oneonta.intermediate import intermediate

BOTS: dict[str, Bot] = {"intermediate": intermediate}
