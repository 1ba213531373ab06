"""Draws Euchre's table."""

from oneonta_tui.cards.deck import SUIT_SYMBOLS
from oneonta_tui.cards.tricks import tricks_won
from oneonta_tui.games.euchre.board import places
from oneonta_tui.games.euchre.board.notes import draw_notes
from oneonta_tui.games.euchre.board.places import (
    SCORE_WIDTH,
    Places,
    chat_areas,
    note_area,
    result_area,
)
from oneonta_tui.games.euchre.board.seats import draw_seat, place_of, seat_ink
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import HAND_SIZE
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import results
from oneonta_tui.games.euchre.words.bids import CALL_NAMES, called, how_made, is_turned_down
from oneonta_tui.games.euchre.words.results import HandResult
from oneonta_tui.ui.art.banner import draw_banner
from oneonta_tui.ui.art.cards import (
    between,
    card_area,
    draw_back,
    draw_face,
    draw_gap,
    ink_of,
    use_pack,
)
from oneonta_tui.ui.art.pixels import half_blocks
from oneonta_tui.ui.art.suits import suit_pixels
from oneonta_tui.ui.canvas import Canvas, Rect, clipped, wrapped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, PINK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.hand_art import draw_hand
from oneonta_tui.ui.table_screen.narration import draw_last_trick
from oneonta_tui.ui.table_screen.panels import draw_panels, totals_panel
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.trick_art import deal_flights, draw_played
from oneonta_tui.ui.widgets.boxes import draw_panel

__all__ = ["chat_areas", "draw", "note_area", "result_area"]

_BANNER_WORDS = {
    HandResult.MARCH: "MARCH!",
    HandResult.LONE_MARCH: "LONE MARCH!",
    HandResult.EUCHRE: "EUCHRED!",
}


def draw(canvas: Canvas, scene: Scene[EuchreView]) -> None:
    at = places.of(scene)
    use_pack(canvas, scene.view.rules.pack)
    with canvas.drawing_at(at.size):
        totals = totals_panel(results.side_labels(scene), scene.view.rules.hands)
        has_unseen = draw_panels(canvas, scene, at.spare, totals)
        _draw_table(canvas, scene, at)
        if not scene.is_scored:
            draw_notes(canvas, scene, scene.lists_unseen and not has_unseen)


def _draw_table(canvas: Canvas, scene: Scene[EuchreView], at: Places) -> None:
    view = scene.view
    _draw_trump(canvas, scene)
    _draw_score(canvas, scene)
    counts, flights = deal_flights(scene, HAND_SIZE)
    for seat in range(view.rules.seats):
        draw_seat(canvas, scene, seat, counts[seat] if counts else view.hand_sizes[seat])
    if not scene.is_scored:
        _draw_own_hand(canvas, scene, at, counts[view.seat] if counts else None)
    if counts:
        draw_back(canvas, places.kitty(at))
        for seat, _, progress in flights:
            draw_back(canvas, between(places.kitty(at), place_of(scene, seat).cards, progress))
    elif scene.is_scored and scene.is_lesson:
        return
    elif scene.is_scored and (word := _BANNER_WORDS.get(results.outcome(view) or HandResult.MADE)):
        draw_banner(canvas, places.banner(at), word, YELLOW if results.we_scored(view) else PINK)
    elif view.phase is Phase.PLAY or view.tricks:
        _draw_trick(canvas, scene)
    else:
        _draw_kitty(canvas, scene)


def _draw_own_hand(canvas: Canvas, scene: Scene[EuchreView], at: Places, count: int | None) -> None:
    view = scene.view
    if view.is_blind or view.watching:
        held = view.hand_sizes[view.seat]
        for place in places.hand_slots(at, max(held, HAND_SIZE))[:held][:count]:
            draw_back(canvas, place)
        return
    is_out = view.seat in view.seats_out
    # While the bids are numbered, the cards are not.
    numbered = view.phase in (Phase.DISCARD, Phase.PLAY) and not is_out
    row = places.hand_slots(at, len(scene.slots[view.seat]))
    draw_hand(canvas, scene, view.seat, row, numbered=numbered, waiting=is_out, count=count)


