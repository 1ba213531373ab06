from itertools import product

import pytest

from oneonta_tui.frontends.substitutes import in_ascii
from oneonta_tui.frontends.terminal.palette import REVERSE, glyph
from oneonta_tui.ui.colors import AQUA, BLACK, BLUE, FELT, GREY, RED, SILVER, WHITE, YELLOW, Look

PAIRS = [(ink, paper) for ink, paper in product(range(16), repeat=2) if ink != paper]
MONO = Look(0)


@pytest.mark.parametrize(
    ("colors", "ink", "paper", "shown"),
    [
        (256, RED, WHITE, (160, 231, False)),
        (256, YELLOW, FELT, (227, 22, False)),
        (16, RED, WHITE, (1, 15, False)),
        (16, YELLOW, BLUE, (11, 4, False)),
        (8, RED, WHITE, (1, 7, False)),
        (8, YELLOW, FELT, (3, 0, True)),
        (8, BLACK, FELT, (2, 0, False)),
        (8, SILVER, GREY, (7, 0, False)),
        (8, YELLOW, WHITE, (0, 7, False)),
        (0, RED, WHITE, (None, REVERSE, False)),
        (0, AQUA, BLUE, (None, None, True)),
        (0, YELLOW, WHITE, (None, REVERSE, False)),
        (0, WHITE, GREY, (None, None, False)),
    ],
)
def test_text(colors, ink, paper, shown):
    assert glyph(("Q", ink, paper), Look(colors)) == ("Q", *shown)


@pytest.mark.parametrize("colors", [8, 16])
def test_ink_never_folds_into_its_paper(colors):
    for ink, paper in PAIRS:
        char, ink_code, paper_code, _ = glyph(("Q", ink, paper), Look(colors))
        assert char == "Q"
        assert ink_code != paper_code


@pytest.mark.parametrize("colors", [8, 16])
def test_a_cards_edge_matches_its_face(colors):
    for face, table in PAIRS:
        char, ink_code, paper_code, bold = glyph(("▐", face, table), Look(colors))
        edge = paper_code if char == " " else ink_code
        assert edge == glyph((" ", BLACK, face), Look(colors))[2]
        assert not bold


def test_mono_blocks_go_by_light_and_dark():
    assert glyph(("▀", BLACK, FELT), MONO) == (" ", None, None, None)
    assert glyph(("▐", WHITE, FELT), MONO) == ("▐", None, None, False)
    assert glyph(("▐", FELT, WHITE), MONO) == ("▐", None, REVERSE, False)
    assert glyph(("▐", YELLOW, WHITE), MONO) == (" ", None, REVERSE, False)


def test_ascii_drops_edges_and_shadows():
    look = Look(256, ascii=True)
    assert glyph(("▐", WHITE, FELT), look) == glyph((" ", WHITE, FELT), look)
    assert glyph(("▀", BLACK, FELT), look) == glyph((" ", WHITE, FELT), look)


def test_substitutes():
    assert "".join(map(in_ascii, "♠♥♦♣ ╔═╗║┌─┤ ■·►◄↑↓ Zoë Å≠ж")) == "SHDC +=+|+-+ #.><^v Zoe A??"
    assert [in_ascii("東"), in_ascii("")] == ["?", "?"]


def test_every_substitute_is_one_printable_ascii_character():
    assert {in_ascii(chr(code)) for code in range(0x3100)} == set(map(chr, range(32, 127)))
