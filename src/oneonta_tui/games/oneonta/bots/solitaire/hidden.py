"""A hidden dummy: expectimax over suit patterns, for many bids in one pass."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import perm
from typing import TypeAlias

from msgspec import Struct

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.games.oneonta.bots.solitaire.position import (
    MINE,
    THEIRS,
    Pattern,
    Position,
    Prospect,
    dropped,
    follows,
    places,
)
from oneonta_tui.games.oneonta.rules.bids import Bid

_POSITIONS_PER_SLICE = 50

# A position's key is the sum of its suits' keys, so the order of the side suits drops out. From
# the low end it counts: unseen cards of suits that I lack, my cards in side suits that cannot be
# led, then the trump pattern, then how many side suits have each other pattern.
_VOID_LEADS = 0b11111
_IDLE_SHIFT = 5
_TRUMP_SHIFT = 10
_SIDE_SHIFT = 17
_SIDE_WIDTH = 3
_AS_BINARY = str.maketrans(MINE + THEIRS, "10")

# The suit afterwards, the change in the position's key, and whether the trick is mine.
_Reply: TypeAlias = tuple["_Suit", int, bool]


class _Suit(Struct, frozen=True, eq=False):
    """A pattern and all that can happen to it, with equivalent cards merged."""

    key: int
    leads: tuple[tuple[int, tuple[_Reply, ...]], ...]  # How many leads offer which replies.
    throws: tuple[_Reply, ...]  # Replies to a lead in a suit that I lack.


@cache  # There are fewer than 200 patterns.
def _suit(pattern: Pattern, trump: bool) -> _Suit:
    if MINE not in pattern:
        return _Suit(len(pattern), (), ())
    code = int("1" + pattern.translate(_AS_BINARY), 2)
    if trump:
        key = code << _TRUMP_SHIFT
    elif THEIRS in pattern:
        key = 1 << (_SIDE_SHIFT + _SIDE_WIDTH * code)
    else:
        key = len(pattern) << _IDLE_SHIFT

    def reply(left: Pattern, won: bool, void_leads: int = 0) -> _Reply:
        after = _suit(left, trump)
        return after, after.key - key - void_leads, won

    leads = Counter(tuple(sorted({*follows(pattern, lead)})) for lead in places(pattern, THEIRS))
    throws = sorted({dropped(pattern, place) for place in places(pattern, MINE)})
    return _Suit(
        key,
        tuple((count, tuple(reply(*each) for each in ways)) for ways, count in leads.items()),
        tuple(reply(left, trump, void_leads=1) for left in throws),
    )


class HiddenSearch:
    """Values positions with `cards` in hand, `unseen` possible leads and up to `taken` tricks won.

    A position's value is one integer cut into lanes: a row for each number of tricks won so far,
    and in it a lane for each bid. A lane holds the points above the count of bids made, both
    added up over every order of leads. So one addition serves every bid, a shift by one row wins
    a trick, and the greater lane is the better play, with ties going to the safer one.
    """

    def __init__(self, bids: Sequence[Bid], cards: int, unseen: int, taken: int = 0) -> None:
        self._bids = bids
        self._cards = cards
        self._cases = perm(unseen, cards)
        most = taken + cards
        scores = [(bid.score(won), bid.is_made(won)) for won in range(most + 1) for bid in bids]
        self._lowest = min(scores)[0]  # Taken off every score, since a lane has no sign.
        self._made_bits = self._cases.bit_length()
        points_bits = ((max(scores)[0] - self._lowest) * self._cases).bit_length()
        self._lane = points_bits + self._made_bits + 1  # The top bit stays free, for comparing.
        self._row = self._lane * len(bids)
        self._final = sum(
            ((points - self._lowest) << self._made_bits | made) << (self._lane * lane)
            for lane, (points, made) in enumerate(scores)
        )
        # By cards in hand: the rows that can be reached, and the top bits of their lanes.
        self._rows = [(1 << self._row * (most - held + 1)) - 1 for held in range(cards + 1)]
        self._tops = [rows // ((1 << self._lane) - 1) << (self._lane - 1) for rows in self._rows]
        self._known: dict[int, int] = {}

    def prospects(self, position: Position, won: int = 0) -> Thinking[list[Prospect]]:
        """Each bid's prospect when the dummy is about to lead and `won` tricks are mine."""
        suits = [_suit(pattern, index == 0) for index, pattern in enumerate(position)]
        value = yield from self._value(sum(suit.key for suit in suits), suits, self._cards)
        prospects = []
        for index in range(len(self._bids)):
            lane = (value >> (won * self._row + index * self._lane)) % (1 << self._lane)
            points, made = divmod(lane, 1 << self._made_bits)
            prospects.append(Prospect(points + self._lowest * self._cases, made, self._cases))
        return prospects

    def _value(self, key: int, suits: list[_Suit], held: int) -> Thinking[int]:
        if not held:
            return self._final
        known, row, tops, top = self._known, self._row, self._tops[held - 1], self._lane - 1
        leads: list[tuple[int, Iterable[tuple[int, tuple[_Reply, ...]]]]] = [
            (count, ((index, replies),))
            for index, suit in enumerate(suits)
            for count, replies in suit.leads
        ]
        if void_leads := key & _VOID_LEADS:
            leads.append((void_leads, enumerate([suit.throws for suit in suits])))
        total = 0
        for count, by_suit in leads:
            best = 0
            for index, replies in by_suit:
                for after, step, won in replies:
                    value = known.get(key + step)
                    if value is None:
                        rest = suits.copy()
                        rest[index] = after
                        value = yield from self._value(key + step, rest, held - 1)
                    if won:
                        value >>= row
                    if best:
                        # A lane keeps its top bit through the subtraction if it gains.
                        gain = (value | tops) - best
                        gaining = gain & tops
                        best += gain & (gaining - (gaining >> top))
                    else:
                        best = value
            total += count * best
        known[key] = total = total & self._rows[held]
        if len(known) % _POSITIONS_PER_SLICE == 0:
            yield
        return total
