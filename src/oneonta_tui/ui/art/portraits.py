"""Portraits: 9x8 pixels in 9x4 cells, with the eyes and the mouth in text."""

from msgspec import Struct

from oneonta_tui.ui import colors
from oneonta_tui.ui.canvas import Canvas, Rect

PORTRAIT_WIDTH, PORTRAIT_HEIGHT = 9, 4

_PAINTS = {
    ".": colors.CYAN,
    "k": colors.BLACK,
    "b": colors.BLUE,
    "r": colors.RED,
    "m": colors.MAGENTA,
    "n": colors.BROWN,
    "s": colors.SILVER,
    "g": colors.GREY,
    "l": colors.LIME,
    "p": colors.PINK,
    "y": colors.YELLOW,
    "w": colors.WHITE,
    "u": colors.SKY,
}


class Portrait(Struct, frozen=True):
    pixels: str  # Eight rows.
    eyes: str
    mouth: str
    outline: tuple[str, str, str]  # Hair, sides and shoulders, where there is no colour.


_PORTRAITS = {
    "Gus": Portrait(
        "...rrr... .rrrrrrr. .rpppppr. .rpppppr. ..ppppp.. ..ppppp.. ..nnnnn.. .llnnnll.",
        "• •", "───", ("_/^^^\\_", "||", "/\\###/\\"),
    ),
    "Pip": Portrait(
        "..n.n.n.. ..nnnnn.. ..ppppp.. ..ppppp.. ..ppppp.. ..ppppp.. ...ppp... .yyyyyyy.",
        "O O", " o ", (" \\|||/ ", "()", " /\\_/\\ "),
    ),
    "Dot": Portrait(
        "...ggg... ..ggggg.. .gpppppg. .gpppppg. ..ppppp.. ..ppppp.. ...ppp... .uuwwwuu.",
        "o-o", " - ", (" _(@)_ ", "()", " /ooo\\ "),
    ),
    "Vera": Portrait(
        "..wwwww.. .rrrrrrr. .rpppppr. .rpppppr. .rpppppr. r.ppppp.r ...ppp... .wwuuuww.",
        "^ ^", "└─┘", (" [===] ", "{}", " /\\V/\\ "),
    ),
    "Otis": Portrait(
        "..kkkkk.. kkkrrrkkk ..nnnnn.. ..nnnnn.. ..nnnnn.. ..nnnnn.. ...nnn... .bbrwrbb.",
        "• •", "╔═╗", ("_|###|_", "||", " />o<\\ "),
    ),
    "Mabel": Portrait(
        "..yyyyy.. yyyyyyyyy .wpppppw. .wpppppw. .wpppppw. ..ppppp.. ...ppp... .mmmwmmm.",
        "- -", "└─┘", ("_.---._", "::", " /:::\\ "),
    ),
    "Amara": Portrait(
        "..kkkkk.. .kkkkkkk. kknnnnnkk ksnnnnnsk .knnnnns. ..nnnnns. ...nnn... .wwwbwww.",
        "• •", "└─┘", (" @@@@@ ", "[]", " /\\|/\\ "),
    ),
    "Rafa": Portrait(
        "...yyy... .yyyyyyyy .knnnnnk. ..nnnnn.. ..nnnnn.. ..nnnnn.. ..knnnk.. .rwrrrwr.",
        "• -", "└─ ", (" /---\\_", "||", " /|-|\\ "),
    ),
    "Ingrid": Portrait(
        "..wwwww.. .wwwwwww. .wpppppw. .wpppppw. .wpppppw. .wpppppw. ...ppp... .kkkskkk.",
        "0-0", " ─ ", (" /~~~\\ ", "||", " /\\*/\\ "),
    ),
    "fringe": Portrait(
        "..nnnnn.. .nnnnnnn. .npppppn. ..ppppp.. ..ppppp.. ..ppppp.. ...ppp... .sssrsss.",
        "• •", "└─┘", (" ,,,,, ", "()", " /\\|/\\ "),
    ),
    "curls": Portrait(
        ".k.kkk.k. .kkkkkkk. kknnnnnkk .knnnnnk. kknnnnnkk ..nnnnn.. ...nnn... .yyyyyyy.",
        "^ ^", "└─┘", (" &&&&& ", "88", " /\\_/\\ "),
    ),
    "braids": Portrait(
        "..yyyyy.. .yyyyyyy. .ypppppy. .ypppppy. .ypppppy. .ypppppy. .r.ppp.r. .bbbbbbb.",
        "• •", "└─┘", (" //^\\\\ ", "%%", "%/\\_/\\%"),
    ),
    "cap": Portrait(
        "..bbbbb.. bbbbbbb.. ..nnnnn.. ..nnnnn.. ..nnnnn.. ..nnnnn.. ...nnn... .rrrrrrr.",
        "• •", "└─┘", ("_/---\\ ", "||", " /\\_/\\ "),
    ),
    "beard": Portrait(
        "......... ..ppppp.. .sppppps. .sppppps. .sssssss. ..sssss.. ...sss... .nnnsnnn.",
        "o-o", " ─ ", ("  ___  ", "()", " /WWW\\ "),
    ),
    "computer": Portrait(
        "....s.... .sssssss. .sllllls. .sllllls. .sllllls. .sllllls. .sssssss. ..ggggg..",
        "■ ■", "═══", (" __|__ ", "[]", " /===\\ "),
    ),
    "cat": Portrait(
        ".y.....y. .yyyyyyy. .yyyyyyy. .yyyyyyy. .yywwwyy. .yywwwyy. ..yyyyy.. ..rrrrr..",
        "0 0", "=w=", (" /\\_/\\ ", "()", "  >o<  "),
    ),
}  # fmt: skip


def draw_portrait(canvas: Canvas, x: int, y: int, name: str, scale: int = 1) -> None:
    """It takes `scale` times the usual columns and rows."""
    portrait = _PORTRAITS.get(name, _PORTRAITS["fringe"])
    if canvas.look.colors < 256 or canvas.look.ascii:
        hair, sides, shoulders = portrait.outline
        face = [f"{sides[0]} {feature} {sides[1]}" for feature in (portrait.eyes, portrait.mouth)]
        area = Rect(x, y, PORTRAIT_WIDTH * scale, PORTRAIT_HEIGHT * scale)
        canvas.fill(area, colors.BLUE)
        for row, line in enumerate((hair, *face, shoulders), y + 2 * scale - 2):
            canvas.centered(area, row, line, colors.WHITE)
        return
    wide = ["".join(pixel * scale for pixel in row) for row in portrait.pixels.split()]
    rows = [row for row in wide for _ in range(scale)]
    for row in range(PORTRAIT_HEIGHT * scale):
        for column, (upper, lower) in enumerate(zip(rows[2 * row], rows[2 * row + 1], strict=True)):
            char = " " if upper == lower else "▀"
            canvas.text(x + column, y + row, char, _PAINTS[upper], _PAINTS[lower])
    canvas.text(x + (9 * scale - 3) // 2, y + 3 * scale // 2, portrait.eyes, colors.BLACK)
    canvas.text(x + (9 * scale - 3) // 2, y + 5 * scale // 2, portrait.mouth, colors.BLACK)
