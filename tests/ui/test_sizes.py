"""The larger display sizes: each must play exactly as the classic one does."""

import re

import pytest

from harness.desk import Desk
from oneonta_tui.cards.deck import card_in, card_label
from oneonta_tui.ui.sizes import CLASSIC, HUGE, LARGE, SIZES
from oneonta_tui.ui.window import Window
from tests.support.kept_games import begun, moves_of
from tests.support.lessons import LESSONS, noted
from tests.support.positions import TRICKS

each_larger = pytest.mark.parametrize("size", SIZES[1:], ids=lambda size: size.name)
ROUND = ("--rounds", 1, "--seed", 3)
TABLES = {
    "exposed": ("solitaire", "--exposed", "--cards", 7, *ROUND),
    "two": ("versus", "--players", 2, "--cards", 10, *ROUND),
    "seven": ("versus", "--players", 7, *ROUND),
    "euchre": ("euchre", "--target", 1, "--seed", 3),
    "cutthroat": ("euchre", "--no-teams", "--seed", 3),
}


def assert_framed(desk, size):
    """Nothing is drawn over the frame, nor in the row that a window may lack."""
    lines = desk.lines
    assert (len(lines), {*map(len, lines)}) == (size.height, {size.width})
    edges = [line[0] + re.sub("[▲▼█░]", "║", line[-1]) for line in lines[:-1]]
    assert edges == ["╔╗", *["║║"] * (size.height - 3), "╚╝"], desk.text
    for line in lines[0], lines[-2]:
        assert {*re.sub("╡.*?╞", "", line[1:-1])} <= {"═"}, desk.text
    assert not lines[1][1:-1].strip(), desk.text


def click_on_card(desk, key, corner):
    """Finds the card by the number under it. Returns the label that is printed on it."""
    screen = desk.shell.screen
    size = screen.board.places.of(screen.scene()).size
    y = next(y for y, line in enumerate(desk.lines[:-3]) if f"[{key}]" in line)
    left, top = desk.lines[y].index(f"[{key}]") + 1 - size.card_width // 2, y - size.card_height
    label = desk.lines[top][left + 1 : left + 4].strip()
    desk.click((left + size.card_width - 2, y - 1) if corner else (left, top))
    return label


def click_on_answer(desk, key):
    y = desk.canvas.height - 3
    *_, chip = re.finditer(rf"(?<=[ \[]){key.upper()}(?=[ \]])", desk.lines[y])
    desk.click((chip.start(), y))


def words(desk):
    return {*re.findall(r"[A-Za-z]{4,}", desk.text)} - {
        "JOKER",
        "joker",
        "LARGE",
    }  # Part of a picture.


@each_larger
@pytest.mark.parametrize("table", TABLES)
def test_a_deal_by_mouse_with_hints_keeps_in_the_frame(table, size):
    desk = begun(*TABLES[table])
    desk.use_size(size)
    screen, clicked = desk.shell.screen, 0
    desk.press("h")
    while screen.playback.view.scored is None:
        if clicked < 2 and not screen.table.coaching.hint:
            desk.press("h")
        assert_framed(desk, size)
        choice, before = screen.prompt.question.choices[-1], len(moves_of(desk)[-1])
        if screen.scene().asked_hand is not None:
            assert clicked >= 2 or "best" in desk.text or len(screen.playback.view.legal) == 1
            label = click_on_card(desk, choice.key, corner=clicked % 2)
            assert card_label(card_in(moves_of(desk)[-1][before])) == label
            clicked += 1
        else:
            click_on_answer(desk, screen.prompt.question.choices[0 if clicked else 1].key)
        desk.settle()
    assert clicked >= 5
    assert_framed(desk, size)
    result = words(desk)
    desk.use_size(CLASSIC)
    # A panel of all the tricks takes the place of the last one.
    assert "skill" in result and words(desk) - {"Last", "trick"} <= result


