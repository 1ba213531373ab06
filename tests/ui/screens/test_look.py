"""Backgrounds, colours, the deck and the music, chosen on the Options screen."""

import pytest

from harness.desk import Desk
from oneonta_tui.storage.settings import COLOURS, TUNES, Settings
from oneonta_tui.ui.colors import FELT, WHITE, contrast
from tests.support.positions import TRICKS

WARNING = "hard to read"


def options(*changes, **terminal):
    """Each change is a row's label, and then the keys to press on it."""
    desk = Desk("--no-intro", **terminal)
    desk.click("Options")
    for label, *keys in changes:
        desk.click(f"{label}  ")
        desk.press(*keys)
    return desk


def swatch(desk, colour):
    cells = ((x, y) for y in range(3, 21) for x in range(2, 48))
    return next(place for place in cells if desk.cell(*place)[2] == colour)


def pick(desk, label, colour):
    desk.click(label)
    desk.press("enter")
    desk.click(swatch(desk, colour))
    desk.press("enter")


def preview(desk):
    return tuple(tuple(row[51:79]) for row in desk.canvas.rows[2:22])


def test_each_background_covers_the_felt_and_nothing_else(sit):
    felt = [cell for row in sit("+4").canvas.rows for cell in row]
    surfaces = set()
    for _ in ("wood", "marble", "brick", "colour"):
        options(("Background", "right"))
        cells = [cell for row in sit("+4").canvas.rows for cell in row]
        for was, now in zip(felt, cells, strict=True):
            if was[2] != FELT:
                assert now == was
            else:
                assert now[2] != FELT and was[0] in (" ", now[0])
                assert was[0] in " ▐▌" or was[1] != WHITE or contrast(*now[1:]) >= 3
        surfaces.add(tuple(cells))
    assert len(surfaces) == 4


def test_the_palette_offers_every_colour_and_esc_takes_a_trial_back():
    desk = options(("Background", "left"), ("Background colour", "enter"))
    assert {cell[2] for row in desk.canvas.rows for cell in row} >= {*COLOURS}
    desk.click(swatch(desk, 200))
    desk.press("right")
    assert desk.cell(70, 1)[2] == 201
    desk.press("esc")
    assert desk.cell(70, 1)[2] == Settings().background_colour


def test_the_text_colour_reaches_the_table_but_not_the_cards(sit):
    pick(options(), "Text colour", 226)
    desk = sit("+4")
    assert desk.cell(*desk.find("Diamonds"))[1] == 226
    assert desk.cell(*desk.find("▐"))[1] != 226


@pytest.mark.parametrize(
    ("ground", "text", "warns"), [(230, 231, True), (230, 16, False), (17, 18, True)]
)
def test_text_that_would_be_hard_to_read_is_warned_of(ground, text, warns):
    desk = options(("Background", "left"))
    pick(desk, "Background colour", ground)
    pick(desk, "Text colour", text)
    assert (WARNING in desk.text, "Hard to read!" in desk.text) == (warns, warns)


def test_the_usual_text_suits_every_texture_and_dark_green_does_not_suit_felt():
    desk = options()
    for _ in range(5):
        desk.click("Background  ")
        desk.press("right")
        assert WARNING not in desk.text.lower()
    pick(desk, "Text colour", 28)
    assert WARNING in desk.text


def test_on_a_white_table_cards_keep_their_edges_and_words_can_be_read(sit):
    desk = sit("+4", *TRICKS[:2])
    desk.set(background="colour", background_colour=231, text_colour=16)
    marks = [cell for row in desk.canvas.rows for cell in row if cell[2] == 231 and cell[0] != " "]
    assert min(contrast(ink, 231) for char, ink, _ in marks if char in "▐▌") > 1.5
    assert min(contrast(ink, 231) for char, ink, _ in marks if char not in "▐▌") >= 3


def test_with_sixteen_colours_a_background_is_explained_and_not_shown():
    desk = options(("Background", "right"), colors=16)
    assert "needs a terminal with 256 colours" in desk.text
    assert desk.cell(70, 1)[2] == FELT


@pytest.mark.parametrize(
    ("label", "pictures"),
    [
        ("Background", 5),
        ("Card back", 16),
        ("Card front", 2),
        ("Four-colour deck", 2),
        ("Display size", 3),
        ("Your portrait", 6),
    ],
)
def test_the_preview_follows_each_choice(label, pictures):
    desk, seen = options((label,)), []
    for _ in range(pictures):
        seen.append(preview(desk))
        desk.send("right")
    assert len({*seen}) == pictures


@pytest.mark.parametrize("label", ["Card back", "Card front", "Four-colour deck"])
def test_the_deck_reaches_both_tables(sit, euchre, label):
    before = sit().canvas.rows, euchre().canvas.rows
    options((label, "right"))
    assert sit().canvas.rows != before[0] and euchre().canvas.rows != before[1]


def test_everything_is_remembered():
    steps = ["Sound effects", "Music", "Card back", "Card front", "Four-colour deck", "Border"]
    desk = options(
        *((label, "right") for label in (*steps, "Display size")),
        ("Kinds of music", "enter", "right", "enter"),
        ("Background", "left"),
    )
    pick(desk, "Background colour", 52)
    pick(desk, "Text colour", 229)
    assert Desk("--no-intro").app.settings == Settings(
        effects=False,
        music="endings",
        tunes=TUNES[1:],
        background="colour",
        background_colour=52,
        text_colour=229,
        border="cyan",
        card_back="Red linen",
        card_front="jumbo",
        four_colours=True,
        display="huge",
    )


def test_music_is_off_at_first_and_plays_the_chosen_kinds_when_always_on():
    assert options(("Music", "right")).speaker.music == []
    desk = options(("Music", "right"))
    assert desk.speaker.music == [*TUNES]
    desk.click("Kinds of music")
    desk.press("enter", "down", "right")
    assert desk.speaker.music == [TUNES[0], *TUNES[2:]]


def ending(sit, bid, *keys, **settings):
    """What is heard from the last card of a partie on."""
    desk = sit(bid, *TRICKS[:-1], rounds=1)
    desk.set(**settings)
    desk.press(*keys, "1")
    desk.settle()
    return desk.heard()


@pytest.mark.parametrize(("bid", "music"), [("+5", "winning music"), ("+7", "losing music")])
def test_music_and_effects_switch_separately(sit, bid, music):
    effects = ending(sit, bid)
    assert len(effects) > 1 and music not in effects
    assert ending(sit, bid, music="endings") == [*effects[:-1], music]
    assert ending(sit, bid, effects=False) == [music]
    assert ending(sit, bid, music="off") == []


def test_with_no_kind_of_music_chosen_the_end_keeps_its_effect(sit):
    assert ending(sit, "+5", music="endings", tunes=())[-1] == "win"


@pytest.mark.parametrize("key", ["f1", "s"])
def test_one_key_silences_both_and_brings_both_back(sit, key):
    desk = options(("Music", "left", key))
    assert (desk.speaker.music, desk.speaker.hushes) == ([], 1)
    assert "All sound is off" in desk.text
    desk.press(key)
    assert desk.speaker.music == [*TUNES]
    assert ending(sit, "+5", key) == []
    assert {"winning music"} < {*ending(sit, "+5", key)}
