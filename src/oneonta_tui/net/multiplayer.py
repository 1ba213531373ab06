"""What a front end knows of the people at a table, on the host's side and on a guest's."""

from collections import deque
from collections.abc import Callable, Sequence

from msgspec import Struct

from oneonta_tui.cards.game import View
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.net.messages import LONGEST_CHAT, WINDOW_SECONDS, Sitter
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.text import listed, one_line, printable, shortened

_LINES_KEPT = 200
_MOST_UNREAD = 8


class Remark(Struct, frozen=True):
    name: str  # Empty for news of the table itself.
    text: str


def clean_chat(text: str) -> str:
    return shortened(printable(one_line(text)), LONGEST_CHAT, LONGEST_CHAT)


class Party:
    def __init__(self) -> None:
        self.lines: deque[Remark] = deque(maxlen=_LINES_KEPT)
        self.unread: deque[Remark] = deque(maxlen=_MOST_UNREAD)
        self.draft: str | None = None  # A message being typed. It outlasts a change of screen.
        self.alarm = ""  # What cannot wait its turn. A front end says it at once, and clears it.
        self.table: Table | None = None  # None in the lobby.
        self._alarmed_at: object = None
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

    @property
    def absent(self) -> list[str]:
        """Those whom the game is waiting for."""
        return [each.name for each in self.sitters if each.away and not each.computer]

    def waiting_for(self, view: View, is_between_deals: bool) -> str:
        """What holds the game up, if it is not simply the next move."""
        if self.trouble:
            return self.trouble
        if self.absent and not view.winners:
            return f"Waiting for {listed(self.absent)} to come back."
        done = (view.seat, *self.ready_seats)
        people = [(at, each) for at, each in enumerate(self.sitters) if not each.character]
        slow = [each.name for at, each in people if not (each.away or at in done)]
        return f"Waiting for {listed(slow)}." if slow and is_between_deals else ""

    def stand_up(self) -> None:
        if self.table:
            self.table.close()
        self.table = None

    def service(self, now: float) -> Wait:
        """Do all that is due, without blocking. Returns what to sleep on."""
        wait = self._serve(now)
        self._watch_the_clock()
        seconds = self.attend()
        return wait if seconds is None else soonest([wait, Wait(until=now + seconds)])

    def say(self, text: str) -> None:
        raise NotImplementedError

    def set_demo(self, is_on: bool) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def hear(self, line: Remark) -> None:
        self.lines.append(line)
        self.unread.append(line)

    def _watch_the_clock(self) -> None:
        if self.table and self.table.latest is not self._alarmed_at:
            self._alarmed_at, view = self.table.latest, self.table.view
            if self.table.latest.timed and view.legal:
                deed = words_of(self.table.game).move_words(view, view.legal[-1])
                self.alarm = f"You have {WINDOW_SECONDS:.0f} seconds to {deed}"

    def _serve(self, now: float) -> Wait:
        raise NotImplementedError
