"""A game in progress: its log, and who plays each seat."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking, bot_for
from oneonta_tui.bots.characters import Character
from oneonta_tui.cards.game import Deal, Game, Move, Rules, State, View, view_for
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.play import dealing
from oneonta_tui.play.challenge.boards import boards, redeals_in, shuffle_of
from oneonta_tui.play.challenge.code import Challenge
from oneonta_tui.play.log import Log, LoggedDeal
from oneonta_tui.play.players import Player, against_computer, with_stand_ins
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Changed, Dealt, Event, Joined, Moved, Unranked, Update

# Runs the computer's thinking: between keys at a table, or straight to its end.
Runner: TypeAlias = Callable[[Thinking[None]], object]


class NewGame(Struct, frozen=True):
    game: Game
    rules: Rules
    seed: int | None = None
    players: Sequence[Player] = ()  # Empty for the usual table.
    daily: str = ""  # The date, if it is a daily deal.
    challenge: Challenge | None = None


class Rewound(Struct, frozen=True):
    moves: int  # How many of the last deal's are left.


class Reseated(Struct, frozen=True):
    pass


# Each change to a session, as its watchers hear of it before any seat does.
Change: TypeAlias = Move | Deal | Rewound | Reseated | Unranked


class Session:
    times_windows = False  # Whether a clock closes a window, and not the last answer.

    def __init__(self, log: Log, seed: int, players: Sequence[Player], run: Runner) -> None:
        self.id = os.urandom(8).hex()
        self.log = log
        self.seed = seed
        self.players = players or against_computer(log.rules)
        self.seat = 0  # Of the person at this machine.
        self.daily = ""
        self.challenge: Challenge | None = None
        self.unranked: list[Unranked] = []
        self.watchers: list[Callable[[Change], None]] = []
        self._run = run
        self._shuffles: dict[int, int | str] = {}  # A challenge's, by the deal's number.
        self._seats: list[LocalSeat] = []
        self._thinking: Thinking[None] | None = None
        self._answers: dict[int, Move] | None = None  # Those given so far, while a window is open.
        self._open_window()

    @classmethod
    def new(cls, new: NewGame, run: Runner, is_secret: bool = False) -> Self:
        fresh = dealing.secret_seed if is_secret else dealing.new_seed
        seed = fresh() if new.seed is None else new.seed
        session = cls(dealing.first_log(new.game, new.rules, seed), seed, new.players, run)
        session.daily = new.daily
        if new.challenge:
            session.challenge, session.seat = new.challenge, new.challenge.cards.seat
            session.forfeit_rank(Unranked.CHALLENGE)
        elif new.seed is not None and not new.daily:
            session.forfeit_rank(Unranked.SEED)
        if any(session.log.state.view(0).hands[1 : new.rules.players]):
            session.forfeit_rank(Unranked.OPEN)
        return session

    @classmethod
    def resumed(cls, record: Record, run: Runner) -> Self:
        """The very game that the record is of."""
        seed = dealing.new_seed() if record.seed is None else record.seed
        rules = record.log.rules
        players = with_stand_ins(record.players or against_computer(rules), rules, record.seat)
        session = cls(record.log, seed, players, run)
        session.seat, session.daily = record.seat, record.daily
        if (cards := record.challenge and record.challenge.cards) and (
            (cards.rules, cards.seed) == (rules, seed)
        ):
            session.challenge = record.challenge
        session.unranked += record.unranked
        return session

    @classmethod
    def opened(cls, record: Record, run: Runner) -> Self:
        """A copy of it, which anyone could have changed or tried before."""
        reasons = [Unranked.FILE, *(each for each in record.unranked if each is not Unranked.FILE)]
        return cls.resumed(replace(record, unranked=reasons, daily=""), run)

    @property
    def rematch(self) -> NewGame:
        seats = clockwise(self.seat, len(self.players))
        return NewGame(self.log.game, self.log.rules, None, [self.players[seat] for seat in seats])

    @property
    def number(self) -> int | None:
        """The seed, if it is the one that dealt this game."""
        first = dealing.first_log(self.log.game, self.log.rules, self.seed)
        return self.seed if first.deals[0].opening == self.log.deals[0].opening else None

    @property
    def is_between_deals(self) -> bool:
        return self.log.state.to_move is None and not self.log.state.winners

    @property
    def is_window_open(self) -> bool:
        return self._answers is not None

    def record(self) -> Record:
        record = Record(self.log, self.seed, self.players, self.seat, self.unranked, self.daily)
        return replace(record, challenge=self.challenge)

    def sit(self, number: int) -> "LocalSeat":
        seat = LocalSeat(self, number)
        self._seats.append(seat)
        return seat

    def release(self, seat: "LocalSeat") -> None:
        """With nobody left to see it, the game stands still."""
        self._seats.remove(seat)
        if not self._seats:
            self.stop()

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
        view = view_for(state, seat)
        if self._answers is None or (seat in (state.window or ()) and seat not in self._answers):
            return view
        return replace(view, to_move=None, legal=())

    def submit(self, seat: "LocalSeat", move: Move) -> bool:
        if move not in self.view(seat.number).legal:
            return False
        if self._answers is None:
            self.move(move)
        else:
            self._answers[seat.number] = move
            seat.tell(Changed())
            self.go_on()
        return True

    def move(self, move: Move) -> None:
        before = self._add_move(move)
        self._open_window()
        self._tell_of(before, move)
        self.go_on()

    def ask_for_deal(self, seat: int) -> None:
        if self.is_between_deals:
            self.deal()

    def deal(self) -> None:
        deal = self._next_deal()
        self.log.add_deal(deal)
        self._note(deal)
        self._open_window()
        self._tell_all(Dealt())
        self.go_on()

    def rewind(self, moves: int) -> None:
        """Go back within the last deal."""
        self.forfeit_rank(Unranked.REPLAY)
        self.log.rewind(moves)
        self._note(Rewound(moves))
        self._open_window()
        for seat in self._seats:
            seat.tell_afresh()
        self.go_on()

    def swap_seats(self, one: int, other: int) -> None:
        """The players change places. Each score stays with its seat."""
        new_place = {one: other, other: one}
        self.players = [
            self.players[new_place.get(seat, seat)] for seat in range(len(self.players))
        ]
        self.seat = new_place.get(self.seat, self.seat)
        self._note(Reseated())
        for seat in self._seats:
            seat.number = new_place.get(seat.number, seat.number)
            seat.tell_afresh()

    def forfeit_rank(self, reason: Unranked) -> None:
        if reason not in self.unranked:
            self.unranked.append(reason)
            self._note(reason)

    def _note(self, entry: Change) -> None:
        for watcher in self.watchers:
            watcher(entry)

    def _add_move(self, move: Move) -> State:
        """Returns the state before it."""
        before = self.log.state
        self.log.add_move(move)
        self._note(move)
        return before

    def _next_deal(self) -> Deal:
        dealer = self.log.state.next_dealer
        return dealing.deal(self.seed, self._shuffle(dealer), self.log.rules, dealer)

    def _shuffle(self, next_dealer: int | None = None) -> int | str:
        """Which of the seed's shuffles this deal has, or the next."""
        number = len(self.log.deals) + (next_dealer is not None)
        if not self.challenge:
            return number
        if number not in self._shuffles:
            board = boards(redeals_in(self.log, number, next_dealer), number)[-1]
            self._shuffles[number] = shuffle_of(board, self.challenge.cards.redeals)
        return self._shuffles[number]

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
        character = self._character_in(seat)
        if character is None:
            return None
        bot = bot_for(self.log.game, character.level, character.boldness)
        seed = dealing.bot_seed(self.seed, self._shuffle(), seat)
        return (yield from bot(self.log.state.view(seat), seed)).move

    def _character_in(self, seat: int) -> Character | None:
        return self.players[seat].bot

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
        if len(answers) == len(asked) and not self.times_windows:
            self.close_window()

    def close_window(self) -> None:
        """Make the answers in their order. Whoever gave none changes nothing."""
        answers, self._answers = self._answers or {}, None
        for seat, harmless in (self.log.state.window or {}).items():
            if self.log.state.to_move == seat:
                move = answers.get(seat, harmless)
                self._tell_of(self._add_move(move), move)
        if self.log.state.to_move is not None:
            self._tell_all(Changed())
        self.go_on()

    def _tell_of(self, before: State, move: Move) -> None:
        assert before.to_move is not None
        for seat in [*self._seats]:
            if (seen := before.seen_as(move, seat.number)) is not None:
                seat.tell(Moved(before.to_move, seen))

    def _tell_all(self, event: Event) -> None:
        for seat in self._seats:
            seat.tell(event)


