"""How large the picture is, and how large its cards are. See docs/architecture.md."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

# Columns and rows, at each step.
CARDS = ((7, 5), (9, 7), (11, 9), (15, 11), (17, 13), (21, 15))
MOST_COLUMNS, MOST_ROWS = 240, 70


class Size(Struct, frozen=True):
    name: str
    width: int
    height: int
    step: int = 0  # Which of `CARDS`.
    is_short: bool = False  # The window lacks the spare row.

    @property
    def card_width(self) -> int:
        return CARDS[self.step][0]

    @property
    def card_height(self) -> int:
        return CARDS[self.step][1]

    @property
    def portrait_scale(self) -> int:
        return 1 + (self.step >= 2)

    def at_step(self, step: int) -> "Size":
        return replace(self, step=step)

    def fitting(self, has_room: Callable[["Size"], bool]) -> "Size":
        """With the largest cards for which there is room, or else the smallest."""
        larger = map(self.at_step, range(len(CARDS) - 1, 0, -1))
        return next(filter(has_room, larger), self.at_step(0))

    def fits(self, columns: int, rows: int) -> bool:
        """One row can always be spared."""
        return columns >= self.width and rows >= self.height - 1


SIZES = CLASSIC, LARGE, HUGE = (
    Size("classic", 80, 25),
    Size("large", 100, 31, 1),
    Size("huge", 120, 37, 2),
)


def size_for(setting: str, columns: int, rows: int) -> Size:
    """The window itself, or the largest fixed size that fits it, up to the one asked for."""
    if fixed := [size for size in SIZES if size.name == setting]:
        smaller = SIZES[fixed[0].step :: -1]
        size = next((size for size in smaller if size.fits(columns, rows)), CLASSIC)
    else:
        width = min(max(columns, CLASSIC.width), MOST_COLUMNS)
        height = min(max(rows, CLASSIC.height), MOST_ROWS)
        # Three rows of ten cards must fit. If they do only without the spare row, it is added.
        size = Size(setting, width, height).fitting(
            lambda size: 10 * size.card_width + 10 <= width and 3 * size.card_height + 9 <= height
        )
        size = replace(size, height=max(height, 3 * size.card_height + 10))
    return replace(size, is_short=rows < size.height)
