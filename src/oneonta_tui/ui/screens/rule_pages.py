"""A table's choices on pages: rules by name first, then the options in groups, then the seats."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Option, Value
from oneonta_tui.table.houses import Houses
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, SKY, WHITE, YELLOW
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.layout import above
from oneonta_tui.ui.screen import FORM_TIPS, Tip
from oneonta_tui.ui.screens.house_list import HouseList
from oneonta_tui.ui.widgets.form import HELP_WIDTH, ROW_WIDTH, Form

_FIRST, _LAST = "House", "Seats"
_TURNS = {"tab": 1, "backtab": -1, "pagedown": 1, "pageup": -1}
_MOST_ROWS = 24  # Enough for a page of options, each with its help.


class _Tab(Struct, frozen=True):
    title: str


class RulePages:
    def __init__(
        self,
        app: App,
        mode: Mode,
        rules: Callable[[], Rules],
        adopt: Callable[..., object],
        changed: Callable[[str, Value], None],
    ) -> None:
        self.options: Mapping[str, Option] = {}
        self._mode, self._rules = mode, rules
        self._houses = Houses(app.profile.house_rules, mode)
        self._list = HouseList(app, self._houses, rules, adopt)
        self._form = Form({}, {}, changed)
        self._titles = [_FIRST, *mode.pages, _LAST]
        self._title = _FIRST

    @property
    def name(self) -> str:
        return "" if self._title == _FIRST else self._form.name

    @property
    def help(self) -> str:
        if self._title == _FIRST:
            return "Choose the rules that you know. The other pages change them one by one."
        return self._form.help

    @property
    def tips(self) -> Sequence[Tip]:
        return (*FORM_TIPS[: 1 if self._title == _FIRST else 2], Tip("tab", "Tab", "Page"))

    def fill(self, options: Mapping[str, Option], values: Mapping[str, Value]) -> None:
        self.options = options
        paged = {name for names in self._mode.pages.values() for name in names}
        names = self._mode.pages.get(self._title) or [n for n in options if n not in paged]
        self._form.fill({name: options[name] for name in names}, values)

    def press(self, key: str) -> None:
        form = self._form
        if key in _TURNS:
            self._turn(_TURNS[key])
        elif key == "a" and self._list.can_save:
            self._list.ask_name()
        elif self._title == _FIRST:
            self._list.press(key)
        elif key == "down" and form.selected == len(form.options) - 1:
            self._turn(1)
        elif key == "up" and not form.selected:
            self._turn(-1)
            form.selected = len(form.options) - 1
        else:
            form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if isinstance(action, _Tab) and mouse.action == "left":
            self._turn(self._titles.index(action.title) - self._titles.index(self._title))
        else:
            (self._list if self._title == _FIRST else self._form).click(action, mouse)

    def size_in(self, room: Rect, most: int = 0) -> tuple[int, int]:
        """The same for every page."""
        if room.height < _MOST_ROWS and room.width >= ROW_WIDTH + HELP_WIDTH:
            return ROW_WIDTH + HELP_WIDTH, room.height  # The help goes beside each option.
        return HELP_WIDTH if room.width >= HELP_WIDTH else ROW_WIDTH, min(room.height, _MOST_ROWS)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self._draw_tabs(canvas, area)
        page, foot = above(above(area, 1)[1], area.height - 3, 0)
        if self._title == _FIRST:
            has_action = self._list.can_save or self._list.can_delete
            self._list.draw(canvas, page if has_action else above(area, 1)[1])
        else:
            most = max(map(len, self._mode.pages.values()))
            width, height = self._form.size_in(page, most)
            self._form.draw(canvas, above(page.middle(width, page.height), height)[0])
            canvas.text(foot.x + 1, foot.y, self._houses.name_of(self._rules()), SKY)
        if self._list.can_save:
            _draw_action(canvas, foot, "a", "Save as...")
        elif self._title == _FIRST and self._list.can_delete:
            _draw_action(canvas, foot, "x", "Delete")

    def _draw_tabs(self, canvas: Canvas, area: Rect) -> None:
        spare = area.width - sum(map(len, self._titles))
        pad = " " * min(spare // (2 * len(self._titles)), 3)
        x = area.x + (spare - 2 * len(pad) * len(self._titles)) // 2
        for title in self._titles:
            style = (BLACK, YELLOW) if title == self._title else (AQUA, BLUE)
            end = canvas.text(x, area.y, pad + title + pad, *style)
            canvas.target(Rect(x, area.y, end - x), _Tab(title))
            x = end

    def _turn(self, by: int) -> None:
        self._title = self._titles[(self._titles.index(self._title) + by) % len(self._titles)]
        self._list.follow()
        self._form.select(0)
        self.fill(self.options, self._form.values)


def _draw_action(canvas: Canvas, row: Rect, key: str, label: str) -> None:
    x = row.right - len(label) - 3
    canvas.spans(x, row.y, [(f"{key.upper()} ", YELLOW), (label, WHITE)])
    canvas.target(Rect(x, row.y, len(label) + 2), Key(key))


def form_for(
    app: App,
    mode: Mode,
    rules: Callable[[], Rules],
    adopt: Callable[..., object],
    changed: Callable[[str, Value], None],
) -> Form | RulePages:
    """A mode with no presets has few options, and needs only one page."""
    return RulePages(app, mode, rules, adopt, changed) if mode.presets else Form({}, {}, changed)
