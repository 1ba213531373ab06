"""A visitor's terminal on a server, which ends the visit at the server's limits."""

from collections.abc import Callable
from math import inf
from time import monotonic

from msgspec.structs import replace

from oneonta_tui.frontends.ssh.remote_viewer import RemoteViewer
from oneonta_tui.frontends.ssh.session import FLOODED, SshSession
from oneonta_tui.frontends.wire import Ration
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.net.plans import ServerLimits
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.server.turnstile import Turnstile
from oneonta_tui.ui.canvas import Cell
from oneonta_tui.ui.events import Input

NOT_READING = "Your terminal has stopped taking what the server sends, so the visit is over."


class ServedViewer(RemoteViewer):
    def __init__(
        self,
        session: SshSession,
        limits: ServerLimits,
        turnstile: Turnstile,
        before_show: Callable[[], None],
    ) -> None:
        super().__init__(session)
        self._limits, self._turnstile, self._before_show = limits, turnstile, before_show
        self._typing = Ration(session.limits.unread_input, limits.input_rate)
        self._typed_at = monotonic()
        self._behind_since = inf
        self._to_second_row = self._terminal.move_yx(1, 0).encode()

    def feed(self, data: bytes) -> None:
        self._typed_at = monotonic()
        if self._typing.spend(len(data), self._typed_at):
            self._session.unread.clear()
            self._session.end(FLOODED)
        else:
            super().feed(data)

    def show(self, rows: list[list[Cell]], left: int, top: int) -> None:
        self._before_show()
        super().show(rows, left, top)

    async def wait(self, tasks: Tasks, wait: Wait) -> list[Input]:
        now, limits = monotonic(), self._limits
        self._behind_since = min(self._behind_since, now) if self._is_behind else inf
        idle_at = self._typed_at + 60 * limits.idle_minutes
        if now >= idle_at:
            minutes = f"{limits.idle_minutes:g} minute{'s' * (limits.idle_minutes != 1)}"
            self._session.end(f"You pressed no key for {minutes}, so the visit is over.")
        elif now >= self._behind_since + limits.unread_seconds:
            self._session.end(NOT_READING)
        wait = replace(wait, until=self._turnstile.next_frame(wait.until, now))
        return await super().wait(tasks, soonest([wait, Wait(until=idle_at)]))

    def _send(self, frame: bytes) -> None:
        """If the link dies, what ssh says must not scroll a guest's code off the top row."""
        super()._send(frame + self._to_second_row)

    async def _before_unasked_frame(self) -> None:
        await self._turnstile.wait_turn(unless=self._session.bell)
