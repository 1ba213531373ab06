"""A game in progress: its log, and who plays each seat."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from oneonta_tui.bots.bot import Thinking, bot_for
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.play.seat import Dealt, Event, Joined, Moved, Unranked, Update
from oneonta_tui.rules.game import Game, Move, Rules, View

# Runs the computer's thinking: between keys at a table, or straight to its end.
Runner: TypeAlias = Callable[[Thinking[None]], object]


class NewGame(Struct, frozen=True):
    game: Game
    rules: Rules
    seed: int | None = None


class Player(Struct, frozen=True):
    name: str
    level: str | None = None  # None for a person, and for a dummy.


class Session:
    def __init__(self, log: Log, seed: int, players: Sequence[Player], run: Runner) -> None:
        self.log = log
        self.seed = seed
        self.players = players
        self.unranked: list[Unranked] = []
        self._run = run
        self._seats: list[LocalSeat] = []
        self._thinking: Thinking[None] | None = None

    @classmethod
    def new(cls, new: NewGame, players: Sequence[Player], run: Runner) -> "Session":
        seed = dealing.new_seed() if new.seed is None else new.seed
        dealer = dealing.first_dealer(seed, new.rules)
        log = Log(new.game, new.rules, dealer, dealing.deal(seed, 1, new.rules, dealer))
        session = cls(log, seed, players, run)
        if new.seed is not None:
            session.forfeit_rank(Unranked.SEED)
        return session

    def sit(self, number: int) -> "LocalSeat":
        seat = LocalSeat(self, number)
        self._seats.append(seat)
        return seat

    def go_on(self) -> None:
        """Let the computer make its moves, until a person must choose or the deal ends."""
        self.stop()
        self._thinking = self._computer_moves()
        self._run(self._thinking)

    def stop(self) -> None:
        if self._thinking:
            self._thinking.close()

    def move(self, move: Move) -> None:
        self._apply(move)
        self.go_on()

    def deal(self) -> None:
        number = len(self.log.deals) + 1
        dealer = self.log.state.next_dealer
        self.log.add_deal(dealing.deal(self.seed, number, self.log.rules, dealer))
        for seat in self._seats:
            seat.tell(Dealt())
        self.go_on()

    def forfeit_rank(self, reason: Unranked) -> None:
        if reason not in self.unranked:
            self.unranked.append(reason)

    def _apply(self, move: Move) -> None:
        before = self.log.state
        self.log.add_move(move)
        assert before.to_move is not None
        for seat in self._seats:
            if (seen := before.seen_as(move, seat.number)) is not None:
                seat.tell(Moved(before.to_move, seen))

    def _computer_moves(self) -> Thinking[None]:
        while (state := self.log.state).to_move is not None:
            if state.chooser is None:
                self._apply(state.legal_moves()[0])
                continue
            level = self.players[state.chooser].level
            if level is None:
                return
            seed = dealing.bot_seed(self.seed, len(self.log.deals), state.chooser)
            decision = yield from bot_for(self.log.game, level)(state.view(state.chooser), seed)
            self._apply(decision.move)


class LocalSeat:
    """A `Seat` in a session on this machine."""

    def __init__(self, session: Session, number: int) -> None:
        self._session = session
        self.number = number
        log = session.log
        self.game = log.game
        self.rules = log.rules
        self.names = [player.name for player in session.players]
        self.unranked = session.unranked
        self.earlier: list[View] = [deal.latest.view(number) for deal in log.deals[:-1]]
        self.updates: deque[Update] = deque()
        self.tell(Joined() if log.deals[-1].moves else Dealt())

    def tell(self, event: Event) -> None:
        self.updates.append(Update(event, self._session.log.state.view(self.number)))

    def submit(self, move: Move) -> None:
        if self._session.log.state.chooser == self.number:
            self._session.move(move)

    def ask_for_deal(self) -> None:
        state = self._session.log.state
        if state.to_move is None and not state.winners:
            self._session.deal()

    def forfeit_rank(self, reason: Unranked) -> None:
        self._session.forfeit_rank(reason)

    def leave(self) -> None:
        self._session.stop()
