"""Shows a table's updates one by one, at the player's pace, behind the true game."""

from collections.abc import Callable
from enum import Enum, auto
from math import sqrt

from oneonta_tui.cards.game import View
from oneonta_tui.play.seat import Changed, Dealt, Joined, Moved, Update
from oneonta_tui.storage.settings import Settings
from oneonta_tui.table.table import Table
from oneonta_tui.ui.screen import FRAME_SECONDS


class Beat(Enum):
    DEAL = auto()  # The cards go out.
    FLY = auto()  # A card is on its way to the trick.
    HOLD = auto()  # A whole trick lies there, with its winner marked.
    SWEEP = auto()  # The winner takes it in.
    REST = auto()


_ANIMATION_SECONDS = {Beat.DEAL: 1.2, Beat.FLY: 0.22, Beat.SWEEP: 0.22}
_PACES = {"normal": 1.0, "fast": 0.45, "off": 0.0}


class Playback:
    def __init__(
        self, table: Table, settings: Callable[[], Settings], began: Callable[[Beat, View], None]
    ) -> None:
        """`began` is told of each new beat."""
        self._table = table
        self._updates = table.updates
        self._settings = settings
        self._began = began
        self.update: Update = self._updates.popleft()
        first = self.update.event
        self.earlier = [*first.earlier] if isinstance(first, Joined) else []
        self.beat = Beat.REST if isinstance(first, Joined) else Beat.DEAL
        self.clears_tricks = False  # Whatever the setting says, as in demo mode.
        self.since_move = 0.0
        self._elapsed = 0.0
        self._hurried = False
        self.is_rushing = False  # Until the deal's last trick, as after a claim.

    @property
    def view(self) -> View:
        return self.update.view

    @property
    def progress(self) -> float:
        """How far the animation has come, from 0 to 1."""
        duration = self._duration()
        return min(self._elapsed / duration, 1) if duration else 1

    @property
    def caught_up(self) -> bool:
        """Whether the view on show is the true one, lies still, and has not been answered."""
        return self.beat is Beat.REST and not self._updates and not self._table.is_answered

    @property
    def is_held(self) -> bool:
        """Whether a trick waits to be cleared. A deal's last one stays anyway."""
        clears = self.clears_tricks or self._settings().autotrick or self.view.scored is not None
        return self.beat is Beat.HOLD and not clears

    def hurry(self) -> None:
        """Cut short the present animation or pause."""
        self._hurried = True

    def advance(self, seconds: float) -> float | None:
        """Returns how soon to be called again, or None if only a key or an update will do."""
        if self._updates and isinstance(self._updates[0].event, Joined):
            self.beat = Beat.REST  # Whatever was on show no longer happened.
        self._elapsed += seconds
        self.since_move += seconds
        while (left := self._time_left()) is not None and left <= 0:
            self._next()
        self._hurried = False
        if left is not None and self.beat in _ANIMATION_SECONDS:
            return min(left, FRAME_SECONDS)
        return left

    def _duration(self) -> float:
        # Cards move faster as the delay nears zero, but never slower than at one second.
        settings = self._settings()
        pace = _PACES[settings.animation] * sqrt(min(settings.delay, 1))
        return _ANIMATION_SECONDS.get(self.beat, 0) * pace

    def _time_left(self) -> float | None:
        settings = self._settings()
        if self.beat is Beat.REST and not self._updates:
            return None
        is_timed = self.update.timed and (self.beat is not Beat.DEAL or self.view.legal)
        if (
            self._hurried
            or self.is_rushing
            or is_timed
            or any(update.timed and update.view.legal for update in self._updates)
        ):
            return 0
        if self.beat is Beat.HOLD:
            return None if self.is_held else settings.delay - self._elapsed
        if self.beat is not Beat.REST:
            return self._duration() - self._elapsed
        # The pause before another's move counts from the last move, so it covers their thinking.
        is_own = bool(self.view.legal) or not isinstance(self._updates[0].event, Moved)
        return 0 if is_own else settings.delay - self.since_move

    def _next(self) -> None:
        if self.beat is Beat.REST:
            beat = self._take_update()
        elif self.beat is Beat.FLY and not self.view.trick:
            beat = Beat.HOLD
        elif self.beat is Beat.HOLD and self.view.scored is None:
            beat = Beat.SWEEP
        else:
            beat = Beat.REST
        if self.beat is Beat.HOLD:
            self.since_move = self._settings().delay
        elif self.beat is not Beat.SWEEP and not isinstance(self.update.event, Changed):
            self.since_move = 0
        self.beat, self._elapsed, self._hurried = beat, 0, False
        self._began(beat, self.view)

    def _take_update(self) -> Beat:
        before = self.view
        self.update = self._updates.popleft()
        if self.view.scored is not None or isinstance(self.update.event, Joined):
            self.is_rushing = False
        if isinstance(self.update.event, Joined):
            self.earlier = [*self.update.event.earlier]
            return Beat.REST
        if isinstance(self.update.event, Dealt):
            self.earlier.append(before)
            return Beat.DEAL
        was_card = (before.trick, before.tricks) != (self.view.trick, self.view.tricks)
        return Beat.FLY if was_card else Beat.REST
