"""Draws a hint: the expected points of every bid, or the sentence that goes with the cards."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.advice import explain
from oneonta_tui.games.oneonta.board import middle, places
from oneonta_tui.games.oneonta.board.places import OneontaScene
from oneonta_tui.games.oneonta.questions import BidStep
from oneonta_tui.games.oneonta.words import is_crowded
from oneonta_tui.text import decimal
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, PINK, RED, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.hand_art import draw_advice


def draw(canvas: Canvas, scene: OneontaScene, hint: Decision) -> None:
    view = scene.view
    if view.bidding:
        _draw_chart(canvas, scene, hint)
        if not scene.question or scene.question.topic is not BidStep.TRICKS:
            _draw_other_bids(canvas, scene, hint)
    # The row of numbers under the hand that is not to play is free.
    at = places.of(scene)
    is_own_free = view.to_move != view.seat or (view.bidding and at.size.is_short)
    y = (at.own if is_own_free else at.other).labels
    if is_crowded(scene) and not view.bidding and at.other.area.bottom == y < at.band.y - 1:
        y += 1  # The players' names stay in view.
    draw_advice(canvas, Rect(at.table.x, y, at.table.width), explain(scene.game, view, hint))


def _value_ink(hint: Decision, move: Move) -> int:
    assert hint.values
    return YELLOW if move == hint.move else WHITE if hint.values[move] >= 0 else PINK


def _draw_chart(canvas: Canvas, scene: OneontaScene, hint: Decision) -> None:
    assert hint.values
    at, cards = places.of(scene), scene.view.rules.cards
    top = at.other.area.y - 1
    chart = Rect(at.table.x, top, at.table.width, at.other.area.bottom - top)
    rows_up, rows_down = chart.height // 2, (chart.height - 1) // 2
    left = max(at.own.area.x + 1, chart.x + 8)
    pitch = min((at.own.area.width + 1) // cards, at.size.card_width)
    baseline = chart.y + rows_up  # The first row below the line.
    canvas.fill(chart, BLACK)
    caption = (
        ["points", "to", "expect"] if scene.view.rules.solitaire else ["points", "over", "theirs"]
    )
    canvas.text(at.gutter, chart.y, "Hint:", YELLOW)
    for y, word in enumerate([*caption, "" if hint.exact else "(est.)"], chart.y + 1):
        canvas.text(at.gutter, y, word, SILVER)
    moves = [f"+{tricks}" for tricks in range(1, scene.view.rules.cards + 1)]
    # When every bid loses, bars rise from a line below the best, or all would look alike.
    best = max(hint.values[move] for move in moves)
    line = best - 3 if best < 0 else 0
    per_half_row = max(best - line, 3) / (2 * rows_up)
    canvas.text(at.gutter, chart.bottom - 1, "Bid", AQUA)
    for index, move in enumerate(moves):
        value = hint.values[move]
        column = Rect(left + pitch * index, baseline, max(pitch - 2, 5))
        is_best = move == hint.move
        room = rows_up if value >= line else rows_down
        _draw_bar(canvas, column, room, (value - line) / per_half_row, YELLOW if is_best else None)
        y = baseline - (value < line)
        canvas.centered(
            column, y, decimal(value, 2 if abs(value) < 9.995 else 1), _value_ink(hint, move)
        )
        label = f"{move} best" if is_best else move
        canvas.centered(column, chart.bottom - 1, label, YELLOW if is_best else AQUA)


def _draw_bar(canvas: Canvas, column: Rect, room: int, half_rows: float, ink: int | None) -> None:
    rising = half_rows >= 0
    halves = round(abs(half_rows))
    ink = ink or (LIME if rising else PINK if canvas.look.mono else RED)
    for row in range(min((halves + 1) // 2, room)):
        y = column.y - 1 - row if rising else column.y + row
        if halves - 2 * row > 1:
            canvas.fill(Rect(column.x, y, column.width), ink)
        else:
            canvas.text(column.x, y, ("▄" if rising else "▀") * column.width, ink)
    if not rising and halves > 2 * room:
        canvas.centered(column, column.y + room - 1, "▼▼▼", WHITE)


def _draw_other_bids(canvas: Canvas, scene: OneontaScene, hint: Decision) -> None:
    assert hint.values
    canvas.fill(middle.area(scene), BLACK)
    box = middle.area(scene).middle(58, 8)
    title = "Nulls and doubles" if scene.view.rules.doubling else "Nulls"
    canvas.centered(box, box.y + 1, title, SILVER)
    moves = [move for move in scene.view.legal if move[0] == "-"]
    moves += [move for move in scene.view.legal if move[0] == "+" and move.endswith("x2")]
    width = (box.width - 1) // 3
    for index, move in enumerate(moves):
        column, row = divmod(index, 4)
        x, y = box.x + (box.width - 3 * width) // 2 + width * column, box.y + 3 + row
        value = decimal(hint.values[move], 1 if width > 12 or abs(hint.values[move]) < 9.95 else 0)
        style = (BLACK, YELLOW) if move == hint.move else (AQUA, BLACK)
        canvas.right(x + width - (6 if width > 12 else 5), y, move, *style)
        canvas.right(x + width, y, value, _value_ink(hint, move))
