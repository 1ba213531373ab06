"""Draws Show me: the imagined hands, and under them the two ways."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.game import State, View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.table.coaching.show_me import Showing, Way
from oneonta_tui.table.words import Words
from oneonta_tui.ui.art.cards import card_span
from oneonta_tui.ui.canvas import Canvas, Rect, clipped, wrapped
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, GREY, LIME, PINK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.layout import above, beside
from oneonta_tui.ui.screens.ledger import latest_bids
from oneonta_tui.ui.screens.replay_art import draw_hands
from oneonta_tui.ui.table_screen.hand_art import draw_advice
from oneonta_tui.ui.table_screen.trick_panel import draw_trick
from oneonta_tui.ui.widgets.boxes import draw_panel

_SHEET_ROWS = 5  # Besides the tricks: the title, names, bids, and two for the result.
_NUMBER_WIDTH = 3


def draw_showing(
    canvas: Canvas, showing: Showing, view: View, names: Sequence[str], words: Words, trick: int
) -> None:
    """Up to this trick. Spare rows go to the reason, then the trick's cards, then the hands'."""
    room, seats = canvas.stage.inset(1, 0), len(view.hands)
    half, rows = (room.width - 2) // 2, _SHEET_ROWS + view.rules.cards - len(view.tricks)
    spare = room.height - rows - seats
    if spare >= (lines := len(wrapped(showing.reason, room.width - 2))):
        draw_advice(canvas, room, showing.reason)
        lines += spare > lines + 1
        room, spare = above(room, room.height - lines, 0)[0], spare - lines
    gap = int(spare > 0)
    spare -= gap

    size = canvas.size.fitting(
        lambda size: seats * size.card_width <= half and size.card_height + 2 <= spare // 3
    )
    has_cards = seats * size.card_width <= half and size.card_height + 2 <= spare
    cards = (size.card_height + 2) * has_cards
    top, lower = above(room, seats + spare - cards, gap)
    across = max(top.width // max(7 * view.rules.cards + 2, 22 + 6 * view.rules.cards), 1)
    if top.height >= 6 * -(-seats // across):
        labels = [
            f"{clipped(name, 5)}, imagined" if hand is None else name
            for name, hand in zip(names, view.hands, strict=False)
        ]
        draw_hands(canvas, top, showing.fork, None, labels, (), words)
    else:
        _list_hands(canvas, top, showing.fork, view, names)
    ways = (showing.best, "Best", LIME), (showing.other, "Instead", PINK)
    for area, (way, label, paper) in zip(beside(lower, half), ways, strict=True):
        sheet, under = above(area, rows)
        fits = len(label) + len(way.deed) + 4 <= sheet.width
        deed = way.deed if fits else words.full_label(view, way.move)
        draw_panel(canvas, sheet, f"{label}: {deed}", WHITE)
        _draw_tricks(canvas, sheet, way, view, names, words, trick)
        canvas.fill(Rect(sheet.x, sheet.bottom - 2, sheet.width, 2), paper)
        canvas.centered(sheet, sheet.bottom - 2, clipped(way.summary, sheet.width), BLACK)
        canvas.centered(sheet, sheet.bottom - 1, way.score, BLACK)
        if has_cards and trick < len(way.final.tricks):
            with canvas.drawing_at(size):
                draw_trick(canvas, way.final, names, way.final.tricks[trick], under)


def _list_hands(canvas: Canvas, area: Rect, fork: State, view: View, names: Sequence[str]) -> None:
    seats = len(view.hands)
    pitch = 2 if area.height > 2 * seats else 1
    canvas.fill(area, WHITE)
    block = area.middle(76, pitch * (seats - 1) + 1)
    for seat in range(seats):
        y = block.y + pitch * seat
        canvas.text(block.x + 1, y, clipped(names[seat], 10), BLUE)
        for at, card in enumerate(in_order(fork.view(seat).hand, view.ranking)):
            canvas.text(block.x + 12 + 5 * at, y, *card_span(card, view, canvas.look))
        if fork.view(seat).is_blind:
            canvas.text(block.x + 13, y, "face down, until trump is named", GREY)
        canvas.right(block.right - 1, y, "imagined" * (view.hands[seat] is None), GREY)


def _from_the_fork(way: Way, width: int) -> str:
    """The mark is for the first, so it is the later bids that go when room is short."""
    first, *later = way.own_bids
    if len(first) > width and (card := card_in(way.move)):
        return way.final.card_label(card)
    while later and len(", ".join((first, *later))) > width:
        later.pop()
    return ", ".join((first, *later))


def _draw_tricks(
    canvas: Canvas,
    sheet: Rect,
    way: Way,
    view: View,
    names: Sequence[str],
    words: Words,
    latest: int,
) -> None:
    final, first = way.final, len(view.tricks)
    column = min((sheet.width - _NUMBER_WIDTH) // len(view.hands), 16)
    left = sheet.middle(_NUMBER_WIDTH + column * len(view.hands), 1).x
    starts = [left + _NUMBER_WIDTH + column * seat for seat in range(len(view.hands))]
    for seat, x in enumerate(starts):
        canvas.text(x, sheet.y + 1, clipped(names[seat], column - 1), BLUE)
        bids = words.bids_of(final, seat) if seat < view.rules.players else []
        width = max(column - 1, 4)
        if seat == view.seat and way.own_bids:
            bids = [_from_the_fork(way, width)]
        canvas.text(x, sheet.y + 2, latest_bids(bids, width), GREY)
    if way.own_bids:
        canvas.text(starts[view.seat] - 1, sheet.y + 2, "►", BLACK, AQUA)
    for y, index in enumerate(range(first, len(final.tricks)), sheet.y + 3):
        canvas.target(Rect(sheet.x, y, sheet.width), index)
        canvas.text(left, y, f"{index + 1:>2}", BLACK, SILVER if index == latest else WHITE)
        trick = final.tricks[index]
        for play in trick.plays if index <= latest else ():
            x, has_won = starts[play.seat], play.seat == trick.winner
            label, ink = card_span(play.card, final, canvas.look)
            canvas.text(x, y, label, ink, YELLOW if has_won else WHITE)
            notes = ["led"] * (play is trick.plays[0]) + ["won"] * has_won
            initials = "".join(note[0].upper() for note in notes)
            said = " " + " ".join(notes) if column > 12 else initials[4 - column :]
            if column > 4:
                canvas.text(x + 4, y, said, GREY)
            elif has_won:  # In the place of a trump's star.
                canvas.text(x + 3, y, "W", BLACK)
            if play.card == way.move:
                canvas.text(x - label.startswith("10"), y, "►", BLACK, AQUA)
