"""The latest of the chat, on a sheet. A message is shown with its speaker, or not at all."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from oneonta_tui.ui.canvas import Canvas, Rect, wrapped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, SILVER, WHITE
from oneonta_tui.ui.widgets.boxes import draw_panel

Remarks: TypeAlias = Sequence[
    tuple[str, str]
]  # Who said what. With no name, it is the table's news.


_CUT = "... (C shows all)"


class ChatPane(Struct, frozen=True):
    """Its click target."""

    area: Rect


def remark_lines(name: str, text: str, width: int) -> list[str]:
    return wrapped(f"{name}: {text}" if name else f"* {text}", width)


def draw_chat(canvas: Canvas, area: Rect, remarks: Remarks) -> None:
    draw_panel(canvas, area, "Chat", WHITE)
    sheet = Rect(area.x, area.y + 1, area.width, area.height - 1)
    _draw_lines(canvas, sheet, _latest(remarks or [("", "Just type to chat.")], sheet))
    canvas.target(area, ChatPane(sheet))


def draw_slip(
    canvas: Canvas, areas: Sequence[Rect], remarks: Remarks, may_grow: bool = True
) -> None:
    """What people said, in the first area that holds the last message, or else in the last area."""
    if not (said := [remark for remark in remarks if remark[0]]):
        return
    stage = canvas.stage
    area = next((each for each in areas if holds_the_last(each, said)), areas[-1])
    name, text = said[-1]
    while not (may_grow or holds_the_last(area, said)) and (text := text[:-1]):
        said[-1] = name, text.rstrip() + _CUT
    while not holds_the_last(area, said) and area.width < stage.width:
        area = Rect(max(area.x - 1, stage.x), area.y, area.width + 1, area.height)
    rows = max(area.height, len(remark_lines(*said[-1], area.width - 2)))
    lines = _latest(said, Rect(0, 0, area.width, rows))
    area = Rect(area.x, max(area.bottom - len(lines), stage.y), area.width, len(lines))
    canvas.fill(area, SILVER)  # White would run into the cards and panels beside it.
    _draw_lines(canvas, area, lines)
    canvas.target(area, ChatPane(area))


def holds_the_last(area: Rect, remarks: Remarks) -> bool:
    last = next((remark for remark in reversed(remarks) if remark[0]), None)
    return not last or len(remark_lines(*last, area.width - 2)) <= area.height


def _latest(remarks: Remarks, area: Rect) -> list[tuple[str, bool, str]]:
    """Each row's speaker, whether it starts a message, and its text. News gives way to people."""
    pieces = {
        at: remark_lines(*remarks[at], area.width - 2)
        for at in range(max(len(remarks) - 4 * area.height, 0), len(remarks))
    }
    last_said = [at for at in pieces if remarks[at][0]][-1:]
    shown, rows = [], area.height
    for at in dict.fromkeys([*last_said, *reversed(pieces)]):
        if (rows := rows - len(pieces[at])) < 0:
            break
        shown.append(at)
    return [
        (remarks[at][0], not row, piece)
        for at in sorted(shown)
        for row, piece in enumerate(pieces[at])
    ]


def _draw_lines(canvas: Canvas, area: Rect, lines: Sequence[tuple[str, bool, str]]) -> None:
    for y, (name, is_first, piece) in enumerate(lines, area.y):
        canvas.text(area.x + 1, y, piece, BLACK if name else GREY)
        if is_first and piece.startswith(name):
            canvas.text(area.x + 1, y, name, BLUE)
