"""How well a hand explains what a seat has bid and played.

Each seat is either a club player who keeps to the book or one who often strays from it, and its
moves tell which. Only the rules ever rule a hand out.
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

# Each pair is for the strict player and then the loose one.
_RANDOM_CARD = (0.02, 0.45)
_RANDOM_BID = (0.003, 0.03)
_BID_SPREAD = (8, 30)  # In points of strength: this far past a threshold, six in seven act on it.
_TRUMP_DISCARD = 0.05  # Even a careless dealer seldom throws a trump.

# By whether the card is the book's, and then by how many were legal.
_CARD_CHANCES = [
    [
        tuple((1 - slip) * is_book + slip / max(legal, 1) for slip in _RANDOM_CARD)
        for legal in range(7)
    ]
    for is_book in (False, True)
]


@cache
def _chances_above(margin: int) -> tuple[float, ...]:
    """S-curves made of arithmetic alone, which every machine rounds alike."""
    chances = []
    for spread, slip in zip(_BID_SPREAD, _RANDOM_BID, strict=True):
        steps = abs(margin) / spread
        odds = 1 + 2 * steps + 3 * steps * steps
        chances.append(slip + (1 - slip) * (odds if margin > 0 else 1) / (1 + odds))
    return tuple(chances)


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

    def chances(self, dealt: int) -> tuple[float, float]:
        strict = loose = 1.0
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
                first, second = _chances_above(-rival)
            elif own is None:  # It holds none of the suit, as only a helpless stuck dealer may.
                first = second = float(self._is_stuck and rival == NEVER)
            else:
                first, second = _chances_above(lone if self._alone else -lone)
                strict, loose = strict * first, loose * second
                first, second = _chances_above(own - (rival if self._is_stuck or rival > 0 else 0))
            strict, loose = strict * first, loose * second
        return strict, loose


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
        strict = loose = 1.0
        for table, card in self._plays[seat]:
            hand |= card
            if (legal := (hand & table.led or hand).bit_count()) > 1:
                table.hands[seat], table.discard = hand, discard
                first, second = _CARD_CHANCES[choose_card(table) == card][legal]
                strict, loose = strict * first, loose * second
        if discard:
            hand |= discard
            first, second = _CARD_CHANCES[choose_discard(hand) == discard][6]
            rarity = _TRUMP_DISCARD if discard > SIDE and hand & SIDE else 1.0
            strict, loose = strict * first * rarity, loose * second * rarity
            hand ^= self._turned
        first, second = self._bids[seat].chances(hand)
        return strict * first + loose * second
