"""The tables on this network, and a place to type any other's address."""

from functools import partial
from textwrap import wrap

from msgspec.structs import replace

from oneonta_tui.net.discovery import Browser
from oneonta_tui.net.links.addresses import format_address, parse_address
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.plans import Joining
from oneonta_tui.registry import GAMES
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, clipped
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.dialogs import TextDialog
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens.title_art import draw_crest
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.menu import Entry, Menu

_POLL_SECONDS = 0.25
_PATIENCE_SECONDS = 4.0
_MOST_LISTED = 8


class BrowseScreen(Screen):
    heading = "Join a table"
    tips = (Tip("down", "↑↓", "Choose"), Tip("enter", "Enter", "Join"), BACK_TIP)

    def __init__(self, app: App, wanted: Joining) -> None:
        super().__init__(app)
        self._wanted = wanted
        self._browser = Browser()
        self._typing = Entry("Type an address...", self._ask_for_address)
        self._menu = Menu([self._typing])
        self._waited = 0.0
        self._has_asked = False

    def advance(self, seconds: float) -> float | None:
        self._waited += seconds
        entries = []
        for table in self._browser.tables()[:_MOST_LISTED]:
            address = format_address(table.route.address, table.route.port)
            game = GAMES[table.game].title if table.game in GAMES else table.game
            label = clipped(f"{table.name}: {game}, at {address}", 58)
            entries.append(Entry(label, partial(self._join, table.route)))
        labels, chosen = [entry.label for entry in entries], self._menu.entry.label
        if labels != [entry.label for entry in self._menu.entries[:-1]]:
            self._menu = Menu([*entries, self._typing])
            self._menu.selected = labels.index(chosen) if chosen in labels else 0
        if self._browser.trouble and not self._has_asked:
            self._ask_for_address()
        return _POLL_SECONDS

    def draw(self, canvas: Canvas) -> None:
        found = len(self._menu.entries) - 1
        if found:
            note = "Tables on this network:"
        elif self._waited < _PATIENCE_SECONDS and not self._browser.trouble:
            note = "Looking for tables on this network..."
        else:
            note = self._browser.trouble or (
                "No table has answered. Some networks block the search (multicast): "
                "type the address from the host's screen."
            )
        lines = wrap(note, 62)
        area = middle(canvas, 68, found + len(lines) + 6)
        draw_crest(canvas, area)
        draw_window(canvas, area, "Join a table")
        for y, line in enumerate(lines, area.y + 2):
            canvas.text(area.x + 3, y, line, WHITE)
        self._menu.draw(canvas, area.inset(2, 3 + len(lines)))

    def press(self, key: str) -> None:
        super().press(key)
        self._menu.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._menu.click(action, mouse)

    def close(self) -> None:
        self._browser.close()

    def _join(self, route: Route) -> None:
        self.app.open("join", replace(self._wanted, route=route))

    def _ask_for_address(self) -> None:
        self._has_asked = True
        question = "\n".join(
            [*wrap(self._browser.trouble, 62), "The address from the host's screen?"]
        )
        self.app.push(TextDialog(self.app, question, TextField(56, ""), self._typed))

    def _typed(self, text: str) -> None:
        try:
            if text:
                self._join(parse_address(text))
        except LinkError as error:
            self.app.warn(str(error))
