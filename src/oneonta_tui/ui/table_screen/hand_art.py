"""A row of cards, with the numbers that play them."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import Card, card_in
from oneonta_tui.table.questions import digit_key
from oneonta_tui.text import decimal
from oneonta_tui.ui.art.cards import Point, card_area, draw_face, draw_gap, stamp
from oneonta_tui.ui.canvas import Canvas, Rect, width_of, wrapped
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.scene import Scene, Slot


def slot_place(size: Size, origin: Point, index: int) -> Point:
    return origin[0] + size.card_width * index, origin[1]


def draw_value(canvas: Canvas, at: Point, card: Card, advice: Decision) -> None:
    """The expected points of playing or discarding a card, if that is a choice, written on it."""
    move = next((move for move in advice.values or () if card_in(move) == card), None)
    if not move or not advice.values:
        return
    value = advice.values[move]
    text = (
        decimal(value, 2 if abs(value) < 9.995 else 1)
        if advice.exact
        else decimal(value, 1 if abs(value) < 9.95 else 0) + "~"
    )
    is_best = move == advice.move
    stamp(canvas, at, text, YELLOW if is_best else AQUA, 1)
    area = card_area(canvas, at)
    if is_best and canvas.size.step < 2 and canvas.look.front != "jumbo":
        stamp(canvas, at, "best", YELLOW, -1)
    elif is_best and canvas.size.step >= 2:
        canvas.right(area.right - 2, area.y, "best", BLACK, YELLOW)
    elif is_best:
        canvas.text(area.x, area.bottom - 1, "►", BLACK, YELLOW)
        canvas.text(area.right - 1, area.bottom - 1, "◄", BLACK, YELLOW)


def draw_advice(
    canvas: Canvas, room: Rect, text: str, ink: int = YELLOW, is_centred: bool = False
) -> None:
    """At the foot of `room`, in no more of its rows than are needed."""
    lines = wrapped(text, room.width - 2)[: room.height]
    box = Rect(room.x, room.bottom - len(lines), room.width, len(lines))
    if is_centred:
        box = room.middle(box.width, box.height)
    canvas.fill(box, BLACK)
    x = box.inset(1, 0).middle(max([76, *map(width_of, lines)]), 1).x
    for y, line in enumerate(lines, box.y):
        canvas.text(x, y, line, ink)


def draw_hand(
    canvas: Canvas,
    scene: Scene[Any],
    seat: int,
    places: Sequence[Point],
    *,
    numbered: bool,
    waiting: bool = False,
    count: int | None = None,
    numbers_above: bool = False,
) -> None:
    """A face-up hand, or only its first `count` cards while they are dealt."""
    view = scene.view
    asked = None
    if scene.question and scene.asked_hand == seat:
        asked = {choice.key for choice in scene.question.choices}
    lifted = scene.question.topic if scene.question else None
    for index, card in enumerate(scene.slots[seat][:count]):
        at, key = places[index], digit_key(index + 1)
        is_held = card in view.hands[seat]
        if is_held:
            dim = asked is not None and key not in asked
            draw_face(canvas, at, card, view.ranking.is_trump(card), dim, waiting and not asked)
            if scene.hint:
                draw_value(canvas, at, card, scene.hint)
            if Slot(seat, index) in (scene.grabbed, lifted):
                stamp(canvas, at, "◄ ►", AQUA)
            elif isinstance(lifted, tuple) and card in lifted:
                stamp(canvas, at, "SWAP", YELLOW)
        else:
            draw_gap(canvas, at)
        area = card_area(canvas, at)
        canvas.target(area, Slot(seat, index))
        under = Rect(area.x + 1, area.y - 1 if numbers_above else area.bottom, area.width - 2)
        if asked and key in asked:
            if scene.choice and scene.choice.key == key:
                canvas.centered(under, under.y, f"[{key}]", BLACK, YELLOW)
            else:
                canvas.centered(under, under.y, f"[{key}]", YELLOW)
        elif numbered and is_held:
            canvas.centered(under, under.y, key, SILVER if asked else WHITE)
        else:
            continue
        canvas.target(under, Slot(seat, index))
