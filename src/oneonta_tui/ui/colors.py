"""The sixteen DOS colours, in DOS order, and what a terminal can show of them."""

from math import dist

from msgspec import Struct

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, SILVER = range(8)
GREY, SKY, LIME, AQUA, PINK, VIOLET, YELLOW, WHITE = range(8, 16)

FELT = GREEN

# From 16 up, a colour is that index of a 256-colour terminal. These are the DOS colours' own.
DOS_INDEXES = (16, 19, 22, 37, 160, 127, 130, 250, 240, 69, 83, 87, 210, 207, 227, 231)


def rgb_of(color: int) -> tuple[int, int, int]:
    index = DOS_INDEXES[color] if color < 16 else color
    if index >= 232:
        grey = 8 + 10 * (index - 232)
        return grey, grey, grey
    red, green, blue = (
        level and 55 + 40 * level
        for level in ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6)
    )
    return red, green, blue


def contrast(one: int, other: int) -> float:
    """From 1 to 21, as WCAG measures it."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: int) -> float:
    linear = [
        part / 3295 if part <= 10 else pow((part / 255 + 0.055) / 1.055, 2.4)
        for part in rgb_of(color)
    ]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])


def nearest_dos(color: int) -> int:
    return color if color < 16 else min(range(16), key=lambda dos: dist(rgb_of(dos), rgb_of(color)))


class Look(Struct, frozen=True):
    """What the terminal can show. Art asks this where a plain substitution would lose meaning."""

    colors: int = 256  # 256, 16, 8, or 0 for mono.
    ascii: bool = False
    # The player's choice of deck.
    back: str = "Blue linen"
    front: str = "classic"
    four_colours: bool = False
    has_benny: bool = False  # The pack has one joker, which is then not the large one.

    @property
    def mono(self) -> bool:
        return self.colors == 0
