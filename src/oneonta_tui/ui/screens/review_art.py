"""Draws the parts of a review."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.coach.review import Review, Verdict
from oneonta_tui.table.words import Words
from oneonta_tui.ui.art.cards import card_span, draw_back, draw_face, ink_of, pale_ink_of, use_pack
from oneonta_tui.ui.canvas import Canvas, Rect, Span, clipped, width_of
from oneonta_tui.ui.colors import (
    AQUA,
    BLACK,
    BLUE,
    GREY,
    LIME,
    WHITE,
    YELLOW,
)
from oneonta_tui.ui.layout import above, beside
from oneonta_tui.ui.screens.ledger import latest_bids
from oneonta_tui.ui.screens.trick_grid import grid_in
from oneonta_tui.ui.sizes import CLASSIC, Size
from oneonta_tui.ui.table_screen.hand_art import draw_value, slot_place
from oneonta_tui.ui.widgets.boxes import draw_panel

_LABEL_WIDTH, _SHEET_WIDTH, _SIDE_WIDTH, _LEAST_ROWS = 6, 48, 26, 11


class ReviewPlaces(Struct, frozen=True):
    size: Size  # Of the hand's cards.
    top: Rect
    sheet: Rect
    account: Rect
    tricks: Rect | None
    comment: Rect


def places_for(canvas: Canvas, final: View) -> ReviewPlaces:
    """The tricks go beside the sheet, or below it, or else down the whole side."""
    under_caption = above(canvas.stage.inset(1, 0), 1, 0)[1]
    lines = 3 if canvas.width < 120 else 2
    room = above(under_caption, under_caption.height - lines)[0]
    comment = Rect(canvas.stage.x, room.bottom, canvas.stage.width, lines)
    gap = int(canvas.height > CLASSIC.height)
    least = _SHEET_WIDTH + 2 + _SIDE_WIDTH
    width = max(least, min(room.width * 2 // 5, 96))
    size = _hand_size(canvas, room, final)
    top, lower = above(room, size.card_height, gap)
    left, aside = beside(lower, width)
    upper, under = above(lower, max(_LEAST_ROWS, min(lower.height - 6 * len(final.hands) - 2, 24)))
    if tricks := grid_in(canvas, aside, final):
        lower = left
    elif tricks := grid_in(canvas, under, final):
        lower = upper
    elif tricks := grid_in(canvas, beside(room, width)[1], final):
        room = beside(room, room.width - tricks.width - 3)[0]
        size, tricks = _hand_size(canvas, room, final), replace(tricks, x=room.right + 2)
        top, lower = above(room, size.card_height, gap)
    sheet, account = beside(lower, _SHEET_WIDTH + (lower.width - least) // 2)
    return ReviewPlaces(size, top, sheet, account, tricks, comment)


def _hand_size(canvas: Canvas, room: Rect, final: View) -> Size:
    width = room.width - _LABEL_WIDTH - (0 if final.is_solitaire else _SIDE_WIDTH + 1)
    height = min(room.height - _LEAST_ROWS - 1, room.height * 2 // 5)
    return canvas.size.fitting(
        lambda size: size.card_width * final.rules.cards <= width and size.card_height <= height
    )


def draw_own_hand(
    canvas: Canvas, area: Rect, review: Review, verdict: Verdict | None, names: Sequence[str]
) -> Rect:
    """The hand that the decision was made from, with what each card was worth then.
    Returns the room that is left."""
    view = verdict.view if verdict else review.deal.opening.view(review.final.seat)
    seat = view.to_move if verdict and view.to_move is not None else view.seat
    held = view.hands[seat] or ()
    label = ("YOUR", "HAND") if seat == view.seat else ("THE", "DUMMY")
    if seat == view.seat and names[seat] != "You":
        label = (clipped(names[seat].upper(), _LABEL_WIDTH), "")
    for y, word in enumerate(label, area.y + area.height // 2 - 1):
        canvas.text(area.x, y, word, YELLOW)
    cards = in_order([*held, *view.played_by(seat)], view.ranking)
    use_pack(canvas, view.rules.pack)
    backs = view.rules.cards * view.is_blind
    for index in range(backs):
        draw_back(canvas, slot_place(canvas.size, (area.x + _LABEL_WIDTH, area.y), index))
    for index, card in enumerate(cards):
        at = slot_place(canvas.size, (area.x + _LABEL_WIDTH, area.y), index)
        draw_face(canvas, at, card, view.ranking.is_trump(card), dim=card not in held)
        if verdict:
            draw_value(canvas, at, card, verdict.fair_advice)
    return beside(area, _LABEL_WIDTH + canvas.size.card_width * (len(cards) + backs), 0)[1]


def draw_caption(
    canvas: Canvas, verdict: Verdict, final: View, words: Words, names: Sequence[str]
) -> None:
    """The whole trick, or the bids so far, in the stage's first row."""
    view, row = verdict.view, canvas.stage.inset(1, 0)
    if verdict.is_card:
        title, trick = f"Trick {len(view.tricks) + 1}:", final.tricks[len(view.tricks)]
        said = [
            (
                seat,
                view.card_label(card) + " won" * (seat == trick.winner),
                pale_ink_of(card, canvas.look),
            )
            for seat, card in map(astuple, trick.plays)
        ]
    else:
        title = f"{view.card_label(view.turned)} turned up." if view.turned else "Bidding."
        seats = clockwise(view.dealer + 1, view.rules.players)
        most = 12 if len(seats) < 5 else 4
        said = [(at, latest_bids(words.bids_of(view, at), most), WHITE) for at in seats]
        said = [each for each in said if each[1]]
    taken = len(title) + sum(width_of(text) + 3 for _, text, _ in said)
    width = (row.width - taken) // max(len(said), 1)
    x = canvas.text(row.x, row.y, title, LIME)
    for seat, text, ink in said:
        name = (f"  {clipped(names[seat], width)} ", YELLOW if seat == view.seat else AQUA)
        x = canvas.spans(x, row.y, [name, (text, ink)])


