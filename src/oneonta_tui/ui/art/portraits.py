"""Portraits: 9x8 pixels in 9x4 cells, with the eyes and the mouth in text."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.ui import colors
from oneonta_tui.ui.art.pixels import overlay, painted, smoothed
from oneonta_tui.ui.canvas import Canvas, Cell, Rect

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
    "d": 95,
    "q": 173,
}
_SOFTER_PAINTS = {"p": 223, "n": 137, ".": 30}  # For larger areas.
_WALLS = ".mugldw"  # They tell apart friends who have the same portrait.
# What the characters of a small face become in a large one. An eye is the left one.
_EYES = {
    "•": ".... .wk. .wk.",
    "O": ".ww. .wk. .ww.",
    "o": ".gg. gwkg .gg.",
    "0": ".kk. kwuk .kk.",
    "^": ".dd. .wk. .wk.",
    "-": ".... .... .kk.",
    "■": ".kk. .kk. .kk.",
}
_MOUTHS = {
    "└─┘": "..qq.. ...... d....d .dddd.",
    "└─ ": "..qq.. ...... ....d. .ddd..",
    " o ": "..qq.. ...... ..dd.. ..dd..",
    "╔═╗": "..qq.. .kkkk. kk..kk ..dd..",
    "═══": "...... ...... kkkkkk",
    "=w=": "...... ..qq.. k.kk.k .k..k.",
}
_PLAIN_MOUTH = "..qq.. ...... ...... .dddd."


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
# A twin has the same face, with other hair and clothes, before another wall.
_TWINS_PAINTS = str.maketrans(".rygwkbmlu", "ukrngsmlyr")
_PORTRAITS |= {
    character.twin: replace(
        _PORTRAITS[name], pixels=_PORTRAITS[name].pixels.translate(_TWINS_PAINTS)
    )
    for name, character in CHARACTERS.items()
}


def draw_portrait(canvas: Canvas, x: int, y: int, name: str, scale: int = 1) -> None:
    """It takes `scale` times the usual columns and rows. A plus after a name changes the wall."""
    portrait = _named(name)
    if canvas.look.colors < 256 or canvas.look.ascii:
        hair, sides, shoulders = portrait.outline
        face = [f"{sides[0]} {feature} {sides[1]}" for feature in (portrait.eyes, portrait.mouth)]
        area = Rect(x, y, PORTRAIT_WIDTH * scale, PORTRAIT_HEIGHT * scale)
        canvas.fill(area, colors.BLUE)
        for row, line in enumerate((hair, *face, shoulders), y + 2 * scale - 2):
            canvas.centered(area, row, line, colors.WHITE)
        return
    canvas.paste(x, y, _cells(portrait, scale))
    if scale == 1:
        canvas.text(x + 3, y + 1, portrait.eyes, colors.BLACK)
        canvas.text(x + 3, y + 2, portrait.mouth, colors.BLACK)


def known_portrait(name: str) -> str:
    """The shortest name of the portrait that is drawn for any name."""
    face = name.rstrip("+")
    return (face if face in _PORTRAITS else "fringe") + "+" * (name.count("+") % len(_WALLS))


def portrait_pixels(name: str, scale: int) -> tuple[list[str], dict[str, int]]:
    """Rows of letters, and each letter's colour."""
    return _pixels(_named(name), scale)


def _named(name: str) -> Portrait:
    name = known_portrait(name)
    portrait = _PORTRAITS[name.rstrip("+")]
    return replace(portrait, pixels=portrait.pixels.replace(".", _WALLS[name.count("+")]))


@cache
def _cells(portrait: Portrait, scale: int) -> list[list[Cell]]:
    return painted(*_pixels(portrait, scale))


def _pixels(portrait: Portrait, scale: int) -> tuple[list[str], dict[str, int]]:
    rows = portrait.pixels.split()
    if scale > 1:
        rows = smoothed(rows, scale)
        left, bridge, right = portrait.eyes[0], portrait.eyes[1], portrait.eyes[2]
        margin, eyes = 3 * scale - 2, 3 * scale - 2
        other = len(rows[0]) - margin - 4
        overlay(rows, margin, eyes, _EYES[left].split())
        overlay(rows, other, eyes, [row[::-1] for row in _EYES[right].split()])
        if bridge != " ":
            overlay(rows, margin + 4, eyes + 1, ["g" * (other - margin - 4)])
        mouth = _MOUTHS.get(portrait.mouth, _PLAIN_MOUTH).split()
        if scale % 2:
            mouth = [row[:3] + row[2:] for row in mouth]
        overlay(rows, (len(rows[0]) - len(mouth[0])) // 2, 5 * scale - 3 + scale // 3, mouth)
    return rows, _PAINTS if scale == 1 else {**_PAINTS, **_SOFTER_PAINTS}
