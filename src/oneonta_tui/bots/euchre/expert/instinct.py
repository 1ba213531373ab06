"""What a network trained by self-play makes of each card, with no search.

It has learnt what a solver with every card face up cannot: that the others have to guess.
"""

from collections.abc import Iterator, Sequence

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.bots.euchre.bidding import kind_of_call
from oneonta_tui.bots.euchre.bits import (
    BIT,
    PACK,
    SIDE_SUITS,
    SUIT_OF,
    TRUMPS,
    above,
    bits_of,
    lowest,
)
from oneonta_tui.bots.euchre.expert.network import network
from oneonta_tui.bots.euchre.reading import position_of, trump_of
from oneonta_tui.bots.euchre.table import Table
from oneonta_tui.rules.euchre.options import SEATS
from oneonta_tui.rules.euchre.view import EuchreView, Phase

# Where each group of inputs starts, as in tools/euchre_networks/cards.h.
_SLOTS = 36
_HELD, _CHOICES, _WINNERS, _HABIT, _PICKED_UP, _TURNED, _TRICK = range(0, 7 * _SLOTS, _SLOTS)
_SHOWN = _TRICK + 4 * _SLOTS
_IN_PLAY = _SHOWN + 12 * _SLOTS
_LENGTH = _IN_PLAY + 40
_VOID = _LENGTH + 28
_LED = _VOID + 16
_CONTRACT = _LED + 4
_TALLY = _CONTRACT + 96
_TURN = _TALLY + 50
_TABLE = _TURN + 40
_OUTPUT_SCALE = (3, 2)
_SUITS = (*SIDE_SUITS, TRUMPS)


def instinct(
    view: EuchreView, table: Table, in_play: int, cards: Sequence[int], habit: int
) -> Thinking[list[list[float]]]:
    """For three tricks and for five: what each card adds to the makers' chance, give or take
    a constant. `cards` are the lowest of their equals, and `habit` is the club player's.
    """
    sign = -1 if view.seat in table.foes[table.maker] else 1
    gains = [[0.0] * len(cards) for _ in _OUTPUT_SCALE]
    # The two green suits are alike, so it looks at the hand both ways round.
    for order in ((0, 1, 2, 3), (0, 2, 1, 3)):
        yield
        picture = _Picture(view, table, in_play, dict(zip(_SUITS, order, strict=True)))
        slots = [picture.slot(card) for card in cards]
        inputs = [*picture.cards(), *picture.situation(), *(_CHOICES + slot for slot in slots)]
        inputs += [_HABIT + picture.slot(habit)] if habit in cards else []
        outputs = network("cards").run(inputs, (2 * at + head for at in slots for head in (0, 1)))
        for at, output in enumerate(outputs):
            gains[at % 2][at // 2] += sign * output / _OUTPUT_SCALE[at % 2] / 2
    return gains


class _Picture:
    """The inputs that are on. Seats count from the one to move."""

    def __init__(self, view: EuchreView, table: Table, in_play: int, suits: dict[int, int]) -> None:
        self._view, self._table, self._in_play, self._suits = view, table, in_play, suits

    def slot(self, card: int) -> int:
        """By its suit, and how many cards still in play are above it."""
        suit = SUIT_OF[card]
        return 9 * self._suits[suit] + above(self._in_play & suit, card).bit_count()

    def _printed_slot(self, card: int) -> int:
        suit = SUIT_OF[card]
        return 9 * self._suits[suit] + card.bit_length() - lowest(suit).bit_length()

    def _step(self, seat: int) -> int:
        return (seat - self._view.seat) % SEATS

    def cards(self) -> Iterator[int]:
        view, table, bit = self._view, self._table, BIT[trump_of(self._view)]
        yield from (_HELD + self.slot(card) for card in bits_of(table.hands[view.seat]))
        if table.led:
            winners = above(table.legal() & (table.led | TRUMPS), table.best)
            yield from (_WINNERS + self.slot(card) for card in bits_of(winners))
            yield _LED + self._suits[table.led]
        turned = bit[view.turned]
        if turned & table.live & ~table.lacks[view.dealer] and view.seat != view.dealer:
            yield _PICKED_UP + self.slot(turned)
        yield _TURNED + self._printed_slot(turned)
        for play in view.trick:
            yield _TRICK + self._step(play.seat) * _SLOTS + self.slot(bit[play.card])
        for trick in view.tricks:
            led = SUIT_OF[bit[trick.plays[0].card]]
            for number, play in enumerate(trick.plays):
                card = bit[play.card]
                how = 0 if not number else 1 if card & led else 2
                yield _SHOWN + (3 * self._step(play.seat) + how) * _SLOTS + self._printed_slot(card)

    def situation(self) -> Iterator[int]:
        view, table, rules = self._view, self._table, self._view.rules
        for suit, number in self._suits.items():
            yield _IN_PLAY + 10 * number + (self._in_play & suit).bit_count()
            yield _LENGTH + 7 * number + (table.hands[view.seat] & suit).bit_count()
            for seat in range(SEATS):
                if not suit & ~table.lacks[seat]:
                    yield _VOID + 4 * self._step(seat) + number
        kind, maker = kind_of_call(trump_of(view), view.turned[1]), self._step(table.maker)
        yield _CONTRACT + ((kind * 2 + table.alone) * 4 + maker) * 4 + position_of(view)
        is_making = view.seat not in table.foes[table.maker]
        yield _TALLY + (is_making * 5 + table.made) * 5 + table.lost
        played = 4 if view.phase is Phase.DISCARD else len(view.trick)
        is_ours = bool(table.led) and table.winner in table.friends[view.seat]
        yield _TURN + (played * 2 + is_ours) * 4 + maker
        mode = 2 * (table.alone and rules.alone_needs == 5) if rules.teams else 1
        yield _TABLE + 3 * mode + [*PACK].index(rules.deck)
