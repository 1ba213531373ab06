"""A finished deal, decision by decision, with its result split into luck and skill."""

from collections.abc import Iterable
from copy import copy
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.deck import card_in, find_card
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.coach.advice import advise
from oneonta_tui.coach.marks import Mark, loses, mark_for, merit
from oneonta_tui.play.log import LoggedDeal


class Verdict(Struct, frozen=True):
    game: Game
    view: View  # All that the player could know.
    move: Move
    advice: Decision

    @property
    def is_card(self) -> bool:
        return find_card(self.move) is not None

    @property
    def is_bid(self) -> bool:
        """Neither a card nor a discard."""
        return card_in(self.move) is None

    @property
    def expected(self) -> float:
        """The deal's score with best play from here."""
        return self.advice.values[self.advice.move] if self.advice.values else 0.0

    @property
    def fair_advice(self) -> Decision:
        """The advice, but naming the player's own move where that was worth just as much."""
        values = self.advice.values
        is_tie = values and abs(values[self.move] - self.expected) < 1e-9
        return replace(self.advice, move=self.move) if is_tie else self.advice

    @property
    def given_away(self) -> float:
        return loses(self.advice, self.move)

    @property
    def mark(self) -> Mark | None:
        return mark_for(self.game, self.given_away)

    @property
    def mattered(self) -> bool:
        """Whether any move would have given something away."""
        return any(loses(self.advice, move) for move in self.view.legal)


def judge(game: Game, view: View, move: Move) -> Thinking[Verdict]:
    return Verdict(game, view, move, (yield from advise(game, view)))


class Account(Struct, frozen=True):
    """expected + skill + luck = result."""

    expected: float = 0.0
    bidding: float = 0.0  # Zero or less: what was given away.
    play: float = 0.0
    result: float = 0.0
    exact: bool = True
    decisions: int = 0  # Those that mattered.
    merit: float = 0.0  # Their sum.
    marks: tuple[Mark, ...] = ()

    @property
    def accuracy(self) -> float | None:
        """From 0 to 100. None if no decision mattered."""
        return 100 * self.merit / self.decisions if self.decisions else None

    @property
    def skill(self) -> float:
        return self.bidding + self.play

    @property
    def luck(self) -> float:
        return self.result - self.expected - self.skill


def summed(accounts: Iterable[Account]) -> Account:
    each = [*accounts]
    return Account(
        fsum(account.expected for account in each),
        fsum(account.bidding for account in each),
        fsum(account.play for account in each),
        fsum(account.result for account in each),
        all(account.exact for account in each),
        sum(account.decisions for account in each),
        fsum(account.merit for account in each),
        tuple(mark for account in each for mark in account.marks),
    )


class Review:
    """Fills in as `think` runs."""

    def __init__(self, game: Game, deal: LoggedDeal, seat: int) -> None:
        self.deal = copy(deal)  # The log's own may yet be rewound.
        self.final = deal.latest.view(seat)
        self.verdicts: list[Verdict] = []
        self.account: Account | None = None
        self._game = game

    def think(self) -> Thinking[None]:
        seat = self.final.seat
        for state, move in self.deal.steps():
            if state.chooser != seat:
                continue
            view = state.view(seat)
            # The first decision is always weighed, since it says what the cards were worth.
            if len(view.legal) == 1 and self.verdicts:
                self.verdicts.append(Verdict(self._game, view, move, Decision(move, exact=True)))
            else:
                self.verdicts.append((yield from judge(self._game, view, move)))
        verdicts = self.verdicts
        losses = [verdict.given_away for verdict in verdicts if verdict.mattered]
        self.account = Account(
            verdicts[0].expected if verdicts else 0.0,
            -fsum(verdict.given_away for verdict in verdicts if verdict.is_bid),
            -fsum(verdict.given_away for verdict in verdicts if not verdict.is_bid),
            self.final.margin,
            all(verdict.advice.exact for verdict in verdicts),
            len(losses),
            fsum(merit(self._game, loss) for loss in losses),
            tuple(verdict.mark for verdict in verdicts if verdict.mark),
        )
