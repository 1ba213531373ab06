"""A game in progress: its log, and who plays each seat."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking, bot_for
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log, LoggedDeal
from oneonta_tui.play.players import Player, against_computer
from oneonta_tui.play.seat import Changed, Dealt, Event, Joined, Moved, Unranked, Update
from oneonta_tui.rules.game import Deal, Game, Move, Rules, State, View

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
        self._answers: dict[int, Move] | None = None  # Those given so far, while a window is open.
        self._open_window()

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
            self._thinking = self._take_turn() if self._answers is None else self._tend_window()
            self._run(self._thinking)

    def stop(self) -> None:
        if self._thinking:
            self._thinking.close()

    def view(self, seat: int) -> View:
        state = self.log.state
        view = state.view(seat)
        if self._answers is None or (seat in (state.window or ()) and seat not in self._answers):
            return view
        return replace(view, to_move=None, legal=())

    def submit(self, seat: "LocalSeat", move: Move) -> None:
        if move not in self.view(seat.number).legal:
            return
        if self._answers is None:
            self.move(move)
        else:
            self._answers[seat.number] = move
            seat.tell(Changed())
            self.go_on()

    def move(self, move: Move) -> None:
        before = self.log.state
        self.log.add_move(move)
        self._open_window()
        self._tell_of(before, move)
        self.go_on()

    def deal(self) -> None:
        self.log.add_deal(self._next_deal())
        self._open_window()
        self._tell_all(Dealt())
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
        return (yield from self._bot_move(state.chooser))

    def _bot_move(self, seat: int) -> Thinking[Move | None]:
        character = self.players[seat].bot
        if character is None:
            return None
        bot = bot_for(self.log.game, character.level, character.boldness)
        seed = dealing.bot_seed(self.seed, len(self.log.deals), seat)
        return (yield from bot(self.log.state.view(seat), seed)).move

    def _open_window(self) -> None:
        self._answers = None if self.log.state.window is None else {}

    def _tend_window(self) -> Thinking[None]:
        """Everyone who is asked in secret is asked at once, so that no wait points to a seat."""
        asked, answers = self.log.state.window or {}, self._answers
        assert answers is not None
        for seat in asked:
            if seat not in answers and (move := (yield from self._bot_move(seat))):
                answers[seat] = move
        self._thinking = None
        if self._may_close_window(len(answers) == len(asked)):
            self.close_window()

    def _may_close_window(self, all_answered: bool) -> bool:
        return all_answered

    def close_window(self) -> None:
        """Make the answers in their order. Whoever gave none changes nothing."""
        answers, self._answers = self._answers or {}, None
        for seat, harmless in (self.log.state.window or {}).items():
            before, move = self.log.state, answers.get(seat, harmless)
            if before.to_move == seat:
                self.log.add_move(move)
                self._tell_of(before, move)
        if self.log.state.to_move is not None:
            self._tell_all(Changed())
        self.go_on()

    def _tell_of(self, before: State, move: Move) -> None:
        assert before.to_move is not None
        for seat in self._seats:
            if (seen := before.seen_as(move, seat.number)) is not None:
                seat.tell(Moved(before.to_move, seen))

    def _tell_all(self, event: Event) -> None:
        for seat in self._seats:
            seat.tell(event)


class LocalSeat:
    """A `Seat` in a session on this machine."""

    def __init__(self, session: Session, number: int) -> None:
        self._session = session
        self.number = number
        log = session.log
        self.game = log.game
        self.rules = log.rules
        self.players = session.players
        self.unranked = session.unranked
        self.updates: deque[Update] = deque()
        self._told = 0
        is_fresh = len(log.deals) == 1 and not log.deals[0].moves
        earlier = tuple(deal.latest.view(number) for deal in log.deals[:-1])
        self.tell(Dealt() if is_fresh else Joined(earlier))

    def tell(self, event: Event) -> None:
        self._told += 1
        self.updates.append(Update(self._told, event, self._session.view(self.number)))

    def submit(self, move: Move, serial: int) -> None:
        if serial == self._told:
            self._session.submit(self, move)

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
