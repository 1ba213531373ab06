"""A visitor's terminal, which gets its share of the machine and no more."""

import asyncio
import re
from contextlib import ExitStack
from time import monotonic

from oneonta_tui.frontends.ssh.session import SshSession
from oneonta_tui.frontends.terminal.viewer import Viewer
from oneonta_tui.frontends.wire import Ration
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.ui.canvas import Cell
from oneonta_tui.ui.events import Input

# The kind is looked up by name, so it must be no more than a name.
_KIND = re.compile(r"[A-Za-z0-9][\w.+-]{0,39}")
# What is acted on in one turn. It does not end on an Esc that has more behind it.
_MOUTHFUL = re.compile(rb".{1,16}(?:(?<=\x1b).)?", re.DOTALL)
_LAG_SECONDS = 0.1


class VisitOver(BaseException):
    """Not an Exception, so that no error handler swallows it."""


class RemoteViewer(Viewer):
    def __init__(self, session: SshSession) -> None:
        """Raises `NoTerminalError`."""
        kind, sent, limits = session.terminal or "", session.locale, session.limits
        # Many clients send no locale, and nearly all of those speak UTF-8.
        locale = sent.get("LC_ALL") or sent.get("LC_CTYPE") or sent.get("LANG") or ""
        names_encoding = "." in locale or locale in ("C", "POSIX")
        super().__init__(
            kind if _KIND.fullmatch(kind) else "xterm",
            self._send,
            session.size,
            color=False if sent.get("NO_COLOR") else None,
            truecolor=sent.get("COLORTERM") in ("truecolor", "24bit"),
            ascii=names_encoding and "utf8" not in locale.lower().replace("-", ""),
        )
        self._session = session
        self._resizes = session.resizes
        self._ration = Ration(limits.processor_burst, limits.processor_share)
        self._woke_at = monotonic()
        self._is_behind = False

    def show(self, rows: list[list[Cell]], left: int, top: int) -> None:
        """A slow link misses frames, and then gets the latest."""
        self._is_behind = self._session.backlog > self._session.limits.lagging_output
        if not self._is_behind:
            super().show(rows, left, top)

    async def wait(self, tasks: Tasks, wait: Wait) -> list[Input]:
        """Raises `VisitOver`."""
        session = self._session
        with ExitStack() as listening:
            # From now, since a bell that rings during the rest does not ring again.
            for bell in (session.bell, *wait.bells):
                listening.enter_context(bell.heard_by(self._woken.set))
            # Even with no rest due, the others get a turn.
            await asyncio.sleep(self._ration.spend(monotonic() - self._woke_at, monotonic()))
            if self._is_behind:
                wait = soonest([wait, Wait(until=monotonic() + _LAG_SECONDS)])
            self._take_input()
            heard = await super().wait(tasks, wait if session.ending is None else Wait(until=0.0))
        if not (heard or session.unread) and session.ending is None:
            await self._before_unasked_frame()
        if not heard and self._take_input():
            heard = await super().wait(tasks, Wait(until=0.0))
        if session.ending is not None and not (heard or session.unread):
            raise VisitOver
        self._woke_at = monotonic()
        return heard

    def _send(self, frame: bytes) -> None:
        self._session.send(frame)

    async def _before_unasked_frame(self) -> None:
        """One that no key has asked for, and that may therefore wait."""

    def _take_input(self) -> bool:
        session = self._session
        is_resized, self._resizes = session.resizes != self._resizes, session.resizes
        if is_resized:
            self.resize(session.size)
        keys = found[0] if (found := _MOUTHFUL.match(bytes(session.unread[:64]))) else b""
        if keys:
            del session.unread[: len(keys)]
            self.feed(keys)
        return is_resized or bool(keys)
