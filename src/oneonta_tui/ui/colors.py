"""The sixteen DOS colours, in DOS order, and what a terminal can show of them."""

from msgspec import Struct

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, SILVER = range(8)
GREY, SKY, LIME, AQUA, PINK, VIOLET, YELLOW, WHITE = range(8, 16)

FELT = GREEN


class Look(Struct, frozen=True):
    """What the terminal can show. Art asks this where a plain substitution would lose meaning."""

    colors: int = 256  # 256, 16, 8, or 0 for mono.
    ascii: bool = False

    @property
    def mono(self) -> bool:
        return self.colors == 0
