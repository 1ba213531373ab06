"""The panel that explains a finished deal, and a finished game."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.cards.game import View
from oneonta_tui.coach.review import Account
from oneonta_tui.play.seat import Unranked
from oneonta_tui.table.words import words_of
from oneonta_tui.text import decimal
from oneonta_tui.ui.canvas import Canvas, Rect, Span, width_of
from oneonta_tui.ui.colors import BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.high_score_entry import Placing
from oneonta_tui.ui.table_screen.narration import deal_result
from oneonta_tui.ui.table_screen.scene import Scene, board_of
from oneonta_tui.ui.widgets.boxes import draw_panel

_PANEL_WIDTH = 56
_TOO_LONG_TO_SHOW = 10**40


def draw_result(
    canvas: Canvas,
    scene: Scene[Any],
    account: Account | None,
    placing: Placing | None,
    number: int | None,
    unranked: Sequence[Unranked],
) -> None:
    """`account` is the whole game's once it is over, and None while the coach still thinks."""
    view, free = scene.view, board_of(scene.game).result_area(canvas.size)
    above, below = deal_result(scene), [*_account_lines(account, view)]
    verdict: list[Sequence[Span]] = (
        [[(words_of(scene.game).verdict(scene), BLACK)]] if view.winners else []
    )
    if placing:
        below = [*placing.lines, *below]
    if view.winners and unranked and not placing:
        above.append([(f"Not ranked: {unranked[0].value}.", SILVER)])
    elif len(above + verdict + below) < free.height - 1:
        above.append([])
    if len(above + verdict + below) >= free.height:
        del below[0]  # With seven players there is no room for what best play expects.
    lines = above + verdict + below
    if placing:
        area = placing.draw_table(canvas, free)
    else:
        area = panel_in(free, min(len(lines) + 3, free.height))
    draw_panel(canvas, area, _title(scene, number))
    top = area.y + 1 + (area.height - 1 - len(lines)) // 2
    if verdict:
        canvas.fill(Rect(area.x + 1, top + len(above), area.width - 2), YELLOW)
    draw_centered_lines(canvas, area, top, lines)


def _title(scene: Scene[Any], number: int | None) -> str:
    game = scene.game
    if not scene.view.winners:
        return f"{game.deal_word.title()} {scene.view.number}"
    if number is None or number >= _TOO_LONG_TO_SHOW:
        return f"The {game.game_word} is over"
    named = f"{game.game_word.title()} no. {number}"
    return f"{named} is over" if len(named) < 24 else named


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


def _account_lines(account: Account | None, view: View) -> list[Sequence[Span]]:
    if not (view.tricks or view.winners):
        return []
    if not account:
        return [[("The coach is weighing your play...", SILVER)], []]
    about = "" if account.exact else "about "
    start = "In all, best play expects" if view.winners else "Best play expects"
    if not view.is_solitaire:
        whose = "Total margin" if view.winners else "Your margin"
        start = f"{whose}: {_tenths(account.result)}. Best play expects"
    skill, luck = _tenths(account.skill), _tenths(account.luck)
    return [
        [(f"{start} {about}", SILVER), (_tenths(account.expected), WHITE)],
        [("Your skill ", SILVER), (skill, WHITE), (", luck ", SILVER), (luck, WHITE)],
    ]


def _tenths(points: float) -> str:
    """Rounded as the high scores round, which keep hundredths."""
    return decimal(round(points, 2), 1)
