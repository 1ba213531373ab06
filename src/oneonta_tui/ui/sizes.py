"""The three display sizes. Each step makes a card two cells wider and two taller."""

from msgspec import Struct


class Size(Struct, frozen=True):
    name: str
    step: int

    @property
    def width(self) -> int:
        return 80 + 20 * self.step

    @property
    def height(self) -> int:
        return 25 + 6 * self.step

    @property
    def card_width(self) -> int:
        return 7 + 2 * self.step

    @property
    def card_height(self) -> int:
        return 5 + 2 * self.step

    def fits(self, columns: int, rows: int) -> bool:
        """One row can always be spared."""
        return columns >= self.width and rows >= self.height - 1


SIZES = CLASSIC, LARGE, HUGE = (Size("classic", 0), Size("large", 1), Size("huge", 2))


def size_for(setting: str, columns: int, rows: int) -> Size:
    """The largest that fits the window, up to the one asked for."""
    most = next((size.step for size in SIZES if size.name == setting), HUGE.step)
    return next((size for size in SIZES[most::-1] if size.fits(columns, rows)), CLASSIC)
