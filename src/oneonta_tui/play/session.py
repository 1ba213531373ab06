"""A game in progress: its log, and who plays each seat."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from oneonta_tui.bots.bot import Thinking, bot_for
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log, LoggedDeal
from oneonta_tui.play.players import Player, against_computer
from oneonta_tui.play.seat import Dealt, Event, Joined, Moved, Unranked, Update
from oneonta_tui.rules.game import Deal, Game, Move, Rules, State

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record

# Runs the computer's thinking: between keys at a table, or straight to its end.
Runner: TypeAlias = Callable[[Thinking[None]], object]


class NewGame(Struct, frozen=True):
    game: Game
    rules: Rules
    seed: int | None = None
    players: Sequence[Player] = ()  # Empty for the usual table.


class Session:
    def __init__(self, log: Log, seed: int, players: Sequence[Player], run: Runner) -> None:
        self.log = log
        self.seed = seed
        self.players = players or against_computer(log.rules)
        self.unranked: list[Unranked] = []
        self._run = run
        self._seats: list[LocalSeat] = []
        self._thinking: Thinking[None] | None = None

    @classmethod
    def new(cls, new: NewGame, run: Runner) -> "Session":
        seed = dealing.new_seed() if new.seed is None else new.seed
        dealer = dealing.first_dealer(seed, new.rules)
        log = Log(new.game, new.rules, dealer, dealing.deal(seed, 1, new.rules, dealer))
        session = cls(log, seed, new.players, run)
        if new.seed is not None:
            session.forfeit_rank(Unranked.SEED)
        return session

    @classmethod
    def opened(cls, record: "Record", run: Runner) -> "Session":
        seed = dealing.new_seed() if record.seed is None else record.seed
        session = cls(record.log, seed, (), run)
        session.forfeit_rank(Unranked.FILE)
        return session

    @property
    def rematch(self) -> NewGame:
        return NewGame(self.log.game, self.log.rules, None, self.players)

    def sit(self, number: int) -> "LocalSeat":
        seat = LocalSeat(self, number)
        self._seats.append(seat)
        return seat

    def go_on(self) -> None:
        """Let the computer make its moves, until a person must choose or the deal ends."""
        self.stop()
        if self.log.state.to_move is not None:
            self._thinking = self._take_turn()
            self._run(self._thinking)

    def stop(self) -> None:
        if self._thinking:
            self._thinking.close()

    def move(self, move: Move) -> None:
        before = self.log.state
        self.log.add_move(move)
        assert before.to_move is not None
        for seat in self._seats:
            if (seen := before.seen_as(move, seat.number)) is not None:
                seat.tell(Moved(before.to_move, seen))
        self.go_on()

    def deal(self) -> None:
        self.log.add_deal(self._next_deal())
        for seat in self._seats:
            seat.tell(Dealt())
        self.go_on()

    def forfeit_rank(self, reason: Unranked) -> None:
        if reason not in self.unranked:
            self.unranked.append(reason)

    def _next_deal(self) -> Deal:
        log = self.log
        return dealing.deal(self.seed, len(log.deals) + 1, log.rules, log.state.next_dealer)

    def _take_turn(self) -> Thinking[None]:
        """One task for each move, so that the table hears of each as soon as it is made."""
        move = yield from self._computer_move(self.log.state)
        self._thinking = None
        if move is not None:
            self.move(move)

    def _computer_move(self, state: State) -> Thinking[Move | None]:
        """None when the move is a person's."""
        if state.chooser is None:
            return state.legal_moves()[0]
        level = self.players[state.chooser].level
        if level is None:
            return None
        seed = dealing.bot_seed(self.seed, len(self.log.deals), state.chooser)
        decision = yield from bot_for(self.log.game, level)(state.view(state.chooser), seed)
        return decision.move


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
        self.updates: deque[Update] = deque()
        self._told = 0
        is_fresh = len(log.deals) == 1 and not log.deals[0].moves
        earlier = tuple(deal.latest.view(number) for deal in log.deals[:-1])
        self.tell(Dealt() if is_fresh else Joined(earlier))

    def tell(self, event: Event) -> None:
        self._told += 1
        self.updates.append(Update(self._told, event, self._session.log.state.view(self.number)))

    def submit(self, move: Move, serial: int) -> None:
        state = self._session.log.state
        if serial == self._told and state.chooser == self.number and move in state.legal_moves():
            self._session.move(move)

    def ask_for_deal(self) -> None:
        state = self._session.log.state
        if state.to_move is None and not state.winners:
            self._session.deal()

    def finished_deal(self, number: int) -> LoggedDeal:
        deal = self._session.log.deals[number - 1]
        assert deal.latest.to_move is None
        return deal

    def forfeit_rank(self, reason: Unranked) -> None:
        self._session.forfeit_rank(reason)

    def leave(self) -> None:
        self._session.stop()
