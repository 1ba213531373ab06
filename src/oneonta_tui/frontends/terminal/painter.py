"""The shortest practical text that turns the last frame into the next."""

from functools import lru_cache

from oneonta_tui.frontends.terminal.palette import Glyph, glyph
from oneonta_tui.ui.canvas import BLANK, BLOCKS, Cell, width_of
from oneonta_tui.ui.colors import Look


class Painter:
    def __init__(self, look: Look) -> None:
        self._glyph = lru_cache(maxsize=4096)(lambda cell: glyph(cell, look))
        self._shown: list[list[Cell]] = []
        self._layout: object = None
        self._ink = self._paper = ""
        self._bold = False

    def forget(self) -> None:
        """The screen can no longer be trusted, so the next frame is painted in full."""
        self._layout = None

    def paint(self, rows: list[list[Cell]], left: int, top: int, size: tuple[int, int]) -> str:
        layout = (size, left, top, [len(row) for row in rows])
        visible = [_clipped(row, -left, size[0] - left) for row in rows]
        visible = visible[max(-top, 0) : max(size[1] - top, 0)]
        out: list[str] = []
        if layout != self._layout:
            self._ink, self._paper, self._bold = "", "", False
            out += "\x1b[m", self._change_pen(self._glyph(BLANK)), "\x1b[2J"
            self._shown = [[] for _ in visible]
        for y, (row, old) in enumerate(zip(visible, self._shown, strict=True), max(top, 0)):
            if row != old:
                self._paint_row(row, old, max(left, 0), y, out)
        self._shown, self._layout = visible, layout
        return "".join(out)

    def _paint_row(
        self, row: list[Cell], old: list[Cell], left: int, y: int, out: list[str]
    ) -> None:
        cursor: int | None = None
        # Many fonts draw a block a pixel too wide, which stays behind when the block goes.
        gone = [x for x, cell in enumerate(old) if cell != row[x] and cell[0] in BLOCKS]
        smudged = {x + side for x in gone for side in (-1, 1)}
        for x, cell in enumerate(row):
            if old and cell == old[x] and x not in smudged:
                continue
            new = self._glyph(cell)
            if not new[0] or (old and new == self._glyph(old[x]) and x not in smudged):
                continue
            if cursor is None:
                out.append(f"\x1b[{y + 1};{left + x + 1}H")
            elif cursor < x:
                out.append(f"\x1b[{x - cursor}C")
            out += self._change_pen(new), new[0]
            # Terminals disagree about wide characters, so the cursor is placed anew after one.
            cursor = x + 1 if x + 1 == len(row) or row[x + 1][0] else None

    def _change_pen(self, wanted: Glyph) -> str:
        _, ink, paper, bold = wanted
        if ink is None:
            bold = self._bold
        codes = []
        # The oldest terminals can end bold or reverse video only by ending everything.
        if (self._bold and not bold) or (self._paper and not paper):
            codes.append("0")
            self._ink, self._paper, self._bold = "", "", False
        if bold and not self._bold:
            codes.append("1")
            self._bold = True
        if ink and ink != self._ink:
            codes.append(ink)
            self._ink = ink
        if paper != self._paper:
            codes.append(paper)
            self._paper = paper
        return f"\x1b[{';'.join(codes)}m" if codes else ""


def _clipped(row: list[Cell], first: int, end: int) -> list[Cell]:
    """The cells that are on the screen, less any wide character that an edge cuts in two."""
    cells = row[max(first, 0) : max(end, 0)]
    if cells and not cells[0][0]:
        cells[0] = (" ", *cells[0][1:])
    if cells and width_of(cells[-1][0]) > 1:
        cells[-1] = (" ", *cells[-1][1:])
    return cells
