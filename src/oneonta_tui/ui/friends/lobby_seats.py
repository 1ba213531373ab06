"""The lobby's list of who sits where, who has won how often, and who is watching."""

from operator import itemgetter

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.net.messages import Sitter
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.roll_call import watching_words
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, clipped, width_of
from oneonta_tui.ui.colors import AQUA, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.widgets.boxes import draw_panel

_WORDS_WIDTH = 22  # Beside a portrait.


def draw_seats(canvas: Canvas, area: Rect, party: Party) -> None:
    assert party.game and party.rules
    draw_panel(canvas, area, "At the table")
    if watching := watching_words(party):
        canvas.text(area.x + 1, area.bottom - 1, clipped(watching, area.width - 2), SILVER)
    sitters, wins = party.sitters, {row.name: row.won for row in party.tally.rows}
    margin = 2 if area.height > 2 * len(sitters) + 2 else 1
    room = Rect(area.x + 1, area.y + margin, area.width, area.height - margin - bool(watching))
    across, scale, pitch = max(
        (_seat_grid(room, len(sitters), across) for across in (1, 2, 3)), key=itemgetter(1)
    )
    for place, seat in enumerate(clockwise(party.own_seat or 0, len(sitters))):
        role = words_of(party.game).role(party.rules, place) if place else "You"
        role = f"Seat {seat + 1}" if party.own_seat is None else role
        row, column = divmod(place, across)
        width = room.width // across
        cell = Rect(room.x + width * column, room.y + pitch * row, width - 2, pitch)
        _draw_sitter(canvas, cell, sitters[seat], role, wins.get(sitters[seat].name), scale)


def _seat_grid(area: Rect, seats: int, across: int) -> tuple[int, int, int]:
    """`across`, the portraits' scale (0 for none), and the rows that each seat takes."""
    rows = area.height // max(-(-seats // across), 1)
    wide = (area.width // across - _WORDS_WIDTH) // PORTRAIT_WIDTH
    scale = max(min((rows - 1) // PORTRAIT_HEIGHT, wide, 3), 0)
    return across, scale, PORTRAIT_HEIGHT * scale + 1 if scale else min(rows, 3)


def _draw_sitter(
    canvas: Canvas, cell: Rect, sitter: Sitter, role: str, won: int | None, scale: int
) -> None:
    character, left, y = CHARACTERS.get(sitter.character or ""), cell.x, cell.y
    if scale:
        draw_portrait(canvas, left + 1, y, sitter.character or sitter.face, scale)
        left, y = left + PORTRAIT_WIDTH * scale + 2, y + 2 * scale - 1
    notes = [(role, WHITE), ("" if won is None else f", won {won}", LIME)]
    beside = sum(width_of(text) for text, _ in notes) if cell.height == 1 else 0
    end = cell.right - beside - bool(beside)
    x = canvas.text(left, y, clipped(sitter.name, end - left), AQUA if character else YELLOW)
    if character and (not beside or x + len(character.level) + 2 <= end):
        canvas.text(x, y, f", {character.level}", SILVER)
    canvas.spans(*((cell.right - beside, y) if beside else (left + 2, y + 1)), notes)
