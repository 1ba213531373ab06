"""A deal in which tricks are played. Each game adds its bidding and its score."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.cards.deck import Card, Hand, find_card
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Move, Rules
from oneonta_tui.cards.tricks import Play, Ranking, Trick, without


class TrickState(Struct, frozen=True, kw_only=True):
    """With `view`, `after_deal`, `_score` and `_winners_at`, a subclass is a whole `State`."""

    rules: Rules
    number: int
    dealer: int
    hands: tuple[Hand, ...]
    points: tuple[int, ...]
    to_move: int | None = None
    ranking: Ranking = Ranking()
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    scored: tuple[int, ...] | None = None
    winners: tuple[int, ...] = ()

    @property
    def chooser(self) -> int | None:
        return self.to_move

    @property
    def next_dealer(self) -> int:
        return (self.dealer + 1) % self.rules.players

    @property
    def window(self) -> Mapping[int, Move] | None:
        return None

    def legal_moves(self) -> tuple[Move, ...]:
        seat = self.to_move
        return () if seat is None else self.ranking.playable(self.hands[seat], self.trick)

    def after(self, move: Move) -> Self:
        if self.to_move is None:
            raise RuleError(f"{move} comes after the end of its deal")
        if move not in self.legal_moves():
            raise RuleError(f"{move} is not legal: {self._why_illegal(move, self.to_move)}")
        return self._after_legal(move, self.to_move)

    def seen_as(self, move: Move, seat: int) -> Move | None:
        return move

    def _known_to(self, seat: int) -> dict[str, Any]:
        """The fields of a plain `View`."""
        hands = (hand if self._sees(seat, at) else None for at, hand in enumerate(self.hands))
        return {
            "seat": seat,
            "number": self.number,
            "dealer": self.dealer,
            "ranking": self.ranking,
            "hands": tuple(hands),
            "hand_sizes": tuple(map(len, self.hands)),
            "to_move": self.to_move,
            "legal": self.legal_moves() if seat == self.chooser else (),
            "trick": self.trick,
            "tricks": self.tricks,
            "scored": self.scored,
            "points": self.points,
            "winners": self.winners,
            "rules": self.rules,
        }

    def _sees(self, seat: int, holder: int) -> bool:
        return seat == holder

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def _leader_after(self, winner: int) -> int:
        return winner

    def _score(self) -> tuple[int, ...]:
        """Each seat's points, once the last trick is taken."""
        raise NotImplementedError

    def _winners_at(self, points: tuple[int, ...]) -> tuple[int, ...]:
        """Nobody, if the game goes on from these totals."""
        raise NotImplementedError

    def _after_legal(self, move: Card, seat: int) -> Self:
        hands, plays = without(self.hands, seat, move), (*self.trick, Play(seat, move))
        if (left := self._left_of(seat)) != plays[0].seat:
            return replace(self, hands=hands, trick=plays, to_move=left)
        winner = self.ranking.winning(plays).seat
        tricks, leader = (*self.tricks, Trick(plays, winner)), self._leader_after(winner)
        taken = replace(self, hands=hands, trick=(), tricks=tricks, to_move=leader)
        return taken if hands[seat] else taken._finished(taken._score())

    def _finished(self, scored: tuple[int, ...]) -> Self:
        points = tuple(total + gain for total, gain in zip(self.points, scored, strict=True))
        winners = self._winners_at(points)
        return replace(self, to_move=None, scored=scored, points=points, winners=winners)

    def _why_illegal(self, move: Move, seat: int) -> str:
        if not find_card(move):
            return f"seat {seat} must play a card"
        if move not in self.hands[seat]:
            return f"seat {seat} does not hold it"
        led = self.ranking.suit_name(self.trick[0].card)
        return f"{led}s were led and seat {seat} holds a {led}"
