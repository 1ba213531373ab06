import re
from textwrap import wrap
from types import SimpleNamespace

import pytest

from harness.desk import Desk
from oneonta_tui.play.lesson import LessonSession
from oneonta_tui.registry import GAMES, part_of
from oneonta_tui.ui.sizes import SIZES, size_for
from tests.games.euchre.bots.blunders import blunders
from tests.support.euchre import EuchreTable
from tests.support.reading import TableReader

POINTER = re.compile(r"New to the game\? Press (\d)\.")
READERS = {"oneonta": TableReader, "euchre": EuchreTable}
END = "That is the whole game. Play for real? Y N"


def learn(name):
    desk = Desk("--no-intro", "--delay", 0)
    desk.click("Learn to play")
    desk.press(re.search(rf"(\d)  {GAMES[name].title} ", desk.text.partition("═ Learn")[2])[1])
    return desk


def note(desk, name):
    area = part_of(GAMES[name], "board").note_area(desk.shell.screen.scene())
    rows = desk.lines[area.y + 1 : area.bottom - 1]
    return " ".join(" ".join(row[area.x + 1 : area.right - 1] for row in rows).split())


def keys_asked_for(text, table):
    """What a reader would press: the keys that the note names, or else its last card."""
    if named := re.findall(r"(?:[Pp]ress|then) (\d)\b", text):
        return named
    held = {card: key for key, card in table.cards().items()}
    cards = [card for card in re.findall(r"\w+[♠♥♦♣]", text) if card in held]
    nicknames = [card for word, card in (("joker", "LJ"), ("left bower", "J♦")) if word in text]
    return [held[(cards or nicknames)[-1]]]


@pytest.mark.parametrize("name", GAMES)
def test_following_the_notes_reaches_the_end_and_each_is_shown_whole(name):
    desk = learn(name)
    for chapter in part_of(GAMES[name], "lesson").LESSON.chapters:
        for step in chapter.steps:
            if step.note:
                assert note(desk, name) == step.note
                desk.press(*keys_asked_for(step.note, READERS[name](desk)))
        assert note(desk, name) == chapter.closing
        prompt = TableReader(desk).prompt
        desk.press("y")
    assert prompt == END
    assert "refusal" not in desk.heard()
    assert "Start (Enter)" in desk.text
    assert GAMES[name].title.upper() in desk.lines[0]


@pytest.mark.parametrize(
    "size",
    [
        *SIZES,
        *(
            size_for("automatic", *each)
            for each in ((80, 24), (80, 70), (240, 24), (120, 35), (240, 70))
        ),
    ],
    ids=lambda size: size.name,
)
@pytest.mark.parametrize("name", GAMES)
def test_every_note_fits_its_box(name, size):
    board = part_of(GAMES[name], "board")
    steps = LessonSession(GAMES[name], part_of(GAMES[name], "lesson").LESSON, lambda _: None).steps
    assert steps
    for view, step in steps.items():
        area = board.note_area(SimpleNamespace(size=size, view=view, chat=None))
        assert len(wrap(step.note, area.width - 4)) <= area.height - 2


def test_the_euchre_lesson_teaches_no_blunder():
    game = GAMES["euchre"]
    steps = LessonSession(game, part_of(game, "lesson").LESSON, lambda _: None).steps
    assert [blunders(view, step.move) for view, step in steps.items() if step.move] == [[]] * 7


@pytest.mark.parametrize("name", GAMES)
def test_demo_plays_a_lesson_to_its_end_and_nothing_is_ranked(name):
    desk = learn(name)
    desk.press("f2")
    desk.settle()
    assert TableReader(desk).prompt == END
    assert desk.app.profile.scores.tables() == []


@pytest.mark.parametrize(
    ("name", "wrong", "refusal", "next_note"),
    [
        ("oneonta", ["4"], "This time, play the A♥.", "That trick is yours."),
        ("euchre", ["1"], "This time, pick it up.", "Your side are now"),
        ("euchre", ["3", "y"], "This time, pick it up.", "Your side are now"),
    ],
)
def test_a_wrong_move_is_refused_and_the_right_one_selected(name, wrong, refusal, next_note):
    desk = learn(name)
    before = note(desk, name)
    desk.press(*wrong)
    assert TableReader(desk).prompt.startswith(refusal)
    assert (note(desk, name), desk.heard()[-1]) == (before, "refusal")
    desk.press("enter")
    assert note(desk, name).startswith(next_note)


def test_the_first_run_points_to_the_lesson_until_it_is_opened():
    desk = Desk("--no-intro")
    key = POINTER.search(desk.text)[1]
    assert f"{key}  Learn to play" in desk.text
    desk.press(key, "esc")
    assert POINTER.search(desk.text)
    learn("oneonta")
    assert not POINTER.search(Desk("--no-intro").text)


def test_a_first_game_ends_the_pointer_too():
    desk = Desk("--no-intro")
    desk.click("Solitaire")
    desk.press("enter")
    assert not POINTER.search(Desk("--no-intro").text)
