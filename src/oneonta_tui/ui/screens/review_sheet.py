"""A review's two sheets: the decisions, and luck and skill."""

from oneonta_tui.cards.game import Move, View
from oneonta_tui.coach.review import Review, Verdict
from oneonta_tui.table.coaching.review_words import is_doubted
from oneonta_tui.table.words import Words
from oneonta_tui.text import decimal
from oneonta_tui.ui.art.cards import card_span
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
from oneonta_tui.ui.widgets.boxes import draw_panel
from oneonta_tui.ui.widgets.scroll import Scroll


def draw_sheet(
    canvas: Canvas, area: Rect, review: Review, words: Words, selected: int, who: str
) -> None:
    draw_panel(canvas, area, "", WHITE)
    for x, heading in ((2, "#"), (5, "Led"), (10, clipped(who, 9)), (20, "Best")):
        canvas.text(area.x + x, area.y, heading, WHITE)
    canvas.right(area.right - 1, area.y, "Given away", WHITE)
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
            return card_span(move, view, canvas.look)
        return words.full_label(view, move), BLACK

    made = move_span(verdict.move)
    start = min(10, 19 - len(made[0]))  # A long label takes the room to its left.
    if verdict.is_card:
        canvas.text(x + 1, y, f"{len(view.tricks) + 1:>2}", GREY)
        if view.trick:
            canvas.text(x + 5, y, *move_span(view.trick[0].card))
        if view.to_move == view.seat:
            winner = final.tricks[len(view.tricks)].winner
            won = view.is_ally(winner)
            fate = "won" if winner == view.seat else "ours" if won else "lost"
            canvas.text(x + 15, y, fate, BLUE if won else GREY)
    elif start == 10:
        kind = "Bid" if verdict.is_bid else verdict.move.split()[0].title()
        canvas.text(x + 2, y, kind, GREY)
    canvas.spans(x + start, y, [made])
    loss = verdict.given_away
    end = canvas.spans(x + 20, y, [move_span(verdict.fair_advice.move)])
    end = max(end, x + 24) + 1
    if loss:
        word = verdict.mark.word if verdict.mark else "◄ better"
        end = canvas.text(end, y, word if end + len(word) < row.right - 5 else "◄", BLACK)
        bar = "■" * min(round(loss * (row.width // 24) + 0.5), row.right - end - 8)
        canvas.right(row.right - 1, y, f"{bar} {loss:.2f}", RED)
    else:
        tick = "√" if verdict.move == verdict.fair_advice.move else "√ about equal"
        tick = tick if end + len(tick) < row.right - 2 else "√ equal"
        tick = "unsure" if is_doubted(verdict) else tick
        canvas.text(end, y, *((tick, BLUE) if len(view.legal) > 1 else ("forced", GREY)))
        canvas.right(row.right - 1, y, "·", GREY)


def draw_account(canvas: Canvas, area: Rect, review: Review, is_own: bool) -> None:
    account = review.account
    exact = account is None or account.exact
    draw_panel(canvas, area, "Luck and skill" if exact else "Luck and skill (est.)")
    if not account:
        canvas.centered(area, area.y + area.height // 2 - 1, "Thinking...", SILVER)
        return
    alone = review.final.is_solitaire
    luck_ink = PINK if account.luck < 0 else LIME
    entries = [
        ("The cards promise", account.expected, AQUA),
        ("Skill: the bid", account.bidding, PINK),
        ("Skill: the play", account.play, PINK),
        ("Luck of the leads" if alone else "Luck of the cards", account.luck, luck_ink),
        (
            "You scored" if alone else "Your margin" if is_own else "Our margin",
            account.result,
            YELLOW,
        ),
    ]
    # A waterfall: each bar starts where the last one ended, and the result starts from zero.
    ends = [0.0]
    for _, amount, _ in entries[:-1]:
        ends.append(ends[-1] + amount)
    low, span = min(ends), max(max(ends) - min(ends), 1)
    width, pitch = area.width - 2, min((area.height - 1) // len(entries), 5)
    top = area.y + 1 + (area.height > pitch * len(entries) + 1)
    for at, (label, amount, ink) in enumerate(entries):
        y = top + pitch * at
        canvas.text(area.x + 1, y, label, WHITE)
        canvas.right(area.right - 1, y, decimal(amount, 2), ink if amount else SILVER)
        start = ends[at] if at < len(entries) - 1 else 0.0
        left, right = sorted(round((v - low) / span * width) for v in (start, start + amount))
        if abs(amount) >= 0.005:
            for row, block in enumerate("█" * (pitch - 2) or "▀", y + 1):
                canvas.text(
                    area.x + 1 + min(left, width - 1), row, block * max(right - left, 1), ink
                )
