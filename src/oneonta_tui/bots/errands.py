"""Thinking that needs nothing but its arguments, and so may be done in another process."""

from collections.abc import Callable, Generator
from contextvars import ContextVar
from typing import Any, Protocol, TypeAlias, TypeVar

T = TypeVar("T")

# Work that yields every millisecond or so, lets keys through, and can be dropped half-way.
Thinking: TypeAlias = Generator[None, None, T]


class Errand(Protocol):
    """A future. Its result is None if the thinking must be done here after all."""

    def done(self) -> bool: ...

    def result(self) -> tuple[Any] | None: ...

    def cancel(self) -> bool: ...

    def add_done_callback(self, callback: Callable[[Any], object], /) -> None: ...


class Pool(Protocol):
    def send(
        self, think: Callable[..., Thinking[Any]], *arguments: Any, urgent: bool
    ) -> Errand: ...


class TaskStep:
    """One step of a task, where there is a pool."""

    def __init__(self, pool: Pool, urgent: bool) -> None:
        self.pool = pool
        self.urgent = urgent
        self.waits_for: Errand | None = None  # The task has nothing to do until this is done.


# A server's. Whatever runs under it thinks there, and so no table has to be told.
POOL: ContextVar[Pool | None] = ContextVar("pool", default=None)
STEP: ContextVar[TaskStep | None] = ContextVar("step", default=None)


def anywhere(think: Callable[..., Thinking[T]], *arguments: Any) -> Thinking[T]:
    """The function, its arguments and its result must all pickle."""
    if step := STEP.get():
        errand = step.pool.send(think, *arguments, urgent=step.urgent)
        try:
            # Several tasks may take turns at one piece of thinking, so each step is a new one.
            while not errand.done() and (step := STEP.get()):
                step.waits_for = errand
                yield
            if errand.done() and (answer := errand.result()):
                result: T = answer[0]
                return result
        finally:
            errand.cancel()
    return (yield from think(*arguments))
