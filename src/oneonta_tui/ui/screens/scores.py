"""The high scores, one solitaire setting at a time."""

from collections.abc import Sequence

from oneonta_tui.storage.scores import describe_setting
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.chrome import INSIDE
from oneonta_tui.ui.colors import LIME, WHITE, YELLOW
from oneonta_tui.ui.dialogs import Confirm
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.score_table import ROWS, draw_score_table

_TURNS = {"left": -1, "up": -1, "pageup": -1, "right": 1, "down": 1, "pagedown": 1}


class ScoresScreen(Screen):
    heading = "High scores"
    closing_keys = ("esc", "enter")
    mouse_keys = LIST_MOUSE_KEYS

    def __init__(self, app: App, rules: object = None) -> None:
        """Opens at the table for `rules`, or else at the one that was played last."""
        super().__init__(app)
        self._tables = app.profile.scores.tables()
        interest = [
            (table.rules == rules, max((score.date for score in table.scores), default=""))
            for table in self._tables
        ]
        self._at = interest.index(max(interest)) if interest else 0

    @property
    def tips(self) -> Sequence[Tip]:
        turns = [Tip("left", "←", "Previous"), Tip("right", "→", "Next")]
        erase = [Tip("e", "E", "Erase all")] if self._tables else []
        return (*(turns if len(self._tables) > 1 else []), *erase, BACK_TIP)

    def draw(self, canvas: Canvas) -> None:
        area = Rect(14, 6, 52, ROWS)
        if not self._tables:
            draw_score_table(canvas, area, ())
            canvas.centered(
                INSIDE, 4, "No scores yet. Finish a solitaire partie to set one.", WHITE
            )
            return
        table = self._tables[self._at]
        canvas.centered(INSIDE, 4, f"Solitaire: {describe_setting(table.rules)}", YELLOW)
        draw_score_table(canvas, area, table.scores)
        place = f"Table {self._at + 1} of {len(self._tables)}. Each setting has its own."
        canvas.centered(INSIDE, area.bottom + 1, place, LIME)
        key = "Skill: points given away against best play. Luck: what the leads added."
        canvas.centered(INSIDE, area.bottom + 3, key, WHITE)

    def press(self, key: str) -> None:
        super().press(key)
        if self._tables and key in _TURNS:
            self._at = (self._at + _TURNS[key]) % len(self._tables)
        elif self._tables and key == "e":
            self.app.push(Confirm(self.app, "Erase the high scores of every setting?", self._erase))

    def _erase(self) -> None:
        self.app.profile.scores.erase()
        self._tables = self.app.profile.scores.tables()
        self._at = 0
