"""Big words, for the moments that deserve them."""

from oneonta_tui.ui.art.pixels import enlarged, half_blocks
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK
from oneonta_tui.ui.widgets.boxes import DOUBLE, draw_box

# Six pixels high; a pixel is half a cell.
_LETTERS = {
    "A": ".##. #..# #..# #### #..# #..#",
    "C": ".### #... #... #... #... .###",
    "D": "###. #..# #..# #..# #..# ###.",
    "E": "#### #... ###. #... #... ####",
    "H": "#..# #..# #### #..# #..# #..#",
    "L": "#... #... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...# #...#",
    "N": "#..# ##.# ##.# #.## #.## #..#",
    "O": ".##. #..# #..# #..# #..# .##.",
    "R": "###. #..# #..# ###. #.#. #..#",
    "U": "#..# #..# #..# #..# #..# .##.",
    "!": "# # # # . #",
    " ": ". . . . . .",
}


def draw_banner(canvas: Canvas, area: Rect, word: str, ink: int) -> None:
    """`area` is five rows high, or eight for letters twice as large."""
    canvas.fill(area, BLACK)
    draw_box(canvas, area, ink, DOUBLE)
    if canvas.look.ascii or canvas.look.mono:
        canvas.centered(area, area.y + area.height // 2, f"***  {' '.join(word)}  ***", ink)
        return
    rows = [".".join(_LETTERS[letter].split()[row] for letter in word) for row in range(6)]
    for y, line in enumerate(half_blocks(enlarged(rows, (area.height - 2) // 3)), area.y + 1):
        canvas.centered(area, y, line, ink)
