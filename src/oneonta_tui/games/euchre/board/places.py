"""Where the parts of Euchre's table go, in any window."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.ui.art.cards import Point
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.plan import Plan, plan_for
from oneonta_tui.ui.table_screen.result import panel_in
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.trick_panel import tricks_width

FAN = Rect(0, 0, 15, 5)  # Five of the smallest backs, overlapping.
SCORE_WIDTH = 20
_LEAST_WIDTH = 78
_RAGGED = 4  # The columns that a line of words leaves unused.


class SeatPlace(Struct, frozen=True):
    """Where one seat's things go. East's text ends at its point; the others' starts there."""

    portrait: Point
    name: Point
    badges: Point
    bubble: Point
    cards: Point
    trick: Point
    trick_name: int  # The row.
    has_fan: bool = False  # Its cards are whole backs, not slivers.


class Places(Struct, frozen=True):
    size: Size
    table: Rect
    spare: Rect | None
    portrait_scale: int
    seats: tuple[SeatPlace, ...]  # South, West, North and East.
    hand: Point
    trump: Rect
    middle: Rect  # Of the trick.
    aside: Rect
    advice: Rect  # Free for a hint.
    pitch: int  # From one card of the hand to the next.


def of(scene: Scene[EuchreView]) -> Places:
    places = _places(scene.size, scene.chat is not None)
    if (seats := scene.view.rules.seats) < SEATS:
        places = _for_two(places) if seats == 2 else _for_three(places)
    return _making_room(places) if scene.hint or scene.hint_text else places


def _for_two(places: Places) -> Places:
    """Face to face. In a low window the two cards of a trick lie level."""
    south, west, north, east = places.seats
    if north.trick[0] != south.trick[0]:
        y, tall = kitty(places)[1] + 1, places.size.card_height
        north = replace(north, trick=(north.trick[0] - 1, y), trick_name=y - 1)
        south = replace(south, trick=(south.trick[0] + 1, y), trick_name=y + tall)
    return replace(places, seats=(south, west, north, east))


def _for_three(places: Places) -> Places:
    """Nobody sits opposite, so the trick is a triangle that points at South."""
    south, west, north, east = places.seats
    wide, tall = places.size.card_width, places.size.card_height
    x, y = kitty(places)[0], places.middle.y
    south = replace(south, trick=(x, south.trick[1]))
    west = replace(west, trick=(x - wide - 1, y), trick_name=y + tall)
    east = replace(east, trick=(x + wide + 1, y), trick_name=y + tall)
    return replace(places, seats=(south, west, north, east))


def _making_room(places: Places) -> Places:
    """Where the longest hint would not fit above the hand, the cards close up to the left of it."""
    advice, (_, y), size = places.advice, places.hand, places.size
    if advice.height * (advice.width - 2 - _RAGGED) >= LONGEST_REASON:
        return places
    x = places.seats[0].portrait[0] + PORTRAIT_WIDTH * places.portrait_scale + 3
    pitch = size.card_width - 1
    left, table = x + pitch * HAND_SIZE + 1, places.table
    beside = Rect(left, y - 1, table.right - left, table.bottom - y + 1)
    south, *others = places.seats
    south = replace(south, bubble=(south.bubble[0], min(south.bubble[1], y - 1)))
    return replace(places, seats=(south, *others), hand=(x, y), pitch=pitch, advice=beside)


def _needs(size: Size, scale: int, is_narrow: bool) -> tuple[int, int]:
    """At a narrow table, South sits above the hand and not beside it."""
    wide, tall = size.card_width, size.card_height
    face_width, face_height = PORTRAIT_WIDTH * scale, PORTRAIT_HEIGHT * scale
    if is_narrow:
        width = max(6 * wide + 2, 4 * wide + 4 + 2 * max(face_width + 1, FAN.width))
        return max(width, _LEAST_WIDTH), 3 * tall + 13 + 2 * face_height
    width = max(HAND_SIZE * wide + face_width + 30, 4 * wide + 2 * face_width + 8)
    height = max(2 * tall + face_height + 6, 2 * face_height + (21 if scale > 1 else 12))
    return width if size.step else _LEAST_WIDTH, height


