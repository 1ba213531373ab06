"""The one screen between the title and a table: the rules, and who plays."""

from collections.abc import Sequence

from msgspec.structs import replace

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Value
from oneonta_tui.table.seating import Seating, seat_key
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, YELLOW
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.layout import above, beside, is_flat, is_tall
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens import title_art
from oneonta_tui.ui.screens.picker import PickerScreen, draw_character, portrait_scale
from oneonta_tui.ui.screens.rule_pages import form_for
from oneonta_tui.ui.widgets.boxes import draw_button, draw_window
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.score_table import ROWS, draw_score_table

_LEAST_HEIGHT = 20
_WIDEST_PLAYER = 100
_SCORES_WIDTH = 52


class SetupScreen(Screen):
    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self.title = mode.game.title.upper()
        self.seating = Seating.last_chosen(app.profile, mode)
        self._form = form_for(app, mode, lambda: self.seating.rules, self._adopt, self._choose)
        self._form.fill(self.seating.options, self.seating.values)

    @property
    def tips(self) -> Sequence[Tip]:
        return (*self._form.tips, BACK_TIP)

    @property
    def heading(self) -> str:
        return self.seating.mode.title

    def draw(self, canvas: Canvas) -> None:
        if self.seating.characters:
            area, room = self._share(canvas)
            self._draw_players(canvas, room)
        else:
            area = self._draw_alone(canvas)
        draw_window(canvas, area, f"New {self.seating.mode.game.game_word}")
        self._form.draw(canvas, above(area.inset(2, 2), area.height - 6)[0])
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
            if action.start <= len(self.seating.characters):  # A key may just have taken it away.
                self._pick(action)
        else:
            self._form.click(action, mouse)

    def start(self) -> None:
        if not self.app.settings.welcomed:
            self.app.change_settings(welcomed=True)
        self.app.open("table", self.seating.new_game)

    def _share(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """The window, and the room for the players. A row stays put as seats are added below it."""
        stage, mode = canvas.stage.inset(1, 0), self.seating.mode
        tables = mode.options["players"].values if "players" in mode.options else ()
        most = len(mode.options) + int(max(tables, default=self.seating.rules.players)) - 1
        if is_tall(stage):
            room, players = above(stage, stage.height // 2 + 2, 2)
            width, height = self._form.size_in(room.inset(2, 3), most)
            area = room.middle(width + 4, height + 6)
        else:
            kept = max(stage.width * 2 // 5, 56)  # For the players.
            width, height = self._form.size_in(
                Rect(0, 0, stage.width - kept - 4, stage.height - 7), most
            )
            margin = stage.width > 100
            wide = min(stage.width - 2 * margin, width + 6 + _WIDEST_PLAYER)
            room, players = beside(stage.middle(wide, stage.height - 1), width + 4, 2 + margin)
            area = room.middle(width + 4, height + 6)
        if stage.height <= _LEAST_HEIGHT:
            return area, players
        rows = most if mode.presets else len(self._form.options)  # Pages never grow.
        tallest = height + 6 + -(-height // rows) * (most - rows)
        area = replace(area, y=room.middle(0, tallest).y)
        under = above(room, area.bottom - room.y)[1]
        if under.height >= 8:
            title_art.draw_fan(canvas, title_art.fan_in(canvas, under.inset(0, -1)))
        return area, players

    def _draw_alone(self, canvas: Canvas) -> Rect:
        """The logo, and the scores to beat if there is room. Returns the window's place."""
        stage, rules = canvas.stage, self.seating.rules
        head, room = above(stage, max(stage.height * 2 // 5 - 2, 6))
        if is_tall(stage):
            head, room = above(stage, stage.height // 4)
        elif is_flat(stage):
            head, room = beside(stage, stage.width - 112 if stage.width >= 190 else 78, 0)
        title_art.draw_logo(canvas, title_art.logo_in(head))
        has_scores = self.seating.mode.scoring and (is_tall(stage) or room.width >= 108)
        aside = _SCORES_WIDTH + 4 if has_scores and not is_tall(stage) else 0
        below = ROWS + 2 if has_scores and is_tall(stage) else 0
        free = Rect(0, 0, room.width - aside - 6, room.height - below - 8)
        width, height = self._form.size_in(free)
        if not has_scores:
            return room.middle(width + 4, height + 6)
        if is_tall(stage):
            room, scores = above(room.middle(room.width, height + 8 + ROWS), height + 6, 2)
        else:
            room, scores = beside(room.middle(width + 4 + aside, room.height), width + 4, 4)
        pitch = 2 if scores.height > 2 * ROWS + 2 else 1
        scores = scores.middle(_SCORES_WIDTH, pitch * ROWS)
        best = self.app.profile.scores.table(rules)
        caption = "The scores to beat" if best else "No high scores yet with these rules"
        canvas.centered(scores, scores.y - 1, caption, YELLOW)
        draw_score_table(canvas, scores, best, pitch=pitch)
        return room.middle(width + 4, height + 6)

    def _draw_players(self, canvas: Canvas, room: Rect) -> None:
        characters = self.seating.characters
        seats = [*range(1, len(characters) + 1)]
        selected = next((seat for seat in seats if seat_key(seat) == self._form.name), 1)
        most = (room.height - 1) // (PORTRAIT_HEIGHT + 1)
        shown = seats[max(selected - most, 0) :][:most]
        rows = PORTRAIT_HEIGHT * portrait_scale(room.width, (room.height - 1) // len(shown) - 1)
        height = (rows + 1) * len(shown) + 2
        top = room.y + (room.height - height + 1) // 2
        for at, seat in enumerate(shown):
            area = Rect(room.x, top + (rows + 1) * at, room.width, rows)
            canvas.fill(area, BLACK)
            draw_character(
                canvas, area, self.seating, characters[seat - 1], self.seating.role(seat)
            )
            canvas.target(area, range(seat, seat + 1))
        draw_button(canvas, room, top + height - 2, "Pick players (P)", Key("p"), AQUA)

    def _pick(self, seats: range) -> None:
        self.app.push(PickerScreen(self.app, self.seating, seats, self._remember))

    def _choose(self, name: str, value: Value) -> None:
        self.seating.choose(name, value)
        self._remember()

    def _adopt(self, rules: Rules, sure: bool) -> None:
        self.seating.adopt(rules)
        self._remember()

    def _remember(self) -> None:
        seating = self.seating
        self._form.fill(seating.options, seating.values)
        seating.remember(self.app.profile)
