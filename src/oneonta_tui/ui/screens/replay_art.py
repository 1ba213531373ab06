"""Draws every hand of a deal face up, for two seats or for seven."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import SUIT_NAMES, Card, card_in, card_label
from oneonta_tui.cards.game import Move, State, View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.table.words import Words
from oneonta_tui.ui.art.cards import draw_face, ink_of, pale_ink_of
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.hand_art import slot_place


def draw_hands(
    canvas: Canvas,
    area: Rect,
    state: State,
    move: Move | None,
    names: Sequence[str],
    words: Words,
    players: int,
) -> None:
    """The cards of the latest trick are marked where they lie, and earlier ones are dimmed."""
    view = state.view(0)
    is_whole = not view.trick and view.tricks and move and card_in(move)
    plays = view.tricks[-1].plays if is_whole else view.trick
    marks = {
        play.card: "led" if at == 0 else ("2nd", "3rd", "4th", "5th", "6th", "7th")[at - 1]
        for at, play in enumerate(plays)
    }
    if is_whole:
        marks[view.ranking.winning(plays).card] = "WON"
    pitch = area.height // len(names)
    for seat, name in enumerate(names):
        y = area.y + pitch * seat
        facts = [words.bids_of(view, seat) if seat < players else "", f"won {view.won[seat]}"]
        held = state.view(seat).hand
        cards = in_order([*held, *view.played_by(seat)], view.ranking)
        is_roomy = pitch > canvas.size.card_height
        left = 8 if is_roomy else 24 if len(cards) < 9 else 19
        x = canvas.text(area.x, y, clipped(name, 16), YELLOW)
        if is_roomy:
            canvas.text(x + 2, y, ", ".join(filter(None, facts)), WHITE)
        else:
            canvas.text(area.x, y + 1, ", ".join(filter(None, facts))[: left - area.x - 1], WHITE)
        for index, card in enumerate(cards):
            trump, mark = view.ranking.is_trump(card), marks.get(card, "")
            is_gone = card not in held and not mark
            if is_roomy:
                at = slot_place(canvas.size, (left, y + 1), index)
                draw_face(canvas, at, card, trump, is_gone)
                _draw_mark(canvas, Rect(at[0] + 1, at[1] + 2, 5), mark)
            else:
                place = Rect(left + 6 * index, y, 5, max(pitch - 1, 1))
                _draw_small_face(canvas, place, card, trump, is_gone)
                _draw_mark(canvas, Rect(place.x, y + max(place.height - 1, 1), 5), mark)


def draw_trump_line(canvas: Canvas, x: int, y: int, view: View, names: Sequence[str]) -> None:
    trump = (
        f"{SUIT_NAMES[view.ranking.trump].title()}s are trump *"
        if view.ranking.trump
        else "No trump suit"
        if view.is_trump_settled
        else "Trump is not made yet"
    )
    x = canvas.text(x, y, f"{clipped(names[view.dealer], 16)} dealt", SILVER)
    if view.turned:
        x = canvas.text(x, y, " and turned ", SILVER)
        x = canvas.text(x, y, card_label(view.turned), pale_ink_of(view.turned, canvas.look))
    canvas.text(x, y, f". {trump}", LIME)


def _draw_small_face(canvas: Canvas, area: Rect, card: Card, trump: bool, is_gone: bool) -> None:
    label = f"{card_label(card):<4}{'*' if trump else ' '}"
    if is_gone:
        canvas.text(area.x, area.y, label, SILVER)
    else:
        canvas.fill(area, WHITE)
        canvas.text(area.x, area.y, label, ink_of(card, canvas.look))


def _draw_mark(canvas: Canvas, area: Rect, mark: str) -> None:
    if mark:
        canvas.text(area.x, area.y, f"{mark:^5}", BLACK, YELLOW if mark == "WON" else AQUA)
