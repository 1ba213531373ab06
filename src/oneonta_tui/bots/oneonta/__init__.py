"""Oneonta's computer players."""

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, Bot
from oneonta_tui.bots.oneonta.beginner import beginner
from oneonta_tui.bots.oneonta.expert import expert
from oneonta_tui.bots.oneonta.intermediate import intermediate

BOTS: dict[str, Bot] = {BEGINNER: beginner, INTERMEDIATE: intermediate, EXPERT: expert}
