"""Euchre's computer players."""

from typing import Protocol

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, Decision, Thinking
from oneonta_tui.games.euchre.bots.beginner import beginner
from oneonta_tui.games.euchre.bots.expert import expert
from oneonta_tui.games.euchre.bots.intermediate import intermediate
from oneonta_tui.games.euchre.rules.view import EuchreView


class StyledBot(Protocol):
    def __call__(self, view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]: ...


BOTS: dict[str, StyledBot] = {BEGINNER: beginner, INTERMEDIATE: intermediate, EXPERT: expert}
HAS_STYLES = True
