"""The shortest practical text that turns the last frame into the next."""

from collections.abc import Callable
from functools import cache, lru_cache

import blessed

from oneonta_tui.frontends.terminal.palette import REVERSE, Glyph, glyph
from oneonta_tui.ui.canvas import BLANK, BLOCKS, Cell, blank_out, width_of
from oneonta_tui.ui.colors import Look


class Painter:
    def __init__(self, terminal: blessed.Terminal, look: Look) -> None:
        self._terminal = terminal
        self._glyph = _glyphs_for(look)
        self._shown: list[list[Cell]] = []
        self._layout: object = None
        # blessed takes long to work out each new code, so it fills in samples for us to copy.
        self._move = _like(terminal.move_yx(110, 221))  # Takes a row and a column, from 1.
        self._right = _like(terminal.move_right(111))
        pens: list[Callable[..., str]] = [terminal.color, terminal.on_color]
        self._ink_code, self._paper_code = (
            _like(pen(111)) if look.colors == 256 else cache(pen) for pen in pens
        )
        self._ink: int | None = None
        self._paper: int | None = None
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
            out += self._reset_pen(), self._change_pen(self._glyph(BLANK)), self._terminal.clear
            self._shown = [[] for _ in visible]
        for y, (row, old) in enumerate(zip(visible, self._shown, strict=True), max(top, 0)):
            if row != old:
                spill = self._paint_row(row, old, max(left, 0), y, out)
                if (beyond := min(spill, size[0] - max(left, 0)) - len(row)) > 0:
                    out.append(self._move(y + 1, max(left, 0) + len(row) + 1))
                    out += self._change_pen(self._glyph(BLANK)), " " * beyond
        self._shown, self._layout = visible, layout
        return "".join(out)

    def _paint_row(
        self, row: list[Cell], old: list[Cell], left: int, y: int, out: list[str]
    ) -> int:
        """Returns the first column that no grapheme can have spilt into."""
        cursor: int | None = None
        spill = 0
        # Many fonts draw a block a pixel too wide, which stays behind when the block goes.
        gone = [x for x, cell in enumerate(old) if cell != row[x] and cell[0] in BLOCKS]
        smudged = {x + side for x in gone for side in (-1, 1)}
        for x, cell in enumerate(row):
            if old and cell == old[x] and x not in smudged:
                continue
            new = self._glyph(cell)
            if not new[0] or (old and new == self._glyph(old[x]) and x not in smudged):
                continue
            if cursor != x:
                skip = "" if cursor is None else self._right(x - cursor)
                out.append(skip or self._move(y + 1, left + x + 1))
            out.append(self._change_pen(new))
            if len(new[0]) > 1:
                # A terminal may draw this narrower than we allow for, or each of its parts apart.
                out += " " * width_of(new[0]), self._move(y + 1, left + x + 1)
                spill = max(spill, x + 2 * len(new[0]))
                smudged.update(range(x, spill))
            out.append(new[0])
            # Terminals disagree about wide characters, so the cursor is placed anew after one.
            is_plain = len(new[0]) == 1 and (x + 1 == len(row) or row[x + 1][0])
            cursor = x + 1 if is_plain else None
        return spill

    def _change_pen(self, wanted: Glyph) -> str:
        _, ink, paper, bold = wanted
        codes = ""
        # The oldest terminals can end bold or reverse video only by ending everything.
        if (self._bold and bold is False) or (paper is None and self._paper is not None):
            codes = self._reset_pen()
        if bold and not self._bold:
            codes += self._terminal.bold
            self._bold = True
        if ink is not None and ink != self._ink:
            codes += self._ink_code(ink)
            self._ink = ink
        if paper != self._paper:
            codes += self._terminal.reverse if paper == REVERSE else self._paper_code(paper)
            self._paper = paper
        return codes

    def _reset_pen(self) -> str:
        self._ink, self._paper, self._bold = None, None, False
        return self._terminal.normal


@cache
def _glyphs_for(look: Look) -> Callable[[Cell], Glyph]:
    """One cache for all of a server's terminals that are alike."""
    return lru_cache(maxsize=4096)(lambda cell: glyph(cell, look))


def _like(sample: str) -> Callable[..., str]:
    """Makes the same code with other numbers in place of 111 and 222."""
    return sample.replace("111", "{0}").replace("222", "{1}").format


def _clipped(row: list[Cell], first: int, end: int) -> list[Cell]:
    """The cells that are on the screen, less any wide character that an edge cuts in two."""
    cells = row[max(first, 0) : max(end, 0)]
    blank_out(cells, 0)
    last = next((x for x in reversed(range(len(cells))) if cells[x][0]), None)
    if last is not None and last + width_of(cells[last][0]) > len(cells):
        cells[last:] = [(" ", *cell[1:]) for cell in cells[last:]]
    return cells
