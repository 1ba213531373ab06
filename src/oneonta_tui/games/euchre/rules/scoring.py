"""Euchre's ranks and points."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import Suit
from oneonta_tui.cards.tricks import Ranking
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS, EuchreRules

SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


def ranking_for(trump: Suit) -> Ranking:
    return Ranking(trump, (f"J{trump}", f"J{SAME_COLOUR[trump]}"))


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def makers_tricks(rules: EuchreRules, maker: int, won: Sequence[int]) -> int:
    return sum(count for seat, count in enumerate(won) if rules.side(seat) == rules.side(maker))


def tricks_needed(rules: EuchreRules, alone: bool) -> int:
    return rules.alone_needs if alone else 3


def hand_points(rules: EuchreRules, maker: int, alone: bool, tricks: int) -> tuple[int, ...]:
    """Each seat's points when the makers take this many tricks."""
    makers, defenders = 1, 0
    if tricks == HAND_SIZE:
        makers = 4 if alone else 2
    elif tricks < tricks_needed(rules, alone):
        makers, defenders = 0, 2
    side = rules.side(maker)
    return tuple(makers if rules.side(seat) == side else defenders for seat in range(SEATS))


def winners_at(rules: EuchreRules, points: Sequence[int]) -> tuple[int, ...]:
    top = max(points)
    leaders = tuple(seat for seat in range(SEATS) if points[seat] == top)
    is_won = top >= rules.target and len({rules.side(seat) for seat in leaders}) == 1
    return leaders if is_won else ()
