"""Pages through the manuals: the keys, then the game in play, then the others."""

import re
from bisect import bisect_right
from itertools import chain
from textwrap import shorten

from oneonta_tui.causes import cause
from oneonta_tui.registry import GAMES
from oneonta_tui.resources import resource
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import WIDTH, Canvas, Rect
from oneonta_tui.ui.colors import (
    AQUA,
    BLACK,
    BLUE,
    GREY,
    SILVER,
    WHITE,
    YELLOW,
)
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import beside
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.scroll import Scroll

PAGE = Rect(1, 2, WIDTH - 2, 21)  # In the smallest window.
_CONTENTS_WIDTH = 30

_TURNS = {"right": "pagedown", " ": "pagedown", "left": "pageup", "backspace": "pageup"}
_TURN_TIPS = Tip("pageup", "←", "Previous page"), Tip("pagedown", "→", "Next page")
_MOUSE_KEYS = {**LIST_MOUSE_KEYS, "left": "enter"}
# In the manual, a heading starts a line and is in capitals.
_HEADING = re.compile(r"[A-Z][A-Z0-9 ,:'-]+$")
# An indented term, set off from its meaning by two spaces.
_TERM = re.compile(r"  \S.*?(?=  )")


def sections_of(name: str) -> list[list[str]]:
    """Each section's lines, from its heading on."""
    try:
        text = resource(name).read_text(encoding="ascii", errors="replace")
    except OSError as error:
        text = f"The manual, {name}, cannot be read: {cause(error)}."
    sections: list[list[str]] = []
    for line in text.splitlines():
        if not sections or _HEADING.match(line):
            sections.append([])
        sections[-1].append(line)
    return ["\n".join(section).rstrip().split("\n") for section in sections]


def paginate(sections: list[list[str]], height: int) -> tuple[list[str], list[int]]:
    """The lines, padded so that no section that fits a page is split, and where each starts."""
    lines: list[str] = []
    starts = []
    for section in sections:
        if room := -len(lines) % height:
            lines += [""] * (1 if len(section) < room else room)
        starts.append(len(lines))
        lines += section
    return lines + [""] * (-len(lines) % height), starts


class HelpScreen(Screen):
    """A wide window has pages side by side, and then the contents."""

    tips = (*_TURN_TIPS, Tip("down", "↑↓", "Scroll"), BACK_TIP)
    mouse_keys = _MOUSE_KEYS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = next(
            (each.title for each in reversed(app.screens) if not each.floats), self.title
        )
        games = [game for game in GAMES.values() if game.manual]
        manuals = [sections_of(game.manual) for game in games]
        keys = manuals[0].pop(0)
        first = next((at for at, game in enumerate(games) if game.title.upper() == self.title), 0)
        self._sections = [keys, *chain(*manuals[first:], *manuals[:first])]
        self._shape, self._starts, self._scroll = (0, 0), [0], Scroll(0, 1)
        self._fit()

    @property
    def heading(self) -> str:
        across, height = self._shape
        page, pages = round(self._scroll.top / height) + 1, len(self._lines) // height
        if across == 1:
            return f"Help · Page {page} of {pages}"
        return f"Help · Pages {page} to {min(page + across - 1, pages)} of {pages}"

    def draw(self, canvas: Canvas) -> None:
        self._fit()
        across, height = self._shape
        room = Rect(PAGE.x, PAGE.y, canvas.width - 2, height)
        canvas.fill(Rect(room.x, 1, room.width, height + 1), BLACK)
        if (spare := room.width - across * PAGE.width) >= _CONTENTS_WIDTH:
            contents, room = beside(room, min(spare - 2, _CONTENTS_WIDTH + 6), 1)
            self._draw_contents(canvas, contents)
        pitch = room.width // across
        for count, at in enumerate(self._scroll.visible):
            page, row = divmod(count, height)
            x, y = room.x + pitch * page + (pitch - PAGE.width) // 2 + 1, room.y + row
            line = self._lines[at]
            canvas.text(x, y, line, YELLOW if _HEADING.match(line) else WHITE)
            if term := _TERM.match(line):
                canvas.text(x, y, term[0], AQUA)
            if page:
                canvas.text(room.x + pitch * page - 1, y, "│", GREY)
        self._scroll.draw_bar(canvas, canvas.width - 1, room.y, height)

    def press(self, key: str) -> None:
        if key == "esc" or (key == "enter" and self._scroll.top == self._scroll.last_top):
            self.dismiss()
        else:
            self._scroll.press("pagedown" if key == "enter" else _TURNS.get(key, key))

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and isinstance(action, int):
            self._turn_to(action)
        else:
            super().click(action, mouse)

    def _fit(self) -> None:
        """Lay the pages out for the window, and keep the reader's place."""
        size = self.app.size
        shape = across, height = (size.width - 2) // PAGE.width, size.height - 4
        if shape != self._shape:
            section = bisect_right(self._starts, self._scroll.top) - 1
            self._lines, self._starts = paginate(self._sections, height)
            self._shape, self._scroll = shape, Scroll(len(self._lines), across * height)
            self._turn_to(section)

    def _turn_to(self, section: int) -> None:
        start = self._starts[section]
        self._scroll.top = min(start - start % self._shape[1], self._scroll.last_top)

    def _draw_contents(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(Rect(area.x, 1, area.width, area.height + 1), BLUE)
        shown = [at for at, start in enumerate(self._starts) if start in self._scroll.visible]
        shown = shown or [bisect_right(self._starts, self._scroll.top) - 1]
        listing = Scroll(len(self._sections), area.height)
        listing.show(min(shown[-1] + 2, listing.length - 1))
        for y, at in enumerate(listing.visible, area.y):
            row = Rect(area.x, y, area.width)
            title = shorten(self._sections[at][0], area.width - 4, placeholder="...")
            canvas.text(
                row.x + 1,
                y,
                f"► {title}" if at in shown else f"  {title}",
                YELLOW if at in shown else SILVER,
            )
            canvas.target(row, at)
