"""Draws the players: portraits, names, badges, face-down cards and what they say."""

from oneonta_tui.games.euchre.board import places
from oneonta_tui.games.euchre.board.notes import bid_values_area
from oneonta_tui.games.euchre.board.places import SeatPlace
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import BEARINGS, COMPASS
from oneonta_tui.games.euchre.words.bids import CALL_NAMES, speech
from oneonta_tui.ui.art.cards import Point, card_area, draw_back, draw_small_back
from oneonta_tui.ui.art.portraits import draw_portrait
from oneonta_tui.ui.canvas import Canvas, clipped, width_of
from oneonta_tui.ui.colors import AQUA, BLACK, FELT, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.talk import draw_bubble, table_talk

_EAST = 3
_NAME_WIDTH = 10


def bearing(scene: Scene[EuchreView], seat: int) -> int:
    """0 for South, where everyone sees themselves, and on round to 3 for East."""
    seats = scene.view.rules.seats
    return BEARINGS[seats][(seat - scene.view.seat) % seats]


def place_of(scene: Scene[EuchreView], seat: int) -> SeatPlace:
    return places.of(scene).seats[bearing(scene, seat)]


def seat_ink(scene: Scene[EuchreView], seat: int) -> int:
    return YELLOW if scene.view.is_ally(seat) else AQUA


def draw_seat(canvas: Canvas, scene: Scene[EuchreView], seat: int, cards: int) -> None:
    view, place, side = scene.view, place_of(scene, seat), bearing(scene, seat)

    def left(at: Point, width: int) -> int:
        return at[0] - width if side == _EAST else at[0]

    draw_portrait(canvas, *place.portrait, scene.face(seat), places.of(scene).portrait_scale)
    is_turn = seat == view.to_move and scene.beat is Beat.REST
    width = _NAME_WIDTH + 6 * bool(side and canvas.size.step >= 2)
    is_own = seat == view.own_seat
    name = clipped(scene.settings.name or "You" if is_own else scene.names[seat], width)
    about = "partner" if side and view.is_ally(seat) and not view.watching else COMPASS[side]
    if scene.is_scored and side % 2 and width_of(f"{name} {about}") > _NAME_WIDTH:
        about = ""  # Or the banner would cut the name.
    room = places.of(scene).hand[0] - place.name[0]
    if not side and canvas.size.step and width_of(f"►{name}◄ {about}") > room:
        about = ""
    name = f"►{name}◄" if is_turn else name
    x = left(place.name, width_of(f"{name} {about}".rstrip()))
    x = canvas.text(
        x, place.name[1], name, *((BLACK, YELLOW) if is_turn else (seat_ink(scene, seat), None))
    )
    canvas.text(x + 1, place.name[1], about, SILVER)

    badges = [("DEALER", WHITE)] if seat == view.dealer else []
    if seat == view.maker:
        badges.append(("ALONE" if view.alone else "MAKER", YELLOW))
    if seat == view.lone_defender:
        badges.append(("ALONE", AQUA))
    if seat in view.seats_out and seat != view.to_move:  # Not until its best card is given.
        badges.append(("SITS OUT", SILVER))
    x, y = left(place.badges, sum(len(text) + 1 for text, _ in badges) - 1), place.badges[1]
    for text, paper in badges:
        end = canvas.text(x, y, text, BLACK, paper)
        x, y = (x, y + 1) if side == 2 else (end + 1, y)

    if side and seat not in scene.slots:
        _draw_backs(canvas, place, side == _EAST, cards, seat in view.seats_out)
    said = _saying(scene, seat) or _chatter(scene, seat)
    paper = WHITE if _saying(scene, seat) else LIME
    x, y = left(place.bubble, len(said) + 2), place.bubble[1]
    values = bid_values_area(scene)
    # Half a bubble would read as something else.
    if not (
        values and values.y <= y < values.bottom and values.x - len(said) - 2 < x < values.right
    ):
        draw_bubble(canvas, x, y, said, paper)


def _draw_backs(canvas: Canvas, place: SeatPlace, is_east: bool, cards: int, is_idle: bool) -> None:
    for index in range(cards):
        at = place.cards[0] + 2 * (4 - index if is_east else index), place.cards[1]
        if place.has_fan and not is_idle:
            with canvas.drawing_at(canvas.size.at_step(0)):
                canvas.fill(card_area(canvas, at), FELT)  # Its edges then part it from the last.
                draw_back(canvas, at)
        else:
            draw_small_back(canvas, at, is_idle)


def _saying(scene: Scene[EuchreView], seat: int) -> str:
    view = scene.view
    if seat == view.thrown_by:
        return "I throw it in"
    if view.trick or view.tricks:
        return ""
    if defence := next((said for said in view.defences if said.seat == seat), None):
        return speech(view, defence)
    if view.has_given and seat == view.seats_out[0]:
        return "Take my best"
    bids = [said for said in view.bids if said.seat == seat]
    if bids and bids[-1].move != moves.PASS:
        return speech(view, bids[-1])
    if len(bids) > 1:
        return "I pass again"
    if seat == view.went_under:
        return "Went under; I pass" if bids else "I go under"
    if seat == view.dealer and view.maker is None and view.ranking.trump:
        return f"I name {CALL_NAMES[view.ranking.trump]}"
    return "I pass" if bids else ""


def _chatter(scene: Scene[EuchreView], seat: int) -> str:
    """Greetings end with the deal, so that they cannot be taken for bids."""
    return table_talk(scene, seat) if scene.beat is Beat.DEAL or scene.is_scored else ""
