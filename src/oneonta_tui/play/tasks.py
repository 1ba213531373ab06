"""Runs the computer's thinking in short slices, so that keys never wait for it."""

from collections import deque
from time import perf_counter

from oneonta_tui.bots.bot import Thinking

SLICE_SECONDS = 0.008


class Tasks:
    """Urgent tasks take turns. The rest then run newest first. Closing a task cancels it."""

    def __init__(self) -> None:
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
        deadline = perf_counter() + SLICE_SECONDS
        while self.busy and perf_counter() < deadline:
            self._urgent.rotate()
            queue = self._urgent or self._later
            try:
                next(queue[0])
            except StopIteration:
                queue.popleft()
                return True
        return False
