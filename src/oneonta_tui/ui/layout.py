"""Ways to share out a rectangle."""

from oneonta_tui.ui.canvas import Rect


def beside(room: Rect, width: int, gap: int = 2) -> tuple[Rect, Rect]:
    """The left `width` columns, and what remains to their right."""
    rest = Rect(room.x + width + gap, room.y, room.width - width - gap, room.height)
    return Rect(room.x, room.y, width, room.height), rest


def above(room: Rect, height: int, gap: int = 1) -> tuple[Rect, Rect]:
    """The top `height` rows, and what remains below them."""
    rest = Rect(room.x, room.y + height + gap, room.width, room.height - height - gap)
    return Rect(room.x, room.y, room.width, height), rest


def is_tall(room: Rect) -> bool:
    """Whether two panels are better one above the other than side by side."""
    return room.height >= 40 and room.width < 116


def is_flat(room: Rect) -> bool:
    """Whether all that is spare is width."""
    return room.width >= 156 and room.height < 24
