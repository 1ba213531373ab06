"""Where the cards that a seat cannot see may be, under any rules: likelier ways come more often.

The maker's hand is drawn first, until one explains its bid, since that is the rarest thing to
explain. The other seats follow, and a deal is given up as soon as it explains too little.
"""

from collections.abc import Iterator
from itertools import count
from math import comb
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.bots.dealing_unseen import take
from oneonta_tui.cards.deck import Card, Hand
from oneonta_tui.cards.knowledge import unseen, voids
from oneonta_tui.games.euchre.bots.expert.tells import Tells
from oneonta_tui.games.euchre.bots.talk import card_to_discard, card_to_give
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import KITTY_SIZE
from oneonta_tui.games.euchre.rules.view import EuchreView

_DRAWS_FOR_A_BID, _DRAWS_FOR_THE_REST = 14, 5
_TRIES = 3  # For the rest, with one hand for the maker.
_EASING = 0.02
_DRAWS_AT_ONCE = 8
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


class _Bar:
    """The weight that is sure to pass. It moves so that one draw in so many does, however odd the
    bidding, and so the work for a deal stays the same."""

    def __init__(self, draws: int) -> None:
        self._height, self._raising = 0.3, 1 + _EASING * (draws - 1)

    def least(self, luck: Random) -> float:
        return self._height * luck.random()

    def note(self, has_passed: bool) -> None:
        self._height = min(self._height * (self._raising if has_passed else 1 - _EASING), 1.0)

    def passes(self, weight: float, luck: Random) -> bool:
        self.note(has_passed := weight > self.least(luck))
        return has_passed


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
        view, luck = self._view, self._luck
        first = [seat for seat in self._order if seat == view.maker]
        for_the_bid, for_the_rest = _Bar(_DRAWS_FOR_A_BID), _Bar(_DRAWS_FOR_THE_REST)
        for drawn in count():
            if not drawn % _DRAWS_AT_ONCE:
                yield None
            begun, stock = self._begun()
            weight = 1.0
            for seat in first:
                weight = self._deal_to(seat, begun, stock)
                tells = self._tells[seat]
                is_likely = weight and for_the_bid.passes(tells.of_bids(begun.bid_with[seat]), luck)
                weight *= is_likely and tells.of_play(begun.held[seat])
            for _ in range(_TRIES if weight else 0):
                deal = replace(begun, held=begun.held[:], bid_with=begun.bid_with[:])
                is_kept = self._completes(deal, stock[:], for_the_rest.least(luck) / weight)
                for_the_rest.note(is_kept)
                yield deal if is_kept else None
                if is_kept:
                    break

    def _begun(self) -> tuple[Hidden, list[Card]]:
        """What this seat knows and the cards put under, with those that are left to deal."""
        view, stock, put_under = self._view, self._stock[:], self._view.put_under
        if view.went_under not in (None, view.seat):
            low = [card for card in stock if card[0] in view.rules.low_ranks]
            put_under = tuple(take(low, min(KITTY_SIZE, len(low)), self._luck))
            stock = [card for card in stock if card not in put_under]
        hands = [view.hand] * len(view.hands), [self._own] * len(view.hands)
        return Hidden(
            *hands, view.discard, view.gift, view.gift_discard, put_under, view.kitty
        ), stock

    def _completes(self, deal: Hidden, stock: list[Card], least: float) -> bool:
        """Whether the deal's weight, which each seat can only lower, stays above `least`."""
        view, weight = self._view, 1.0
        for seat in self._order:
            if seat != view.maker and weight > least:
                weight *= self._deal_to(seat, deal, stock)
                if weight > least:
                    weight *= self._tells[seat].of_bids(deal.bid_with[seat])
                if weight > least:
                    weight *= self._tells[seat].of_play(deal.held[seat])
        if weight > least and view.rules.going_under and not deal.kitty:
            source = stock if view.went_under is None else [*deal.bid_with[view.went_under]]
            deal.kitty = tuple(take(source, KITTY_SIZE, self._luck))
        return weight > least

    def _deal_to(self, seat: int, deal: Hidden, stock: list[Card]) -> float:
        view, luck, allowed = self._view, self._luck, self._allowed[seat]
        played, size, weight = self._played[seat], view.hand_sizes[seat], 1.0
        has_exchanged = self._has_exchanged and seat == view.dealer
        held, turned = [], [view.turned] if has_exchanged and view.turned not in played else []
        if turned and size and view.turned in allowed:
            held, turned, size = turned, [], size - 1  # It is kept, until the play says not.
        if self._most[seat] == len(self._stock):
            held += take(stock, size, luck)
        else:
            cards = [card for card in stock if card in allowed]
            if len(cards) < size:
                return 0.0
            weight = comb(len(cards), size) / comb(self._most[seat], size)
            for card in take(cards, size, luck):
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
