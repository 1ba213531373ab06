"""Asks for the name that goes with a new high score."""

from oneonta_tui.table.results import NAMELESS, Results
from oneonta_tui.text import LONGEST_NAME
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, YELLOW
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.prompt import draw_status


class HighScoreEntry:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._field = TextField(LONGEST_NAME, NAMELESS)
        self.is_open = results.wants_name

    @property
    def is_typing(self) -> bool:
        return self._field.text != NAMELESS

    def press(self, key: str) -> None:
        """If no name is typed, it is asked for again next time."""
        if key == "enter" and self.is_typing:
            self._results.sign(self._field.text)
        self.is_open = key not in ("enter", "esc")
        self._field.press(key)

    def paste(self, text: str) -> bool:
        return self._field.paste(text)

    def draw(self, canvas: Canvas) -> None:
        x = draw_status(canvas, "Your name for the high scores?")
        x = self._field.draw(canvas, x + 1, canvas.prompt_bar.y) + 1
        end = canvas.text(x, canvas.prompt_bar.y, " OK ", BLACK, YELLOW)
        canvas.target(Rect(x, canvas.prompt_bar.y, end - x), Key("enter"))
