"""The table for three to seven: the trick in a row of seats, and one line of the sheet for each."""

from oneonta_tui.cards.deck import card_label
from oneonta_tui.cards.tricks import clockwise, tricks_won
from oneonta_tui.games.oneonta.board import places
from oneonta_tui.games.oneonta.board.places import OneontaScene, seat_ink
from oneonta_tui.games.oneonta.words import bid_text
from oneonta_tui.text import signed
from oneonta_tui.ui.art.cards import Point, card_area, draw_gap, ink_of
from oneonta_tui.ui.art.portraits import draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, Span, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, RED, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.widgets.boxes import draw_panel

_ROUNDS_SHOWN = 6


def order(scene: OneontaScene) -> list[int]:
    """From left to right: clockwise from your left, and you last."""
    return clockwise(scene.view.seat + 1, len(scene.view.hands))


def trick_place(scene: OneontaScene, seat: int) -> Point:
    pitch = scene.size.card_width + 3
    left = (scene.size.width + 6 - pitch * len(scene.view.hands)) // 2
    return left + pitch * order(scene).index(seat) + 1, places.hand(scene.size, False)[1]


def draw_seats(canvas: Canvas, scene: OneontaScene) -> None:
    """A face in each place where no card lies."""
    view = scene.view
    landed = scene.on_table[:-1] if scene.beat is Beat.FLY else scene.on_table
    played = [play.seat for play in landed] if scene.beat is not Beat.SWEEP else []
    for seat in order(scene):
        card = card_area(canvas, trick_place(scene, seat))
        is_turn = seat == view.to_move and scene.beat is Beat.REST
        if is_turn and seat == view.seat and not view.bidding:
            draw_gap(canvas, (card.x, card.y), YELLOW, "?")
        elif seat not in played:
            draw_portrait(canvas, card.x - 1 + scene.size.step, card.bottom - 4, scene.face(seat))
        name = clipped(scene.names[seat], card.width)
        if is_turn:
            canvas.centered(card, card.bottom, f"►{name}◄", BLACK, YELLOW)
        else:
            is_leader = bool(scene.on_table) and scene.on_table[0].seat == seat
            label = f"{clipped(name, 6)} led" if is_leader else name
            canvas.centered(card, card.bottom, label, seat_ink(scene, seat))


def _progress(tricks_short: int) -> Span:
    if tricks_short > 0:
        return "·" * min(tricks_short, 5), BLACK
    return ("over", RED) if tricks_short else ("√", BLUE)


def draw_sheet(canvas: Canvas, scene: OneontaScene) -> None:
    sheet = places.lower_band(scene.size)
    view, x = scene.view, sheet.x
    draw_panel(canvas, Rect(x, sheet.y, sheet.width, len(view.hands) + 1), "", WHITE)
    rounds = [*scene.earlier, *([view] if scene.is_scored else [])][-_ROUNDS_SHOWN:]
    trick = f"Trick {min(len(scene.decided) + 1, view.rules.cards)}/{view.rules.cards}"
    canvas.text(
        x, sheet.y, f" {'Bidding' if view.bidding else trick:<12}Bid Won      Total  Last ", WHITE
    )
    canvas.text(x + 42, sheet.y, "".join(f"{f'R{past.number}':>4}" for past in rounds), SILVER)
    won = tricks_won(scene.decided, len(view.hands))
    last = scene.previous_trick
    for y, seat in enumerate(order(scene), sheet.y + 1):
        if seat == view.seat:
            canvas.fill(Rect(x, y, sheet.width), YELLOW)
        end = canvas.text(x + 1, y, clipped(scene.names[seat], 7), BLACK)
        if seat == view.dealer:
            canvas.text(end + 1, y, "deals"[: x + 11 - end - 1] if end < x + 6 else "(d)", GREY)
        bid = view.contracts[seat]
        canvas.right(x + 16, y, bid_text(bid) if bid else "·", BLACK)
        if bid and not view.bidding:
            short = bid.target - won[seat]
            canvas.right(x + 20, y, str(won[seat]), BLACK)
            canvas.text(x + 21, y, *_progress(short))
        canvas.right(x + 31, y, signed(scene.total(seat)), RED if scene.total(seat) < 0 else BLACK)
        for play in last.plays if last else ():
            if play.seat == seat:
                canvas.right(x + 36, y, card_label(play.card), ink_of(play.card, canvas.look))
                canvas.text(x + 37, y, "won" if last and last.winner == seat else "", GREY)
        for at, past in enumerate(rounds, 1):
            points = past.scored[seat] if past.scored else 0
            canvas.right(x + 42 + 4 * at, y, signed(points), RED if points < 0 else BLACK)
