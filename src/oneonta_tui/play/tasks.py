"""Runs the computer's thinking in short slices, so that keys never wait for it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from time import perf_counter

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.bots.errands import POOL, STEP, TaskStep

SLICE_SECONDS = 0.008


class Tasks:
    """Urgent tasks take turns. The rest then run newest first. Closing a task cancels it.

    A task whose thinking has gone to a pool is set aside until the answer comes.
    """

    def __init__(self) -> None:
        self.when_busy: Callable[[], object] | None = None  # Told when such a task is back.
        self._urgent: deque[Thinking[None]] = deque()
        self._later: deque[Thinking[None]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._urgent or self._later)

    def start(self, task: Thinking[None], urgent: bool = True) -> None:
        if urgent:
            self._urgent.append(task)
        else:
            self._later.appendleft(task)

    def run_slice(self) -> bool:
        """Returns whether a task finished."""
        deadline, pool = perf_counter() + SLICE_SECONDS, POOL.get()
        while self.busy and perf_counter() < deadline:
            self._urgent.rotate()
            queue = self._urgent or self._later
            task, step = queue[0], TaskStep(pool, queue is self._urgent) if pool else None
            outer = STEP.set(step)
            try:
                next(task)
            except StopIteration:
                queue.remove(task)
                return True
            finally:
                STEP.reset(outer)
            if step and step.waits_for:
                queue.remove(task)
                step.waits_for.add_done_callback(partial(self._take_back, task, step.urgent))
        return False

    def _take_back(self, task: Thinking[None], urgent: bool, _errand: object) -> None:
        self.start(task, urgent)
        if self.when_busy:
            self.when_busy()
