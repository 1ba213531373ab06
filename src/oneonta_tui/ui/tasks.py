"""Runs the computer's thinking in short slices, so that keys never wait for it."""

from collections import deque
from time import perf_counter

from oneonta_tui.bots.bot import Thinking

SLICE_SECONDS = 0.008


class Tasks:
    """To cancel a task, close its generator."""

    def __init__(self) -> None:
        self._queue: deque[Thinking[None]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def start(self, task: Thinking[None]) -> None:
        self._queue.append(task)

    def run_slice(self) -> bool:
        """Returns whether a task finished."""
        deadline = perf_counter() + SLICE_SECONDS
        while self._queue and perf_counter() < deadline:
            task = self._queue.popleft()
            try:
                next(task)
            except StopIteration:
                return True
            self._queue.append(task)
        return False
