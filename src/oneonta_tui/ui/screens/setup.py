"""The one screen between the title and a table: the rules, and who plays."""

from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Value
from oneonta_tui.table.seating import Seating, seat_key
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, YELLOW
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.screen import BACK_TIP, FORM_TIPS, Screen
from oneonta_tui.ui.screens import title_art
from oneonta_tui.ui.screens.picker import PickerScreen, draw_character
from oneonta_tui.ui.widgets.boxes import draw_button, draw_window
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

_PLAYERS = Rect(52, 2, 26, 19)
_PORTRAITS_SHOWN = 3


class SetupScreen(Screen):
    tips = (*FORM_TIPS, BACK_TIP)

    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self.title = mode.game.title.upper()
        self.seating = Seating(mode, app.settings.setups.get(mode.name, {}))
        self._form = Form(self.seating.options, self.seating.values, self._choose)

    @property
    def heading(self) -> str:
        return self.seating.mode.title

    def draw(self, canvas: Canvas) -> None:
        height = len(self._form.options) + 6
        if self.seating.characters:
            area = Rect(2, 2 + (_PLAYERS.height - height) // 2, 48, height)
            self._draw_players(canvas)
        else:
            area = Rect(16, 10, 48, height)
            title_art.draw_logo(canvas)
        draw_window(canvas, area, f"New {self.seating.mode.game.game_word}")
        self._form.draw(canvas, area.inset(2, 2))
        draw_button(canvas, area, area.bottom - 3, "Start (Enter)", Key("enter"), YELLOW)
        draw_status(canvas, self._form.help)

    def press(self, key: str) -> None:
        if key == "enter":
            self.start()
        elif key == "p" and self.seating.characters:
            self._pick(range(1, len(self.seating.characters) + 1))
        else:
            super().press(key)
            self._form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if isinstance(action, range) and mouse.action == "left":
            self._pick(action)
        else:
            self._form.click(action, mouse)

    def start(self) -> None:
        if not self.app.settings.welcomed:
            self.app.change_settings(welcomed=True)
        self.app.open("table", self.seating.new_game)

    def _draw_players(self, canvas: Canvas) -> None:
        characters = self.seating.characters
        seats = [*range(1, len(characters) + 1)]
        selected = next((seat for seat in seats if seat_key(seat) == self._form.name), 1)
        shown = seats[max(selected - _PORTRAITS_SHOWN, 0) :][:_PORTRAITS_SHOWN]
        height = (PORTRAIT_HEIGHT + 1) * len(shown) + 2
        top = _PLAYERS.y + (_PLAYERS.height - height + 1) // 2
        for at, seat in enumerate(shown):
            area = Rect(
                _PLAYERS.x, top + (PORTRAIT_HEIGHT + 1) * at, _PLAYERS.width, PORTRAIT_HEIGHT
            )
            canvas.fill(area, BLACK)
            draw_character(
                canvas, area, self.seating, characters[seat - 1], self.seating.role(seat)
            )
            canvas.target(area, range(seat, seat + 1))
        draw_button(canvas, _PLAYERS, top + height - 2, "Pick players (P)", Key("p"), AQUA)

    def _pick(self, seats: range) -> None:
        self.app.push(PickerScreen(self.app, self.seating, seats, self._remember))

    def _choose(self, name: str, value: Value) -> None:
        self.seating.choose(name, value)
        self._remember()

    def _remember(self) -> None:
        form, seating = self._form, self.seating
        form.options, form.values = seating.options, seating.values
        self.app.change_settings(
            setups={**self.app.settings.setups, seating.mode.name: seating.values}
        )
