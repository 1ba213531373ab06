"""The score sheet."""

from oneonta_tui.cards.tricks import clockwise, tricks_won
from oneonta_tui.games.oneonta.board import places
from oneonta_tui.games.oneonta.board.places import OneontaScene, seat_ink
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.games.oneonta.words import bid_text
from oneonta_tui.text import signed
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, RED, SILVER, WHITE, YELLOW

_WITH_TOTALS = 21  # A player's column of this width also holds the total after each round.


def area_in_band(scene: OneontaScene) -> Rect:
    at, rules = places.of(scene), scene.view.rules
    width, roomy = places.sheet_width(rules), 3 + _WITH_TOTALS * rules.players
    if at.band.width - roomy > 2 * at.size.card_width + 36:
        width = roomy
    return Rect(at.band.right - width, at.band.y, width, at.band.height)


def draw(canvas: Canvas, scene: OneontaScene, sheet: Rect) -> None:
    view = scene.view
    canvas.fill(sheet, WHITE)
    # With two players, their names take a row of their own.
    top = sheet.y + (1 if view.rules.solitaire else 2)
    rows = sheet.bottom - 1 - top
    canvas.fill(Rect(sheet.x, sheet.y, sheet.width, top - sheet.y), BLUE)
    canvas.fill(Rect(sheet.x, sheet.bottom - 1, sheet.width), SILVER)
    canvas.text(sheet.x + 1, top - 1, "#", WHITE)
    canvas.text(sheet.x + 1, sheet.bottom - 1, "Total", BLACK)
    first = max(view.number - rows + 1, 1)
    numbers = range(first, min(max(view.rules.rounds, view.number) + 1, first + rows))
    pitch = 2 if rows > 2 * max(len(numbers), 3) else 1
    lines = {top + pitch * at + pitch - 1: number for at, number in enumerate(numbers)}
    for y, number in lines.items():
        if number == view.number:
            canvas.fill(Rect(sheet.x, y, sheet.width), YELLOW)
        canvas.text(sheet.x, y, f"{number:>2}", BLACK if number <= view.number else GREY)
    for column, seat in enumerate(clockwise(view.seat, view.rules.players)):
        width = (sheet.width - 3) // view.rules.players
        x = sheet.x + 3 + width * column
        _draw_column(canvas, scene, seat, Rect(x, sheet.y, width, sheet.height), top, lines)
        for y in range(sheet.y, sheet.bottom) if column else ():
            canvas.text(x - 1, y, "│", GREY)


def _draw_column(
    canvas: Canvas, scene: OneontaScene, seat: int, area: Rect, top: int, lines: dict[int, int]
) -> None:
    view, has_totals = scene.view, area.width >= _WITH_TOTALS
    x = area.middle(_WITH_TOTALS if has_totals else 14, 1).x
    canvas.text(x + 2, area.y, clipped(scene.names[seat], 11), seat_ink(scene, seat))
    canvas.text(x + 2, top - 1, "Bid Won Pts" + "  Total" * has_totals, WHITE)
    for y, number in lines.items():
        if number > view.number:
            canvas.text(x, y, f"{'·':>5}{'·':>4}{'·':>4}", GREY)
        elif number < view.number:
            past = scene.earlier[number - 1]
            _draw_entry(canvas, x, y, past, seat, past.won[seat], is_scored=True)
            if has_totals:
                canvas.right(x + 20, y, signed(past.points[seat]), BLUE)
        else:
            won = tricks_won(scene.decided, len(view.hands))[seat]
            _draw_entry(canvas, x, y, view, seat, won, scene.is_scored)
            if has_totals and scene.is_scored:
                canvas.right(x + 20, y, signed(view.points[seat]), BLUE)
    total = scene.total(seat)
    canvas.right(
        x + 13 + 7 * has_totals, area.bottom - 1, signed(total), RED if total < 0 else BLACK
    )


def _draw_entry(
    canvas: Canvas, x: int, y: int, view: OneontaView, seat: int, won: int, is_scored: bool
) -> None:
    bid = view.contracts[seat]
    canvas.right(x + 5, y, bid_text(bid) if bid else "?", BLACK)
    if not view.bidding:
        canvas.right(x + 9, y, str(won), BLACK)
    if is_scored and view.scored:
        canvas.right(x + 13, y, signed(view.scored[seat]), RED if view.scored[seat] < 0 else BLACK)
