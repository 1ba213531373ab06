"""The few calls that the system offers only in blocking form."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

TICK = 0.02  # Seconds between looks at something that has no descriptor to sleep on.


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, the thread does not keep the program from ending."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()  # The work cannot be called back.

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
