"""The play of one hand in plain integers, changed in place so that playouts are cheap."""

from functools import cache
from typing import NamedTuple

from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.euchre.bots.bits import SIDE, SUIT_OF, TRUMPS


class TurnOrder(NamedTuple):
    """For each seat: the others in their order of play, its foes, and its friends."""

    others: tuple[tuple[int, ...], ...]
    foes: tuple[tuple[int, ...], ...]
    friends: tuple[tuple[int, ...], ...]


@cache
def seating(seats: int, maker: int, teams: bool, out: tuple[int, ...]) -> TurnOrder:
    makers = {maker, maker ^ 2} if teams else {maker}
    others, foes, friends = [], [], []
    for seat in range(seats):
        after = tuple(other for other in clockwise(seat, seats)[1:] if other not in out)
        others.append(after)
        foes.append(tuple(other for other in after if (other in makers) != (seat in makers)))
        friends.append(tuple(other for other in after if other not in foes[-1]))
    return TurnOrder(tuple(others), tuple(foes), tuple(friends))


class CardPlay:
    """Everything but `hands` and `discard` is public knowledge.

    Without teams the defenders score together, so for one hand they are friends.
    """

    __slots__ = (
        "alone",
        "best",
        "dealer",
        "discard",
        "foes",
        "friends",
        "hands",
        "lacks",
        "led",
        "live",
        "lost",
        "made",
        "maker",
        "others",
        "to_come",
        "trump_leads",
        "turn",
        "winner",
    )

    def __init__(
        self,
        hands: list[int],
        live: int,
        dealer: int,
        maker: int,
        seated: TurnOrder,
        alone: bool = False,
        picked_up: int = 0,
        discard: int = 0,
    ) -> None:
        """Before the first lead. `live` is the pack, less the turned card if nobody took it."""
        self.hands = hands
        self.live = live  # Loses each card as it is played.
        self.dealer = dealer
        self.maker = maker
        self.alone = alone
        self.discard = discard
        self.others, self.foes, self.friends = seated
        self.lacks = [picked_up] * len(hands)  # The cards that each seat is known not to hold.
        self.lacks[dealer] = 0
        self.made = self.lost = 0  # The makers' tricks, and the defenders'.
        self.trump_leads = 0
        self.turn = self.winner = self.others[dealer][0]
        self.led = 0  # The whole suit; 0 between tricks.
        self.best = 0  # The card with which `winner` holds the trick.
        self.to_come = 0  # How many play to this trick after `turn`, once it has been led to.

    def with_hands(self, hands: list[int], discard: int) -> "CardPlay":
        """A copy of this position, with these hidden cards."""
        copy = CardPlay.__new__(CardPlay)
        copy.hands, copy.discard, copy.lacks = hands, discard, self.lacks[:]
        copy.live, copy.dealer, copy.maker = self.live, self.dealer, self.maker
        copy.others, copy.foes, copy.friends = self.others, self.foes, self.friends
        copy.alone, copy.made, copy.lost = self.alone, self.made, self.lost
        copy.turn, copy.winner, copy.to_come = self.turn, self.winner, self.to_come
        copy.led, copy.best, copy.trump_leads = self.led, self.best, self.trump_leads
        return copy

    def legal(self) -> int:
        hand = self.hands[self.turn]
        return hand & self.led or hand

    def unseen(self) -> int:
        """The cards that, for all the seat to move knows, someone else may hold."""
        unseen = self.live & ~self.hands[self.turn]
        return unseen & ~self.discard if self.turn == self.dealer else unseen

    def may_hold(self, seats: tuple[int, ...], cards: int) -> int:
        """Those of `cards` that one of `seats` may hold."""
        lacked = cards
        for seat in seats:
            lacked &= self.lacks[seat]
        return cards ^ lacked

    def play(self, card: int) -> None:
        seat, led = self.turn, self.led
        self.hands[seat] &= ~card
        self.live &= ~card
        if not led:
            self.led, self.best, self.winner = SUIT_OF[card], card, seat
            self.to_come = len(self.others[seat]) - 1
            self.trump_leads += card > SIDE
            self.turn = self.others[seat][0]
            return
        if not card & led:
            self.lacks[seat] |= led
        if card > self.best and card & (led | TRUMPS):
            self.best, self.winner = card, seat
        if self.to_come:
            self.to_come -= 1
            self.turn = self.others[seat][0]
            return
        self.led, self.turn = 0, self.winner
        if self.winner in self.foes[self.maker]:
            self.lost += 1
        else:
            self.made += 1