class LocalSeat:
    """A seat in a session on this machine."""

    def __init__(self, session: Session, number: int) -> None:
        self._session = session
        self.number = number
        log = session.log
        self.game = log.game
        self.rules = log.rules
        self.unranked = session.unranked
        self.updates: deque[Update] = deque()
        self.watcher: Callable[[Update], None] | None = None
        self._told = 0
        if len(log.deals) == 1 and not log.deals[0].moves:
            self.tell(Dealt())
        else:
            self.tell_afresh()

    @property
    def players(self) -> Sequence[Player]:
        return self._session.players

    def tell(self, event: Event) -> None:
        self._told += 1
        session = self._session
        timed = session.times_windows and session.is_window_open
        self.updates.append(Update(self._told, event, session.view(self.number), timed))
        if self.watcher:
            self.watcher(self.updates[-1])

    def tell_afresh(self) -> None:
        self.updates.clear()
        earlier = self._session.log.deals[:-1]
        self.tell(Joined(tuple(view_for(deal.latest, self.number) for deal in earlier)))

    def submit(self, move: Move, serial: int) -> bool:
        return serial == self._told and self._session.submit(self, move)

    def ask_for_deal(self) -> None:
        self._session.ask_for_deal(self.number)

    def finished_deal(self, number: int) -> LoggedDeal:
        deal = self._session.log.deals[number - 1]
        assert deal.latest.to_move is None
        return deal

    def forfeit_rank(self, reason: Unranked) -> None:
        self._session.forfeit_rank(reason)

    def leave(self) -> None:
        self._session.release(self)
