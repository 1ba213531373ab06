"""What a network trained by self-play makes of each card, with no search.

It has learnt what a solver with every card face up cannot: that the others have to guess. It looks
at each suit alone, then at the whole hand, then at each suit again in that light. The three side
suits share their weights.
"""

from collections.abc import Iterator, Sequence

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.games.euchre.bots.bidding import kind_of_call
from oneonta_tui.games.euchre.bots.bits import (
    BIT,
    NEXT,
    PACK,
    SIDE_SUITS,
    SUIT_OF,
    TRUMPS,
    above,
    bits_of,
    lowest,
)
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.expert.network import UNIT, network
from oneonta_tui.games.euchre.bots.view_to_bits import cards_played, position_of, trump_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS
from oneonta_tui.games.euchre.rules.view import EuchreView

# Where each group of inputs starts, as in tools/euchre_networks/instinct.h.
_SLOTS, _MANNERS = 9, 8
_HELD, _CHOICES, _WINNERS, _HABIT, _PICKED_UP, _TURNED, _TRICK = range(0, 7 * _SLOTS, _SLOTS)
_SHOWN = _TRICK + SEATS * _SLOTS
_IN_PLAY = _SHOWN + SEATS * _MANNERS * _SLOTS
_LENGTH = _IN_PLAY + 10
_VOID = _LENGTH + 7
_LED, _IS_NEXT, _SUIT_INPUTS = range(_VOID + SEATS, _VOID + SEATS + 3)
_CONTRACT, _TALLY, _TURN, _TABLE = 0, 96, 146, 186
_TRUMPS_HELD, _TRUMPS_OUT, _NO_TRUMPS = 195, 202, 212
_OUTPUT_SCALE = (3 * UNIT, 2 * UNIT)


def instinct(
    view: EuchreView, state: CardPlay, in_play: int, cards: Sequence[int], habit: int
) -> Thinking[list[list[float]]]:
    """For three tricks and for five: what each card adds to the makers' chance, give or take
    a constant. `cards` has one card for each run of equals, as in the trainer's `list_choices`,
    and `habit` is the club player's.
    """
    situation, by_suit, whole, context, verdict, gain = network("cards")
    picture = _Picture(view, state, in_play, cards, habit)
    shared, suits = situation.lit(picture.situation()), {}
    for suit, inputs in picture.suits.items():
        yield
        charge = shared + by_suit.lit(inputs, _SUIT_INPUTS * (suit == TRUMPS))
        suits[suit] = [max(level, 0) for level in by_suit.levels(charge)]
    sides = map(sum, zip(*(suits[suit] for suit in SIDE_SUITS), strict=True))
    yield
    hand = whole.levels(whole.fed([*sides, *suits[TRUMPS], UNIT]))
    shared, outputs = context.fed([*hand, UNIT]), {}
    for suit in {SUIT_OF[card] for card in cards}:
        yield
        levels = verdict.levels(shared + verdict.fed(suits[suit], by_suit.width * (suit == TRUMPS)))
        outputs[suit] = gain.levels(gain.fed(levels, verdict.width * (suit == TRUMPS)))
    sign = -1 if view.seat in state.foes[state.maker] else 1
    return [
        [sign * outputs[SUIT_OF[card]][2 * picture.slot(card) + head] / scale for card in cards]
        for head, scale in enumerate(_OUTPUT_SCALE)
    ]


def _printed_slot(card: int) -> int:
    return card.bit_length() - lowest(SUIT_OF[card]).bit_length()


def _manner(before: CardPlay, card: int) -> int:
    """The first lead or a later one; else in suit or not, and winning, under a friend or a foe."""
    if not before.led:
        return int(before.made + before.lost > 0)
    is_winning = above(card & (before.led | TRUMPS), before.best)
    under = 0 if is_winning else 1 + (before.winner in before.foes[before.turn])
    return (2 if card & before.led else 5) + under


class _Picture:
    """The inputs that are on. Seats count from the one to move."""

    def __init__(
        self, view: EuchreView, state: CardPlay, in_play: int, cards: Sequence[int], habit: int
    ) -> None:
        self._view, self._state, self._in_play = view, state, in_play
        self._hand = state.hands[view.seat]
        self.suits = {suit: [*self._shape(suit)] for suit in (*SIDE_SUITS, TRUMPS)}
        for group, members in self._groups(sum(cards), habit):
            for card in bits_of(members):
                self.suits[SUIT_OF[card]].append(group + self.slot(card))
        for group, card in self._history():
            self.suits[SUIT_OF[card]].append(group + _printed_slot(card))

    def slot(self, card: int) -> int:
        """How many cards of its suit that are still in play are above it."""
        return above(self._in_play & SUIT_OF[card], card).bit_count()

    def _step(self, seat: int) -> int:
        return (seat - self._view.seat) % SEATS

    def _void_steps(self, suit: int) -> list[int]:
        return [self._step(seat) for seat in range(SEATS) if not suit & ~self._state.lacks[seat]]

    def _shape(self, suit: int) -> Iterator[int]:
        yield _IN_PLAY + (self._in_play & suit).bit_count()
        yield _LENGTH + (self._hand & suit).bit_count()
        yield from (_VOID + step for step in self._void_steps(suit))
        if suit == self._state.led:
            yield _LED
        if suit == NEXT:
            yield _IS_NEXT

    def _groups(self, choices: int, habit: int) -> Iterator[tuple[int, int]]:
        view, state, bit = self._view, self._state, BIT[trump_of(self._view)]
        yield from ((_HELD, self._hand), (_CHOICES, choices), (_HABIT, habit & choices))
        if state.led:
            yield _WINNERS, above(state.legal() & (state.led | TRUMPS), state.best)
        if view.seat != view.dealer:
            yield _PICKED_UP, bit[view.turned] & state.live & ~state.lacks[view.dealer]
        for play in view.trick:
            yield _TRICK + self._step(play.seat) * _SLOTS, bit[play.card]

    def _history(self) -> Iterator[tuple[int, int]]:
        yield _TURNED, BIT[trump_of(self._view)][self._view.turned]
        for before, card in cards_played(self._view):
            how = _MANNERS * self._step(before.turn) + _manner(before, card)
            yield _SHOWN + how * _SLOTS, card

    def situation(self) -> Iterator[int]:
        view, state, rules = self._view, self._state, self._view.rules
        yield from (_NO_TRUMPS + step for step in self._void_steps(TRUMPS))
        yield _TRUMPS_HELD + (self._hand & TRUMPS).bit_count()
        yield _TRUMPS_OUT + (self._in_play & TRUMPS & ~self._hand).bit_count()
        kind, maker = kind_of_call(trump_of(view), view.turned[1]), self._step(state.maker)
        yield _CONTRACT + ((kind * 2 + state.alone) * 4 + maker) * 4 + position_of(view)
        is_making = view.seat not in state.foes[state.maker]
        yield _TALLY + (is_making * 5 + state.made) * 5 + state.lost
        played = 4 if view.phase is Phase.DISCARD else len(view.trick)
        is_ours = bool(state.led) and state.winner in state.friends[view.seat]
        yield _TURN + (played * 2 + is_ours) * 4 + maker
        mode = 2 * (state.alone and rules.alone_needs == 5) if rules.teams else 1
        yield _TABLE + 3 * mode + [*PACK].index(rules.deck)
