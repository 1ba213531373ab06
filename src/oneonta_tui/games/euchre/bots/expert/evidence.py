"""How well a hand explains what a seat has bid and played.

A seat is as likely to be a strict club player as a loose one, who often strays. So a hand that
explains every move weighs most, and one odd move does not mislead. No move rules out a legal hand.
"""

from functools import cache
from typing import TypeAlias

from oneonta_tui.cards.deck import SUITS, Suit
from oneonta_tui.games.euchre.bots.bidding import NEVER, Bidder, kind_of_call
from oneonta_tui.games.euchre.bots.bits import BIT, CARD, SIDE, mask
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.playout import choose_card
from oneonta_tui.games.euchre.bots.shedding import choose_discard
from oneonta_tui.games.euchre.bots.view_to_bits import cards_played, points_needed, trump_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.options import SEATS
from oneonta_tui.games.euchre.rules.view import EuchreView

_RANDOM_CARD = 0.03, 0.45  # How often a strict player picks a card by lot, and a loose one.
_RANDOM_BID = 0.005, 0.03
_BID_SPREAD = 8, 30  # In points of strength: this far past a threshold, six in seven act on it.
_OBVIOUS = 20  # Stands for the margin of 0 that a Bidder gives to a bid that it always makes.
_TRUMP_DISCARD = 0.05  # Even a careless dealer seldom throws a trump.

_Chances: TypeAlias = tuple[float, ...]  # From a strict player, and from a loose one.


@cache
def _chances_of_card(is_usual: bool, choices: int) -> _Chances:
    return tuple((1 - by_lot) * is_usual + by_lot / choices for by_lot in _RANDOM_CARD)


@cache
def _chances_above(margin: int) -> _Chances:
    """An S-curve made of arithmetic alone, which every machine rounds alike."""
    chances = []
    for by_lot, spread in zip(_RANDOM_BID, _BID_SPREAD, strict=True):
        steps = abs(margin) / spread
        odds = 1 + 2 * steps + 3 * steps * steps
        chances.append(by_lot + (1 - by_lot) * (odds if margin > 0 else 1) / (1 + odds))
    return tuple(chances)


@cache
def _relaying(trump: Suit, suit: Suit) -> list[list[int]]:
    """For each byte of a hand laid out by `trump`, the same cards laid out by `suit`."""
    lookups = []
    for shift in range(0, 32, 8):
        lookup = [0]
        for at in range(shift, shift + 8):
            bit = BIT[suit][CARD[trump][1 << at]]
            lookup += [cards | bit for cards in lookup]
        lookups.append(lookup)
    return lookups


class _Bids:
    """What one seat said."""

    def __init__(self, view: EuchreView, seat: int) -> None:
        position, needed = (seat - view.dealer - 1) % SEATS, points_needed(view)
        self._bidder = Bidder(view.rules, position, needed if view.is_ally(seat) else needed[::-1])
        self._trump = trump = trump_of(view)
        self._alone = view.alone
        self._is_stuck = view.rules.all_pass == "stick" and len(view.bids) == 2 * SEATS
        rounds = [view.turned[1]], [suit for suit in SUITS if suit != view.turned[1]]
        said = [bid.move for bid in view.bids if bid.seat == seat]
        self._turns = [(move == moves.PASS, rounds[at]) for at, move in enumerate(said)]
        # For each suit: the cards that allow its call, and how a Bidder is asked about it.
        self._suits = {
            suit: (
                mask((c for c in BIT[suit] if c[1] == suit or not view.rules.need_suit), trump),
                _relaying(trump, suit),
                BIT[suit][view.turned],
                kind_of_call(suit, view.turned[1]),
            )
            for suit in SUITS
        }

    def chances(self, dealt: int) -> list[_Chances]:
        chances = []
        for is_pass, suits in self._turns:
            rival, own, lone = NEVER, None, NEVER
            for suit in suits:
                allowing, (a, b, c, d), turned, kind = self._suits[suit]
                if not dealt & allowing:
                    continue
                hand = a[dealt & 255] | b[dealt >> 8 & 255] | c[dealt >> 16 & 255] | d[dealt >> 24]
                margin = self._bidder.call_margin(hand, turned, kind) or _OBVIOUS
                if suit == self._trump and not is_pass:
                    own, lone = margin, self._bidder.alone_margin(hand, turned, kind) or _OBVIOUS
                elif margin > rival:
                    rival = margin
            if is_pass:
                chances.append(_chances_above(-rival))
            elif own is None:  # It holds none of the suit, as only a helpless stuck dealer may.
                chances.append((float(self._is_stuck and rival == NEVER),) * 2)
            else:
                chances.append(_chances_above(own - (rival if self._is_stuck or rival > 0 else 0)))
                chances.append(_chances_above(lone if self._alone else -lone))
        return chances


class Evidence:
    def __init__(self, view: EuchreView) -> None:
        self._turned = BIT[trump_of(view)][view.turned]
        self._seen: dict[tuple[int, int, int], float] = {}
        self._bids = [_Bids(view, seat) for seat in range(SEATS)]
        # For each seat, latest first: the position before each of its cards, and the card.
        self._plays: list[list[tuple[CardPlay, int]]] = [[] for _ in range(SEATS)]
        for before, card in cards_played(view):
            self._plays[before.turn].insert(0, (before, card))

    def likelihood(self, seat: int, hand: int, discard: int) -> float:
        """`hand` is what the seat holds now, and `discard` is 0 unless it made one."""
        key = seat, hand, discard
        if (weight := self._seen.get(key)) is None:
            weight = self._seen[key] = self._weigh(seat, hand, discard)
        return weight

    def _weigh(self, seat: int, hand: int, discard: int) -> float:
        chances = []
        for state, card in self._plays[seat]:
            hand |= card
            if (choices := (hand & state.led or hand).bit_count()) > 1:
                state.hands[seat], state.discard = hand, discard
                chances.append(_chances_of_card(choose_card(state) == card, choices))
        strict = loose = 1.0
        if discard:
            hand |= discard
            chances.append(_chances_of_card(choose_discard(hand) == discard, hand.bit_count()))
            if discard > SIDE and hand & SIDE:
                strict = loose = _TRUMP_DISCARD
            hand ^= self._turned
        for if_strict, if_loose in chances + self._bids[seat].chances(hand):
            strict *= if_strict
            loose *= if_loose
        return (strict + loose) / 2
