"""The four-colour deck, as it looks to each kind of dichromat."""

from itertools import combinations
from math import dist

import pytest

from oneonta_tui.frontends.terminal.palette import glyph
from oneonta_tui.ui.art.cards import draw_face
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import Look, contrast, rgb_of

# Machado, Oliveira and Fernandes (2009) at severity 1.0. They apply to linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))
# In CIELAB, where about 2.3 can just be noticed. Thin strokes need far more.
LEAST_DISTANCE = 25
DECK = Look(four_colours=True)


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def lab(colour, eyes):
    parts = [part / 255 for part in rgb_of(colour)]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    seen = [min(max(part, 0), 1) for part in times(EYES[eyes], linear)]
    shares = (part / sum(row) for part, row in zip(times(TO_XYZ, seen), TO_XYZ, strict=True))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 4 / 29 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def least_distance(colours, eyes):
    return min(dist(*pair) for pair in combinations([lab(each, eyes) for each in colours], 2))


def pips(look, dim=False):
    """The cell in the middle of each ace."""
    canvas = Canvas(look)
    for at, suit in enumerate("SHDC"):
        draw_face(canvas, (7 * at, 0), f"A{suit}", dim=dim)
    cells = canvas.rows[2][3:28:7]
    assert [char for char, _, _ in cells] == [*"♠♥♦♣"]
    return cells


def test_the_measure_knows_red_and_catches_the_usual_red_and_green():
    assert lab(196, "typical") == pytest.approx((53.2, 80.1, 67.2), abs=0.1)
    assert least_distance([160, 34], "typical") > 100
    assert least_distance([160, 34], "deuteranopia") < LEAST_DISTANCE


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("dim", [False, True])
def test_the_suits_stay_apart(eyes, dim):
    assert least_distance([ink for _, ink, _ in pips(DECK, dim)], eyes) >= LEAST_DISTANCE


@pytest.mark.parametrize("dim", [False, True])
def test_each_suit_can_be_read_on_its_paper(dim):
    assert min(contrast(ink, paper) for _, ink, paper in pips(DECK, dim)) >= 3


@pytest.mark.parametrize("colors", [16, 8])
def test_a_terminal_with_few_colours_still_shows_four(colors):
    look = Look(colors, four_colours=True)
    assert len({glyph(cell, look)[1] for cell in pips(look)}) == 4
