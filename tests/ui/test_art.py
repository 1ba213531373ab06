"""Card backs and fronts, at each size and on each kind of terminal."""

import pytest
from msgspec.structs import replace

from oneonta_tui.cards.deck import JOKERS, card_label, top_ranks
from oneonta_tui.frontends.terminal.palette import glyph
from oneonta_tui.storage.settings import CARD_BACKS, PORTRAITS
from oneonta_tui.ui.art.backs import BACKS
from oneonta_tui.ui.art.cards import draw_back, draw_face
from oneonta_tui.ui.art.portraits import draw_portrait
from oneonta_tui.ui.canvas import BLANK, Canvas
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.personas import PERSONAS
from oneonta_tui.ui.sizes import CARDS, CLASSIC, SIZES

LOOKS = {"256": Look(), "16": Look(16), "ascii": Look(ascii=True), "mono": Look(0)}
STEPS = [CLASSIC.at_step(step) for step in range(len(CARDS))]
each_size = pytest.mark.parametrize("size", STEPS, ids=lambda size: str(size.step))
each_look = pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)


def drawn(draw, look, size, *args):
    """The card's cells as the terminal gets them. Nothing may be drawn around it."""
    canvas = Canvas(look, size.card_width + 2, size.card_height + 2)
    canvas.size = size
    draw(canvas, (1, 1), *args)
    top, *rows, bottom = canvas.rows
    assert {*top, *bottom, *(row[x] for row in rows for x in (0, -1))} == {BLANK}
    return tuple(tuple(glyph(cell, look) for cell in row[1:-1]) for row in rows)


def lines(card):
    return ["".join(cell[0] for cell in row) for row in card]


def test_every_back_on_offer_has_a_picture():
    assert [*BACKS] == [*CARD_BACKS]


@each_size
@pytest.mark.parametrize("name", ["256", "16", "ascii"])
def test_there_are_sixteen_different_backs(size, name):
    backs = {drawn(draw_back, replace(LOOKS[name], back=back), size) for back in CARD_BACKS}
    assert len(backs) == 16


@each_size
def test_no_back_in_ascii_could_be_taken_for_a_suit(size):
    for back in CARD_BACKS:
        text = "".join(lines(drawn(draw_back, Look(ascii=True, back=back), size)))
        assert text.isascii() and not {*text} & {*"SHDC?"}, back


@each_size
@each_look
def test_both_fronts_name_every_card_in_its_corner_and_differ(size, look):
    for card in (*JOKERS, *top_ranks(13)):
        classic, jumbo = (
            lines(drawn(draw_face, replace(look, front=front), size, card))
            for front in ("classic", "jumbo")
        )
        label = card.replace("T", "10") if look.ascii else card_label(card)
        assert classic[0][1:].startswith(label) and jumbo[0][1:].startswith(label)
        assert (classic == jumbo) == (card in JOKERS)


@each_size
def test_each_jumbo_rank_has_its_own_shape_clear_of_the_edges(size):
    faces = [lines(drawn(draw_face, Look(front="jumbo"), size, c)) for c in top_ranks(13)[:13]]
    assert len({tuple(face[1:-1]) for face in faces}) == 13
    assert {row[0] + row[-1] for face in faces for row in face} == {"▐▌"}


@each_look
@pytest.mark.parametrize("size", SIZES[1:], ids=lambda size: size.name)
def test_larger_cards_count_their_pips_and_draw_their_courts(size, look):
    def picture(card, size=size):
        return drawn(draw_face, look, size, card)[1:-1]

    for count, rank in enumerate("23456789T", 2):
        assert "".join(lines(picture(f"{rank}H"))).count("H" if look.ascii else "♥") == count
    assert len({picture(f"{rank}H") for rank in "KQJ"}) == 3
    assert len({picture(f"{rank}H", CLASSIC) for rank in "KQJ"}) == 1


@each_look
@pytest.mark.parametrize("size", STEPS[3:], ids=lambda size: str(size.step))
def test_the_largest_cards_can_be_told_apart_without_their_corners(size, look):
    cards = [f"{rank}{suit}" for rank in "AKQJT98765432" for suit in "SH"]
    cards += [f"{rank}{suit}" for rank in "AT2" for suit in "DC"]
    assert len({drawn(draw_face, look, size, card)[1:-1] for card in cards}) == len(cards)


@each_look
@pytest.mark.parametrize("scale", [1, 2])
def test_everyone_has_a_portrait_of_their_own_that_fills_its_place(scale, look):
    seen = set()
    for name in (names := (*PERSONAS, *PORTRAITS, "computer")):
        canvas = Canvas(look, 9 * scale + 1, 4 * scale + 1)
        draw_portrait(canvas, 0, 0, name, scale)
        *rows, below = canvas.rows
        assert {*below, *(row[-1] for row in rows)} == {BLANK}
        assert BLANK not in {cell for row in rows for cell in row[:-1]}
        seen.add(str(rows))
    assert len(seen) == len(names)
