"""Two players' scores on the same cards, the text to share, and the box for a friend's code."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap

from oneonta_tui.play.challenge.code import Challenge, decode
from oneonta_tui.play.challenge.spelling import LONGEST, CodeError
from oneonta_tui.table.duplicate.challenges import Sheet, already_played
from oneonta_tui.table.duplicate.comparison import SideBySide
from oneonta_tui.table.opening import take_up
from oneonta_tui.text import one_line, signed
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, GREEN, RED, SILVER, WHITE, YELLOW
from oneonta_tui.ui.dialogs import Notice, TextDialog, attempt
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.daily_card import COPY_TIP
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.scroll import Scroll

_LEAST_WIDTH = 62
_LABEL, _COLUMN, _TOTAL = 8, 4, 8
_GRID_ROWS = 4
_PLAY_TIP = Tip("p", "P", "Play them again")
_STEPS = {"left": "up", "right": "down"}


class SheetScreen(Screen):
    floats = True
    closing_keys = ("esc", "enter", " ", "x")
    mouse_keys = {"wheel_up": "left", "wheel_down": "right", "right": "esc"}  # noqa: RUF012

    def __init__(self, app: App, sheet: Sheet, play: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._sheet, self._play = sheet, play
        rows = sheet.comparison.rows if sheet.comparison else ()
        self._scroll = Scroll(len(rows), 1)
        self._scroll.show(max((at for at, row in enumerate(rows) if row.number), default=0))

    @property
    def tips(self) -> Sequence[Tip]:
        return (
            *[Tip("left", "←→", "Scroll")] * bool(self._scroll.last_top),
            *[COPY_TIP] * bool(self._sheet.text),
            *[_PLAY_TIP] * bool(self._play),
            BACK_TIP,
        )

    def draw(self, canvas: Canvas) -> None:
        sheet, comparison = self._sheet, self._sheet.comparison
        wanted = max(
            _LABEL + _COLUMN * self._scroll.length + _TOTAL, len(sheet.text.split("\n")[0])
        )
        width = min(max(wanted + 2, _LEAST_WIDTH), canvas.width - 8)
        shared = [line for part in sheet.text.splitlines() for line in wrap(part, width - 2)]
        notes = comparison.notes if comparison else []
        compared = _GRID_ROWS + 2 + len(notes) if comparison else 0
        rows = compared + (len(shared) + 2 + bool(comparison) if shared else 0)
        if rows + 4 > canvas.height - 4:  # The longest of codes, in the smallest window.
            compared, rows, notes = compared - len(notes), rows - len(notes), []
        window = middle(canvas, width + 4, rows + 4)
        draw_window(canvas, window, sheet.title)
        area = window.inset(2, 2)
        if comparison:
            self._draw_grid(canvas, area, comparison)
            canvas.centered(area, area.y + _GRID_ROWS + 1, comparison.verdict, YELLOW)
            for y, note in enumerate(notes, area.y + _GRID_ROWS + 2):
                canvas.centered(area, y, note, SILVER)
        if shared:
            top = area.y + compared + bool(comparison)
            canvas.centered(area, top, sheet.caption, WHITE)
            across = max(map(len, shared)) + 2
            card = Rect(area.x + (width - across) // 2, top + 1, across, len(shared))
            canvas.fill(card, WHITE)
            for y, line in enumerate(shared, card.y):
                canvas.text(card.x + 1, y, line, BLACK)
            canvas.centered(
                area, card.bottom, f"C copies {'them' if shared[1:] else 'it'}.", SILVER
            )
            canvas.target(card, Key(COPY_TIP.key))

    def press(self, key: str) -> None:
        if key == COPY_TIP.key and self._sheet.text:
            self.app.copy(self._sheet.text)
        elif key == _PLAY_TIP.key and self._play:
            self._play()
        elif key in self.closing_keys:
            self.dismiss()
        else:
            self._scroll.press(_STEPS.get(key, key))

    def _draw_grid(self, canvas: Canvas, area: Rect, comparison: SideBySide) -> None:
        scroll = self._scroll
        scroll.resize(min((area.width - _LABEL - _TOTAL) // _COLUMN, scroll.length))
        width = _LABEL + _COLUMN * scroll.height + _TOTAL
        grid = Rect(area.x + (area.width - width) // 2, area.y, width, _GRID_ROWS)
        canvas.fill(Rect(grid.x, grid.y + 1, width, _GRID_ROWS - 1), WHITE)
        labels = comparison.deal_word.title(), "You", comparison.rival.name, "Gain"
        for y, label in enumerate(labels, grid.y):
            canvas.text(grid.x + 1, y, label, AQUA if y == grid.y else BLUE)

        def column(right: int, title: str, own: int | None, theirs: int | None) -> None:
            canvas.text(right - len(title), grid.y, title, AQUA)
            gain = None if own is None or theirs is None else own - theirs
            inks = BLACK, BLACK, (GREEN if gain > 0 else RED) if gain else BLACK
            for at, (score, ink) in enumerate(zip((own, theirs, gain), inks, strict=True), 1):
                text = "·" if score is None else signed(score)
                canvas.text(right - len(text), grid.y + at, text, ink)

        for place, at in enumerate(scroll.visible, 1):
            row = comparison.rows[at]
            column(grid.x + _LABEL + _COLUMN * place, str(row.number or ""), row.own, row.theirs)
        column(grid.right - 1, "Total", *comparison.totals)
        for x, arrow, key, is_more in (
            (grid.x + _LABEL - 1, "◄", "left", scroll.top > 0),
            (grid.right - _TOTAL, "►", "right", scroll.top < scroll.last_top),
        ):
            if is_more:
                canvas.text(x, grid.y, arrow, YELLOW)
                canvas.target(Rect(x, grid.y, 1, _GRID_ROWS), Key(key))


class _CodeField(TextField):
    """It holds far more than it shows."""

    def paste(self, text: str) -> bool:
        return super().paste(one_line(text))

    def draw(self, canvas: Canvas, x: int, y: int) -> int:
        shown = TextField(self.width, "")
        shown.paste(self._typed[-self.width :])
        return shown.draw(canvas, x, y)

    def _fits(self, text: str) -> bool:
        return len(text) <= 2 * LONGEST


def ask_for_code(app: App, field: TextField | None = None) -> None:
    """After a mistake the box comes back as it was left."""
    field = field or _CodeField(56, "")

    def entered(text: str) -> None:
        try:
            if text:
                open_challenge(app, decode(text))
        except CodeError as error:
            ask_for_code(app, field)
            app.push(Notice(app, f"{error}."))

    app.push(TextDialog(app, "Type or paste your friend's code:", field, entered))


def open_challenge(app: App, challenge: Challenge) -> None:
    """Its game, or the two of you side by side if you have played these cards."""
    start = partial(take_up, app.profile, challenge)
    play = partial(attempt, app, start, partial(app.open, "table"))
    sheet = already_played(app.profile, challenge)
    if not sheet:
        play()
    if not app.screens:
        app.open("title")
    if sheet:
        app.push(SheetScreen(app, sheet, play))
