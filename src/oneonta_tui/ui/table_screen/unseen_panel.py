"""The cards that the player has not yet seen, by suit."""

from oneonta_tui.cards.deck import JOKERS, SUIT_SYMBOLS, rank_label
from oneonta_tui.cards.game import View
from oneonta_tui.cards.knowledge import unseen_by_suit
from oneonta_tui.ui.art.cards import ink_of
from oneonta_tui.ui.canvas import Canvas, Rect, Span
from oneonta_tui.ui.colors import BLACK, BLUE, WHITE
from oneonta_tui.ui.widgets.boxes import draw_panel

UNSEEN_ROWS = 6  # The title, four suits, and jokers that belong to none.


def draw_unseen(canvas: Canvas, area: Rect, view: View) -> None:
    """A row for each suit, or all in one row if the area is no more."""
    if area.height == 1:
        canvas.fill(area, WHITE)
        line = [span for suit in _suits(canvas, view, " ") for span in (*suit, (" ", BLACK))]
        if _width(line) > area.width - 9:
            line = [span for suit in _suits(canvas, view, "") for span in (*suit, (" ", BLACK))]
        title = "Unseen: " * (_width(line) <= area.width - 9)
        canvas.spans(area.x + 1, area.y, [(title, BLUE), *line])
        return
    suits = _suits(canvas, view, " ")
    if max(map(_width, suits), default=0) > area.width - 1:
        suits = _suits(canvas, view, "")
    if has_title := area.height > len(suits):
        draw_panel(canvas, area, "Unseen", WHITE)
    else:
        canvas.fill(area, WHITE)
    for y, suit in enumerate(suits, area.y + has_title):
        canvas.spans(area.x + 1, y, suit)


def _width(spans: list[Span]) -> int:
    return sum(len(text) for text, _ in spans)


def _suits(canvas: Canvas, view: View, gap: str) -> list[list[Span]]:
    """A card that has changed its suit is written in full."""
    rows = []
    for suit, cards in unseen_by_suit(view).items():
        star = "*" if suit == view.ranking.trump else gap
        sign = f"{SUIT_SYMBOLS[suit]}{star}{gap}" if suit in SUIT_SYMBOLS else ""
        row = [(sign, ink_of(cards[0] if not sign else f"A{suit}", canvas.look))]
        for card in cards:
            is_plain = card[1] == suit and card not in JOKERS
            label = rank_label(card) + gap if is_plain else f"{view.card_label(card)} "
            row.append((label, ink_of(card, canvas.look)))
        rows.append(row if cards else [*row, (f"-{gap}", BLACK)])
    return rows
