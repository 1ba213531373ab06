"""Draws the hands, the turned card and the cards in motion."""

from oneonta_tui.cards.deck import JOKERS, SUIT_NAMES, SUIT_SYMBOLS
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.oneonta.board import hint, many_seats, middle, places, sheet
from oneonta_tui.games.oneonta.board.middle import chat_areas, note_area
from oneonta_tui.games.oneonta.board.places import OneontaScene, Row, result_area, seat_ink
from oneonta_tui.games.oneonta.words import is_crowded
from oneonta_tui.ui.art.cards import Point, between, draw_back, draw_face, draw_gap, stamp
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, clipped
from oneonta_tui.ui.colors import BLACK, FELT, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.hand_art import draw_hand
from oneonta_tui.ui.table_screen.panels import Panel, draw_panels
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.talk import draw_bubble, table_talk
from oneonta_tui.ui.table_screen.trick_art import deal_flights, draw_played
from oneonta_tui.ui.table_screen.trick_panel import draw_tricks
from oneonta_tui.ui.table_screen.unseen_panel import draw_unseen

__all__ = ["chat_areas", "draw", "note_area", "result_area"]


def draw(canvas: Canvas, scene: OneontaScene) -> None:
    with canvas.drawing_at(places.of(scene).size):
        needs_row = not _draw_scores(canvas, scene) and scene.lists_unseen
        _draw_cards(canvas, scene)
        if needs_row:
            draw_unseen(canvas, hint.unseen_row(scene), scene.view)
        if scene.hint:
            hint.draw(canvas, scene, scene.hint, needs_row)


def _draw_scores(canvas: Canvas, scene: OneontaScene) -> bool:
    """Returns whether the unseen cards have a panel."""
    view, at, has_unseen = scene.view, places.of(scene), False
    if is_crowded(scene):
        has_unseen = draw_panels(canvas, scene, at.spare)
        many_seats.draw_sheet(canvas, scene)
        aside = middle.area(scene)
        if view.bidding and view.legal and scene.question:
            canvas.fill(aside, FELT)
            middle.draw(canvas, scene)
        elif places.crowd_sheet(at, len(view.hands)) != at.band:
            draw_tricks(canvas, scene, aside)
        return has_unseen
    if at.spare:
        wish = places.sheet_width(view.rules), 2 * max(view.rules.rounds, 3) + 4
        has_unseen = draw_panels(canvas, scene, at.spare, Panel(sheet.draw, *wish))
    else:
        sheet.draw(canvas, scene, sheet.area_in_band(scene))
    middle.draw(canvas, scene)
    return has_unseen


def _draw_cards(canvas: Canvas, scene: OneontaScene) -> None:
    view = scene.view
    if is_crowded(scene) and not scene.is_scored:
        many_seats.draw_seats(canvas, scene)
    _draw_turned(canvas, scene)
    counts, flights = deal_flights(scene, view.rules.cards)
    for seat in [view.seat] if is_crowded(scene) else range(len(view.hands)):
        if not scene.is_scored:
            _draw_player(canvas, scene, seat)
            _draw_seat(canvas, scene, seat, counts[seat] if counts else None)
        elif seat == view.seat and places.keeps_own_row(scene):
            _draw_player(canvas, scene, seat)
            _draw_as_played(canvas, scene)
        elif view.rules.players == 2:
            _draw_player(canvas, scene, seat)
    deck = places.of(scene).deck
    for seat, index, progress in flights:
        draw_back(canvas, between(deck, _slot_of(scene, seat, index), progress))
    _draw_trick(canvas, scene)


def _row_of(scene: OneontaScene, seat: int) -> Row:
    at = places.of(scene)
    return at.own if seat == scene.view.seat else at.other


def _slot_of(scene: OneontaScene, seat: int, index: int) -> Point:
    if is_crowded(scene) and seat != scene.view.seat:
        return many_seats.trick_place(scene, seat)
    return _row_of(scene, seat).slots[index]