@each_larger
@pytest.mark.parametrize("name", ["exposed", "bowers"])
def test_a_lesson_shows_each_note_whole_and_leaves_its_cards_in_view(name, size):
    desk = Desk("--no-intro", "--delay", 0)
    desk.use_size(size)
    desk.click("Learn to play")
    game, lesson = LESSONS[name]
    desk.press("a")
    desk.click(f"{game.title}: 0 of")
    desk.click(lesson.title)
    screen = desk.shell.screen
    for step in noted(lesson):
        assert_framed(desk, size)
        area, view = screen.board.note_area(screen.scene()), screen.playback.view
        rows = desk.lines[area.y + 1 : area.bottom - 1]
        shown = " ".join(row[area.x + 1 : area.right - 1] for row in rows)
        assert shown.split() == step.note.split()
        if screen.scene().asked_hand is not None:
            choice = screen.prompt.choice
            assert click_on_card(desk, choice.key, 0) == card_label(card_in(choice.answer))
        for _ in range(3):
            if screen.playback.view is view:
                desk.press("enter")
    assert_framed(desk, size)
    desk.click("Real game")
    assert "Start (Enter)" in desk.text


@each_larger
@pytest.mark.parametrize("table", ["two", "seven", "euchre"])
def test_cards_in_flight_keep_in_the_frame(table, size):
    desk = Desk(*TABLES[table], "--delay", 0.3)
    desk.use_size(size)
    desk.set(animation="fast")
    assert len([assert_framed(desk, size) for _ in desk.frames()]) > 5


@pytest.mark.parametrize(
    ("window", "largest"),
    [
        ((80, 24), CLASSIC),
        ((99, 60), CLASSIC),
        ((200, 29), CLASSIC),
        ((100, 30), LARGE),
        ((119, 60), LARGE),
        ((200, 35), LARGE),
        ((120, 36), HUGE),
    ],
)
def test_the_size_is_the_largest_that_fits_up_to_the_one_chosen(sit, window, largest):
    desk = sit()
    desk.resize(*window)
    visible = Window(*window, desk.app.size).visible_rows(desk.canvas)
    assert (len(visible[0]), len(visible), desk.app.size.step) == (*window, largest.step)
    for display, most in (("classic", CLASSIC), ("large", LARGE), ("huge", HUGE)):
        desk.set(display=display)
        assert_framed(desk, SIZES[min(largest.step, most.step)])


def test_the_options_say_when_the_window_is_too_small_for_the_size():
    desk = Desk("--no-intro")
    desk.click("Options")
    desk.click("Display size")
    desk.press("right", "right")
    assert "needs a window of 100x31. Until then, it is classic." in desk.text
    desk.resize(100, 30)
    assert "needs a window" not in desk.text


def test_the_automatic_size_follows_a_real_window_and_so_do_clicks(start):
    program = start("solitaire", "--delay", 0, "--no-sound")
    program.wait_for("Your bid?")
    for window, corner in (((130, 41), (129, 39)), ((80, 24), (79, 22)), ((100, 30), (99, 28))):
        program.resize(*window)
        program.wait_for(lambda corner=corner: program.find("╝") == corner)
    program.click(*program.wait_for("Esc Menu"))
    program.click(*program.wait_for("Options"))
    program.wait_for("Display size")


@each_larger
@pytest.mark.parametrize("keys", ["esc", "t", "v", "l", "r", "f5", "f7", "esc 7"])
def test_other_screens_over_a_large_table_lose_nothing_and_leave_nothing(sit, size, keys):
    desk = sit("+4", *TRICKS)
    beneath = words(desk)
    desk.press(*keys.split())
    own = words(desk) - beneath - {"automatic"}
    desk.use_size(size)
    assert_framed(desk, size)
    assert own and {word for word in own if not any(word in each for each in beneath)} <= words(
        desk
    )
    desk.press("esc")
    table = sit("+4", *TRICKS)
    table.use_size(size)
    assert desk.canvas.rows == table.canvas.rows


@each_larger
def test_clicks_land_on_dialogs_and_forms_over_a_large_table(euchre, size):
    desk = euchre()
    desk.use_size(size)
    desk.click("Esc Menu")
    desk.click("Options")
    _, y = desk.find("Card front")
    desk.click((desk.lines[y].index("►"), y))
    assert desk.app.settings.card_front == "jumbo"
    assert "Jumbo has big ranks" in desk.lines[size.height - 3]
    desk.click("F7 Quit")
    desk.click(" Y ")
    assert desk.has_quit
