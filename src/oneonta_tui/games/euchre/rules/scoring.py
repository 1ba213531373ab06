"""Euchre's ranks and points."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import LARGE_JOKER
from oneonta_tui.cards.tricks import Ranking, clockwise
from oneonta_tui.games.euchre.rules.moves import LOW, WITHOUT_TRUMP
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS, EuchreRules

SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


def ranking_for(trump: str, has_joker: bool = False) -> Ranking:
    """`trump` is a suit, or a call without one."""
    joker = (LARGE_JOKER,) if has_joker else ()
    if trump in WITHOUT_TRUMP:
        return Ranking(None, joker, low=trump == LOW)
    return Ranking(trump, (*joker, f"J{trump}", f"J{SAME_COLOUR[trump]}"))


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def seats_out(maker: int | None, alone: bool, lone_defender: int | None) -> tuple[int, ...]:
    """A lone maker's partner comes first."""
    loners = (maker if alone else None, lone_defender)
    return tuple(partner_of(seat) for seat in loners if seat is not None)


def defenders_asked(rules: EuchreRules, dealer: int, maker: int, alone: bool) -> list[int]:
    """Those who may defend alone, in their order."""
    if not rules.has_loners or rules.defend_alone not in ("always", alone and "against_loner"):
        return []
    return [seat for seat in clockwise(dealer + 1, SEATS) if rules.side(seat) != rules.side(maker)]


def first_leader(
    rules: EuchreRules, dealer: int, maker: int, alone: bool, lone_defender: int | None
) -> int:
    if rules.lead == "maker":
        return maker
    loner = maker if alone else lone_defender
    right = loner if rules.lead == "loner_left" and loner is not None else dealer
    out = seats_out(maker, alone, lone_defender)
    return next(seat for seat in clockwise(right + 1, rules.seats) if seat not in out)


def makers_tricks(rules: EuchreRules, maker: int, won: Sequence[int]) -> int:
    return sum(count for seat, count in enumerate(won) if rules.side(seat) == rules.side(maker))


def tricks_needed(rules: EuchreRules, alone: bool) -> int:
    return rules.alone_needs if alone else 3


def hand_points(
    rules: EuchreRules, maker: int, alone: bool, tricks: int, is_defended_alone: bool = False
) -> tuple[int, ...]:
    """Each seat's points when the makers take this many tricks."""
    makers, defenders = 1, 0
    if tricks == HAND_SIZE:
        makers = 4 if alone else 3 if rules.players == 3 else 2
    elif tricks < tricks_needed(rules, alone):
        is_rout = is_defended_alone or (rules.super_euchre and not tricks)
        makers, defenders = 0, 4 if is_rout else rules.lone_euchre if alone else 2
    side = rules.side(maker)
    return tuple(makers if rules.side(seat) == side else defenders for seat in range(rules.seats))


def winners_at(
    rules: EuchreRules, points: Sequence[int], hands_played: int = 0, before: Sequence[int] = ()
) -> tuple[int, ...]:
    """`before` is the totals before the last hand."""
    top = max(points)
    leaders = tuple(seat for seat, total in enumerate(points) if total == top)
    if before and rules.hands and rules.tie == "last_hand":
        lowest = min(before[seat] for seat in leaders)
        leaders = tuple(seat for seat in leaders if before[seat] == lowest)
    is_due = hands_played >= rules.hands if rules.hands else top >= rules.target
    return leaders if is_due and len({rules.side(seat) for seat in leaders}) == 1 else ()
