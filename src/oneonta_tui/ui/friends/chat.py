"""Chat. It is typed in the prompt bar and shown in the top of the frame, so it covers no card."""

from collections import deque

from oneonta_tui.net.messages import LONGEST_CHAT, WINDOW_SECONDS
from oneonta_tui.net.multiplayer import Party, Remark
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, glyphs
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, WHITE, YELLOW
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.screens.ledger import LedgerScreen
from oneonta_tui.ui.widgets.chat_panel import remark_lines
from oneonta_tui.ui.widgets.field import edited, pasted
from oneonta_tui.ui.widgets.prompt import draw_status

CHAT_TIP = Tip("c", "C", "Chat")
TYPING_TIPS = Tip("enter", "Enter", "Send"), Tip("esc", "Esc", "Cancel")
_TICKER_WIDTH = 57
_LEAST_SECONDS, _MOST_SECONDS = 2.5, 8.0


def _pieces(line: Remark, width: int) -> list[str]:
    return remark_lines(line.name, line.text, width)


def _fits(draft: str) -> bool:
    return len(draft) <= LONGEST_CHAT


class Chat:
    def __init__(self, app: App, party: Party) -> None:
        self._app = app
        self._party = party
        self._waiting: deque[str] = deque()
        self._free_at = 0.0
        party.attend = self.advance

    def advance(self) -> float | None:
        app, unread = self._app, self._party.unread
        if alarm := self._party.alarm:
            self._party.alarm, self._free_at = "", app.clock + WINDOW_SECONDS
            app.announce(alarm, WINDOW_SECONDS)
        if app.clock >= self._free_at:
            while unread and not self._waiting:
                *earlier, last = _pieces(unread.popleft(), _TICKER_WIDTH) or [""]
                self._waiting += [*(f"{piece} ..." for piece in earlier), last]
            if self._waiting:
                app.announce(self._waiting.popleft(), _MOST_SECONDS)
                self._free_at = app.clock + _LEAST_SECONDS
        return self._free_at - app.clock if self._waiting or unread else None

    def press(self, key: str) -> bool:
        """Returns whether the key was the chat's. While a message is typed, every key is."""
        party = self._party
        if party.draft is None:
            party.draft = "" if key == "c" else None
            return key == "c"
        if key == "enter" and party.draft.strip():
            party.say(party.draft)
        if key in ("enter", "esc"):
            party.draft = None
        else:
            party.draft = edited(party.draft, key, _fits)
        return True

    def paste(self, text: str) -> bool:
        self._party.draft, is_whole = pasted(self._party.draft or "", text, _fits)
        return is_whole

    def draw(self, canvas: Canvas) -> None:
        if (draft := self._party.draft) is None:
            return
        x = draw_status(canvas, "Say: ", YELLOW)
        box = Rect(x, canvas.prompt_bar.y, canvas.prompt_bar.right - 1 - x)
        canvas.fill(box, WHITE)
        canvas.text(x, box.y, "".join([*glyphs(f"{draft}_")][-box.width :]), BLACK)
        canvas.target(canvas.prompt_bar, None)


class ChatLog(LedgerScreen):
    width = 70

    def __init__(self, app: App, party: Party) -> None:
        self._rows = [(line, piece) for line in party.lines for piece in _pieces(line, 68)]
        super().__init__(app, "Chat", max(len(self._rows), 1), 1)

    def draw_line(self, canvas: Canvas, row: Rect, deal: int, line: int) -> None:
        if not self._rows:
            canvas.text(row.x + 1, row.y, "Nothing has been said. C starts a message.", GREY)
            return
        said, piece = self._rows[deal]
        canvas.text(row.x + 1, row.y, piece, BLACK if said.name else BLUE)
