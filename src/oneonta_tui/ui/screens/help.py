"""Pages through the manuals: the keys, then the game in play, then the others."""

import re

from oneonta_tui.causes import cause
from oneonta_tui.registry import GAMES
from oneonta_tui.resources import resource
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import WIDTH, Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, WHITE, YELLOW
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.scroll import Scroll

PAGE = Rect(1, 2, WIDTH - 2, 21)

_TURNS = {"right": "pagedown", " ": "pagedown", "left": "pageup", "backspace": "pageup"}
_TURN_TIPS = Tip("pageup", "←", "Previous page"), Tip("pagedown", "→", "Next page")
_MOUSE_KEYS = {**LIST_MOUSE_KEYS, "left": "enter"}
# In the manual, a heading starts a line and is in capitals.
_HEADING = re.compile(r"[A-Z][A-Z0-9 ,:'-]+$")
# An indented term, set off from its meaning by two spaces.
_TERM = re.compile(r"  \S.*?(?=  )")


def paginate(text: str) -> list[str]:
    """The manual's lines, padded so that no section that fits a page is split by one."""
    sections: list[list[str]] = []
    for line in text.splitlines():
        if not sections or _HEADING.match(line):
            sections.append([])
        sections[-1].append(line)
    lines: list[str] = []
    for section in sections:
        while section and not section[-1]:
            section.pop()
        if room := -len(lines) % PAGE.height:
            lines += [""] * (1 if len(section) < room else room)
        lines += section
    return lines + [""] * (-len(lines) % PAGE.height)


def _pages_of(name: str) -> list[str]:
    try:
        return paginate(resource(name).read_text(encoding="ascii", errors="replace"))
    except OSError as error:
        return paginate(f"The manual, {name}, cannot be read: {cause(error)}.")


class HelpScreen(Screen):
    tips = (*_TURN_TIPS, Tip("down", "↑↓", "Scroll"), BACK_TIP)
    mouse_keys = _MOUSE_KEYS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = next(
            (each.title for each in reversed(app.screens) if not each.floats), self.title
        )
        games = [game for game in GAMES.values() if game.manual]
        pages = [_pages_of(game.manual) for game in games]
        keys, pages[0] = pages[0][: PAGE.height], pages[0][PAGE.height :]
        first = next((at for at, game in enumerate(games) if game.title.upper() == self.title), 0)
        self._lines = keys + [line for manual in pages[first:] + pages[:first] for line in manual]
        self._scroll = Scroll(len(self._lines), PAGE.height)

    @property
    def heading(self) -> str:
        page = round(self._scroll.top / PAGE.height) + 1
        return f"Help · Page {page} of {len(self._lines) // PAGE.height}"

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(Rect(PAGE.x, 1, PAGE.width, PAGE.height + 1), BLACK)
        for y, at in enumerate(self._scroll.visible, PAGE.y):
            line = self._lines[at]
            canvas.text(PAGE.x + 1, y, line, YELLOW if _HEADING.match(line) else WHITE)
            if term := _TERM.match(line):
                canvas.text(PAGE.x + 1, y, term[0], AQUA)
        self._scroll.draw_bar(canvas, WIDTH - 1, PAGE.y)

    def press(self, key: str) -> None:
        if key == "esc" or (key == "enter" and self._scroll.top == self._scroll.last_top):
            self.dismiss()
        else:
            self._scroll.press("pagedown" if key == "enter" else _TURNS.get(key, key))
