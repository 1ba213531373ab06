"""Where the cards that a seat cannot see may be, under any rules: likelier ways come more often.

A deal is drawn seat by seat, and is given up as soon as it explains too little of what those seats
have done. The bar moves so that the work for each deal stays the same, however odd the bidding.
"""

from collections.abc import Iterator
from math import comb
from random import Random

from msgspec import Struct

from oneonta_tui.bots.dealing_unseen import take
from oneonta_tui.cards.deck import Card, Hand
from oneonta_tui.cards.knowledge import unseen, voids
from oneonta_tui.games.euchre.bots.expert.tells import Tells
from oneonta_tui.games.euchre.bots.talk import card_to_discard, card_to_give
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import KITTY_SIZE
from oneonta_tui.games.euchre.rules.view import EuchreView

_DRAWS_A_DEAL = 12
_EASING = 0.99  # What each failure does to the bar.
_RAISING = 1 + (1 - _EASING) * _DRAWS_A_DEAL
_DRAWS_AT_ONCE = 12
_ODD_CARD = 0.15  # How likely a discard or a gift that a club player would not choose.


class Hidden(Struct):
    """All the cards of one deal."""

    held: list[Hand]  # Now.
    bid_with: list[Hand]  # After going under, and before any exchange.
    discard: Card | None
    gift: Card | None
    gift_discard: Card | None
    put_under: Hand
    kitty: Hand


class Dealer:
    """For the seat whose move it is."""

    def __init__(self, view: EuchreView, seed: int) -> None:
        self._view, self._luck = view, Random(seed)
        seats = range(view.rules.seats)
        self._stock = [card for card in unseen(view) if card != view.turned]
        self._played = [view.played_by(seat) for seat in seats]
        self._allowed = [
            {card for card in view.rules.pack if view.ranking.suit(card) not in lacking}
            for lacking in (voids(view, seat) for seat in seats)
        ]
        hidden = [seat for seat in seats if view.hands[seat] is None]
        self._order = sorted(
            hidden, key=lambda seat: (seat != view.maker, len(self._allowed[seat]))
        )
        self._most = [len(allowed.intersection(self._stock)) for allowed in self._allowed]
        self._tells = {seat: Tells(view, seat) for seat in hidden}
        self._giver = view.seats_out[0] if view.has_given else None
        is_discarding = view.phase is Phase.DISCARD and not view.has_given
        self._has_exchanged = view.picked_up and not is_discarding
        own = (
            *self._played[view.seat],
            *view.hand,
            *filter(None, (view.discard, view.gift_discard)),
        )
        self._own = tuple(card for card in own if card not in (view.turned, view.gift))

    def deals(self) -> Iterator[Hidden | None]:
        bar = 0.1
        while True:
            for _ in range(_DRAWS_AT_ONCE):
                if deal := self._draw(bar * self._luck.random()):
                    bar = min(bar * _RAISING, 1.0)
                    yield deal
                    break
                bar *= _EASING
            else:
                yield None

    def _draw(self, least: float) -> Hidden | None:
        """None unless its weight, which each seat can only lower, stays above `least`."""
        view, stock, weight = self._view, self._stock[:], 1.0
        hands = [view.hand] * len(view.hands), [self._own] * len(view.hands)
        deal = Hidden(
            *hands, view.discard, view.gift, view.gift_discard, view.put_under, view.kitty
        )
        if view.went_under not in (None, view.seat):
            low = [card for card in stock if card[0] in view.rules.low_ranks]
            deal.put_under = tuple(take(low, KITTY_SIZE, self._luck))
            stock = [card for card in stock if card not in deal.put_under]
        for seat in self._order:
            weight *= self._deal_to(seat, deal, stock)
            if weight > least:
                weight *= self._tells[seat].of_bids(deal.bid_with[seat])
            if weight > least:
                weight *= self._tells[seat].of_play(deal.held[seat])
            if weight <= least:
                return None
        if view.rules.going_under and not deal.kitty:
            source = stock if view.went_under is None else [*deal.bid_with[view.went_under]]
            deal.kitty = tuple(take(source, KITTY_SIZE, self._luck))
        return deal

    def _deal_to(self, seat: int, deal: Hidden, stock: list[Card]) -> float:
        view, luck, allowed = self._view, self._luck, self._allowed[seat]
        played, count, weight = self._played[seat], view.hand_sizes[seat], 1.0
        has_exchanged = self._has_exchanged and seat == view.dealer
        held, turned = [], [view.turned] if has_exchanged and view.turned not in played else []
        if turned and count and view.turned in allowed:
            held, turned, count = turned, [], count - 1  # It is kept, until the play says not.
        if self._most[seat] == len(self._stock):
            held += take(stock, count, luck)
        else:
            cards = [card for card in stock if card in allowed]
            if len(cards) < count:
                return 0.0
            weight = comb(len(cards), count) / comb(self._most[seat], count)
            for card in take(cards, count, luck):
                held.append(card)
                stock.remove(card)

        has_received = view.has_given and seat == view.maker
        if len(stock) + len(turned) < has_exchanged + has_received:
            return 0.0
        gone = turned + take(stock, has_exchanged + has_received - len(turned), luck)
        if gone and not turned and weight:
            usual = card_to_discard(view, (*played, *held, gone[-1]))
            if usual in held and usual != view.turned and gone[-1] in allowed:
                held[held.index(usual)], gone[-1] = gone[-1], usual
                weight *= 1 / 2  # Several draws lead here.
            elif usual != gone[-1]:
                weight *= _ODD_CARD
        had = [card for card in (*played, *held, *gone) if card != view.turned]
        if has_exchanged:
            deal.discard = gone[0]
        if has_received:
            deal.gift_discard = gone[-1]
            could_be = [card for card in had if not (has_exchanged and card == deal.discard)]
            deal.gift = take(could_be, 1, luck)[0]
            had.remove(deal.gift)
        if seat == self._giver and deal.gift:
            had.append(deal.gift)
            weight *= 1 if card_to_give(view, tuple(had)) == deal.gift else _ODD_CARD
        deal.held[seat], deal.bid_with[seat] = tuple(held), tuple(had)
        return weight
