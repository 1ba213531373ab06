"""A seat in a game that another machine owns. It believes nothing that could not be true."""

from collections import deque
from collections.abc import Callable, Sequence

from oneonta_tui.cards.game import Game, Move, Rules, View, view_for
from oneonta_tui.cards.options import as_written
from oneonta_tui.cards.plausibility import is_possible
from oneonta_tui.net import deals, views
from oneonta_tui.net.messages import FinishedDeal, Message, Proposal, Ready, Show, ViewStep
from oneonta_tui.net.views import NonsenseError
from oneonta_tui.play.log import Log, LoggedDeal
from oneonta_tui.play.players import Player
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Changed, Dealt, Event, Joined, Moved, Unranked, Update
from oneonta_tui.text import printable

_MOST_UNSHOWN = 5000


class GuestSeat:
    def __init__(
        self,
        game_id: str,
        game: Game,
        rules: Rules,
        send: Callable[[Message], None],
        is_watching: bool = False,
    ) -> None:
        self.game_id = game_id
        self.is_watching = is_watching
        self.game = game
        self.rules = rules
        self.players: Sequence[Player] = ()
        self.unranked: list[Unranked] = []
        self.updates: deque[Update] = deque()
        self.watcher: Callable[[Update], None] | None = None
        self.seed: int | None = None
        self.has_begun = False
        self._send = send
        self._log: Log | None = None
        self._latest: Update | None = None
        self._held: Update | None = None  # A deal's last update waits for the deal's cards.

    @property
    def deals_known(self) -> int:
        return len(self._log.deals) if self._log else 0

    @property
    def is_over(self) -> bool:
        return bool(self._log and self._log.state.winners)

    def exchanged(self) -> "GuestSeat":
        """A watcher's new seat in the same game, which knows the deals so far."""
        seat = GuestSeat(self.game_id, self.game, self.rules, self._send, not self.is_watching)
        seat._log = self._log
        return seat

    def record(self) -> Record:
        assert self._log and self._latest
        return Record(self._log, self.seed, self.players, self._latest.view.seat, self.unranked)

    def take(self, message: Show | ViewStep | FinishedDeal) -> None:
        """Raises NonsenseError."""
        if isinstance(message, FinishedDeal):
            self._log = deals.with_finished(self._log, self.game, self.rules, message)
            if message.seed.isascii() and message.seed.isdecimal() and len(message.seed) < 40:
                self.seed = int(message.seed)
        elif isinstance(message, Show):
            view = views.read_view(self.game, {"rules": as_written(self.rules), **message.view})
            self._check(view)
            earlier = self._log.deals[: view.number - 1] if self._log else []
            is_fresh = message.fresh and not self.has_begun and view.number == 1
            event = (
                Dealt()
                if is_fresh
                else Joined(tuple(view_for(each.latest, view.own_seat) for each in earlier))
            )
            self._hold(Update(message.n, event, view, message.timed))
        else:
            self._take_step(message)
        self._release()

    def submit(self, move: Move, serial: int) -> bool:
        self._send(Proposal(serial, move))
        return True

    def ask_for_deal(self) -> None:
        if not self.is_watching:
            self._send(Ready())

    def finished_deal(self, number: int) -> LoggedDeal:
        assert self._log
        return self._log.deals[number - 1]

    def forfeit_rank(self, reason: Unranked) -> None:
        if reason not in self.unranked:
            self.unranked.append(reason)

    def leave(self) -> None:
        pass

    def _take_step(self, message: ViewStep) -> None:
        if not self._latest or self._held or len(self.updates) > _MOST_UNSHOWN:
            raise NonsenseError
        view = views.after_step(self.game, self._latest.view, message)
        self._check(view)
        event: Event = Dealt() if message.dealt else Changed()
        if (seat := views.mover(self._latest.view, message)) is not None and not message.dealt:
            event = Moved(seat, printable(message.move))
        self._hold(Update(self._latest.serial + 1, event, view, message.timed))

    def _check(self, view: View) -> None:
        is_in_sequence = view.number - 1 <= self.deals_known <= view.deals_finished
        if not (
            is_in_sequence and view.watching == self.is_watching and is_possible(view, self.rules)
        ):
            raise NonsenseError

    def _hold(self, update: Update) -> None:
        self._latest = self._held = update

    def _release(self) -> None:
        held = self._held
        if not held:
            return
        if held.view.scored is not None:
            if self.deals_known < held.view.number:
                return
            if (
                view_for(self.finished_deal(held.view.number).latest, held.view.own_seat)
                != held.view
            ):
                raise NonsenseError
        if isinstance(held.event, Joined):
            self.updates.clear()
        self.updates.append(held)
        self._held, self.has_begun = None, True
        if self.watcher:
            self.watcher(held)
