"""Draws the hands, the turned card and the cards in motion."""

from oneonta_tui.cards.deck import JOKERS, SUIT_NAMES, SUIT_SYMBOLS
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.oneonta.board import hint, many_seats, middle, places, sheet
from oneonta_tui.games.oneonta.board.places import OneontaScene, note_area, result_area, seat_ink
from oneonta_tui.games.oneonta.words import is_crowded
from oneonta_tui.ui.art.cards import Point, between, draw_back, draw_face, draw_gap
from oneonta_tui.ui.canvas import Canvas, clipped
from oneonta_tui.ui.colors import FELT, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.hand_art import draw_hand, slot_place
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.trick_art import deal_flights, draw_played

__all__ = ["draw", "note_area", "result_area"]


def draw(canvas: Canvas, scene: OneontaScene) -> None:
    view = scene.view
    if is_crowded(scene):
        many_seats.draw_sheet(canvas, scene)
        if view.bidding and view.legal and scene.question:
            canvas.fill(places.crowd_aside(scene.size), FELT)
            middle.draw(canvas, scene)
        if not scene.is_scored:
            many_seats.draw_seats(canvas, scene)
    else:
        sheet.draw(canvas, scene)
        middle.draw(canvas, scene)
    _draw_turned(canvas, scene)
    counts, flights = deal_flights(scene, view.rules.cards)
    in_rows = [view.seat] if is_crowded(scene) else range(len(view.hands))
    for seat in () if scene.is_scored else in_rows:
        _draw_name(canvas, scene, seat)
        _draw_seat(canvas, scene, seat, counts[seat] if counts else None)
    for seat, index, progress in flights:
        draw_back(canvas, between(places.deck(scene.size), _slot_of(scene, seat, index), progress))
    _draw_trick(canvas, scene)
    if scene.hint:
        hint.draw(canvas, scene, scene.hint)


def _row_of(scene: OneontaScene, seat: int) -> Point:
    return places.hand(scene.size, seat == scene.view.seat)


def _slot_of(scene: OneontaScene, seat: int, index: int) -> Point:
    if is_crowded(scene) and seat != scene.view.seat:
        return many_seats.trick_place(scene, seat)
    return slot_place(scene.size, _row_of(scene, seat), index)


def _draw_name(canvas: Canvas, scene: OneontaScene, seat: int) -> None:
    y = _row_of(scene, seat)[1] + scene.size.card_height // 2
    canvas.text(2, y, clipped(scene.names[seat].upper(), 6), seat_ink(scene, seat))
    if seat == scene.view.dealer and not scene.view.rules.solitaire:
        canvas.text(2, y + 1, "dealer", SILVER)
    if seat == scene.view.to_move and scene.beat is Beat.REST:
        canvas.text(1, y, "►", WHITE)


def _draw_turned(canvas: Canvas, scene: OneontaScene) -> None:
    x, y = places.deck(scene.size)
    if scene.beat is Beat.DEAL:
        draw_back(canvas, places.deck(scene.size))
        return
    turned = scene.view.turned
    canvas.spans(x, y - 1, [("Trump ", LIME), ("*", YELLOW)])
    draw_face(canvas, places.deck(scene.size), turned)
    name = "No suit" if turned in JOKERS else f"{SUIT_NAMES[turned[1]].title()}s"
    if turned not in JOKERS and not canvas.look.ascii:
        name = f"{SUIT_SYMBOLS[turned[1]]} {name}"
    canvas.text(
        min(x, 4 + scene.size.card_width - len(name)), y + scene.size.card_height, name, WHITE
    )


def _draw_seat(canvas: Canvas, scene: OneontaScene, seat: int, count: int | None = None) -> None:
    view = scene.view
    if seat in scene.slots:
        # With an exposed dummy, the numbers and the light go to the hand that plays next.
        takes_turns = view.rules.exposed and not view.bidding
        active = view.to_move if scene.asked_hand is None else scene.asked_hand
        is_active = seat == (active if takes_turns else view.seat)
        waiting, row = takes_turns and not is_active, _row_of(scene, seat)
        draw_hand(canvas, scene, seat, row, numbered=is_active, waiting=waiting, count=count)
        return
    for index in range(view.rules.cards if count is None else count):
        # Face-down cards leave from the right, whichever is played, so a gap tells nothing.
        draw_card = draw_back if index < view.hand_sizes[seat] else draw_gap
        draw_card(canvas, _slot_of(scene, seat, index))


def _draw_trick(canvas: Canvas, scene: OneontaScene) -> None:
    if is_crowded(scene):
        pile = many_seats.trick_place(scene, scene.winner or 0)
        for play in () if scene.is_scored else scene.on_table:
            place = many_seats.trick_place(scene, play.seat)
            draw_played(canvas, scene, play, _origin(scene, play), place, pile)
        return
    pile = _row_of(scene, scene.winner or 0)
    for position, play in enumerate(scene.on_table):
        place = middle.trick_place(scene, position)
        if draw_played(canvas, scene, play, _origin(scene, play), place, pile):
            middle.draw_owner(canvas, scene, play.seat, position)


def _origin(scene: OneontaScene, play: Play) -> Point:
    slots = scene.slots.get(play.seat)
    index = slots.index(play.card) if slots else scene.view.hand_sizes[play.seat]
    return _slot_of(scene, play.seat, index)
