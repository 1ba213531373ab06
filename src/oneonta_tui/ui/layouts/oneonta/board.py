"""Draws the hands, the turned card and the cards in motion."""

from oneonta_tui.rules.cards import JOKERS, SUIT_NAMES, SUIT_SYMBOLS
from oneonta_tui.rules.tricks import Play
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.cards import Point, between, draw_back, draw_face, draw_gap
from oneonta_tui.ui.colors import LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.layouts.oneonta import hint, middle, sheet
from oneonta_tui.ui.layouts.oneonta.words import OneontaScene, seat_ink
from oneonta_tui.ui.table.hand_art import draw_hand, slot_place
from oneonta_tui.ui.table.playback import Beat

RESULT_AREA = Rect(2, 2, 76, 11)
NOTE_AREA = Rect(2, 8, 76, 6)
_HANDS: tuple[Point, Point] = ((8, 2), (8, 8))
_DECK: Point = (2, 15)
_CARDS_IN_FLIGHT = 3


def draw(canvas: Canvas, scene: OneontaScene) -> None:
    sheet.draw(canvas, scene)
    middle.draw(canvas, scene)
    _draw_turned(canvas, scene)
    if scene.is_scored:
        return
    for seat in range(len(_HANDS)):
        _draw_name(canvas, scene, seat)
    if scene.beat is Beat.DEAL:
        _draw_deal(canvas, scene)
        return
    for seat in range(len(_HANDS)):
        _draw_seat(canvas, scene, seat)
    _draw_moving_cards(canvas, scene)
    if scene.hint:
        hint.draw(canvas, scene, scene.hint)


def _draw_name(canvas: Canvas, scene: OneontaScene, seat: int) -> None:
    y = _HANDS[seat][1] + 2
    canvas.text(2, y, clipped(scene.names[seat].upper(), 6), seat_ink(scene, seat))
    if seat == scene.view.dealer and not scene.view.rules.solitaire:
        canvas.text(2, y + 1, "dealer", SILVER)
    if seat == scene.view.to_move and scene.beat is Beat.REST:
        canvas.text(1, y, "►", WHITE)


def _draw_turned(canvas: Canvas, scene: OneontaScene) -> None:
    x, y = _DECK
    if scene.beat is Beat.DEAL:
        draw_back(canvas, _DECK)
        return
    turned = scene.view.turned
    canvas.spans(x, y - 1, [("Trump ", LIME), ("*", YELLOW)])
    draw_face(canvas, _DECK, turned)
    name = "No suit" if turned in JOKERS else f"{SUIT_NAMES[turned[1]].title()}s"
    if turned not in JOKERS and not canvas.look.ascii:
        name = f"{SUIT_SYMBOLS[turned[1]]} {name}"
    canvas.text(min(x, 11 - len(name)), y + 5, name, WHITE)


def _draw_seat(canvas: Canvas, scene: OneontaScene, seat: int, count: int | None = None) -> None:
    view = scene.view
    if seat in scene.slots:
        # With an exposed dummy, the numbers and the light go to the hand that plays next.
        takes_turns = view.rules.exposed and not view.bidding
        active = scene.pickable.seat if scene.pickable else view.to_move
        is_active = seat == (active if takes_turns else view.seat)
        waiting = takes_turns and not is_active
        draw_hand(
            canvas, scene, seat, _HANDS[seat], numbered=is_active, waiting=waiting, count=count
        )
        return
    for index in range(view.rules.cards if count is None else count):
        # Face-down cards leave from the right, whichever is played, so a gap tells nothing.
        draw_card = draw_back if index < view.hand_sizes[seat] else draw_gap
        draw_card(canvas, slot_place(_HANDS[seat], index))


def _draw_deal(canvas: Canvas, scene: OneontaScene) -> None:
    view = scene.view
    order = [(view.dealer + 1 + turn) % 2 for turn in range(2 * view.rules.cards)]
    clock = scene.progress * (len(order) + _CARDS_IN_FLIGHT)
    flights = [(clock - turn) / _CARDS_IN_FLIGHT for turn in range(len(order))]
    landed = [seat for seat, flight in zip(order, flights, strict=True) if flight >= 1]
    for seat in range(len(_HANDS)):
        _draw_seat(canvas, scene, seat, landed.count(seat))
    for turn, (seat, flight) in enumerate(zip(order, flights, strict=True)):
        if 0 < flight < 1:
            draw_back(canvas, between(_DECK, slot_place(_HANDS[seat], turn // 2), flight))


def _draw_moving_cards(canvas: Canvas, scene: OneontaScene) -> None:
    plays = scene.on_table
    if scene.beat is Beat.FLY:
        play = plays[-1]
        at = between(_origin(scene, play), middle.trick_place(len(plays) - 1), scene.progress)
        draw_face(canvas, at, play.card, scene.view.ranking.is_trump(play.card))
    elif scene.beat is Beat.SWEEP and scene.winner is not None:
        pile = (1, _HANDS[scene.winner][1])
        for position in range(len(plays)):
            draw_back(canvas, between(middle.trick_place(position), pile, scene.progress))


def _origin(scene: OneontaScene, play: Play) -> Point:
    slots = scene.slots.get(play.seat)
    index = slots.index(play.card) if slots else scene.view.hand_sizes[play.seat]
    return slot_place(_HANDS[play.seat], index)
