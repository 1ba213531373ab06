"""Dealing the cards that a seat cannot see, for any game that says no more about them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from msgspec.structs import replace

from oneonta_tui.bots.imagined import Imagined, cards_played, replayed
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal, Game, Move, View
from oneonta_tui.cards.knowledge import may_hold, unseen


def take(cards: list[Card], count: int, luck: Random) -> list[Card]:
    """Removes them from `cards`. Only `random` gives the same numbers on every Python."""
    return [cards.pop(int(luck.random() * len(cards))) for _ in range(count)]


def any_deals(
    game: Game, view: View, seed: int, said: Iterable[Move] = ()
) -> Iterator[Imagined | None]:
    """Each deal that fits the voids is as likely as any other.

    It serves where cards leave a hand only by being played. `said` is the moves before the first
    lead. The state must be a struct with `number` and `points`, as a `TrickState` is.
    """
    luck, stock, seats = Random(seed), unseen(view), range(len(view.hands))
    hidden = {seat: {*may_hold(view, seat)} for seat in seats if view.hands[seat] is None}
    moves = [*said, *cards_played(view)]
    while True:
        yield None
        left = list(stock)
        drawn = {seat: take(left, view.hand_sizes[seat], luck) for seat in hidden}
        if all(hidden[seat].issuperset(cards) for seat, cards in drawn.items()):
            hands = (
                (*view.played_by(seat), *drawn.get(seat, view.hands[seat] or ())) for seat in seats
            )
            deal = Deal(tuple(hands), view.turned)
            opening = resumed(game.start(view.rules, view.dealer, deal), view)
            with suppress(RuleError):  # What was said may need certain cards.
                yield replayed(view, deal, opening, moves)


def resumed(opening: Any, view: View) -> Any:
    """A game's first deal, moved to the point that this game has reached."""
    return replace(opening, number=view.number, points=view.points)
