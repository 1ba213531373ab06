"""What the screens know of the people at a table, on the host's side and on a guest's."""

from collections import deque
from collections.abc import Callable, Sequence

from msgspec import Struct

from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.net.messages import LONGEST_CHAT, Sitter
from oneonta_tui.text import printable

_LINES_KEPT = 200
_MOST_UNREAD = 8


class Line(Struct, frozen=True):
    name: str  # Empty for news of the table itself.
    text: str


def clean_chat(text: str) -> str:
    return printable(" ".join(text.split())[:LONGEST_CHAT])


class Party:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=_LINES_KEPT)
        self.unread: deque[Line] = deque(maxlen=_MOST_UNREAD)
        self.draft: str | None = None  # A message being typed. It outlasts a change of screen.
        self.trouble = ""  # What is wrong with the link just now.
        # Called after each service, whatever is on the screen. Returns how soon to call it again.
        self.attend: Callable[[], float | None] = lambda: None

    @property
    def sitters(self) -> Sequence[Sitter]:
        raise NotImplementedError

    @property
    def ready_seats(self) -> Sequence[int]:
        """Of those who have asked for the next deal."""
        raise NotImplementedError

    def service(self, now: float) -> Wait:
        """Do all that is due, without blocking. Returns what to sleep on."""
        wait, seconds = self._serve(now), self.attend()
        return wait if seconds is None else soonest([wait, Wait(until=now + seconds)])

    def say(self, text: str) -> None:
        raise NotImplementedError

    def set_demo(self, is_on: bool) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def hear(self, line: Line) -> None:
        self.lines.append(line)
        self.unread.append(line)

    def _serve(self, now: float) -> Wait:
        raise NotImplementedError
