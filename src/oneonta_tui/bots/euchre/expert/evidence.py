"""How well a hand explains what a seat has bid and played.

The model is a club player who often strays. A stricter one gains nothing even against club
players, since it leaves fewer useful samples. Only the rules ever rule a hand out.
"""

from functools import cache

from msgspec.structs import replace

from oneonta_tui.bots.euchre.bidding import NEVER, Bidder, kind_of_call
from oneonta_tui.bots.euchre.bits import BIT, CARD, SIDE, mask
from oneonta_tui.bots.euchre.playout import choose_card
from oneonta_tui.bots.euchre.reading import points_needed, table_of, trump_of
from oneonta_tui.bots.euchre.shedding import choose_discard
from oneonta_tui.bots.euchre.table import Table
from oneonta_tui.rules.cards import SUITS, Suit
from oneonta_tui.rules.euchre import moves
from oneonta_tui.rules.euchre.options import SEATS
from oneonta_tui.rules.euchre.view import EuchreView

_RANDOM_CARD = 0.45  # How often a card is taken to be chosen by lot.
_RANDOM_BID = 0.03
_BID_SPREAD = 30  # In points of strength: this far past a threshold, six in seven act on it.
_TRUMP_DISCARD = 0.05  # Even a careless dealer seldom throws a trump.


def _chance_of_card(is_usual: bool, choices: int) -> float:
    return (1 - _RANDOM_CARD) * is_usual + _RANDOM_CARD / choices


@cache
def _chance_above(margin: int) -> float:
    """An S-curve made of arithmetic alone, which every machine rounds alike."""
    steps = abs(margin) / _BID_SPREAD
    odds = 1 + 2 * steps + 3 * steps * steps
    return _RANDOM_BID + (1 - _RANDOM_BID) * (odds if margin > 0 else 1) / (1 + odds)


@cache
def _relaying(trump: Suit, suit: Suit) -> list[list[int]]:
    """For each byte of a hand laid out by `trump`, the same cards laid out by `suit`."""
    tables = []
    for shift in range(0, 32, 8):
        table = [0]
        for at in range(shift, shift + 8):
            bit = BIT[suit][CARD[trump][1 << at]]
            table += [cards | bit for cards in table]
        tables.append(table)
    return tables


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

    def chance(self, dealt: int) -> float:
        chance = 1.0
        for is_pass, suits in self._turns:
            rival, own, lone = NEVER, None, NEVER
            for suit in suits:
                allowing, (a, b, c, d), turned, kind = self._suits[suit]
                if not dealt & allowing:
                    continue
                hand = a[dealt & 255] | b[dealt >> 8 & 255] | c[dealt >> 16 & 255] | d[dealt >> 24]
                margin = self._bidder.call_margin(hand, turned, kind)
                if suit == self._trump and not is_pass:
                    own, lone = margin, self._bidder.alone_margin(hand, turned, kind)
                elif margin > rival:
                    rival = margin
            if is_pass:
                chance *= _chance_above(-rival)
            elif own is None:  # It holds none of the suit, as only a helpless stuck dealer may.
                chance *= self._is_stuck and rival == NEVER
            else:
                chance *= _chance_above(own - (rival if self._is_stuck or rival > 0 else 0))
                chance *= _chance_above(lone if self._alone else -lone)
        return chance


class Evidence:
    def __init__(self, view: EuchreView) -> None:
        bit = BIT[trump_of(view)]
        self._turned = bit[view.turned]
        self._seen: dict[tuple[int, int, int], float] = {}
        self._bids = [_Bids(view, seat) for seat in range(SEATS)]
        # For each seat, latest first: the position before each of its cards, and the card.
        self._plays: list[list[tuple[Table, int]]] = [[] for _ in range(SEATS)]
        table = table_of(replace(view, tricks=(), trick=()))
        for plays in (*(trick.plays for trick in view.tricks), view.trick):
            for play in plays:
                self._plays[play.seat].insert(0, (table.with_hands([0] * SEATS, 0), bit[play.card]))
                table.play(bit[play.card])

    def likelihood(self, seat: int, hand: int, discard: int) -> float:
        """`hand` is what the seat holds now, and `discard` is 0 unless it made one."""
        key = seat, hand, discard
        if (weight := self._seen.get(key)) is None:
            weight = self._seen[key] = self._weigh(seat, hand, discard)
        return weight

    def _weigh(self, seat: int, hand: int, discard: int) -> float:
        weight = 1.0
        for table, card in self._plays[seat]:
            hand |= card
            if (choices := (hand & table.led or hand).bit_count()) > 1:
                table.hands[seat], table.discard = hand, discard
                weight *= _chance_of_card(choose_card(table) == card, choices)
        if discard:
            hand |= discard
            weight *= _chance_of_card(choose_discard(hand) == discard, hand.bit_count())
            if discard > SIDE and hand & SIDE:
                weight *= _TRUMP_DISCARD
            hand ^= self._turned
        return weight * self._bids[seat].chance(hand)
