"""Draws a hint: the expected points of every bid, or the sentence that goes with the cards."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.rules.game import Move
from oneonta_tui.text import decimal
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.cards import CARD_WIDTH
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, PINK, RED, SILVER, WHITE, YELLOW
from oneonta_tui.ui.layouts.oneonta import middle
from oneonta_tui.ui.layouts.oneonta.advice import explain
from oneonta_tui.ui.layouts.oneonta.questions import BidStep
from oneonta_tui.ui.layouts.oneonta.words import OneontaScene
from oneonta_tui.ui.table.hand_art import draw_advice

_CHART = Rect(1, 7, 78, 6)
_BASELINE = 10  # The first row below zero.
_ROWS_UP, _ROWS_DOWN = 3, 2


def draw(canvas: Canvas, scene: OneontaScene, hint: Decision) -> None:
    view = scene.view
    if view.bidding:
        _draw_chart(canvas, scene, hint)
        if not scene.question or scene.question.topic is not BidStep.TRICKS:
            _draw_other_bids(canvas, scene, hint)
    # The row of numbers under the hand that is not to play is free.
    draw_advice(canvas, 13 if view.to_move == view.seat else 7, explain(view, hint))


def _value_ink(hint: Decision, move: Move) -> int:
    assert hint.values
    return YELLOW if move == hint.move else WHITE if hint.values[move] >= 0 else PINK


def _draw_chart(canvas: Canvas, scene: OneontaScene, hint: Decision) -> None:
    assert hint.values
    canvas.fill(_CHART, BLACK)
    caption = (
        ["points", "to", "expect"] if scene.view.rules.solitaire else ["points", "over", "theirs"]
    )
    canvas.text(2, _CHART.y, "Hint:", YELLOW)
    for y, word in enumerate([*caption, "" if hint.exact else "(est.)"], _CHART.y + 1):
        canvas.text(2, y, word, SILVER)
    moves = [f"+{size}" for size in range(1, scene.view.rules.cards + 1)]
    # When every bid loses, bars rise from a line below the best, or all would look alike.
    best = max(hint.values[move] for move in moves)
    line = best - 3 if best < 0 else 0
    per_half_row = max(best - line, 3) / (2 * _ROWS_UP)
    canvas.text(2, _CHART.bottom - 1, "Bid", AQUA)
    for index, move in enumerate(moves):
        value = hint.values[move]
        column = Rect(9 + CARD_WIDTH * index, _BASELINE, CARD_WIDTH - 2)
        is_best = move == hint.move
        _draw_bar(canvas, column, (value - line) / per_half_row, YELLOW if is_best else None)
        y = _BASELINE - (value < line)
        canvas.centered(
            column, y, decimal(value, 2 if abs(value) < 9.995 else 1), _value_ink(hint, move)
        )
        label = f"{move} best" if is_best else move
        canvas.centered(column, _CHART.bottom - 1, label, YELLOW if is_best else AQUA)


def _draw_bar(canvas: Canvas, column: Rect, half_rows: float, ink: int | None) -> None:
    rising = half_rows >= 0
    halves = round(abs(half_rows))
    ink = ink or (LIME if rising else PINK if canvas.look.mono else RED)
    for row in range(min((halves + 1) // 2, _ROWS_UP if rising else _ROWS_DOWN)):
        y = _BASELINE - 1 - row if rising else _BASELINE + row
        if halves - 2 * row > 1:
            canvas.fill(Rect(column.x, y, column.width), ink)
        else:
            canvas.text(column.x, y, ("▄" if rising else "▀") * column.width, ink)
    if not rising and halves > 2 * _ROWS_DOWN:
        canvas.centered(column, _BASELINE + _ROWS_DOWN - 1, "▼▼▼", WHITE)


def _draw_other_bids(canvas: Canvas, scene: OneontaScene, hint: Decision) -> None:
    assert hint.values
    box = middle.area(scene)
    canvas.fill(box, BLACK)
    title = "Nulls and doubles" if scene.view.rules.doubling else "Nulls"
    canvas.centered(box, box.y + 1, title, SILVER)
    moves = [move for move in scene.view.legal if move[0] == "-"]
    moves += [move for move in scene.view.legal if move[0] == "+" and move.endswith("x2")]
    width = (box.width - 1) // 3
    for index, move in enumerate(moves):
        column, row = divmod(index, 4)
        x, y = box.x + (box.width - 3 * width) // 2 + width * column, box.y + 3 + row
        value = decimal(hint.values[move], 1 if width > 12 or abs(hint.values[move]) < 9.95 else 0)
        is_best = move == hint.move
        canvas.right(
            x + width - (6 if width > 12 else 5),
            y,
            move,
            *((BLACK, YELLOW) if is_best else (AQUA, BLACK)),
        )
        canvas.right(x + width, y, value, _value_ink(hint, move))
