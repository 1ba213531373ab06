"""The player's own mistakes, each with the time when it is to be set again as a puzzle."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from oneonta_tui.bots.bot import Decision
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile

MOST_MISTAKES = 200
LONGEST_RECORD = 10_000  # Some 30 deals. It keeps the file below the size that can be read.

Time = Annotated[datetime, Meta(tz=True)]


class Memory(Struct, frozen=True):
    """What FSRS keeps of something that has been asked."""

    state: Annotated[int, Meta(ge=1, le=3)]
    stability: Annotated[float, Meta(ge=0.001, le=10**6)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    asked: Time
    due: Time
    times: Annotated[int, Meta(ge=1, le=10**6)]


class Mistake(Struct, frozen=True, omit_defaults=True):
    id: str
    mode: str
    theme: str
    made: Time
    record: str  # Of its game, up to the decision. As text it is quick to read and write.
    played: str
    advice: Decision
    memory: Memory | None = None

    @property
    def due(self) -> datetime:
        return self.memory.due if self.memory else self.made


class _Stored(Struct, frozen=True):
    mistakes: tuple[Mistake, ...]


class Mistakes:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(MISTAKES_FILE, home)

    def all(self) -> tuple[Mistake, ...]:
        return self._file.read().mistakes

    def add(self, new: Iterable[Mistake]) -> None:
        """One that is already here keeps its schedule."""
        by_id = {mistake.id: mistake for mistake in new}

        def change(stored: _Stored) -> _Stored:
            both = by_id | {mistake.id: mistake for mistake in stored.mistakes}
            return _Stored(tuple(sorted(both.values(), key=_worth)[-MOST_MISTAKES:]))

        if by_id:
            self._file.update(change)

    def replace(self, old: Mistake, new: Mistake | None) -> None:
        """Nothing changes if another copy of the game has set `old` meanwhile."""

        def change(stored: _Stored) -> _Stored:
            each = (new if (m.id, m.memory) == (old.id, old.memory) else m for m in stored.mistakes)
            return _Stored(tuple(filter(None, each)))

        self._file.update(change)


def _worth(mistake: Mistake) -> tuple[bool, datetime]:
    """Room is made by dropping those that will be remembered for a month, and then the stalest."""
    memory = mistake.memory
    return (memory.stability < 30, memory.asked) if memory else (True, mistake.made)


def _figures(advice: Decision) -> Iterator[float]:
    for table in (advice.values, advice.chances, advice.marches, advice.errors):
        yield from (table or {}).values()
    for seats in (advice.by_seat or {}).values():
        yield from chain(*seats)


def _parse(document: dict[str, Any]) -> _Stored:
    stored = convert(document or {"mistakes": []}, _Stored)
    if any(abs(figure) > 10**6 for each in stored.mistakes for figure in _figures(each.advice)):
        raise ValueError("a figure in it is far too large")
    return stored


MISTAKES_FILE = FileType("mistakes.json", "data", "past mistakes", 1, _parse, ("mistakes.*",))
