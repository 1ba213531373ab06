"""The kings, queens, jacks and jokers of the largest cards."""

from oneonta_tui.ui.art.pixels import mirrored, overlay

# The left halves of 19 pixels by 26. # is the suit's colour.
_FIGURES = {
    "K": """
        .........r ....y.###y ....yy##yy ....yyyyyy ....ybyyyr ....oooooo ....sfffff
        ...ssfssff ...ssfwkff ...ssffffq ...ssffffq ...ssfssss ...sssssqr ....ssssss
        ..wwwsssss .####wssss #####kwsss ###y#wwwss ####ywkwws #b##yywwwy bbb##yy##y
        #b####yy#y ###y###yyr ##yry###yy ###y##b##y #####bbb#y
    """,
    "Q": """
        .......... .....b...b .....y.y.y .....yyyyr ....nyyyyy ...nnnnnnf ...nnnffff
        ...nnfnnff ...nnfwbff ...nnfffff ...nnpfffq ...nnfffff ...nnyffrr ..nnnnffff
        ..nnnnnnqq .nnnn##fff .nn###ywff ..####yfww .#####yffb ##w####yff #wyw####yy
        ##w##b###y ####bbb#yr #y###b###y yyy#####yb #y####y##y
    """,
    "J": """
        .......... ......#### ....###### ...####### ...bbbbbby ....yyyyyy ....yyyfff
        ...yyfooff ...yyfwkff ...yyfffff ...yyffffq ..yyyfffff ..yooyffnn ...oo.ffff
        .......qqq ....swswsw ..bbbswsws .bbbby###y bbybby###y byyyby#y#y bbybby###y
        bbbbby###y bbybby#y#y byyyby###y bbybbooooy bbbbby###y
    """,
    "joker": """
        .........y .........b ..###....b .#####..bb .#..###bbb yy...##bbb yy..yyyyyy
        ....#fffff ....#fwkff ....#fffff ....#pfffr ....#frfff ....#ffrww .....fffrr
        ......ffff ...bb##bbq .bbb###bb# yb..##bbb# ..bby#b.## .bbbb.y#y# bbwbb####b
        bwywb###bb bbwbb##bby ##b##bb#bb #####bbb#b ##y##bbbb#
    """,
}
# What each holds: a sword, a rose and a halberd.
_HELD = {
    "K": ".g. .gs .gs .gs .gs .gs .gs .gs .gs .gs ooo .n. fff .y.",
    "Q": "... ... ... .r. rpr .r. .l. ll. .l. .ll .l. .l. ff. ff.",
    "J": ".g. .g. gn. gng gn. .n. .n. .n. .n. .n. .n. .n. ff. ff.",
}


def court_pixels(figure: str, width: int, height: int) -> list[str]:
    """A smaller card shows only the head and shoulders."""
    rows = mirrored(_FIGURES[figure])
    margin = (len(rows[0]) - width) // 2
    if not margin and figure in _HELD:
        overlay(rows, 0, 3, _HELD[figure].split())
    return [row[margin : margin + width] for row in rows[:height]]
