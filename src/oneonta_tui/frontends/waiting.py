"""What a front end does between inputs: it lets the computer think, or else it sleeps."""

import asyncio
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from functools import partial
from math import inf
from selectors import SelectSelector
from typing import Any, TypeVar

from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks

T = TypeVar("T")


def run_loop(main: Coroutine[Any, Any, T]) -> T:
    """Windows' usual loop watches no descriptors, epoll no files and kqueue not every device."""
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(SelectSelector())) as runner:
        return runner.run(main)


async def think_or_sleep(tasks: Tasks, woken: asyncio.Event, wait: Wait) -> None:
    """Returns when `woken` is set, a task has finished, or what `wait` names is ready or due.

    It clears `woken`. The rest of the loop gets a turn after every slice of thinking.
    """
    loop = asyncio.get_running_loop()
    while True:
        # Links open and close their descriptors freely, so none stays registered.
        with ExitStack() as watching, suppress(TimeoutError):
            for bell in wait.bells:
                watching.enter_context(bell.heard_by(woken.set))
            if tasks.busy and tasks.run_slice():
                wait = Wait(until=0)  # What the task did may have closed a link.
            for descriptor in wait.readers:
                loop.add_reader(descriptor, woken.set)
                watching.callback(loop.remove_reader, descriptor)
            for descriptor in wait.writers:
                loop.add_writer(descriptor, woken.set)
                watching.callback(loop.remove_writer, descriptor)
            until = 0 if tasks.busy else wait.until
            async with asyncio.timeout_at(None if until == inf else until) as timer:
                tasks.when_busy = partial(cut_short, timer)
                watching.callback(setattr, tasks, "when_busy", None)
                await woken.wait()
        if woken.is_set() or loop.time() >= wait.until:
            woken.clear()
            return


def cut_short(timer: asyncio.Timeout) -> None:
    if not timer.expired():
        timer.reschedule(0)