def _draw_trump(canvas: Canvas, scene: Scene[EuchreView]) -> None:
    view, area = scene.view, places.of(scene).trump
    draw_panel(canvas, area, "Trump", WHITE)
    if trump := view.ranking.trump:
        symbol = "" if canvas.look.ascii else f"{SUIT_SYMBOLS[trump]} "
        ink = ink_of("A" + trump, canvas.look)
        canvas.text(area.x + 1, area.y + 1, f"{symbol}{CALL_NAMES[trump].title()}", ink)
        canvas.text(area.right - 2, area.y + 1, "*", BLACK, YELLOW)
        how = _how_made(scene, area.width - (11 if area.height > 3 else 2), area.height - 2)
        for y, line in enumerate(how, area.y + 2):
            canvas.text(area.x + 1, y, line, GREY)
        if area.height > 3 and not canvas.look.ascii:
            for y, line in enumerate(half_blocks(suit_pixels(trump, 7)), area.y + 2):
                canvas.text(area.right - 9, y, line, ink_of("A" + trump, canvas.look))
    elif called(view):
        canvas.text(
            area.x + 1, area.y + 1, "Low: no trump" if view.ranking.low else "No trump", BLUE
        )
        canvas.text(area.x + 1, area.y + 2, _how_made(scene, area.width - 2, 1)[0], GREY)
    else:
        canvas.text(area.x + 1, area.y + 1, "Not made yet" if view.scored is None else "None", GREY)
    if scene.beat is not Beat.DEAL and (trump or is_turned_down(view)):
        fate = "Turned down" if is_turned_down(view) else "Turned up"
        fate = "Picked up" if view.picked_up else fate
        canvas.text(area.x + 1, area.bottom, f"{fate}: {view.card_name(view.turned)}", SILVER)
    if not places.of(scene).spare:
        draw_last_trick(canvas, scene, area.x + 1, area.bottom + 1)


def _how_made(scene: Scene[EuchreView], width: int, rows: int) -> list[str]:
    """A long name is cut, so that what its owner did is not."""
    name, deed = how_made(scene)
    cuts = (
        wrapped(f"{clipped(name, most).rstrip()} {deed}", width) for most in range(width, 0, -1)
    )
    return next((lines for lines in cuts if len(lines) <= rows), [clipped(deed, width)])


def _draw_score(canvas: Canvas, scene: Scene[EuchreView]) -> None:
    view, sides = scene.view, results.side_labels(scene)
    area = Rect(
        places.of(scene).aside.right - SCORE_WIDTH, canvas.stage.y, SCORE_WIDTH, len(sides) + 1
    )
    draw_panel(canvas, area, "", WHITE)
    canvas.right(area.right, area.y, " Score Tricks ", WHITE)
    won = tricks_won(scene.decided, view.rules.seats)
    for y, (name, seat) in enumerate(sides, area.y + 1):
        tricks = sum(
            won[s] for s in range(view.rules.seats) if view.rules.side(s) == view.rules.side(seat)
        )
        canvas.text(area.x + 1, y, clipped(name, 6), BLACK)
        canvas.right(area.right - 1, y, f"{scene.total(seat):>5}{tricks:>7}", BLACK)


def _draw_kitty(canvas: Canvas, scene: Scene[EuchreView]) -> None:
    view, at = scene.view, places.of(scene)
    card = card_area(canvas, places.kitty(at))
    if view.picked_up:
        draw_back(canvas, places.kitty(at))
        return
    is_down = is_turned_down(view)
    draw_face(canvas, places.kitty(at), view.turned, dim=is_down)
    canvas.centered(card, card.bottom, "Turned down" if is_down else "Turned up", WHITE)


def _draw_trick(canvas: Canvas, scene: Scene[EuchreView]) -> None:
    view = scene.view

    def label(seat: int) -> None:
        place = place_of(scene, seat)
        area = Rect(place.trick[0], place.trick_name, canvas.size.card_width)
        canvas.centered(
            area, area.y, clipped(scene.names[seat], canvas.size.card_width), seat_ink(scene, seat)
        )

    if scene.beat is Beat.REST and view.to_move is not None:
        draw_gap(canvas, place_of(scene, view.to_move).trick, seat_ink(scene, view.to_move), "?")
        label(view.to_move)
    for play in scene.on_table:
        place = place_of(scene, play.seat)
        slots = scene.slots.get(play.seat) if play.seat == view.seat else None
        origin = (
            places.hand_slots(places.of(scene), len(slots))[slots.index(play.card)]
            if slots
            else place.cards
        )
        pile = place_of(scene, scene.winner or 0).portrait
        if draw_played(canvas, scene, play, origin, place.trick, pile):
            label(play.seat)