def draw_moment(
    canvas: Canvas, room: Rect, verdict: Verdict, final: View, words: Words, names: Sequence[str]
) -> None:
    """The bids so far, or the whole trick, where the hand and the seats leave room for it."""
    view = verdict.view
    if view.is_solitaire or room.width < _SIDE_WIDTH or len(names) >= room.height:
        return
    width = min(max(room.width * 2 // 3, _SIDE_WIDTH), 40)
    area = Rect(room.right - width, room.y, width, room.height)
    pitch = 2 if 2 * len(names) < area.height else 1
    rows: dict[int, list[Span]] = {}
    if verdict.is_card:
        title, trick = f"Trick {len(view.tricks) + 1}", final.tricks[len(view.tricks)]
        for at, play in enumerate(trick.plays):
            notes = ["later"] * (at > len(view.trick)) + ["won"] * (play.seat == trick.winner)
            card, ink = card_span(play.card, view, canvas.look)
            rows[play.seat] = [(f"{card:5}", ink), (", ".join(notes), GREY)]
    else:
        title = f"{view.card_label(view.turned)} turned up" if view.turned else "Bidding"
        for seat in clockwise(view.dealer + 1, len(names)):
            said = latest_bids(words.bids_of(view, seat), width - 10)
            rows[seat] = [(said, BLACK) if said else ("dealer" * (seat == view.dealer), GREY)]
    draw_panel(canvas, area, title, WHITE)
    for at, (seat, spans) in enumerate(rows.items(), 1):
        y = area.y + pitch * at
        canvas.text(area.x + 1, y, clipped(names[seat], 8), BLUE)
        canvas.spans(area.x + 10, y, spans)


def draw_all_hands(
    canvas: Canvas, area: Rect, review: Review, words: Words, names: Sequence[str]
) -> None:
    view, deal = review.final, review.deal.deal
    canvas.fill(area, WHITE)
    in_two_columns = len(names) >= area.height
    pitch = 2 if 2 * len(names) < area.height else 1
    for seat, hand in enumerate(deal.hands):
        column, row = divmod(seat, area.height - 1)
        x, y = area.x + 1 + column * area.width // 2, area.y + pitch * row + pitch - 1
        canvas.text(x, y, clipped(names[seat], 5 if in_two_columns else 10), BLUE)
        cards = in_order(hand, view.ranking)
        if in_two_columns:
            canvas.spans(
                x + 6,
                y,
                [(f"{view.card_label(card):>3}", ink_of(card, canvas.look)) for card in cards],
            )
        else:
            for at, card in enumerate(cards):
                canvas.spans(x + 11 + 5 * at, y, [card_span(card, view, canvas.look)])
            if not view.is_solitaire:
                canvas.text(
                    x + 12 + 5 * len(cards), y, latest_bids(words.bids_of(view, seat), 19), GREY
                )

    def fact(label: str, cards: Sequence[Card]) -> list[Span]:
        shown = [(f"{view.card_label(card)} ", ink_of(card, canvas.look)) for card in cards]
        return [(f"{label}: ", GREY), *shown]

    # The first exchange goes in the last row, and the others beside the hands.
    swaps = [fact(*each) for each in words.exchanges(deal, review.deal.moves)]
    for y, spans in enumerate(swaps[1:], area.y):
        canvas.spans(area.right - 19, y, spans)
    turned = [fact("Turned up", [deal.turned])] if deal.turned else []
    facts = [span for spans in (*turned, *swaps[:1]) for span in (*spans, ("  ", GREY))]
    if not view.is_solitaire:
        facts += [("Dealer: ", GREY), (clipped(names[view.dealer], 16), BLUE)]
    canvas.spans(area.x + 1, area.bottom - 1, facts)
