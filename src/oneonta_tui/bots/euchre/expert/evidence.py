"""How well a hand explains what a seat has bid and played.

The model is the club player, held loosely: people differ, so only the rules rule a hand out.
"""

from msgspec.structs import replace

from oneonta_tui.bots.euchre.bidding import ORDERING, Bidder, kind_of_call
from oneonta_tui.bots.euchre.bits import BIT, CARD, mask
from oneonta_tui.bots.euchre.playout import choose_card
from oneonta_tui.bots.euchre.reading import points_needed, table_of, trump_of
from oneonta_tui.bots.euchre.shedding import choose_discard
from oneonta_tui.bots.euchre.table import Table
from oneonta_tui.rules.cards import SUITS, Suit
from oneonta_tui.rules.euchre import moves
from oneonta_tui.rules.euchre.options import SEATS
from oneonta_tui.rules.euchre.view import EuchreView

_BID_SPREAD = 25  # In points of strength: this far past a threshold, six in seven act on it.
_ODD_BID = 0.02
_ODD_DISCARD = 0.15
_ODD_CARD = 0.2


def _chance_above(margin: int) -> float:
    """An S-curve made of arithmetic alone, which every machine rounds alike."""
    steps = margin / _BID_SPREAD
    odds = 1 + 2 * abs(steps) + 3 * steps * steps
    chance = odds / (1 + odds) if margin > 0 else 1 / (1 + odds)
    return _ODD_BID + (1 - _ODD_BID) * chance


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


_RELAYINGS = {(trump, suit): _relaying(trump, suit) for trump in SUITS for suit in SUITS}


class Evidence:
    def __init__(self, view: EuchreView) -> None:
        self._view = view
        self._trump = trump = trump_of(view)
        self._turned = BIT[trump][view.turned]
        self._printed = {
            suit: mask((card for card in BIT[suit] if card[1] == suit), suit) for suit in SUITS
        }
        self._seen: dict[tuple[int, int, int], float] = {}
        needed = points_needed(view)
        self._bidders = [
            Bidder(view.rules, (seat - view.dealer - 1) % SEATS, needed[:: 1 if ally else -1])
            for seat, ally in enumerate(map(view.is_ally, range(SEATS)))
        ]
        # For each seat: every suit that it could have named, and what it said.
        self._bids: list[list[tuple[Suit, str]]] = [[] for _ in range(SEATS)]
        others = [suit for suit in SUITS if suit != view.turned[1]]
        for number, said in enumerate(view.bids):
            suits = [view.turned[1]] if number < SEATS else others
            for suit in suits if said.move == moves.PASS else [trump]:
                self._bids[said.seat].append((suit, said.move))
        self._is_stuck = view.rules.all_pass == "stick" and len(view.bids) == 2 * SEATS
        # For each seat, latest first: the position before each of its cards, and the card.
        self._plays: list[list[tuple[Table, int]]] = [[] for _ in range(SEATS)]
        table = table_of(replace(view, tricks=(), trick=()))
        for plays in (*(trick.plays for trick in view.tricks), view.trick):
            for play in plays:
                card = BIT[trump][play.card]
                self._plays[play.seat].insert(0, (table.with_hands([0] * SEATS, 0), card))
                table.play(card)

    def likelihood(self, seat: int, hand: int, discard: int) -> float:
        """`hand` is what the seat holds now."""
        if seat == self._view.seat:
            return 1.0
        key = seat, hand, discard
        if (weight := self._seen.get(key)) is None:
            weight = self._seen[key] = self._weigh(seat, hand, discard)
        return weight

    def _weigh(self, seat: int, hand: int, discard: int) -> float:
        weight = 1.0
        for table, card in self._plays[seat]:
            hand |= card
            table.hands[seat], table.discard = hand, discard
            if choose_card(table) != card:
                weight *= _ODD_CARD
        if discard:
            hand |= discard
            if choose_discard(hand) != discard:
                weight *= _ODD_DISCARD
            hand ^= self._turned
        return weight * self._weigh_bids(seat, hand)

    def _weigh_bids(self, seat: int, dealt: int) -> float:
        view, bidder, weight = self._view, self._bidders[seat], 1.0
        for suit, move in self._bids[seat]:
            a, b, c, d = _RELAYINGS[self._trump, suit]
            hand = a[dealt & 255] | b[dealt >> 8 & 255] | c[dealt >> 16 & 255] | d[dealt >> 24]
            kind = kind_of_call(suit, view.turned[1])
            case = hand, BIT[suit][view.turned], kind
            is_barred = view.rules.need_suit and not hand & self._printed[suit]
            if move == moves.PASS:
                weight *= 1.0 if is_barred else _chance_above(-bidder.call_margin(*case))
                continue
            if is_barred and not (self._is_stuck and self._holds_only_turned_suit(dealt)):
                return 0.0
            if moves.is_alone(move):
                weight *= _chance_above(bidder.alone_margin(*case))
            elif bidder.may_go_alone:
                weight *= _chance_above(-bidder.alone_margin(*case))
            is_forced = self._is_stuck and kind != ORDERING
            weight *= _chance_above(bidder.call_margin(*case) + 2 * _BID_SPREAD * is_forced)
        return weight

    def _holds_only_turned_suit(self, dealt: int) -> bool:
        cards = CARD[self._trump]
        return all(cards[bit][1] == self._view.turned[1] for bit in cards if bit & dealt)
