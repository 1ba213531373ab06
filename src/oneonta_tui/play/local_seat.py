"""A seat in a session on this machine."""

from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.cards.game import Move
from oneonta_tui.play.log import LoggedDeal
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Dealt, Event, Joined, Unranked, Update

if TYPE_CHECKING:
    from oneonta_tui.play.session import Session


class LocalSeat:
    def __init__(self, session: "Session", number: int) -> None:
        self._session = session
        self.number = number
        log = session.log
        self.game = log.game
        self.rules = log.rules
        self.unranked = session.unranked
        self.updates: deque[Update] = deque()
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

    def tell_afresh(self) -> None:
        self.updates.clear()
        earlier = self._session.log.deals[:-1]
        self.tell(Joined(tuple(deal.latest.view(self.number) for deal in earlier)))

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
        self._session.stop()