def _plan(size: Size, has_chat: bool, is_narrow: bool) -> Plan:
    def needs(size: Size) -> tuple[int, int]:
        return _needs(size, 1 + (size.step >= 3), is_narrow)

    return plan_for(size, needs, (tricks_width(SEATS) + 1, 7), 1 + has_chat)


@lru_cache(maxsize=8)
def _places(size: Size, has_chat: bool) -> Places:
    plan, narrow = _plan(size, has_chat, False), _plan(size, has_chat, True)
    if is_narrow := narrow.size.step > plan.size.step:
        plan = narrow
    size, table = plan.size, plan.table
    wide, tall = size.card_width, size.card_height

    def has_room(scale: int) -> bool:
        width, height = _needs(size, scale, is_narrow)
        return width <= table.width and height <= table.height

    scale = max(filter(has_room, range(2, size.portrait_scale + 1)), default=1)
    face_width, face_height = PORTRAIT_WIDTH * scale, PORTRAIT_HEIGHT * scale
    # In a very wide window the players stay within reach of the trick.
    margin = max(table.width - _needs(size, scale, is_narrow)[0] - 40, 0) // 2
    left, right, top = table.x + 1 + margin, table.right - 1 - margin, table.y
    centre, hand_y = table.x + table.width // 2, table.bottom - 1 - tall
    floor = hand_y - 1 if is_narrow else table.bottom
    low = floor - 2 - face_height
    hand_x = centre - HAND_SIZE * wide // 2
    if not is_narrow:
        hand_x = min(hand_x, right - 24 - HAND_SIZE * wide + (not size.step))
    if table.width == _LEAST_WIDTH and not size.step:
        hand_x = centre - 3 * wide
    trump = Rect(left, top, 23, 3 if scale == 1 else 6)

    first = top + face_height + 1
    room = Rect(left, first, right - left, (low + 2 if is_narrow else hand_y) - 1 - first)
    is_cross = room.height >= 2 * tall + 2
    middle = room.middle(room.width, 2 * tall + 2 if is_cross else tall + 3 + tall // 2)
    north = centre - wide // 2 if is_cross else centre - wide - 1
    south = north if is_cross else centre
    spread = 3 if is_cross else 0
    flank, south_y = middle.y + (middle.height - tall + 1) // 2, middle.bottom - tall

    beside = Rect(left, trump.bottom + 4, 1, min(low, hand_y) - trump.bottom - 5)
    has_fan = beside.height >= face_height + 3 + FAN.height
    side = beside.middle(1, face_height + 2 + has_fan * (FAN.height + 1)).y
    under = side + face_height
    cards_y = under + 2 if has_fan else side + 1
    north_x = centre - 13 if scale == 1 else max(centre - face_width // 2 - 8, trump.right + 1)
    north_text = north_x + face_width + 1
    seats = (
        SeatPlace(
            portrait=(left, low),
            name=(left, floor - 2),
            badges=(left, floor - 1),
            bubble=(left, low - 1),
            cards=(centre - 4, hand_y),
            trick=(south, south_y),
            trick_name=south_y - 1,
        ),
        SeatPlace(
            portrait=(left, side),
            name=(left, under),
            badges=(left, under + 1),
            bubble=(left, side - 1),
            cards=(left if has_fan else left + face_width + 1, cards_y),
            trick=(north - wide - spread, flank),
            trick_name=flank + tall,
            has_fan=has_fan,
        ),
        SeatPlace(
            portrait=(north_x, top),
            name=(north_text, top),
            badges=(north_text + (11 if scale == 1 else FAN.width + 1), top + 1),
            bubble=(north_text, top + face_height - 1),
            cards=(north_text, top + 1),
            trick=(north, middle.y),
            trick_name=middle.y + tall,
            has_fan=scale > 1,
        ),
        SeatPlace(
            portrait=(right - face_width, side),
            name=(right, under),
            badges=(right, under + 1),
            bubble=(right, side - 1),
            cards=(right - (FAN.width if has_fan else face_width + 11), cards_y),
            trick=(south + wide + spread, flank),
            trick_name=flank + tall,
            has_fan=has_fan,
        ),
    )
    aside = Rect(right - 16, floor - 6 - (0 if is_narrow else (tall - 5) // 2), 16, 6)
    x, y = left + face_width + 3, max(middle.bottom, under + 2, (cards_y + FAN.height) * has_fan)
    advice = Rect(x, y, right - x, hand_y - y)
    hand = hand_x, hand_y
    return Places(size, table, plan.spare, scale, seats, hand, trump, middle, aside, advice, wide)


def hand_slots(places: Places, count: int) -> list[Point]:
    """The card that the dealer picks up moves the others along, if there is room."""
    (x, y), wide = places.hand, places.size.card_width
    if count > HAND_SIZE and places.size.step and places.pitch == wide:
        x = max(x - wide // 2, min(x, places.table.x + 3 + PORTRAIT_WIDTH * places.portrait_scale))
        x = min(x, places.table.right - 1 - count * wide)
    return [(x + places.pitch * index, y) for index in range(count)]


def kitty(places: Places) -> Point:
    area = places.middle.middle(places.size.card_width, places.size.card_height + 1)
    return area.x, area.y


def banner(places: Places) -> Rect:
    middle = places.middle
    if middle.width - 2 * PORTRAIT_WIDTH * places.portrait_scale >= 112 and middle.height > 10:
        return middle.middle(108, 8)
    return Rect(middle.x, middle.y + 1, middle.width, middle.height - 1).middle(56, 5)


def result_area(scene: Scene[EuchreView]) -> Rect:
    places = of(scene)
    table, top = places.table, places.hand[1] - 1
    left = places.seats[0].portrait[0] + max(21, PORTRAIT_WIDTH * places.portrait_scale + 1)
    area = Rect(table.x, top, table.width, table.bottom - top).middle(55 + places.size.step, 11)
    return Rect(max(area.x, left), area.y, min(area.width, table.right - 1 - left), area.height)


def chat_areas(scene: Scene[EuchreView]) -> list[Rect]:
    """Between North and the trick. A long message takes North's place, once its bid is gone."""
    places, view = of(scene), scene.view
    top, left, right = places.table.y, places.trump.right, places.aside.right
    under = top + PORTRAIT_HEIGHT * places.portrait_scale
    score_ends = top + 1 + len({*map(view.rules.side, range(view.rules.seats))})

    def strip(x: int, y: int) -> Rect:
        return Rect(x, y, right - x - (SCORE_WIDTH + 1) * (y < score_ends), 2)

    north = Rect(left, top, right - SCORE_WIDTH - left, under + 1 - top)
    if view.trick or view.tricks or view.rules.seats == 3:
        return [strip(left + 1, under - 1), north]
    return [strip(left + 1, under), strip(places.trump.x, under)]


def note_area(scene: Scene[EuchreView]) -> Rect:
    """The notes take whichever part of the table they are not about."""
    places, view = of(scene), scene.view
    middle, table = places.middle, places.table
    if view.scored is not None and (free := result_area(scene)).height >= 11:
        return replace(panel_in(free, 6), y=free.bottom - 6)
    if view.ranking.trump and not view.trick:
        is_over = view.scored is not None  # It then ends above the badges.
        area = Rect(middle.x, middle.y + 1, middle.width, middle.height - 1).middle(
            54 + 2 * is_over, 7
        )
        return Rect(area.x, area.y, area.width, area.height - is_over)
    # Unless it fits between the panels in the corners, it covers them whole.
    width = 76 if middle.width >= 76 + 2 * places.trump.width else middle.width
    return Rect(middle.x, table.y, middle.width, middle.y - table.y).middle(width, table.height)
