"""Lets frames that no key asked for through one at a time, so that keys never queue behind them."""

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic

from oneonta_tui.frontends.waiting import cut_short
from oneonta_tui.net.links.link import Bell

_LONGEST_REST = 0.01


class Turnstile:
    """Each frame is followed by a rest as long. In a crowd, cards then fly in fewer frames."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def wait_turn(self, unless: Bell) -> None:
        """Draw before awaiting anything else."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as timer:
                with unless.heard_by(partial(cut_short, timer)):
                    await self._lock.acquire()
            asyncio.get_running_loop().call_soon(self._rest, monotonic())

    def _rest(self, began: float) -> None:
        seconds = min(monotonic() - began, _LONGEST_REST)
        asyncio.get_running_loop().call_later(seconds, self._lock.release)
