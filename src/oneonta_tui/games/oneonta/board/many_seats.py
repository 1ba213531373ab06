"""The table for three to seven: the trick in a row of seats, and one line of the sheet for each."""

from oneonta_tui.cards.deck import card_label
from oneonta_tui.cards.tricks import clockwise, tricks_won
from oneonta_tui.games.oneonta.board import places
from oneonta_tui.games.oneonta.board.places import OneontaScene, seat_ink
from oneonta_tui.games.oneonta.words import bid_text
from oneonta_tui.text import signed
from oneonta_tui.ui.art.cards import Point, card_area, draw_gap, ink_of
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import WIDTH, Canvas, Rect, Span, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, RED, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.talk import draw_bubble
from oneonta_tui.ui.widgets.boxes import draw_panel

_ROUNDS_LEFT = 42


def order(scene: OneontaScene) -> list[int]:
    """From left to right: clockwise from your left, and you last."""
    return clockwise(scene.view.seat + 1, len(scene.view.hands))


def _pitch(scene: OneontaScene) -> int:
    at = places.of(scene)
    wide = at.size.card_width
    most = (at.table.width - 4) // len(scene.view.hands)
    return wide + 3 if at.table.width < 90 else min(most, wide + PORTRAIT_WIDTH * 2 + 6)


def _scale_beside(scene: OneontaScene) -> int:
    """Of a portrait that stays in view beside its card, or 0 if there is no room for one."""
    size = places.of(scene).size
    scale = min((_pitch(scene) - size.card_width - 2) // PORTRAIT_WIDTH, size.portrait_scale)
    return 0 if size.step >= 3 and scale < 2 else scale


def trick_place(scene: OneontaScene, seat: int) -> Point:
    at, pitch = places.of(scene), _pitch(scene)
    face = PORTRAIT_WIDTH * _scale_beside(scene)
    width = pitch * (len(scene.view.hands) - 1) + face + at.size.card_width
    left = at.table.middle(width, 1).x + 3 * (at.table.width < 90)
    return left + face + pitch * order(scene).index(seat), at.other.area.y


def draw_seats(canvas: Canvas, scene: OneontaScene) -> None:
    """A face in each place where no card lies."""
    view, beside, y = scene.view, _scale_beside(scene), places.of(scene).other.labels
    landed = scene.on_table[:-1] if scene.beat is Beat.FLY else scene.on_table
    played = [play.seat for play in landed] if scene.beat is not Beat.SWEEP else []
    for seat in order(scene):
        card = card_area(canvas, trick_place(scene, seat))
        is_turn = seat == view.to_move and scene.beat is Beat.REST
        is_asked = is_turn and seat == view.seat and not view.bidding
        if beside:
            _draw_face(canvas, scene, seat, card.x - PORTRAIT_WIDTH * beside, beside)
        if beside and view.bidding:
            _draw_bid(canvas, scene, seat, card)
        elif is_asked or (beside and seat not in played):
            draw_gap(canvas, (card.x, card.y), YELLOW if is_turn else BLACK, "?" * is_turn)
        elif seat not in played:
            scale = 2 if _pitch(scene) > 2 * PORTRAIT_WIDTH and card.height > 8 else 1
            left = card.x + (card.width - PORTRAIT_WIDTH * scale) // 2
            _draw_face(canvas, scene, seat, left, scale)
        card = Rect(card.x - PORTRAIT_WIDTH * beside, card.y, PORTRAIT_WIDTH * beside or card.width)
        name = clipped(scene.names[seat], card.width)
        if is_turn:
            canvas.centered(card, y, f"►{name}◄", BLACK, YELLOW)
        else:
            is_leader = bool(scene.on_table) and scene.on_table[0].seat == seat
            label = f"{clipped(name, 6)} led" if is_leader else name
            canvas.centered(card, y, label, seat_ink(scene, seat))


def _draw_bid(canvas: Canvas, scene: OneontaScene, seat: int, card: Rect) -> None:
    """Spoken, where the seat's card will lie."""
    if bid := scene.view.contracts[seat]:
        y = card.y + 1 if canvas.size.is_short else card.bottom - 2 * _scale_beside(scene)
        draw_bubble(canvas, card.x + 1, y, bid_text(bid), WHITE)


def _draw_face(canvas: Canvas, scene: OneontaScene, seat: int, x: int, scale: int) -> None:
    """Next to the name, which may be above the row or below it."""
    row = places.of(scene).other.area
    y = row.y if canvas.size.is_short else row.bottom - PORTRAIT_HEIGHT * scale
    draw_portrait(canvas, x, y, scene.face(seat), scale)


def _progress(tricks_short: int) -> Span:
    if tricks_short > 0:
        return "·" * min(tricks_short, 5), BLACK
    return ("over", RED) if tricks_short else ("√", BLUE)


def draw_sheet(canvas: Canvas, scene: OneontaScene) -> None:
    view = scene.view
    sheet = places.crowd_sheet(places.of(scene), len(view.hands))
    seats = len(view.hands)
    pitch = max((sheet.height - 1) // (seats + 1), 1 + (sheet.height > max(2 * seats, 8)))
    height = sheet.height if canvas.size.step else min(seats * pitch + pitch, sheet.height)
    draw_panel(canvas, Rect(sheet.x, sheet.y, sheet.width, height), "", WHITE)
    x, room = sheet.x, sheet.width - _ROUNDS_LEFT - 1
    planned = max(view.rules.rounds, view.number)  # A tie adds rounds.
    column = min(max(room // planned, 4), 12)
    shown = room // column
    rounds = [*scene.earlier[-shown:], *([view] if scene.is_scored else [])][-shown:]
    first = rounds[0].number if rounds else 1
    # The rounds to come are ruled in, unless the window is the classic one.
    count = len(rounds) if canvas.width == WIDTH else max(min(planned, shown), len(rounds))
    trick = f"Trick {min(len(scene.decided) + 1, view.rules.cards)}/{view.rules.cards}"
    canvas.text(
        x, sheet.y, f" {'Bidding' if view.bidding else trick:<12}Bid Won      Total  Last ", WHITE
    )
    canvas.text(
        x + _ROUNDS_LEFT,
        sheet.y,
        "".join(f"R{first + at}".rjust(column) for at in range(count)),
        SILVER,
    )
    won = tricks_won(scene.decided, len(view.hands))
    last = scene.last_trick
    for line, seat in enumerate(order(scene), 1):
        y = sheet.y + pitch * line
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
        for at in range(len(rounds), count):
            canvas.right(x + _ROUNDS_LEFT + column * (at + 1), y, "·", GREY)
        for at, past in enumerate(rounds, 1):
            points = past.scored[seat] if past.scored else 0
            canvas.right(
                x + _ROUNDS_LEFT + column * at, y, signed(points), RED if points < 0 else BLACK
            )