def _draw_player(canvas: Canvas, scene: OneontaScene, seat: int) -> None:
    view, at, row = scene.view, places.of(scene), _row_of(scene, seat)
    x, y = at.gutter, row.area.y + row.area.height // 2
    # A dummy is nobody.
    if at.portrait_scale and (seat == view.seat or not view.rules.solitaire):
        height = PORTRAIT_HEIGHT * at.portrait_scale
        top = row.area.middle(1, height + 1).y
        draw_portrait(canvas, x, top, scene.face(seat), at.portrait_scale)
        y = top + height
    name = clipped(scene.names[seat].upper(), PORTRAIT_WIDTH * at.portrait_scale or 6)
    canvas.text(x, y, name, seat_ink(scene, seat))
    if seat == view.dealer and not view.rules.solitaire:
        if canvas.size.is_short and y + 1 == row.area.bottom:
            canvas.text(x, y - 1, " dealer  ", BLACK, SILVER)  # The next row is another's.
        else:
            canvas.text(x, y + 1, "dealer", SILVER)
    if seat == view.to_move and scene.beat is Beat.REST:
        canvas.text(x - 1, y, "►", WHITE)
    if view.rules.players == 2 and seat != view.seat:
        if scene.is_scored and at.portrait_scale > 1:
            draw_bubble(canvas, x, min(y + 2, at.band.y - 1), table_talk(scene, seat))
        elif scene.is_scored:
            x = row.area.x if y == at.band.y - 1 else x
            draw_bubble(canvas, x, at.band.y - 1, table_talk(scene, seat))
        elif view.bidding:
            draw_bubble(canvas, row.area.x + 1, row.labels, table_talk(scene, seat))


def _draw_as_played(canvas: Canvas, scene: OneontaScene) -> None:
    view = scene.view
    for at, card, trick in zip(
        places.of(scene).own.slots, view.played_by(view.seat), view.tricks, strict=True
    ):
        draw_face(canvas, at, card, view.ranking.is_trump(card))
        if trick.winner == view.seat:
            stamp(canvas, at, "WON", YELLOW)


def _draw_turned(canvas: Canvas, scene: OneontaScene) -> None:
    x, y = deck = places.of(scene).deck
    if scene.beat is Beat.DEAL:
        draw_back(canvas, deck)
        return
    turned = scene.view.turned
    canvas.spans(x, y - 1, [("Trump ", LIME), ("*", YELLOW)])
    draw_face(canvas, deck, turned)
    name = "No suit" if turned in JOKERS else f"{SUIT_NAMES[turned[1]].title()}s"
    if turned not in JOKERS and not canvas.look.ascii:
        name = f"{SUIT_SYMBOLS[turned[1]]} {name}"
    canvas.text(
        min(x, 4 + canvas.size.card_width - len(name)), y + canvas.size.card_height, name, WHITE
    )


def _draw_seat(canvas: Canvas, scene: OneontaScene, seat: int, count: int | None = None) -> None:
    view = scene.view
    if seat in scene.slots:
        # With an exposed dummy, the numbers and the light go to the hand that plays next.
        takes_turns = view.rules.exposed and not view.bidding
        active = view.to_move if scene.asked_hand is None else scene.asked_hand
        is_active = seat == (active if takes_turns else view.seat)
        waiting, row = takes_turns and not is_active, _row_of(scene, seat)
        draw_hand(
            canvas,
            scene,
            seat,
            row.slots,
            numbered=is_active,
            waiting=waiting,
            count=count,
            numbers_above=canvas.size.is_short,
        )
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
    pile = _row_of(scene, scene.winner or 0).slots[0]
    for position, play in enumerate(scene.on_table):
        place = middle.trick_place(scene, position)
        if draw_played(canvas, scene, play, _origin(scene, play), place, pile):
            middle.draw_owner(canvas, scene, play.seat, position)


def _origin(scene: OneontaScene, play: Play) -> Point:
    slots = scene.slots.get(play.seat)
    index = slots.index(play.card) if slots else scene.view.hand_sizes[play.seat]
    return _slot_of(scene, play.seat, index)
