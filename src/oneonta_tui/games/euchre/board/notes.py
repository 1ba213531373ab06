"""What is written around the hand: a hint, the unseen cards, or which cards are the bowers."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import SUIT_NAMES, card_label
from oneonta_tui.games.euchre.board import places
from oneonta_tui.games.euchre.rules.view import EuchreView, Phase
from oneonta_tui.games.euchre.words import move_label
from oneonta_tui.text import decimal
from oneonta_tui.ui.art.portraits import PORTRAIT_WIDTH
from oneonta_tui.ui.canvas import Canvas, Rect, wrapped
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.hand_art import draw_advice
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.unseen_panel import draw_unseen

_VALUES_KEY = ("Cards show the", "points expected.", "~ means about.")
_VALUES_WIDTH, _UNSEEN_WIDTH, _MOST_LINES = 23, 21, 3


def draw_notes(canvas: Canvas, scene: Scene[EuchreView], with_unseen: bool) -> None:
    view, at = scene.view, places.of(scene)
    slots = places.hand_slots(at, len(scene.slots[view.seat]))
    (left, top), right = slots[0], slots[-1][0] + at.size.card_width
    aside, bar = at.aside, _advice_area(scene) if scene.hint else None
    if bar and bar.y < aside.bottom and bar.bottom > aside.y:
        aside = Rect(aside.x, bar.bottom, aside.width, aside.bottom - bar.bottom)
    is_free = right <= aside.x or top >= aside.bottom  # Or the card picked up lies there.
    if with_unseen and is_free:
        x = min(aside.x, max(right + 1, aside.right - _UNSEEN_WIDTH))
        draw_unseen(canvas, Rect(x, aside.y, aside.right - x, aside.height), view)
    elif is_free and scene.hint and scene.hint.values and scene.asked_hand is not None:
        lines = _VALUES_KEY[: 2 if scene.hint.exact else 3]
        for y, line in enumerate(lines, aside.bottom - 3):
            canvas.text(aside.x, y, line, LIME)
    elif is_free and not bar and view.ranking.trump and scene.beat is not Beat.DEAL:
        _draw_bowers(canvas, view, aside)
    if not (scene.hint and bar):
        return
    if view.phase in (Phase.ORDER, Phase.CALL, Phase.THROW_IN):
        x, y = places.kitty(at)
        area = Rect(
            x + at.size.card_width + 2, y + (at.size.card_height - 5) // 2, _VALUES_WIDTH, 5
        )
        _draw_bid_values(canvas, view, scene.hint, area)
    if bar.bottom > top:  # The cards duck, so that the line which names them stays in view.
        canvas.paste(left, bar.bottom, [canvas.rows[top][left:right]])
    draw_advice(canvas, bar, scene.hint_text)


def _advice_area(scene: Scene[EuchreView]) -> Rect:
    """From the row over the hand down, and clear of South's portrait if the words allow."""
    at = places.of(scene)
    table, south, y = at.table, at.seats[0], at.hand[1] - 1
    left = south.portrait[0] + PORTRAIT_WIDTH * at.portrait_scale + 1
    if south.name[1] < y or len(wrapped(scene.hint_text, table.right - left - 2)) > _MOST_LINES:
        left = table.x
    lines = len(wrapped(scene.hint_text, table.right - left - 2))
    return Rect(left, y, table.right - left, min(lines, _MOST_LINES))


def _draw_bowers(canvas: Canvas, view: EuchreView, area: Rect) -> None:
    right, left = map(card_label, view.ranking.promoted)
    suit = SUIT_NAMES[view.ranking.trump or ""]
    lines = "  marks a trump.", f"{right} is highest,", f"then {left}: it is", f"now a {suit}."
    for y, line in enumerate(lines, area.y + 1):
        canvas.text(area.x, y, line, LIME)
    canvas.text(area.x, area.y + 1, "*", BLACK, YELLOW)


def _draw_bid_values(canvas: Canvas, view: EuchreView, hint: Decision, area: Rect) -> None:
    """A lone bid shares a row with its plain one."""
    values = hint.values or {}
    canvas.fill(area, BLACK)
    canvas.text(area.x + 1, area.y, "Points" if hint.exact else "Points, est.", SILVER)
    for y, move in enumerate([move for move in values if not move.endswith("alone")], area.y + 1):
        canvas.text(area.x + 1, y, move_label(view, move), AQUA)
        for end, each in ((area.right - 8, move), (area.right - 1, f"{move} alone")):
            if each in values:
                style = (BLACK, YELLOW) if each == hint.move else (WHITE, BLACK)
                canvas.right(end, y, decimal(values[each], 2), *style)
    if any(move.endswith("alone") for move in values):
        canvas.right(area.right - 1, area.y, "alone", SILVER)
