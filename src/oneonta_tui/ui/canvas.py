"""A grid of coloured cells, with the click targets that were drawn on it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias
from unicodedata import normalize

from msgspec import Struct

from oneonta_tui.text import printable
from oneonta_tui.ui.colors import BLACK, SILVER, Look
from oneonta_tui.ui.sizes import CLASSIC, Size

WIDTH, HEIGHT = CLASSIC.width, CLASSIC.height  # Of a screen that does not grow.
# Every screen keeps this row free of anything needed, so that it also fits 24 rows.
SPARE_ROW = 1

Cell: TypeAlias = tuple[str, int, int]  # Character, ink, paper. "" continues a wide character.
Span: TypeAlias = tuple[str, int]  # Text and its ink.

BLANK: Cell = (" ", SILVER, BLACK)
_UNTOUCHED: Cell = (" ", -1, BLACK)

# The ink of these is a piece of paper, such as the edge of a card.
BLOCKS = frozenset("▐▌▀▄█")

_NARROW = frozenset(bytes(range(32, 127)).decode() + bytes(range(128, 255)).decode("cp437"))
_NARROW |= frozenset("☺☻♥♦♣♠•►◄↑↓→←▲▼")


class Rect(Struct, frozen=True):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        """The first column past the rectangle."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, columns: int, rows: int) -> "Rect":
        return Rect(
            self.x + columns, self.y + rows, self.width - 2 * columns, self.height - 2 * rows
        )


def glyphs(text: str) -> Iterable[str]:
    """One string for each column that the text takes. Control codes never get through."""
    if _NARROW.issuperset(text):
        return text
    from wcwidth import wcwidth  # Slow to import, and only names and chat need it.

    columns: list[str] = []
    for char in normalize("NFC", printable(text)):
        if (width := wcwidth(char)) > 0:
            columns += [char, ""][:width]
    return columns


def width_of(text: str) -> int:
    return len([*glyphs(text)])


def clipped(text: str, width: int) -> str:
    """As much of the text as fits."""
    while width_of(text) > width:
        text = text[: min(len(text) - 1, 4 * width)]
    return text


class Canvas:
    def __init__(self, look: Look, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.look = look
        self.size = CLASSIC  # Decides how large a card is.
        self.width = width
        self.height = height
        self.rows: list[list[Cell]] = [[BLANK] * width for _ in range(height)]
        self._targets: list[tuple[Rect, object]] = []

    @classmethod
    def of_size(cls, look: Look, size: Size) -> "Canvas":
        canvas = cls(look, size.width, size.height)
        canvas.size = size
        return canvas

    @property
    def prompt_bar(self) -> Rect:
        return Rect(1, self.height - 3, self.width - 2)

    @property
    def stage(self) -> Rect:
        """Inside the frame, below the spare row and above the prompt bar."""
        return Rect(1, SPARE_ROW + 1, self.width - 2, self.height - 5)

    @contextmanager
    def drawing_at(self, size: Size) -> Iterator[None]:
        own, self.size = self.size, size
        yield
        self.size = own

    @contextmanager
    def classic_stage(self) -> Iterator["Canvas"]:
        """An 80x25 canvas on the middle of this one, but with its prompt bar on this one's."""
        if (self.width, self.height) == (WIDTH, HEIGHT):
            yield self
            return
        stage = Canvas(self.look)
        left, bar = (self.width - WIDTH) // 2, stage.prompt_bar.y
        top = (self.height - HEIGHT) // 2
        for y in range(1, bar):
            stage.rows[y] = self.rows[top + y][left : left + WIDTH]
        stage.rows[bar] = [_UNTOUCHED] * WIDTH
        yield stage
        for y in range(1, bar):
            self.rows[top + y][left : left + WIDTH] = stage.rows[y]
        if stage.rows[bar][1] != _UNTOUCHED:
            self.fill(self.prompt_bar, BLACK)
            self.rows[self.prompt_bar.y][1 : WIDTH - 1] = stage.rows[bar][1:-1]
        for area, action in stage._targets:
            x, y = (area.x, self.prompt_bar.y) if area.y == bar else (area.x + left, area.y + top)
            self.target(Rect(x, y, area.width, area.height), action)

    def text(self, x: int, y: int, text: str, ink: int, paper: int | None = None) -> int:
        """Write from (x, y), over the paper already there unless given. Returns the next column."""
        columns = [*glyphs(text)]
        end = x + len(columns)
        if 0 <= y < self.height:
            row = self.rows[y]
            first, last = max(x, 0), min(end, self.width)
            cells = [
                (columns[at - x], ink, row[at][2] if paper is None else paper)
                for at in range(first, last)
            ]
            self._put(row, first, cells)
        return end

    def spans(self, x: int, y: int, spans: Iterable[Span], paper: int | None = None) -> int:
        for text, ink in spans:
            x = self.text(x, y, text, ink, paper)
        return x

    def centered(self, area: Rect, y: int, text: str, ink: int, paper: int | None = None) -> None:
        self.text(area.x + (area.width - width_of(text)) // 2, y, text, ink, paper)

    def right(self, end: int, y: int, text: str, ink: int, paper: int | None = None) -> None:
        """Write so that the text stops just before column `end`."""
        self.text(end - width_of(text), y, text, ink, paper)

    def fill(self, area: Rect, paper: int, char: str = " ", ink: int = SILVER) -> None:
        first = max(area.x, 0)
        cells = [(char, ink, paper)] * (min(area.right, self.width) - first)
        for row in self.rows[max(area.y, 0) : max(area.bottom, 0)]:
            self._put(row, first, cells)

    def target(self, area: Rect, action: object) -> None:
        """Make a click in `area` mean `action`, over any target drawn there before."""
        self._targets.append((area, action))

    def action_at(self, x: int, y: int) -> object | None:
        return next((action for area, action in reversed(self._targets) if area.holds(x, y)), None)

    def forget_targets(self) -> None:
        """For a dialog: what lies under it can be seen but not clicked."""
        self._targets.clear()

    def lines(self) -> list[str]:
        return ["".join(cell[0] for cell in row) for row in self.rows]

    def _put(self, row: list[Cell], first: int, cells: list[Cell]) -> None:
        if not cells:
            return
        end = first + len(cells)
        # Half of a wide character cannot be shown, so its other half goes too.
        if first and not row[first][0]:
            row[first - 1] = (" ", *row[first - 1][1:])
        if end < self.width and not row[end][0]:
            row[end] = (" ", *row[end][1:])
        row[first:end] = cells
