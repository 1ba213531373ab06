"""A row of cards, with the numbers that play them."""

from typing import Any

from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.cards import (
    CARD_HEIGHT,
    CARD_WIDTH,
    Point,
    card_area,
    draw_face,
    draw_gap,
)
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table.scene import Scene, Slot
from oneonta_tui.ui.widgets.prompt import digit_key


def slot_place(origin: Point, index: int) -> Point:
    return origin[0] + CARD_WIDTH * index, origin[1]


def draw_hand(
    canvas: Canvas,
    scene: Scene[Any],
    seat: int,
    origin: Point,
    *,
    numbered: bool,
    dimmed: bool = False,
    count: int | None = None,
) -> None:
    """A face-up hand, or only its first `count` cards while they are dealt."""
    view, pickable = scene.view, scene.pickable
    asked = None
    if scene.question and pickable and pickable.seat == seat:
        asked = {choice.key for choice in scene.question.choices}
    for index, card in enumerate(scene.slots[seat][:count]):
        at, key = slot_place(origin, index), digit_key(index + 1)
        is_held = card in view.hands[seat]
        if is_held:
            dim = dimmed if asked is None else key not in asked
            draw_face(canvas, at, card, view.ranking.is_trump(card), dim)
        else:
            draw_gap(canvas, at)
        canvas.target(card_area(at), Slot(seat, index))
        under = Rect(at[0] + 1, at[1] + CARD_HEIGHT, CARD_WIDTH - 2)
        if asked and key in asked:
            is_lifted = pickable is not None and pickable.lifted == index
            if scene.choice and scene.choice.key == key:
                canvas.centered(under, under.y, f"[{key}]", BLACK, YELLOW)
            elif is_lifted:
                canvas.centered(under, under.y, f"[{key}]", BLACK, AQUA)
            else:
                canvas.centered(under, under.y, f"[{key}]", YELLOW)
        elif numbered and is_held:
            canvas.centered(under, under.y, key, SILVER if asked else WHITE)
        else:
            continue
        canvas.target(under, Slot(seat, index))
