"""The panel that explains a finished deal, and a finished game."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.cards.game import View
from oneonta_tui.coach.review import Account
from oneonta_tui.table.coaching.review_words import percentage
from oneonta_tui.table.news import DailyResult
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.text import decimal
from oneonta_tui.ui.canvas import Canvas, Rect, Span, width_of, wrapped
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.narration import deal_result
from oneonta_tui.ui.table_screen.scene import Scene, board_of
from oneonta_tui.ui.widgets.boxes import draw_panel
from oneonta_tui.ui.widgets.daily_card import draw_daily_card
from oneonta_tui.ui.widgets.score_table import draw_score_table

_PANEL_WIDTH = 56
_SCORES_WIDTH = 41
_MEANINGS = "Skill is what slips gave away. Luck is the rest.", "Skill: slips. Luck: the rest."
_TOO_LONG_TO_SHOW = 10**12  # As is the unguessable seed of a shared game. Its record has it.


def draw_result(canvas: Canvas, scene: Scene[Any], table: Table) -> None:
    view, free = scene.view, board_of(scene.game).result_area(scene)
    results = table.results if view.winners else None
    high_scores = results.high_scores if results else None
    account = table.coaching.account(view)
    width = min(free.width, _PANEL_WIDTH) if high_scores is None else free.width - _SCORES_WIDTH - 1
    above, below = _fitted(deal_result(scene), width), _account_lines(account, view)
    if table.has_rival and not view.winners:
        above = [*above, *_rival_lines(table, view)]
        below = below if len(above + below) < free.height else []
    verdict: list[Sequence[Span]] = []
    ranking: list[Sequence[Span]] = []
    if results or (view.winners and view.watching):
        verdict = _fitted([[(words_of(scene.game).verdict(scene), BLACK)]], width)
        if results and results.ranking:
            ranking.append([(results.ranking, AQUA if results.place else SILVER)])
    spare = free.height - 1 - len(above + verdict + ranking + below)
    if below and (accuracy := percentage(account)):
        if spare > 0:
            below.append([("Accuracy ", SILVER), (accuracy, WHITE)])
        else:
            below[-1] = [*below[-1], (". Accuracy ", SILVER), (accuracy, WHITE)]
    if below and account and spare > 1:
        meaning = next((each for each in _MEANINGS if len(each) < width), _MEANINGS[-1])
        below.insert(2, [(meaning, SILVER)])
    if len(above + verdict + ranking + below) < free.height - 1:
        above.append([])
    if below and len(above + verdict + ranking + below) >= free.height:
        del below[0]  # With seven players there is no room for what the cards promise.
    lines = above + verdict + ranking + below
    if results and high_scores is not None:
        scores = Rect(free.right - _SCORES_WIDTH, free.y, _SCORES_WIDTH, free.height)
        draw_score_table(canvas, scores, high_scores, results.score)
        area = Rect(free.x, free.y, width, free.height)
    else:
        area = panel_in(free, min(len(lines) + 3, free.height))
    draw_panel(canvas, area, _title(scene, table.number))
    top = area.y + 1 + (area.height - 1 - len(lines)) // 2
    if verdict:
        canvas.fill(Rect(area.x + 1, top + len(above), area.width - 2, len(verdict)), YELLOW)
    draw_centered_lines(canvas, area, top, lines)


def _fitted(lines: Sequence[Sequence[Span]], width: int) -> list[Sequence[Span]]:
    """People's names can make a sentence wider than the panel."""
    fitted: list[Sequence[Span]] = []
    for line in lines:
        if len(line) == 1 and width_of(line[0][0]) > width - 2:
            text, ink = line[0]
            fitted += [[(piece, ink)] for piece in wrapped(text, width * 3 // 4)]
        else:
            fitted.append(line)
    return fitted


def draw_daily(canvas: Canvas, scene: Scene[Any], daily: DailyResult) -> None:
    """In the place of the high scores."""
    free = board_of(scene.game).result_area(scene)
    area = Rect(free.right - _SCORES_WIDTH, free.y, _SCORES_WIDTH, free.height)
    draw_panel(canvas, area, "The daily deal")
    draw_daily_card(canvas, area, area.y + 2, daily)


def _title(scene: Scene[Any], number: int | None) -> str:
    game = scene.game
    if not scene.view.winners:
        return f"{game.deal_word.title()} {scene.view.shown_number}"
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


def _rival_lines(table: Table, view: View) -> list[Sequence[Span]]:
    comparison = table.comparison(view)
    if not comparison:
        return [[("The expert is playing these cards...", SILVER)], []]
    return [[(comparison.latest, YELLOW)], [(comparison.standing, AQUA)]]


def _account_lines(account: Account | None, view: View) -> list[Sequence[Span]]:
    if view.watching or not (view.tricks or view.winners):
        return []
    if not account:
        return [[("The coach is weighing your play...", SILVER)], []]
    about = "" if account.exact else "about "
    start = "In all, the cards promise" if view.winners else "The cards promise"
    if not view.is_solitaire:
        whose = "Total margin" if view.winners else "Your margin"
        start = f"{whose}: {_tenths(account.result)}. The cards promise"
    skill, luck = _tenths(account.skill), _tenths(account.luck)
    return [
        [(f"{start} {about}", SILVER), (_tenths(account.expected), WHITE)],
        [("Your skill ", SILVER), (skill, WHITE), (", luck ", SILVER), (luck, WHITE)],
    ]


def _tenths(points: float) -> str:
    """Rounded as the high scores round, which keep hundredths."""
    return decimal(round(points, 2), 1)
