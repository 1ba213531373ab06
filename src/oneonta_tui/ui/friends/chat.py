"""Chat, typed in the prompt bar. With others present, any letter starts a message.

A letter that is also a key does that key's job only if Enter follows it alone.
"""

from collections.abc import Mapping, Sequence

from oneonta_tui.net.messages import LONGEST_CHAT, WINDOW_SECONDS
from oneonta_tui.net.multiplayer import Party, Remark
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, glyphs
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, WHITE, YELLOW
from oneonta_tui.ui.keys import BINDING_OF, BINDINGS
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.screens.ledger import LedgerScreen
from oneonta_tui.ui.widgets.chat_panel import remark_lines
from oneonta_tui.ui.widgets.field import edited, pasted
from oneonta_tui.ui.widgets.prompt import draw_status

CHAT_TIP = Tip("c", "C", "Chat")
_NOT_TALK = "0123456789 +-?"
_NEWS_SECONDS = 8.0
PAUSE_SECONDS = 0.4  # A key that nothing follows for so long does not begin a word.
_NEVER_AFTER_C = "bcdfgjkmnpqstvwx"


def _pieces(line: Remark, width: int) -> list[str]:
    return remark_lines(line.name, line.text, width)


def _fits(draft: str) -> bool:
    return len(draft) <= LONGEST_CHAT


class Chat:
    def __init__(self, app: App, party: Party) -> None:
        self._app = app
        self._party = party
        self._stray, self._stray_at = "", 0.0  # The key that started the draft, and when.
        self._opener, self._opened_at = "", 0.0  # The C that opened an empty one, as typed.
        self._alarm_ends = 0.0
        party.attend = self.attend

    @property
    def lone_key(self) -> str:
        """The key that the draft may have been meant as."""
        return self._stray if len(self._party.draft or "") == 1 else ""

    def tips(self, keys: Mapping[str, str]) -> Sequence[Tip]:
        """While typing. `keys` has the screen's own letters, with a word for each."""
        return Tip("enter", "Enter", self._job(keys) or "Send"), Tip("esc", "Esc", "Cancel")

    def attend(self) -> None:
        """The frame has the table's news, and messages too while the pane is covered."""
        app, party = self._app, self._party
        if alarm := party.alarm:
            party.alarm, self._alarm_ends = "", app.clock + WINDOW_SECONDS
            app.announce(alarm, WINDOW_SECONDS)
        while party.unread:
            line = party.unread.popleft()
            if app.clock >= self._alarm_ends and (len(app.screens) > 1 or not line.name):
                app.announce(f"{line.name}: {line.text}" if line.name else line.text, _NEWS_SECONDS)

    def overhears(self, typed: str, meaning: str) -> bool:
        party = self._party
        opener, self._opener = self._opener, ""
        if len(typed) != 1 or not party.others:
            return False
        if opener and party.draft == "" and self._app.clock < self._opened_at + PAUSE_SECONDS:
            # It was the C of "can we stop?", if a word can go on so.
            party.draft = opener if typed.islower() and typed not in _NEVER_AFTER_C else ""
        if party.draft is not None or meaning in _NOT_TALK:
            return False
        if meaning == CHAT_TIP.key:
            self._opener, self._opened_at = typed, self._app.clock
            return False
        party.draft, self._stray, self._stray_at = "", meaning, self._app.clock
        return True

    def until_yes(self) -> float | None:
        """How long until a lone Y counts, if there is one."""
        return self._stray_at + PAUSE_SECONDS - self._app.clock if self.lone_key == "y" else None

    def take(self, key: str, keys: Mapping[str, str]) -> str:
        """Returns the key that is left for the screen, if any."""
        party = self._party
        if party.draft is None:
            party.draft = "" if key == CHAT_TIP.key else None
            return "" if key == CHAT_TIP.key else key
        if key not in ("enter", "esc"):
            self._stray = "" if party.draft else self._stray
            party.draft = edited(party.draft, key, _fits)
            return ""
        meant = self.lone_key if key == "enter" and self._job(keys) else ""
        if key == "enter" and party.draft.strip() and not meant:
            party.say(party.draft)
        party.draft, self._stray = None, ""
        if meant in BINDING_OF and meant not in keys:
            BINDING_OF[meant].act(self._app)
            return ""
        return meant

    def _job(self, keys: Mapping[str, str]) -> str:
        everywhere = {binding.letter: binding.word(self._app) for binding in BINDINGS}
        return {**everywhere, **keys}.get(self.lone_key, "")

    def paste(self, text: str) -> bool:
        self._party.draft, is_whole = pasted(self._party.draft or "", text, _fits)
        return is_whole

    def draw(self, canvas: Canvas, keys: Mapping[str, str]) -> None:
        if (draft := self._party.draft) is None:
            return
        x = draw_status(canvas, "Say: ", YELLOW)
        box = Rect(x, canvas.prompt_bar.y, canvas.prompt_bar.right - 1 - x)
        canvas.fill(box, WHITE)
        canvas.text(x, box.y, "".join([*glyphs(f"{draft}_")][-box.width :]), BLACK)
        if job := self._job(keys):
            canvas.right(box.right - 1, box.y, f"Enter: {job}. Or type on, to chat.", BLUE)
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
