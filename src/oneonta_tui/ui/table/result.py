"""The panel that explains a finished deal, and a finished game."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.coach.review import Account
from oneonta_tui.play.seat import Unranked
from oneonta_tui.rules.game import View
from oneonta_tui.text import decimal
from oneonta_tui.ui.canvas import Canvas, Rect, Span, width_of
from oneonta_tui.ui.colors import BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table.placing import Placing
from oneonta_tui.ui.table.scene import Layout, Scene
from oneonta_tui.ui.widgets.boxes import draw_panel

_PANEL_WIDTH = 56


def draw_result(
    canvas: Canvas,
    scene: Scene[Any],
    layout: Layout,
    account: Account | None,
    placing: Placing | None,
    number: int | None,
    unranked: Sequence[Unranked],
) -> None:
    """`account` is the whole game's once it is over, and None while the coach still thinks."""
    lines = [*layout.deal_result(scene), []]
    title = f"{scene.game.deal_word.title()} {scene.view.number}"
    banner = len(lines)
    if scene.view.winners:
        title = f"The {scene.game.game_word} is over"
        if number is not None and number < 2**128:
            title = f"{scene.game.game_word.title()} no. {number}" + " is over" * (number < 10**12)
        lines += [[(layout.verdict(scene), BLACK)], *(placing.lines if placing else ())]
        if unranked and not placing:
            lines[banner - 1] = [(f"Not ranked: {unranked[0].value}.", SILVER)]
    lines += _account_lines(account, scene.view)
    free = layout.result_area(canvas.size)
    if placing:
        area = placing.draw_table(canvas, free)
    else:
        height = min(len(lines) + 3, free.height)
        area = panel_in(free, height)
    if len(lines) >= area.height:
        # With seven players one line must go: the blank one, or else what best play expects.
        spare = len(lines) - 2 if lines[banner - 1] else banner - 1
        banner -= spare < banner
        del lines[spare]
    draw_panel(canvas, area, title)
    top = area.y + 1 + (area.height - 1 - len(lines)) // 2
    if scene.view.winners:
        canvas.fill(Rect(area.x + 1, top + banner, area.width - 2), YELLOW)
    draw_centered_lines(canvas, area, top, lines)


def panel_in(free: Rect, height: int) -> Rect:
    width = min(free.width, _PANEL_WIDTH)
    return Rect(
        free.x + (free.width - width) // 2, free.y + (free.height - height) // 2, width, height
    )


def draw_centered_lines(
    canvas: Canvas, area: Rect, top: int, lines: Sequence[Sequence[Span]]
) -> None:
    for y, spans in enumerate(lines, top):
        width = sum(width_of(text) for text, _ in spans)
        canvas.spans(area.x + (area.width - width) // 2, y, spans)


def _account_lines(account: Account | None, view: View) -> list[list[Span]]:
    if not (view.tricks or view.winners):
        return []
    if not account:
        return [[("The coach is weighing your play...", SILVER)], []]
    about = "" if account.exact else "about "
    start = "In all, best play expects" if view.winners else "Best play expects"
    if not view.is_solitaire:
        span = "in all" if view.winners else "this time"
        start = f"Your lead {span}: {decimal(account.result, 1)}. Best play expects"
    return [
        [(f"{start} {about}", SILVER), (decimal(account.expected, 1), WHITE)],
        [
            ("Your skill ", SILVER),
            (decimal(account.skill, 1), WHITE),
            (", luck ", SILVER),
            (decimal(account.luck, 1), WHITE),
        ],
    ]
