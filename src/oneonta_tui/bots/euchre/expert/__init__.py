"""The expert: it prices every legal move, and plays to win the game."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.bots.euchre.expert.auction import bid_prospects
from oneonta_tui.bots.euchre.expert.cards import card_prospects
from oneonta_tui.bots.euchre.intermediate import club_move
from oneonta_tui.rules.euchre.view import EuchreView, Phase

_NEARLY_EQUAL = 0.03


def expert(view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]:
    is_card = view.phase in (Phase.PLAY, Phase.DISCARD)
    prospects = yield from (card_prospects if is_card else bid_prospects)(view, seed)
    expected = club_move(view, boldness)
    move = max(
        sorted(prospects),
        key=lambda move: prospects[move].worth.utility + _NEARLY_EQUAL * (move == expected),
    )
    return Decision(
        move,
        {move: prospect.worth.points for move, prospect in prospects.items()},
        {move: prospect.chance for move, prospect in prospects.items()},
        all(prospect.exact for prospect in prospects.values()),
    )
