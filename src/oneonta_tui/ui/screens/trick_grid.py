"""A deal's tricks as cards: a column for each trick, and a row for each seat."""

from collections.abc import Sequence

from oneonta_tui.cards.game import View
from oneonta_tui.ui.art.cards import card_area, draw_face, draw_gap, use_pack
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, BLACK, GREY, WHITE, YELLOW
from oneonta_tui.ui.sizes import Size

_NAMES_WIDTH = 8


def _cards_in(canvas: Canvas, room: Rect, view: View) -> Size:
    return canvas.size.fitting(lambda size: _fits(_extent(size, view), room))


def _extent(size: Size, view: View) -> tuple[int, int]:
    width = _NAMES_WIDTH + view.rules.cards * size.card_width
    return width, 1 + len(view.hands) * (size.card_height + 1)


def _fits(extent: tuple[int, int], room: Rect) -> bool:
    return extent[0] <= room.width and extent[1] <= room.height


def grid_in(canvas: Canvas, room: Rect, view: View) -> Rect | None:
    """Its place in the middle of `room`, or None if not even the smallest cards fit."""
    extent = _extent(_cards_in(canvas, room, view), view)
    return room.middle(*extent) if _fits(extent, room) else None


def draw_trick_grid(
    canvas: Canvas, area: Rect, view: View, names: Sequence[str], chosen: int | None = None
) -> None:
    use_pack(canvas, view.rules.pack)
    size = _cards_in(canvas, area, view)
    tops = [area.y + 1 + (size.card_height + 1) * seat for seat in range(len(view.hands))]
    for name, top in zip(names, tops, strict=False):
        canvas.text(area.x, top + size.card_height // 2, clipped(name, _NAMES_WIDTH - 1), YELLOW)
    with canvas.drawing_at(size):
        for index in range(view.rules.cards):
            x = area.x + _NAMES_WIDTH + size.card_width * index
            label, style = (
                (f"► {index + 1} ◄", (BLACK, YELLOW))
                if index == chosen
                else (f"{index + 1}", (WHITE,))
            )
            canvas.centered(card_area(canvas, (x, 0)), area.y, label, *style)
            trick = view.tricks[index] if index < len(view.tricks) else None
            cards = {play.seat: play.card for play in trick.plays} if trick else {}
            for seat, top in enumerate(tops):
                if not trick or seat not in cards:
                    draw_gap(canvas, (x, top), GREY)
                    continue
                draw_face(canvas, (x, top), cards[seat], view.ranking.is_trump(cards[seat]))
                card, has_led = card_area(canvas, (x, top)), trick.plays[0].seat == seat
                if seat == trick.winner:
                    mark = ("led WON" if size.step else "L WON") if has_led else " WON "
                    canvas.centered(card, card.bottom, mark, BLACK, YELLOW)
                elif has_led:
                    canvas.centered(card, card.bottom, "led", AQUA)
