"""Draws a hint and the unseen cards, over what the decision does not need."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.games.oneonta.board import middle, places
from oneonta_tui.games.oneonta.board.places import OneontaScene, Row
from oneonta_tui.games.oneonta.words import is_crowded
from oneonta_tui.text import decimal, percent
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, PINK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.hand_art import draw_advice

_HEADING_WIDTH, _TABLE_ROWS = 6, 6


def draw(canvas: Canvas, scene: OneontaScene, hint: Decision, under_unseen: bool) -> None:
    view, at, foot = scene.view, places.of(scene), _foot(scene)
    if under_unseen and is_crowded(scene) and not view.bidding:
        foot = Rect(foot.x, foot.y, foot.width, foot.height - 1)
    if not view.bidding or not hint.values:
        draw_advice(canvas, foot, scene.hint_text)
    elif len(scene.slots) > 1:  # The other hand is face up.
        draw_advice(canvas, foot, scene.hint_text)
        _draw_bids(canvas, scene, hint, at.band)
    else:
        row = at.other.area
        if not is_crowded(scene):  # Its numbers are free, but a crowd's names are not.
            row = Rect(row.x, min(row.y, at.other.labels), row.width, row.height + 1)
        _draw_bids(canvas, scene, hint, Rect(foot.x, row.y, foot.width, row.height))
        box = middle.area(scene)
        canvas.fill(box, BLACK)
        draw_advice(canvas, box, scene.hint_text, is_centred=True)


def unseen_row(scene: OneontaScene) -> Rect:
    """For a table with no room for a panel."""
    foot, table = _foot(scene), places.of(scene).table
    y = foot.bottom - 1 if is_crowded(scene) else _idle_row(scene).labels
    return Rect(table.x, y, table.width) if is_crowded(scene) else Rect(foot.x, y, foot.width)


def _idle_row(scene: OneontaScene) -> Row:
    at, view = places.of(scene), scene.view
    active = view.to_move if scene.asked_hand is None else scene.asked_hand
    return at.own if view.rules.exposed and active not in (view.seat, None) else at.other


def _foot(scene: OneontaScene) -> Rect:
    """The cards that are not to be played, below the line that names each of them."""
    table, cards = places.of(scene).table, _idle_row(scene).area
    left = table.x if is_crowded(scene) else min(cards.x, table.right - 67)
    return Rect(left, cards.y + 1, table.right - left, cards.height - 1)


def _draw_bids(canvas: Canvas, scene: OneontaScene, hint: Decision, area: Rect) -> None:
    """A column for each size of bid. Rows to spare go to bars."""
    values, rules = hint.values or {}, scene.view.rules
    canvas.fill(area, BLACK)
    pitch = min((area.width - _HEADING_WIDTH - 1) // rules.cards, 12)
    table = area.middle(_HEADING_WIDTH + pitch * rules.cards, area.height)
    sizes = range(1, rules.cards + 1)
    tricks = [f"+{size}" for size in sizes]
    nulls = [f"-{size}" for size in sizes if f"-{size}" in values]
    columns = [table.x + _HEADING_WIDTH + pitch * size for size in sizes]

    def style(move: Move, ink: int) -> tuple[int, int]:
        return (BLACK, YELLOW) if move == hint.move else (ink, BLACK)

    def name(move: Move) -> str:
        return f"►{move}" if move == hint.move else move

    def points(move: Move) -> str:
        return decimal(values[move], 2 if abs(values[move]) < 9.995 else 1)

    title = "Points to expect" if rules.solitaire else "Points over theirs"
    canvas.text(table.x, area.y, title + ("" if hint.exact else " (est.)"), YELLOW)
    end = max(table.right, min(table.x + 66, area.right))
    for move in reversed([move for move in values if move.endswith("x2")]):
        text = f"{name(move)} {points(move)}"
        canvas.right(end, area.y, text, *style(move, SILVER))
        end -= len(text) + 3
    rows = [("Tricks", tricks, name), ("Points", tricks, points)]
    if (chances := hint.chances) and area.height >= _TABLE_ROWS:
        rows.append(("Chance", tricks, lambda move: percent(chances[move], hint.exact).split()[-1]))
    rows += [("Null", nulls, name), ("Points", nulls, points)]
    for y, (heading, moves, cell) in enumerate(rows, area.bottom - len(rows)):
        canvas.text(table.x, y, heading, AQUA if cell is name else SILVER)
        for right, move in zip(columns, moves, strict=False):  # Capped nulls are fewer.
            ink = AQUA if cell is name else PINK if cell is points and values[move] < 0 else WHITE
            canvas.right(right, y, f"{cell(move):>5}", *style(move, ink))
    if (room := area.height - len(rows) - 1) >= 2:
        best = max(values[move] for move in tricks)
        low = min(best - 3, 0)  # When every bid loses, the bars must still tell them apart.
        for right, move in zip(columns, tricks, strict=True):
            halves = round(2 * room * (values[move] - low) / (best - low))
            for row in range((halves + 1) // 2):
                block = "█" if halves - 2 * row > 1 else "▄"
                ink = YELLOW if move == hint.move else LIME if values[move] > 0 else PINK
                canvas.right(right, area.y + room - row, block * 5, ink)
