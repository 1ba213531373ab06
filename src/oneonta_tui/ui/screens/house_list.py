"""Rules by name, one to a row: the presets, the player's own, and any changes not yet saved."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap

from msgspec import Struct

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Preset
from oneonta_tui.table.houses import UNNAMED, Houses, changes_in_words, nearest_preset
from oneonta_tui.text import LONGEST_NAME
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped, width_of
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, LIME, SILVER, SKY, WHITE, YELLOW
from oneonta_tui.ui.dialogs import TextDialog, attempt
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import above
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.menu import WHEEL_KEYS

_NAME_WIDTH = 10
_LEAST_DETAIL = 3  # Rows under the list: a line, and what the rules change.


class _Row(Struct, frozen=True):
    name: str


class HouseList:
    def __init__(
        self, app: App, houses: Houses, rules: Callable[[], Rules], adopt: Callable[..., object]
    ) -> None:
        """`adopt` takes rules, and may refuse them or ask first, as a table's request does."""
        self._app, self._houses, self._rules, self._adopt = app, houses, rules, adopt
        self._unsaved: Preset | None = None  # Kept, so that trying a preset loses nothing.
        self._cursor = ""
        self.follow()

    @property
    def rows(self) -> list[Preset]:
        return [*self._houses.all, *filter(None, [self._unsaved])]

    @property
    def house(self) -> Preset:
        return next(each for each in self.rows if each.name == self._cursor)

    @property
    def can_save(self) -> bool:
        return not self._houses.matching(self._rules())

    @property
    def can_delete(self) -> bool:
        return self.house in self._houses.own

    def follow(self) -> None:
        """Point at the rules as they now are."""
        rules, mode = self._rules(), self._houses.mode
        if self._houses.matching(rules):
            is_stale = self._cursor == UNNAMED or not self._unsaved
            is_saved = self._unsaved and self._houses.matching(mode.rules(self._unsaved.options))
            self._unsaved = None if is_stale or is_saved else self._unsaved
        else:
            self._unsaved = Preset(UNNAMED, nearest_preset(mode, rules), mode.changes(rules))
        self._cursor = self._houses.name_of(rules)

    def press(self, key: str) -> None:
        rows = self.rows
        at = rows.index(self.house)
        places = {"up": at - 1, "down": (at + 1) % len(rows), "home": 0, "end": -1, " ": at}
        places |= {str(number + 1): number for number in range(min(len(rows), 9))}
        if key in places:
            self._choose(rows[places[key]])
        elif key in ("x", "delete") and self.can_delete:
            attempt(self._app, partial(self._houses.delete, self.house), lambda _: self.follow())

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action in WHEEL_KEYS:
            self.press(WHEEL_KEYS[mouse.action])
        elif mouse.action == "left":
            for house in (each for each in self.rows if action == _Row(each.name)):
                self._choose(house)

    def ask_name(self) -> None:
        question = "A name for these rules?"
        self._app.push(TextDialog(self._app, question, TextField(LONGEST_NAME, ""), self._save))

    def draw(self, canvas: Canvas, area: Rect) -> None:
        rows, mode, rules = self.rows, self._houses.mode, self._rules()
        pitch = 2 if area.height >= 2 * len(rows) + _LEAST_DETAIL else 1
        room = min(len(rows), max(area.height - _LEAST_DETAIL, len(mode.presets)))
        first = max(rows.index(self.house) - room + 1, 0)
        wide, chosen = area.width >= 60, self._name_in_force(rules)
        for at, house in enumerate(rows[first : first + room]):
            row = Rect(area.x, area.y + pitch * at, area.width)
            is_at = house.name == self._cursor
            ink = YELLOW if house in mode.presets else LIME
            canvas.fill(row, AQUA if is_at else BLUE)
            is_chosen = house.name == chosen
            canvas.text(row.x, row.y, "►" if is_chosen else " ", BLACK if is_at else WHITE)
            canvas.text(row.x + 2, row.y, house.name, BLACK if is_at else ink)
            x = row.x + 3 + max(LONGEST_NAME if wide else _NAME_WIDTH, width_of(house.name))
            canvas.text(x, row.y, clipped(house.summary, row.right - x), BLACK if is_at else WHITE)
            canvas.target(row, _Row(house.name))
        under = above(area, pitch * room - pitch + 1, 0)[1]
        if under.height > 1:
            more = f" {len(rows) - room} more ↑↓ " if room < len(rows) else ""
            canvas.text(under.x, under.y + pitch - 1, more.center(under.width, "─"), SKY)
            self._draw_changes(canvas, above(under, pitch, 0)[1].inset(1, 0), rules)

    def _name_in_force(self, rules: Rules) -> str:
        """The cursor can rest on rules that were refused."""
        is_at = self._houses.mode.plays_as(self.house, rules)
        return self._cursor if is_at else self._houses.name_of(rules)

    def _draw_changes(self, canvas: Canvas, area: Rect, rules: Rules) -> None:
        changes = changes_in_words(self._houses.mode, rules)
        if 0 < len(changes) <= area.height:
            for y, (label, value) in enumerate(changes, area.y):
                canvas.spans(area.x + 1, y, [(f"{label:<23}", SILVER), (value, WHITE)])
            return
        phrases = [f"{label}: {value}.".replace(" ", "\xa0") for label, value in changes]
        text = " ".join(phrases) or "No house rules. Tab shows all that can be changed."
        lines = wrap(text, area.width, max_lines=max(area.height, 1), placeholder=" ...")
        for y, line in enumerate(lines[: area.height], area.y):
            canvas.text(area.x, y, line.replace("\xa0", " "), SILVER)

    def _choose(self, house: Preset) -> None:
        def adopt(sure: bool = False) -> None:
            self._adopt(self._houses.rules_of(house), sure=sure)

        self._cursor = house.name
        attempt(self._app, adopt)

    def _save(self, name: str) -> None:
        def saved(house: Preset) -> None:
            self.follow()
            self._app.announce(f"Saved as {house.name}")

        if name:
            attempt(self._app, partial(self._houses.save, name, self._rules()), saved)
