"""Where the parts of Oneonta's table go, at any display size."""

from typing import TypeAlias

from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.ui.art.cards import Point
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.colors import AQUA, YELLOW
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.scene import Scene

OneontaScene: TypeAlias = Scene[OneontaView]


def seat_ink(scene: OneontaScene, seat: int) -> int:
    return YELLOW if seat == scene.view.seat else AQUA


def hand(size: Size, is_own: bool) -> Point:
    """Each hand has a row under it for its numbers."""
    return 8, 2 if is_own else 3 + size.card_height


def lower_band(size: Size) -> Rect:
    """Under the hands and right of the turned card: the trick and the score sheet share it."""
    left = 4 + size.card_width
    return Rect(left, 4 + 2 * size.card_height, size.width - 2 - left, size.card_height + 3)


def deck(size: Size) -> Point:
    return 2, lower_band(size).y + 1


def crowd_aside(size: Size) -> Rect:
    """At a large table, the earlier rounds give way to the stakes while you bid."""
    band = lower_band(size)
    return Rect(band.x + 32, band.y, band.width - 32, band.height)


def result_area(size: Size) -> Rect:
    return Rect(2 + 10 * size.step, 2 + 2 * size.step, 76, 11)


def note_area(size: Size, view: object) -> Rect:
    return Rect(2 + 10 * size.step, 8 + 4 * size.step, 76, 6)
