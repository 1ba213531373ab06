"""Lets frames that no key asked for through one at a time, so that keys never queue behind them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from oneonta_tui.frontends.waiting import cut_short
from oneonta_tui.net.links.link import Bell
from oneonta_tui.ui.screen import FRAME_SECONDS

_LONGEST_REST = 0.01
_SPARING_SECONDS = 0.25  # A card's whole flight, and a little more.


class Turnstile:
    """Each frame is followed by a rest as long. In a crowd, cards then fly in fewer frames."""

    def __init__(self, moves_are_late: Callable[[], bool] = lambda: False) -> None:
        self._moves_are_late = moves_are_late
        self._lock = asyncio.Lock()

    def next_frame(self, wanted: float, now: float) -> float:
        """While the bots are short of cores, cards do not fly but land."""
        is_in_flight = now < wanted <= now + FRAME_SECONDS
        return now + _SPARING_SECONDS if is_in_flight and self._moves_are_late() else wanted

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
