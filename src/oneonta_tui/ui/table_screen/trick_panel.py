"""The panel of the tricks so far, and one trick as a row of cards."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.cards.game import View
from oneonta_tui.cards.tricks import Trick
from oneonta_tui.ui.art.cards import card_area, draw_face, draw_gap, ink_of, use_pack
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.widgets.boxes import draw_box

_CHIP = 4  # The width of a card in the list of tricks.


def tricks_width(seats: int) -> int:
    return _CHIP * seats + 7


def draw_tricks(canvas: Canvas, scene: Scene[Any], area: Rect) -> None:
    """All of them in cards, or the last in cards beside a list, as far as there is room."""
    view, inside = scene.view, area.inset(1, 1)
    tricks = view.tricks if scene.is_scored else view.tricks[: _gone(scene)]
    seats, most = len(view.hands), view.rules.cards

    def cards_within(width: int, height: int) -> Size | None:
        def has_room(size: Size) -> bool:
            fits = seats * size.card_width <= width and size.card_height < height
            return fits and size.step < max(canvas.size.step, 1)

        size = canvas.size.fitting(has_room)
        return size if has_room(size) else None

    draw_box(canvas, area, LIME)
    canvas.centered(area, area.y, " Tricks ", WHITE)
    if size := cards_within(inside.width, pitch := inside.height // most):
        with canvas.drawing_at(size):
            for index in range(most):
                row = Rect(inside.x, inside.y + pitch * index, inside.width, pitch)
                draw_trick(
                    canvas, view, scene.names, tricks[index] if index < len(tricks) else None, row
                )
        return
    listed = tricks_width(seats) + 2
    if size := cards_within(inside.width - listed, inside.height):
        both = inside.middle(seats * size.card_width + listed + 4, inside.height)
        cards = Rect(both.x, both.y, both.width - listed, both.height)
        inside = Rect(cards.right, both.y, listed, both.height)
    elif size := cards_within(inside.width, inside.height - 1 - min(most, 4)):
        cards = Rect(inside.x, inside.y, inside.width, size.card_height + 1)
        inside = Rect(inside.x, cards.bottom + 1, inside.width, inside.height - cards.height - 1)
    if size:
        canvas.centered(area, area.y, " Last trick ", WHITE)
        with canvas.drawing_at(size):
            draw_trick(canvas, view, scene.names, tricks[-1] if tricks else None, cards)
    _draw_list(canvas, scene, tricks, inside)


def _draw_list(canvas: Canvas, scene: Scene[Any], tricks: Sequence[Trick], area: Rect) -> None:
    most, first = scene.view.rules.cards, max(len(tricks) - area.height, 0)
    pitch = 2 if area.height >= 2 * most - 1 else 1
    x = area.middle(_CHIP * len(scene.view.hands) + 9, 1).x
    for index in range(first, min(most, first + area.height)):
        trick = tricks[index] if index < len(tricks) else None
        row = Rect(x, area.y + pitch * (index - first), area.right - x)
        canvas.text(x, row.y, f"{index + 1:>2}", WHITE if trick else SILVER)
        _draw_listed(canvas, scene, trick, row)


def _gone(scene: Scene[Any]) -> int:
    last = scene.previous_trick
    return scene.view.tricks.index(last) + 1 if last else 0


def _draw_listed(canvas: Canvas, scene: Scene[Any], trick: Trick | None, row: Rect) -> None:
    if not trick:
        canvas.text(row.x + 3, row.y, " ·  " * len(scene.view.hands), SILVER)
        return
    x = row.x + 3
    for play in trick.plays:
        paper = YELLOW if play.seat == trick.winner else WHITE
        label = f"{scene.view.card_label(play.card):>3}"
        x = canvas.text(x, row.y, label, ink_of(play.card, canvas.look), paper) + 1
    room = row.right - x
    name = clipped(scene.names[trick.winner], room if room > 4 else 1)  # Or an initial.
    canvas.text(x, row.y, name, _ink(scene.view, trick.winner))


def draw_trick(
    canvas: Canvas, view: View, names: Sequence[str], trick: Trick | None, area: Rect
) -> None:
    """In the middle of `area`, with a name under each card."""
    use_pack(canvas, view.rules.pack)
    seats, size = len(view.hands), canvas.size
    row = area.middle(seats * size.card_width, size.card_height + 1)
    for index in range(seats):
        at = row.x + size.card_width * index, row.y
        if not trick or index >= len(trick.plays):
            draw_gap(canvas, at)
            continue
        play, card = trick.plays[index], card_area(canvas, at)
        draw_face(canvas, at, play.card, view.ranking.is_trump(play.card))
        name = clipped(names[play.seat], card.width - 2)
        if play.seat == trick.winner:
            canvas.centered(card, card.bottom, f" {name} ", BLACK, YELLOW)
        else:
            canvas.centered(card, card.bottom, name, _ink(view, play.seat))


def _ink(view: View, seat: int) -> int:
    rules = view.rules
    return YELLOW if rules.side(seat) == rules.side(view.seat) else AQUA
