"""Draws the parts of a review."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.cards.deck import card_in, card_label, find_card
from oneonta_tui.cards.game import Move, View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.coach.review import Review, Verdict
from oneonta_tui.table.words import Words
from oneonta_tui.text import decimal
from oneonta_tui.ui.art.cards import card_span, draw_face, ink_of
from oneonta_tui.ui.canvas import Canvas, Rect, Span, clipped
from oneonta_tui.ui.colors import (
    AQUA,
    BLACK,
    BLUE,
    GREY,
    LIME,
    PINK,
    RED,
    SILVER,
    WHITE,
    YELLOW,
)
from oneonta_tui.ui.layout import above, beside
from oneonta_tui.ui.screens.trick_grid import grid_in
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.hand_art import draw_value, slot_place
from oneonta_tui.ui.widgets.boxes import draw_panel
from oneonta_tui.ui.widgets.scroll import Scroll

_LABEL_WIDTH, _SHEET_WIDTH, _SIDE_WIDTH, _LEAST_ROWS = 6, 48, 26, 13


class ReviewPlaces(Struct, frozen=True):
    size: Size  # Of the hand's cards.
    top: Rect
    sheet: Rect
    account: Rect
    tricks: Rect | None


def places_for(canvas: Canvas, final: View) -> ReviewPlaces:
    """The tricks go beside the sheet, or below it, or else down the whole side."""
    room = above(canvas.stage.inset(1, 0), canvas.stage.height - 1)[0]
    least = _SHEET_WIDTH + 2 + _SIDE_WIDTH
    width = max(least, min(room.width * 2 // 5, 96))
    size = _hand_size(canvas, room, final)
    top, lower = above(room, size.card_height)
    left, aside = beside(lower, width)
    upper, under = above(lower, max(_LEAST_ROWS, min(lower.height - 6 * len(final.hands) - 2, 24)))
    if tricks := grid_in(canvas, aside, final):
        lower = left
    elif tricks := grid_in(canvas, under, final):
        lower = upper
    elif tricks := grid_in(canvas, beside(room, width)[1], final):
        room = beside(room, room.width - tricks.width - 3)[0]
        size, tricks = _hand_size(canvas, room, final), replace(tricks, x=room.right + 2)
        top, lower = above(room, size.card_height)
    sheet, account = beside(lower, _SHEET_WIDTH + (lower.width - least) // 2)
    return ReviewPlaces(size, top, sheet, account, tricks)


def _hand_size(canvas: Canvas, room: Rect, final: View) -> Size:
    width = room.width - _LABEL_WIDTH - (0 if final.is_solitaire else _SIDE_WIDTH + 1)
    height = min(room.height - _LEAST_ROWS - 1, room.height * 2 // 5)
    return canvas.size.fitting(
        lambda size: size.card_width * final.rules.cards <= width and size.card_height <= height
    )


def draw_own_hand(canvas: Canvas, area: Rect, review: Review, verdict: Verdict | None) -> Rect:
    """The hand that the decision was made from, with what each card was worth then.
    Returns the room that is left."""
    view = verdict.view if verdict else review.deal.opening.view(review.final.seat)
    seat = view.to_move if verdict and view.to_move is not None else view.seat
    held = view.hands[seat] or ()
    label = ("YOUR", "HAND") if seat == view.seat else ("THE", "DUMMY")
    for y, word in enumerate(label, area.y + area.height // 2 - 1):
        canvas.text(area.x, y, word, YELLOW)
    cards = in_order([*held, *view.played_by(seat)], view.ranking)
    for index, card in enumerate(cards):
        at = slot_place(canvas.size, (area.x + _LABEL_WIDTH, area.y), index)
        draw_face(canvas, at, card, view.ranking.is_trump(card), dim=card not in held)
        if verdict:
            draw_value(canvas, at, card, verdict.fair_advice)
    return beside(area, _LABEL_WIDTH + canvas.size.card_width * len(cards), 0)[1]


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
            card, ink = card_span(play.card, view.ranking, canvas.look)
            rows[play.seat] = [(f"{card:5}", ink), (", ".join(notes), GREY)]
    else:
        title = f"{card_label(view.turned)} turned up" if view.turned else "Bidding"
        for seat in clockwise(view.dealer + 1, len(names)):
            said = words.bids_of(view, seat)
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
                x + 6, y, [(f"{card_label(card):>3}", ink_of(card, canvas.look)) for card in cards]
            )
        else:
            for at, card in enumerate(cards):
                canvas.spans(x + 11 + 5 * at, y, [card_span(card, view.ranking, canvas.look)])
            if not view.is_solitaire:
                canvas.text(x + 12 + 5 * len(cards), y, words.bids_of(view, seat), GREY)
    discards = [card_in(move) for move in review.deal.moves if not find_card(move)]
    facts: list[Span] = []
    for label, each in [("Turned up", deal.turned), *(("Discarded", c) for c in discards)]:
        if each:
            facts += [(f"{label}: ", GREY), (f"{card_label(each)}   ", ink_of(each, canvas.look))]
    if not view.is_solitaire:
        facts += [("Dealer: ", GREY), (clipped(names[view.dealer], 16), BLUE)]
    canvas.spans(area.x + 1, area.bottom - 1, facts)


def draw_sheet(canvas: Canvas, area: Rect, review: Review, words: Words, selected: int) -> None:
    draw_panel(canvas, area, "", WHITE)
    canvas.text(
        area.x, area.y, f"{'  #  Led  You       Best':<{area.width - 11}}Given away ", WHITE
    )
    scroll = Scroll(len(review.verdicts), area.height - 2)
    scroll.show(selected)
    pitch = 2 if 2 * max(scroll.length, review.final.rules.cards + 1) < area.height - 1 else 1
    for count, at in enumerate(scroll.visible, 1):
        y = area.y + pitch * count
        row = Rect(area.x, y, area.width)
        if at == selected:
            canvas.fill(row, YELLOW)
            canvas.text(row.x, y, "►", BLACK)
        _draw_verdict(canvas, row, review.verdicts[at], review.final, words)
        canvas.target(row, at)
    scroll.draw_bar(canvas, area.right, area.y + 1)
    footer = Rect(area.x, area.bottom - 1, area.width)
    canvas.fill(footer, SILVER)
    canvas.text(footer.x + 1, footer.y, words.deal_summary(review.final), BLACK)
    if review.account:
        canvas.right(footer.right - 1, footer.y, f"{abs(review.account.skill):.2f}", BLACK)


def _draw_verdict(canvas: Canvas, row: Rect, verdict: Verdict, final: View, words: Words) -> None:
    view, x, y = verdict.view, row.x, row.y

    def move_span(move: Move) -> Span:
        if verdict.is_card:
            return card_span(move, view.ranking, canvas.look)
        return words.move_label(view, move), BLACK

    if verdict.is_card:
        canvas.text(x + 1, y, f"{len(view.tricks) + 1:>2}", GREY)
        if view.trick:
            canvas.text(x + 5, y, *move_span(view.trick[0].card))
        if view.to_move == view.seat:
            winner = final.tricks[len(view.tricks)].winner
            won = view.is_ally(winner)
            fate = "won" if winner == view.seat else "ours" if won else "lost"
            canvas.text(x + 15, y, fate, BLUE if won else GREY)
    else:
        canvas.text(x + 2, y, "Bid" if verdict.is_bid else "Discard", GREY)
    canvas.spans(x + 10, y, [move_span(verdict.move)])
    loss = verdict.given_away
    end = canvas.spans(x + 20, y, [move_span(verdict.fair_advice.move)])
    end = max(end, x + 24) + 1
    if loss:
        canvas.text(end, y, "◄ better", BLACK)
        bar = "■" * min(round(loss * (row.width // 24) + 0.5), row.right - end - 16)
        canvas.right(row.right - 1, y, f"{bar} {loss:.2f}", RED)
    else:
        tick = "√" if verdict.move == verdict.fair_advice.move else "√ about equal"
        canvas.text(end, y, *((tick, BLUE) if len(view.legal) > 1 else ("forced", GREY)))
        canvas.right(row.right - 1, y, "·", GREY)


def draw_account(canvas: Canvas, area: Rect, review: Review) -> None:
    account = review.account
    exact = account is None or account.exact
    draw_panel(canvas, area, "Luck and skill" if exact else "Luck and skill (est.)")
    if not account:
        canvas.centered(area, area.y + area.height // 2 - 1, "Thinking...", SILVER)
        return
    alone = review.final.is_solitaire
    entries = [
        ("Best play expects", account.expected, AQUA),
        ("Skill: your bid", account.bidding, PINK),
        ("Skill: your play", account.play, PINK),
        ("Luck of the leads" if alone else "Luck, their play", account.luck, LIME),
        ("You scored" if alone else "Your margin", account.result, YELLOW),
    ]
    # A waterfall: each bar starts where the last one ended, and the result starts from zero.
    ends = [0.0]
    for _, amount, _ in entries[:-1]:
        ends.append(ends[-1] + amount)
    low, span = min(ends), max(max(ends) - min(ends), 1)
    width, pitch = area.width - 2, min((area.height - 2) // len(entries), 5)
    for at, (label, amount, ink) in enumerate(entries):
        y = area.y + 2 + pitch * at
        canvas.text(area.x + 1, y, label, WHITE)
        canvas.right(area.right - 1, y, decimal(amount, 2), ink if amount else SILVER)
        start = ends[at] if at < len(entries) - 1 else 0.0
        left, right = sorted(round((v - low) / span * width) for v in (start, start + amount))
        if abs(amount) >= 0.005:
            for row, block in enumerate("█" * (pitch - 2) or "▀", y + 1):
                canvas.text(
                    area.x + 1 + min(left, width - 1), row, block * max(right - left, 1), ink
                )
