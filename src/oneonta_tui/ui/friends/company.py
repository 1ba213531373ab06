"""What a table gains from having other people at it, for the host and the guests alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.net.hosted_session import WINDOW_SECONDS
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.text import listed
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.friends.chat import Chat, ChatLog
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.custody import Custody
from oneonta_tui.ui.widgets.menu import Entry

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App
    from oneonta_tui.ui.table_screen.screen import TableScreen


class Company(Custody):
    """Comes first among the bases of a host's or a guest's custody."""

    allows_hints = False
    app: "App"
    party: Party
    chat: Chat
    _warned_of: object = None
    _table: "TableScreen | None" = None

    def sit_with(self, party: Party) -> None:
        self.party, self.chat = party, Chat(self.app, party)
        party.attend = self._attend

    @property
    def takes_text(self) -> bool:
        return self.party.draft is not None

    @property
    def absent(self) -> list[str]:
        return [each.name for each in self.party.sitters if each.away and not each.computer]

    def tips(self, table: "TableScreen") -> Sequence[Tip]:
        return (Tip("c", "C", "Chat"),)

    def entries(self, table: "TableScreen") -> Sequence[Entry]:
        """In place of a lone player's Save and Undo, which would show the host every hand."""
        return (Entry("Chat so far", lambda: self.app.push(ChatLog(self.app, self.party))),)

    def heading(self) -> str:
        if self.party.trouble:
            return "No link"
        if self.absent:
            return f"{self.absent[0][:10]} is away"
        helped = [each.name for each in self.party.sitters if each.computer]
        if len(helped) > 2:
            return f"Computer plays for {len(helped)}"
        return f"Computer plays for {listed([name[:8] for name in helped])}" if helped else ""

    def by_computer(self) -> Sequence[int]:
        return [seat for seat, each in enumerate(self.party.sitters) if each.computer]

    def status(self, table: "TableScreen") -> str:
        view, sitters = table.playback.view, self.party.sitters
        if self.party.trouble:
            return self.party.trouble
        if self.absent and not view.winners:
            return f"Waiting for {listed(self.absent)} to come back."
        done = (view.seat, *self.party.ready_seats)
        slow = [s.name for at, s in enumerate(sitters) if not (s.character or s.away or at in done)]
        return f"Waiting for {listed(slow)}." if slow and table.scene().is_scored else ""

    def tend(self, table: "TableScreen") -> float | None:
        super().tend(table)
        self.party.set_demo(self.app.demo)
        self._table = table
        return self._attend()

    def draw(self, table: "TableScreen", canvas: Canvas) -> None:
        self.chat.draw(canvas)

    def press(self, table: "TableScreen", key: str) -> bool:
        if self.chat.press(key):
            return True
        if key in ("h", "u"):
            self.app.announce("No hints or undo with other people at the table")
        return key in ("h", "u")

    def _attend(self) -> float | None:
        """A menu may be covering the table, which then stands still. The clock does not."""
        if table := self._table:
            update = table.seat.updates[-1] if table.seat.updates else table.playback.update
            if update.timed and update.view.legal and update is not self._warned_of:
                self._warned_of = update
                seconds = f"{WINDOW_SECONDS:.0f} seconds"
                self.chat.interrupt(f"You have {seconds} to throw in", WINDOW_SECONDS)
        return self.chat.advance()
