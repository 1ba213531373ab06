"""Every screen but the table, in windows of every shape."""

import re

import pytest

from harness.desk import Desk
from oneonta_tui.resources import resource
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.ui.colors import FELT, Look
from tests.support.screens import ALONE, SHARED, reached

WINDOWS = [
    (81, 26),
    (100, 30),
    (120, 35),
    (159, 29),
    (97, 45),
    (109, 40),
    (200, 55),
    (240, 70),
    (240, 24),
    (80, 70),
]
# Words that a picture or a longer line may take the place of.
_MAY_GO = {"JOKER", "joker", "small", "LARGE", "Page", "Scroll"}


def words(desk):
    return {*re.findall(r"[A-Za-z]{4,}", desk.text)}


def own_words(desk):
    """Of the screen on top: what a dialog leaves in sight of another differs with the window."""
    canvas = type(desk.canvas).of_size(desk.app.look, desk.app.size)
    desk.shell.screen.draw(canvas)
    return {*re.findall(r"[A-Za-z]{4,}", "\n".join(canvas.lines()))}


def assert_framed(desk, columns, rows):
    text, lines = desk.text, desk.lines
    assert (len(lines), {*map(len, lines)}) == (rows + desk.app.size.is_short, {columns})
    assert {line[0] for line in lines[1:-2]} == {"║"}, text
    assert {line[-1] for line in lines[1:-2]} <= {*"║▲▼█░"}, text
    for line in lines[0], lines[-2]:
        assert {*re.sub("╡.*?╞", "", line[1:-1])} <= {"═"}, text
    assert not lines[1][1:-1].strip(), text
    assert len({row[-1][2] for row in desk.canvas.rows[:-1]}) == 1, text


def reach(desk):
    """The shares of the stage's width and height that what is drawn on it spans."""
    stage = desk.canvas.stage
    used = [
        (x, y)
        for y in range(stage.y, stage.bottom)
        for x, (char, _, paper) in enumerate(desk.canvas.rows[y][1:-1])
        if (char, paper) != (" ", FELT)
    ]
    xs, ys = zip(*used, strict=True)
    return (max(xs) - min(xs) + 1) / stage.width, (max(ys) - min(ys) + 1) / stage.height


@pytest.mark.parametrize("name", [*ALONE, *SHARED])
def test_a_screen_fills_the_window_keeps_the_frame_and_loses_no_word(name, tmp_path):
    with reached(name, tmp_path) as desk:
        desk.resize(80, 24)
        assert_framed(desk, 80, 24)
        least, first = own_words(desk) - _MAY_GO, desk.canvas.rows
        if name == "puzzle-euchre":
            least -= {"Last", "trick"}  # The panel of tricks takes over from that line.
            least -= {"Cards", "show", "expected", "means"}  # Only where the reason leaves room.
        for window in WINDOWS:
            desk.resize(*window)
            assert_framed(desk, *window)
            assert least <= own_words(desk), desk.text
            if not (desk.shell.screen.floats or name == "browse"):  # These are one small window.
                assert min(reach(desk)) > 0.6, desk.text
        desk.resize(80, 24)
        assert desk.canvas.rows == first


@pytest.mark.parametrize(
    "name", ["title", "setup-euchre", "options", "scores", "review", "history"]
)
@pytest.mark.parametrize("look", [Look(0), Look(16, ascii=True)], ids=["mono", "ascii"])
def test_a_plain_terminal_loses_no_word_either(name, look):
    desk = ALONE[name]()
    desk.resize(200, 55)
    coloured = words(desk)
    desk.app._terminal_look = look
    desk.send()
    assert (desk.canvas.look.colors, desk.canvas.look.ascii) == (look.colors, look.ascii)
    assert_framed(desk, 200, 55)
    assert coloured <= words(desk)


@pytest.mark.parametrize("window", WINDOWS[2::2])
def test_a_dialog_is_in_the_middle_and_clicks_follow_the_layout(window):
    desk = Desk("--no-intro")
    desk.resize(*window)
    desk.click("Euchre")
    desk.click("Game")
    _, y = desk.find("Play with a partner")
    desk.click((desk.lines[y].index("►"), y))
    assert desk.shell.screen.seating.rules.teams is False
    desk.click("Pick players")
    desk.click("Ingrid")
    desk.click("Ingrid")
    assert desk.app.settings.setups["euchre"]["seat1"] == "Ingrid"
    desk.click("F7 Quit")
    x, y = desk.find("Quit Oneonta?")
    assert abs(x + 6.5 - window[0] / 2) <= 1 and abs(y - window[1] / 2) <= 3
    desk.click(" Y ")
    assert desk.has_quit


@pytest.mark.parametrize("window", [(120, 35), (200, 55), (240, 24)])
def test_paging_shows_every_line_of_the_manuals(window):
    desk, seen = ALONE["help"](), ""
    desk.resize(*window)
    while "Help · Page" in desk.text:
        seen += desk.text
        desk.press("enter")
    for manual in "ONEONTA", "EUCHRE":
        lines = resource(f"docs/{manual}.DOC").read_text().splitlines()
        assert [line for line in lines if line not in seen] == []


def test_the_contents_turn_to_a_section_and_a_resize_keeps_the_place():
    desk = ALONE["help"]()
    desk.resize(120, 35)
    desk.click("BIDDING AND SCORING AT EUCHRE")
    assert desk.text.count("BIDDING AND SCORING AT EUCHRE") == 2
    top = desk.lines[2][38:-1].strip()
    desk.resize(80, 25)
    assert top in desk.text


def test_spare_room_explains_every_rule_of_a_page_at_once():
    desk = ALONE["setup-euchre"]()
    for window in (200, 55), (240, 24):
        desk.resize(*window)
        pages = ""
        for _ in range(6):
            desk.press("tab")
            pages += desk.text
        assert all(option.help in pages for option in desk.shell.screen.seating.options.values())


def test_a_click_on_a_move_of_a_replay_goes_to_it():
    desk = ALONE["replay"]()
    desk.resize(120, 35)
    x, y = desk.find("The moves")
    desk.click((x, y + 3))
    assert "Move 3 of" in desk.text


def test_a_preview_shows_only_the_players_own_cards_and_says_nothing_of_a_bad_file():
    desk = ALONE["saves"]()
    desk.resize(200, 55)
    (file,) = desk.app.profile.games.files(Folder.UNFINISHED)
    hand = desk.shell.screen._peek(file).log.deals[0].opening.view(0).hand
    shown = re.findall(r"(10|[9AKQJ])([♠♥♦♣])", desk.text)
    assert {rank.replace("10", "T") + "SHDC"["♠♥♦♣".index(suit)] for rank, suit in shown} == {*hand}
    file.path.write_text("rubbish")
    desk.press("esc")
    desk.click("Scores and games")
    desk.click("Open a game")
    assert "(unreadable)" in desk.text and "Your cards" not in desk.text
    assert not desk.shell.screen.floats


def test_the_pointer_for_newcomers_leaves_the_menu_whole():
    desk = Desk("--no-intro")
    assert "New to the game?" in desk.text
    assert f"╔{'═' * 28}╗" in desk.text and f"╚{'═' * 28}╝" in desk.text
