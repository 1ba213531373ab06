"""A server's tables, live: to join, to watch, or to open one."""

from collections.abc import Callable, Sequence
from functools import partial

from oneonta_tui.net.club.usher import ListedTable
from oneonta_tui.net.visit import LONGEST_CODE, Visit
from oneonta_tui.registry import MODES
from oneonta_tui.text import counted
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, GREY, WHITE, YELLOW
from oneonta_tui.ui.dialogs import MenuDialog, TextDialog, attempt
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.layout import above, beside
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens.title_art import draw_logo, logo_in
from oneonta_tui.ui.widgets.boxes import draw_button, draw_panel
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS, Entry
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.scroll import Scroll

_POLL_SECONDS = 1.0
_LABELS = ("Game", "Rules", "Who", "Now")
_WIDTH = 75
_COLUMNS = ((2, 13), (16, 13), (30, 21), (52, 22))  # The place and width of each, at that width.


class TablesScreen(Screen):
    heading = "Tables"
    mouse_keys = LIST_MOUSE_KEYS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        assert app.usher
        self._usher = app.usher
        self._listings: list[ListedTable] = []
        self._selected = 0
        self._scroll = Scroll(0, 1)
        self._refresh()

    @property
    def tips(self) -> Sequence[Tip]:
        own = (Tip("enter", "Enter", "Join"), Tip("w", "W", "Watch")) if self._listings else ()
        return (*own, Tip("n", "N", "New table"), Tip("c", "C", "Code"), BACK_TIP)

    @property
    def stage(self) -> object:
        return [each.name for each in self._listings]

    def advance(self, seconds: float) -> float | None:
        self._refresh()
        return _POLL_SECONDS

    def draw(self, canvas: Canvas) -> None:
        room = canvas.stage.inset(1, 0)
        if room.height >= 34:
            head, room = above(room, room.height // 4 + 1, 0)
            draw_logo(canvas, logo_in(head))
        room = room.middle(min(room.width - 1, 130), room.height)
        sheet, foot = above(room, room.height - 3)
        draw_panel(canvas, sheet, "", WHITE)
        self._draw_row(canvas, Rect(sheet.x, sheet.y, sheet.width), _LABELS, WHITE)
        if self._scroll.height != sheet.height - 1:
            self._scroll.height, self._scroll.top = sheet.height - 1, 0
        self._scroll.show(self._selected)
        for y, at in enumerate(self._scroll.visible, sheet.y + 1):
            each, row = self._listings[at], Rect(sheet.x, y, sheet.width)
            if at == self._selected:
                canvas.fill(row, YELLOW)
                canvas.text(row.x, y, "►", BLACK)
            cells = each.game, each.rules, ", ".join(each.people), each.stage
            self._draw_row(canvas, row, cells, BLUE if each.is_own else BLACK)
            canvas.target(row, each)
        self._scroll.draw_bar(canvas, sheet.right, sheet.y + 1)
        if not self._listings:
            y = sheet.y + sheet.height // 2
            canvas.centered(sheet, y, "Nobody is at a public table just now.", BLACK)
            canvas.centered(sheet, y + 1, "Open one: the computer fills the empty seats.", GREY)
        left, right = beside(foot.middle(56, foot.height), 28, 0)
        draw_button(canvas, left, foot.y, "Open a table (N)", Key("n"), YELLOW)
        draw_button(canvas, right, foot.y, "I have a code (C)", Key("c"), AQUA)
        count = counted(len(self._listings), "table")
        draw_status(canvas, f"{count}. A private one is not listed, and needs its code.")

    def press(self, key: str) -> None:
        page, last = self._scroll.height, len(self._listings) - 1
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -last, "end": last}
        if key == "n" or (key == "enter" and not self._listings):
            self._offer_tables()
        elif key == "c":
            question, field = "The code of a table, or of your seat?", TextField(LONGEST_CODE, "")
            self.app.push(TextDialog(self.app, question, field, self._take_code))
        elif self._listings and key in steps:
            self._selected = min(max(self._selected + steps[key], 0), last)
        elif self._listings and key in ("enter", "w"):
            self._go(partial(self._usher.join, self._listings[self._selected].name, key == "w"))
        else:
            super().press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and action in self._listings:
            at = self._listings.index(action)
            if at == self._selected:
                self.press("enter")
            self._selected = at
        else:
            super().click(action, mouse)

    def _refresh(self) -> None:
        """The mark stays with its table, as others come and go."""
        chosen = self._listings[self._selected].name if self._listings else ""
        self._listings = self._usher.listings()
        names = [each.name for each in self._listings]
        nearest = max(min(self._selected, len(names) - 1), 0)
        self._selected = names.index(chosen) if chosen in names else nearest
        self._scroll.length = len(names)
        self._scroll.press("")

    def _draw_row(self, canvas: Canvas, row: Rect, cells: Sequence[str], ink: int) -> None:
        for text, (x, width) in zip(cells, _COLUMNS, strict=True):
            shown = clipped(text, width * row.width // _WIDTH)
            canvas.text(row.x + x * row.width // _WIDTH, row.y, shown, ink)

    def _offer_tables(self) -> None:
        entries = [
            Entry(
                mode.game.title,
                partial(self._go, partial(self._usher.open, mode, is_private)),
                aside="private" if is_private else "public",
            )
            for is_private in (False, True)
            for mode in MODES.values()
            if not mode.is_solitaire
        ]
        self.app.push(MenuDialog(self.app, "Open a table", entries))

    def _take_code(self, code: str) -> None:
        if code:
            self._go(partial(self._usher.join_by_code, code))

    def _go(self, visit: Callable[[], Visit]) -> None:
        attempt(self.app, visit, partial(self.app.open, "party"))
