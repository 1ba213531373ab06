"""What best play comes to under one pair of bids, with both hands known."""

from collections.abc import Sequence

from oneonta_tui.games.oneonta.bots.two_player.patterns import Spot, Suits, after_trick, replies
from oneonta_tui.games.oneonta.bots.two_player.solutions import Solutions
from oneonta_tui.games.oneonta.rules.bids import Bid


class Stakes:
    """The ways in which the deal can end, graded from seat `me`'s worst (0) to its best.

    One side's gain is the other's loss, for the partie too, so one order serves both.
    """

    def __init__(self, table: Solutions, bids: Sequence[Bid], me: int, cards: int) -> None:
        self._table = table
        self._me = me
        ends = []
        for tricks in range(cards + 1):
            mine, theirs = bids[me].score(tricks), bids[1 - me].score(cards - tricks)
            scores = (theirs, mine) if me else (mine, theirs)
            made = bids[me].is_made(tricks), bids[1 - me].is_made(cards - tricks)
            ends.append((mine - theirs, made[0], tricks, scores, made[:: -1 if me else 1]))
        ends.sort()
        self.margins, _, order, self.scores, self.made = zip(*ends, strict=True)
        self._grades = [order.index(tricks) for tricks in range(cards + 1)]
        self._ends: dict[tuple[int, int, int, int], int] = {}
        self._worst: dict[tuple[int, int, int], _Worst] = {}

    def grade(self, power: int, leader: int, won: int, left: int) -> int:
        """Before a lead, when `me` has `won` tricks and `left` are still to play."""
        key = power, leader, won, left
        if (grade := self._ends.get(key)) is None:
            if (worst := self._worst.get(key[1:])) is None:
                grades = self._grades[won : won + left + 1]
                # For the other side, all is the other way round.
                seen = grades if leader == self._me else [-grade for grade in reversed(grades)]
                worst = self._worst[key[1:]] = _Worst(seen)
            grade = self._ends[key] = abs(max(map(worst.__getitem__, self._table.power(power))))
        return grade

    def before_lead(self, suits: Suits, leader: int, won: int, left: int) -> int:
        return self.grade(self._table.number(suits), leader, won, left)

    def after_reply(
        self, suits: Suits, lead: Spot, reply: Spot, leader: int, won: int, left: int
    ) -> int:
        wins, rest = after_trick(suits, lead, reply)
        winner = leader if wins else 1 - leader
        return self.before_lead(rest, winner, won + (winner == self._me), left - 1)

    def after_lead(self, suits: Suits, lead: Spot, leader: int, won: int, left: int) -> int:
        grades = [
            self.after_reply(suits, lead, reply, leader, won, left)
            for reply in replies(suits, lead)
        ]
        return min(grades) if leader == self._me else max(grades)


class _Worst(dict[int, int]):
    """The lowest grade in each set of trick counts, worked out on demand."""

    def __init__(self, grades: Sequence[int]) -> None:
        super().__init__({1 << tricks: grade for tricks, grade in enumerate(grades)})

    def __missing__(self, mask: int) -> int:
        lowest = mask & -mask
        worst = self[mask] = min(self[lowest], self[mask ^ lowest])
        return worst
