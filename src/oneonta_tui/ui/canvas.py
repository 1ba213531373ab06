"""A grid of coloured cells, with the click targets that were drawn on it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeAlias
from unicodedata import category, normalize

from msgspec import Struct

from oneonta_tui.text import LONGEST_GRAPHEME, graphemes, printable
from oneonta_tui.ui.colors import BLACK, SILVER, Look
from oneonta_tui.ui.sizes import CLASSIC, Size

WIDTH, HEIGHT = CLASSIC.width, CLASSIC.height  # The least that a screen is given.
# Every screen keeps this row free of anything needed, so that it also fits 24 rows.
SPARE_ROW = 1

Cell: TypeAlias = tuple[str, int, int]  # Grapheme, ink, paper. "" continues a wide grapheme.
Span: TypeAlias = tuple[str, int]  # Text and its ink.

BLANK: Cell = (" ", SILVER, BLACK)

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

    def middle(self, width: int, height: int) -> "Rect":
        """An area in the middle of this one, and no larger."""
        width, height = min(width, self.width), min(height, self.height)
        return Rect(
            self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height
        )

    def inset(self, columns: int, rows: int) -> "Rect":
        return Rect(
            self.x + columns, self.y + rows, self.width - 2 * columns, self.height - 2 * rows
        )


def stage_of(width: int, height: int) -> Rect:
    """Inside the frame, below the spare row and above the prompt bar."""
    return Rect(1, SPARE_ROW + 1, width - 2, height - 5)


@lru_cache(maxsize=1024)
def _columns(grapheme: str) -> tuple[str, ...]:
    from wcwidth import wcswidth, wcwidth  # Slow to import, and only names and chat need it.

    shown = normalize("NFC", grapheme[:LONGEST_GRAPHEME])
    width = wcswidth(shown)
    if width > 0 and shown[0].isalpha():
        # Many terminals give each letter and spacing mark of an Indic syllable its own column.
        width = max(width, sum(wcwidth(char) or category(char) == "Mc" for char in shown))
    return (shown, *[""] * (width - 1)) if width > 0 else ()


def glyphs(text: str) -> Iterable[str]:
    """A grapheme for each column that one starts in, else "". Control codes never get through."""
    if _NARROW.issuperset(text):
        return text
    return [column for each in graphemes(printable(text)) for column in _columns(each)]


def width_of(text: str) -> int:
    return len([*glyphs(text)])


def clipped(text: str, width: int) -> str:
    """As much of the text as fits, in whole graphemes."""
    if _NARROW.issuperset(text):
        return text[: max(width, 0)]
    kept = ""
    for grapheme in graphemes(printable(text)):
        if (width := width - len(_columns(grapheme))) < 0:
            break
        kept += grapheme
    return kept


def wrapped(text: str, width: int) -> list[str]:
    """Lines of at most `width` columns, broken between words where they can be."""
    pieces = []
    while text:
        piece = clipped(text, width)
        if text[len(piece) :][:1].strip() and " " in piece:
            piece = piece.rpartition(" ")[0]
        pieces.append(piece.rstrip())
        text = text[len(piece) :].lstrip()
    return pieces


def blank_out(row: list[Cell], edge: int) -> None:
    """Part of a wide grapheme cannot be shown, so one that spans this edge of a cell goes."""
    if not 0 <= edge < len(row) or row[edge][0]:
        return
    first = next((x for x in range(edge, 0, -1) if row[x][0]), 0)
    end = next((x for x in range(edge, len(row)) if row[x][0]), len(row))
    row[first:end] = [(" ", *cell[1:]) for cell in row[first:end]]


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
        return stage_of(self.width, self.height)

    @contextmanager
    def drawing_at(self, size: Size) -> Iterator[None]:
        own, self.size = self.size, size
        yield
        self.size = own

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

    def down(self, x: int, rows: range, char: str, ink: int) -> None:
        """A column of one narrow character, over the paper already there."""
        for row in self.rows[max(rows.start, 0) : max(rows.stop, 0)] if 0 <= x < self.width else ():
            if row[x][0] and (x + 1 == self.width or row[x + 1][0]):
                row[x] = (char, ink, row[x][2])
            else:
                self._put(row, x, [(char, ink, row[x][2])])

    def paste(self, x: int, y: int, cells: Iterable[list[Cell]]) -> None:
        first = max(x, 0)
        for at, line in enumerate(cells, y):
            if 0 <= at < self.height:
                self._put(self.rows[at], first, line[first - x : max(self.width - x, 0)])

    def target(self, area: Rect, action: object) -> None:
        """Make a click in `area` mean `action`, over any target drawn there before."""
        self._targets.append((area, action))

    def action_at(self, x: int, y: int) -> object | None:
        return next((action for area, action in reversed(self._targets) if area.holds(x, y)), None)

    def actions(self) -> list[object]:
        return [action for _, action in self._targets]

    def forget_targets(self) -> None:
        """For a dialog: what lies under it can be seen but not clicked."""
        self._targets.clear()

    def lines(self) -> list[str]:
        return ["".join(cell[0] for cell in row) for row in self.rows]

    def _put(self, row: list[Cell], first: int, cells: list[Cell]) -> None:
        if not cells:
            return
        end = first + len(cells)
        blank_out(row, first)
        blank_out(row, end)
        row[first:end] = cells
