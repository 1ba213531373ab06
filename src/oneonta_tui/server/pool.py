"""The processes in which a server's bots think."""

import asyncio
import copyreg
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import chain
from multiprocessing import get_context
from multiprocessing.connection import wait
from threading import Thread
from typing import Any

from oneonta_tui.bots.bot import Thinking, finish
from oneonta_tui.cards.game import Game
from oneonta_tui.registry import GAMES
from oneonta_tui.server.log import note

_TRIES = 3
# By urgency. The system then runs keys before moves and moves before reviews, even in mid-search.
_NICENESS = {True: 5, False: 19}


class ProcessPool:
    """One set of workers for moves and hints, and one for reviews. Each starts when needed."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        # Forking would hand every visitor's socket and lock to the worker.
        self._context = get_context("spawn")
        # Nothing is ever sent. Workers leave when our end closes, however that comes about.
        self._lifeline, self._our_end = self._context.Pipe(duplex=False)
        self._executors: dict[bool, ProcessPoolExecutor] = {}
        self._errands: dict[bool, set[asyncio.Task[Any]]] = {True: set(), False: set()}

    def is_behind(self) -> bool:
        """Whether more moves are waiting than there are workers, on top of those in hand."""
        return len(self._errands[True]) > 2 * self._workers

    def send(
        self, think: Callable[..., Thinking[Any]], *arguments: Any, urgent: bool
    ) -> asyncio.Task[tuple[Any] | None]:
        errand = asyncio.create_task(self._run(think, arguments, urgent))
        self._errands[urgent].add(errand)
        errand.add_done_callback(self._errands[urgent].discard)
        return errand

    def close(self) -> None:
        for errand in chain(*self._errands.values()):
            errand.cancel()
        self._our_end.close()
        while self._executors:
            self._executors.popitem()[1].shutdown()
        self._lifeline.close()

    async def _run(
        self, think: Callable[..., Thinking[Any]], arguments: tuple[Any, ...], urgent: bool
    ) -> tuple[Any] | None:
        for _ in range(_TRIES):
            executor = None
            try:
                executor = self._executor(urgent)
                return (await asyncio.wrap_future(executor.submit(_think, think, *arguments)),)
            except BrokenExecutor:
                if executor and self._executors.get(urgent) is executor:
                    note("A worker died, and its work is begun again")
                    self._executors.pop(urgent).shutdown(wait=False)
            except Exception as error:
                # Only its kind, since the message may name cards.
                note(f"A worker failed ({type(error).__name__}), so the server thinks instead")
                break
        return None

    def _executor(self, urgent: bool) -> ProcessPoolExecutor:
        if urgent not in self._executors:
            self._executors[urgent] = ProcessPoolExecutor(
                self._workers, self._context, _begin, (self._lifeline, _NICENESS[urgent])
            )
        return self._executors[urgent]


def _begin(lifeline: Any, niceness: int) -> None:
    """The end of a pipe has another class on Windows."""

    def leave_with_the_server() -> None:
        wait([lifeline])
        os._exit(0)

    Thread(target=leave_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on.
    if sys.platform != "win32":
        os.nice(niceness)


def _think(think: Callable[..., Thinking[Any]], *arguments: Any) -> Any:
    return finish(think(*arguments))


def _game(name: str) -> Game:
    return GAMES[name]


copyreg.pickle(Game, lambda game: (_game, (game.name,)))  # A copy would be a different game.
