"""Whether a player's own view shows that the rest of a deal is decided. No hidden card counts."""

from enum import Enum, auto

from oneonta_tui.cards.deck import Card, find_card
from oneonta_tui.cards.game import Move, View
from oneonta_tui.cards.knowledge import may_hold


class Claim(Enum):
    ALL = auto()  # The player takes every trick that is left.
    NONE = auto()  # The player takes none of them.
    SETTLED = auto()  # Whoever takes them, no score changes.


def claim_of(view: View) -> Claim | None:
    """It holds wherever the unseen cards lie, provided that the player goes on by `next_card`."""
    if len(view.hand) < 2 or not view.legal or not find_card(view.legal[0]):
        return None
    rivals = _rivals(view)
    if _takes_all(view, rivals):
        return Claim.ALL
    if view.is_settled:
        return Claim.SETTLED
    return Claim.NONE if _takes_none(view, rivals) else None


def next_card(view: View) -> Move:
    """Trumps first, from the top, which draws the others' before a side suit is led."""
    return max(
        view.legal, key=lambda card: (view.ranking.is_trump(card), view.ranking.height(card))
    )


def _rivals(view: View) -> list[Card]:
    """Every card that another seat may yet play."""
    seats = (seat for seat in range(len(view.hands)) if seat not in (view.seat, *view.seats_out))
    return [card for seat in seats for card in may_hold(view, seat)]


def _takes_all(view: View, rivals: list[Card]) -> bool:
    ranking, on_table = view.ranking, [play.card for play in view.trick]
    trumps = {card for card in (*rivals, *on_table) if ranking.is_trump(card)}
    own = [card for card in view.hand if ranking.is_trump(card)]
    tops = [card for card in own if all(ranking.beats(card, rival) for rival in trumps)]
    if len(tops) == len(view.hand):
        return True
    if view.trick or view.to_move != view.seat:
        return False
    # While they may hold trumps, the order matters, and so does whether the tricks are wanted.
    if trumps and not (view.wants_every_trick and len(tops) >= len(trumps)):
        return False
    side = [card for card in view.hand if card not in own]
    return not any(ranking.beats(r, card) for card in side for r in rivals if r not in trumps)


def _takes_none(view: View, rivals: list[Card]) -> bool:
    ranking = view.ranking
    if view.trick:
        best = ranking.winning(view.trick).card
        if any(ranking.beats(card, best) for card in view.hand):
            return False
    elif view.to_move == view.seat:
        return False
    return not any(
        ranking.is_trump(card) or any(ranking.beats(card, rival) for rival in rivals)
        for card in view.hand
    )
