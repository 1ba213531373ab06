"""Oneonta's computer players."""

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, Bot
from oneonta_tui.games.oneonta.bots.beginner import beginner
from oneonta_tui.games.oneonta.bots.expert import expert
from oneonta_tui.games.oneonta.bots.intermediate import intermediate

BOTS: dict[str, Bot] = {BEGINNER: beginner, INTERMEDIATE: intermediate, EXPERT: expert}
