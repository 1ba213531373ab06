"""A game as a list of deals and moves."""

from collections.abc import Iterator
from copy import copy

from msgspec import Struct, field

from oneonta_tui.cards.game import Deal, Game, Move, Rules, State


class LoggedDeal(Struct):
    deal: Deal
    opening: State
    latest: State
    moves: list[Move] = field(default_factory=list)

    def steps(self) -> Iterator[tuple[State, Move]]:
        """Each move, with the state in which it was made."""
        state = self.opening
        for move in self.moves:
            yield state, move
            state = state.after(move)


class Log:
    """Holds only what could have happened: anything else raises RuleError and changes nothing."""

    def __init__(self, game: Game, rules: Rules, first_dealer: int, deal: Deal) -> None:
        self.game = game
        self.rules = rules
        self.first_dealer = first_dealer
        opening = game.start(rules, first_dealer, deal)
        self.deals = [LoggedDeal(deal, opening, opening)]

    @property
    def state(self) -> State:
        return self.deals[-1].latest

    def add_move(self, move: Move) -> None:
        current = self.deals[-1]
        current.latest = current.latest.after(move)
        current.moves.append(move)

    def rewind(self, moves: int) -> None:
        """Keep only this many moves of the last deal."""
        current = self.deals[-1]
        kept, current.moves, current.latest = current.moves[:moves], [], current.opening
        for move in kept:
            self.add_move(move)

    def until(self, number: int, moves: int) -> "Log":
        """A copy that stops after this many moves of deal `number`."""
        log = copy(self)
        log.deals = [*self.deals[: number - 1], copy(self.deals[number - 1])]
        log.rewind(moves)
        return log

    def add_deal(self, deal: Deal) -> None:
        opening = self.state.after_deal(deal)
        self.deals.append(LoggedDeal(deal, opening, opening))
