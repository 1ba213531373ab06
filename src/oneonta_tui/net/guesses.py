"""Slows down whoever guesses at codes, and nobody else."""

import asyncio
from math import inf
from time import monotonic

from oneonta_tui.net.links.addresses import household

WRONG_CODE_SECONDS = 1.0


class Guesses:
    """A right code must wait its turn too, or the wait itself would tell a guesser the answer."""

    def __init__(self) -> None:
        self._turns: dict[str, float] = {}

    def next_turn(self, peer: str) -> float:
        """When a code from this IP address may next be looked at."""
        return self._turns.get(household(peer), -inf)

    async def wait_for_turn(self, peer: str) -> None:
        """Look at the code before any other `await`, or a second guess could share the turn."""
        while (seconds := self.next_turn(peer) - monotonic()) > 0:
            await asyncio.sleep(seconds)

    def note_wrong(self, peer: str, now: float) -> None:
        self._turns = {each: turn for each, turn in self._turns.items() if turn > now}
        self._turns[household(peer)] = now + WRONG_CODE_SECONDS
