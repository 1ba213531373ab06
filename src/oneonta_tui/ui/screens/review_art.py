"""Draws the parts of a review."""

from collections.abc import Sequence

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
from oneonta_tui.ui.table_screen.hand_art import draw_value, slot_place
from oneonta_tui.ui.widgets.boxes import draw_panel
from oneonta_tui.ui.widgets.scroll import Scroll

_HAND = (8, 2)
_HANDS = Rect(2, 2, 76, 5)
_MOMENT = Rect(52, 2, 26, 5)


def draw_own_hand(canvas: Canvas, review: Review, verdict: Verdict | None) -> None:
    """The hand that the decision was made from, with what each card was worth then."""
    view = verdict.view if verdict else review.deal.opening.view(review.final.seat)
    seat = view.to_move if verdict and view.to_move is not None else view.seat
    held = view.hands[seat] or ()
    for y, word in enumerate(("YOUR", "HAND") if seat == view.seat else ("THE", "DUMMY"), 3):
        canvas.text(2, y, word, YELLOW)
    for index, card in enumerate(in_order([*held, *view.played_by(seat)], view.ranking)):
        at = slot_place(canvas.size, _HAND, index)
        draw_face(canvas, at, card, view.ranking.is_trump(card), dim=card not in held)
        if verdict:
            draw_value(canvas, at, card, verdict.fair_advice)


def draw_moment(
    canvas: Canvas, verdict: Verdict, final: View, words: Words, names: Sequence[str]
) -> None:
    """The bids so far, or the whole trick, where the hand and the seats leave room for it."""
    view, area = verdict.view, _MOMENT
    hand_end, _ = slot_place(canvas.size, _HAND, len(view.hand) + len(view.played_by(view.seat)))
    if view.is_solitaire or hand_end > area.x or len(names) >= area.height:
        return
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
    for y, (seat, spans) in enumerate(rows.items(), area.y + 1):
        canvas.text(area.x + 1, y, clipped(names[seat], 8), BLUE)
        canvas.spans(area.x + 10, y, spans)


def draw_all_hands(canvas: Canvas, review: Review, words: Words, names: Sequence[str]) -> None:
    view, deal = review.final, review.deal.deal
    canvas.fill(_HANDS, WHITE)
    in_two_columns = len(names) >= _HANDS.height
    for seat, hand in enumerate(deal.hands):
        column, row = divmod(seat, _HANDS.height - 1)
        x, y = _HANDS.x + 1 + column * _HANDS.width // 2, _HANDS.y + row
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
    canvas.spans(_HANDS.x + 1, _HANDS.bottom - 1, facts)


def draw_sheet(
    canvas: Canvas, area: Rect, review: Review, words: Words, scroll: Scroll, selected: int
) -> None:
    draw_panel(canvas, area, "", WHITE)
    canvas.text(area.x, area.y, "  #  Led  You       Best             Given away ", WHITE)
    for y, at in enumerate(scroll.visible, area.y + 1):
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
        bar = "■" * min(round(loss * 2 + 0.5), row.right - end - 16)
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
        canvas.centered(area, area.y + 5, "Thinking...", SILVER)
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
    width = area.width - 2
    for at, (label, amount, ink) in enumerate(entries):
        y = area.y + 2 + 2 * at
        canvas.text(area.x + 1, y, label, WHITE)
        canvas.right(area.right - 1, y, decimal(amount, 2), ink if amount else SILVER)
        start = ends[at] if at < len(entries) - 1 else 0.0
        left, right = sorted(round((v - low) / span * width) for v in (start, start + amount))
        if abs(amount) >= 0.005:
            canvas.text(area.x + 1 + min(left, width - 1), y + 1, "▀" * max(right - left, 1), ink)
