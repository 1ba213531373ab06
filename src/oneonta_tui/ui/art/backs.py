"""Sixteen card backs. Each is a tile and an emblem, so that it fits any size of card."""

from msgspec import Struct

from oneonta_tui.ui import colors as c


class Back(Struct, frozen=True):
    paper: int
    ink: int
    tile: tuple[str, ...]
    emblem: str = ""
    emblem_ink: int = c.WHITE


BACKS = {
    "Blue linen": Back(c.BLUE, c.SKY, ("▒",), "♦", c.AQUA),
    "Red linen": Back(c.RED, c.PINK, ("▒",), "♥"),
    "Lattice": Back(c.BLUE, c.AQUA, ("┼",)),
    "Chequers": Back(c.RED, c.BLACK, ("▀▄",)),
    "Night sky": Back(c.BLACK, c.YELLOW, ("*  · ", " ·  *", "· *  "), "☻"),
    "Waves": Back(c.CYAN, c.WHITE, ("≈~", "~≈")),
    "Zigzag": Back(c.MAGENTA, c.YELLOW, ("/\\",)),
    "Basket": Back(c.BROWN, c.YELLOW, ("═║", "║═")),
    "Pinstripe": Back(c.GREY, c.WHITE, ("│",), "♠"),
    "Clover": Back(c.BLACK, c.LIME, ("♣ ", " ♣")),
    "Valentine": Back(c.MAGENTA, c.PINK, ("♥ ", " ♥")),
    "Maze": Back(c.BLUE, c.YELLOW, ("╔╝╦", "╩╗╚", "╗╠═")),
    "Polka": Back(c.RED, c.WHITE, ("• ", " •")),
    "Sunset": Back(c.RED, c.YELLOW, ("░", "▒", "▓")),
    "Rain": Back(c.GREY, c.AQUA, ("/ ", " /")),
    "Floppy": Back(c.BLACK, c.SILVER, ("10", "01"), "■", c.AQUA),
}
