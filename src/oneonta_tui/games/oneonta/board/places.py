"""Where the parts of Oneonta's table go, in any window."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.ui.art.cards import Point
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.colors import AQUA, YELLOW
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.plan import Plan, plan_for
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.trick_panel import tricks_width

OneontaScene: TypeAlias = Scene[OneontaView]

_LEAST_WIDTH = 78
_NAME_GUTTER = 7
_STAKES_WIDTH = 35


class Row(Struct, frozen=True):
    """A hand, or the seats of a large table."""

    area: Rect  # Of the cards.
    slots: tuple[Point, ...]
    labels: int  # The row for numbers or names.


class Places(Struct, frozen=True):
    size: Size
    table: Rect
    spare: Rect | None
    own: Row
    other: Row
    gutter: int  # The column of the names and portraits.
    portrait_scale: int  # 0 if there is no room for them.
    band: Rect  # Under the hands and right of the turned card: the trick and the score sheet.
    deck: Point


def seat_ink(scene: OneontaScene, seat: int) -> int:
    return YELLOW if seat == scene.view.seat else AQUA


def sheet_width(rules: OneontaRules) -> int:
    return 3 + 14 * rules.players


def of(scene: OneontaScene) -> Places:
    return _places(scene.size, scene.view.rules, scene.chat is not None)


def _plan(size: Size, rules: OneontaRules, has_chat: bool, lines: int) -> Plan:
    is_crowd, across = rules.players > 2, -(-rules.cards // lines)

    def needs(size: Size) -> tuple[int, int]:
        wide, tall = size.card_width, size.card_height
        hand = 3 + PORTRAIT_WIDTH * (1 + (size.step >= 3)) + wide * across
        # Sooner than shrink, small cards close up or do without the portraits.
        tight = 12 + (wide - 1) * across if rules.players == 2 else 1 + _NAME_GUTTER + wide * across
        hand = hand if size.step >= 3 else max(min(hand, size.width - 2), tight)
        others = 3 * wide + 57 * (lines == 1)
        if is_crowd:
            others = max(6 + (wide + 3) * rules.players, wide + 69)
        width = max(_LEAST_WIDTH, hand, others) if size.step else _LEAST_WIDTH
        return width, (tall + 1) * (lines + (1 if is_crowd else lines)) + tall + 3

    width = max(sheet_width(rules), 23) + 1
    if is_crowd:
        width = tricks_width(rules.seats) + (1 if has_chat else 25)
    return plan_for(size, needs, (width, 8 if is_crowd else 9), 2 if has_chat else lines - 1)


@lru_cache(maxsize=8)
def _places(size: Size, rules: OneontaRules, has_chat: bool) -> Places:
    plan, lines = _plan(size, rules, has_chat, 1), 1
    # In a tall and narrow window, the cards can be larger if a hand takes two lines.
    if (tall := _plan(size, rules, has_chat, 2)).spare and tall.size.step > plan.size.step:
        plan, lines = tall, 2
    size, table = plan.size, plan.table
    wide, high, across = size.card_width, size.card_height, -(-rules.cards // lines)

    scale = min(size.portrait_scale, (table.width - 3 - wide * across) // PORTRAIT_WIDTH)
    scale = min(scale, (high - 1) // PORTRAIT_HEIGHT)
    if table.width == _LEAST_WIDTH and not size.step:
        scale = int(rules.players == 2)
    scale = max(scale, rules.players == 2)
    gutter = 2 + PORTRAIT_WIDTH * scale if scale else _NAME_GUTTER
    # Cards can close up by their edges.
    pitch = wide - (gutter + wide * across > table.width)
    width = pitch * across + wide - pitch
    left = table.x + (table.width - gutter - width) // 2 * (table.width > _LEAST_WIDTH)

    other_lines = 1 if rules.players > 2 else lines
    slack = table.height - (high + 1) * (lines + other_lines) - high - 3
    sheet_rows = 0 if plan.spare else rules.rounds + 3
    sheet_rows = 2 * rules.players + 1 if rules.players > 2 else sheet_rows
    growth = min(max(sheet_rows - high - 3, 0), slack * 2 // 3)
    gap, over = divmod(slack - growth, 4)

    def row(y: int, lines: int) -> Row:
        """Without the spare row, the labels go above the cards, to keep them off the frame."""
        area = Rect(left + gutter, y + size.is_short, width, (high + 1) * lines - 1)
        cells = (divmod(index, across) for index in range(rules.cards))
        slots = tuple((area.x + pitch * x, area.y + (high + 1) * y) for y, x in cells)
        return Row(area, slots, y if size.is_short else area.bottom)

    own = row(table.y + gap, lines)
    other = row(table.y + 2 * gap + (over > 1) + (high + 1) * lines, other_lines)
    band_height = high + 3 + growth
    top = table.bottom - gap - (over > 2) - band_height
    band = Rect(table.x + 3 + wide, top, table.width - 4 - wide, band_height)
    deck = table.x + 1, top + 1 + growth // 2
    return Places(size, table, plan.spare, own, other, left + 1, scale, band, deck)


def crowd_sheet(places: Places, seats: int) -> Rect:
    """It leaves the rest of the band to the tricks, if they have no other place."""
    band = places.band
    width = max(64, band.width * 2 // 5)
    if places.spare or band.width - width <= max(tricks_width(seats), _STAKES_WIDTH):
        return band
    return Rect(band.x, band.y, width, band.height)


def crowd_aside(places: Places, seats: int) -> Rect:
    """At a large table, the tricks or else the earlier rounds give way to the stakes."""
    band = places.band
    width = band.right - crowd_sheet(places, seats).right - 1
    if width < 0:
        width = min(band.width - 32, 50)
    return Rect(band.right - width, band.y, width, band.height)


def keeps_own_row(scene: OneontaScene) -> bool:
    """Whether the cards that you played can stay in view over the result."""
    places = of(scene)
    is_brief = scene.view.rules.solitaire and not scene.view.winners
    return places.band.y - places.own.area.bottom >= (11 if is_brief else 13)


def result_area(scene: OneontaScene) -> Rect:
    places = of(scene)
    table = places.table
    top = places.own.area.bottom + 1 if keeps_own_row(scene) else table.y
    left, width = table.x, table.width
    if scene.view.rules.players == 2:  # The portraits stay.
        left, width = places.own.area.x, max(places.own.area.width, 56)
    return Rect(left, top, width, places.band.y - 1 - top).middle(76, 11)


def usual_note_area(scene: OneontaScene) -> Rect:
    places = of(scene)
    table, row = places.table, places.other
    if scene.view.scored is not None:  # Under the result.
        free = result_area(scene)
        return Rect(free.x, min(free.y + 6, places.band.y - 6), free.width, 6)
    area = Rect(table.x, min(row.area.y, row.labels), table.width, row.area.height + 1)
    # Small cards are covered whole.
    return area.middle(76, area.height if places.size.step < 2 else 6)
