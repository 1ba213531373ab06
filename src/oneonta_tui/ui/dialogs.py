"""Small windows that ask or tell one thing."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap
from typing import Any, TypeVar

from msgspec.structs import replace

from oneonta_tui.table.questions import Choice, Question, yes_or_no
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why
from oneonta_tui.text import LONGEST_NAME
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, width_of
from oneonta_tui.ui.colors import WHITE, YELLOW
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.widgets.boxes import draw_button, draw_window, middle
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.menu import Entry, Menu
from oneonta_tui.ui.widgets.prompt import Pick, Prompt, choices_width

T = TypeVar("T")

_TEXT_WIDTH = 60
_MOST_LINES = 14


class Dialog(Screen):
    floats = True
    blank_answers = True

    def __init__(self, app: App, question: Question, answered: Callable[[Any], None]) -> None:
        super().__init__(app)
        self._answered = answered
        self._prompt = Prompt(
            question if app.settings.automouse else replace(question, start=None), self._finish
        )

    def draw(self, canvas: Canvas) -> None:
        question = self._prompt.question
        lines = [line for part in question.text.split("\n") for line in wrap(part, _TEXT_WIDTH)]
        del lines[_MOST_LINES:]
        area = middle(
            canvas, max(choices_width(question), *map(width_of, lines)) + 8, len(lines) + 6
        )
        draw_window(canvas, area)
        for y, line in enumerate(lines, area.y + 2):
            canvas.centered(area, y, line, WHITE)
        x = area.x + (area.width - choices_width(question) + 1) // 2
        self._prompt.draw_choices(canvas, x, area.bottom - 3)

    def press(self, key: str) -> None:
        if not self._prompt.press(key):
            super().press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if isinstance(action, Pick) and mouse.action == "left":
            self.press(action.key)
        elif self.blank_answers and action is None and mouse.action in ("left", "right"):
            self.press(self._prompt.key_for_blank(mouse) or "")

    def close(self) -> None:
        del self._answered  # The prompt refers back to us, which must not keep a table alive.

    def _finish(self, answer: object) -> None:
        answered = self._answered
        self.dismiss()
        answered(answer)


class Notice(Dialog):
    def __init__(self, app: App, text: str) -> None:
        super().__init__(app, Question(text, (Choice("enter", None, label="OK"),)), lambda _: None)


class Confirm(Dialog):
    """Before something is lost. Only Y will do: not a stray Enter, nor a stray click."""

    blank_answers = False

    def __init__(self, app: App, text: str, act: Callable[[], None]) -> None:
        super().__init__(app, yes_or_no(text, start=1), lambda yes: act() if yes else None)


class QuitDialog(Confirm):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Quit Oneonta?", app.quit)


class TextDialog(Screen):
    floats = True
    takes_text = True

    def __init__(
        self, app: App, question: str, field: TextField, answered: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._question = question
        self._field = field
        self._answered = answered

    def draw(self, canvas: Canvas) -> None:
        lines = self._question.split("\n")
        area = middle(canvas, max(self._field.width, *map(width_of, lines)) + 8, len(lines) + 8)
        draw_window(canvas, area)
        for y, line in enumerate(lines, area.y + 2):
            canvas.centered(area, y, line, WHITE)
        self._field.draw(
            canvas, area.x + (area.width - self._field.width - 2) // 2, area.bottom - 5
        )
        draw_button(canvas, area, area.bottom - 3, "OK", Key("enter"), YELLOW)

    def press(self, key: str) -> None:
        if key in ("enter", "esc"):
            self.dismiss()
        if key == "enter":
            self._answered(self._field.text)
        else:
            self._field.press(key)

    def paste(self, text: str) -> bool:
        return self._field.paste(text)


class NameDialog(TextDialog):
    def __init__(self, app: App) -> None:
        field = TextField(LONGEST_NAME, app.settings.name)
        super().__init__(app, "Your name?", field, lambda name: app.change_settings(name=name))


class MenuDialog(Screen):
    """A pop-up menu, which closes before its entry acts."""

    floats = True

    def __init__(self, app: App, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self._title = title
        self._menu = Menu([self._closing(entry) for entry in entries])

    def draw(self, canvas: Canvas) -> None:
        area = middle(canvas, 34, self._menu.height_in(canvas.height - 26) + 4)
        draw_window(canvas, area, self._title)
        self._menu.draw(canvas, area.inset(2, 2))

    def press(self, key: str) -> None:
        super().press(key)
        self._menu.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "right":
            self.dismiss()
        else:
            self._menu.click(action, mouse)

    def close(self) -> None:
        self._menu.entries = ()  # They refer back to us, which must not keep a table alive.

    def _closing(self, entry: Entry) -> Entry:
        def act() -> None:
            self.dismiss()
            entry.act()

        return replace(entry, act=act)


class FormDialog(Screen):
    floats = True
    closing_keys: Sequence[str] = ("esc", "enter")

    def __init__(self, app: App, title: str, form: Form) -> None:
        super().__init__(app)
        self._title, self._form = title, form

    def draw(self, canvas: Canvas) -> None:
        width, height = self._form.size_in(canvas.stage.inset(4, 7))
        area = middle(canvas, width + 4, min(height + 4, canvas.stage.height - 2))
        draw_window(canvas, area, self._title)
        self._form.draw(canvas, area.inset(2, 2))

    def press(self, key: str) -> None:
        super().press(key)
        self._form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if action is None and mouse.action in ("left", "right"):
            self.dismiss()
        else:
            self._form.click(action, mouse)


def attempt(
    app: App, request: Callable[..., T], then: Callable[[T], object] = lambda _: None
) -> None:
    """Make a request of the table layer, and say or ask whatever it is refused with."""
    try:
        result = request()
    except UnconfirmedError as refusal:
        again = partial(attempt, app, partial(request, sure=True), then)
        if refusal.why is Why.HINT_COSTS_RANK:  # Nothing is destroyed, so Enter may say yes.
            app.push(Dialog(app, yes_or_no(str(refusal)), lambda yes: again() if yes else None))
        else:
            app.push(Confirm(app, str(refusal), again))
    except RefusedError as refusal:
        (app.warn if refusal.why is Why.FILE_TROUBLE else app.announce)(str(refusal))
    else:
        then(result)
