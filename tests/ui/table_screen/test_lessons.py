import re
from textwrap import wrap
from types import SimpleNamespace

import pytest

from harness.desk import Desk
from oneonta_tui.cards.deck import card_in, card_label
from oneonta_tui.registry import GAMES, part_of
from oneonta_tui.table.lesson import AS_GOOD
from oneonta_tui.table.training.course import course_of
from oneonta_tui.ui.sizes import SIZES, size_for
from tests.support.lessons import LESSONS, noted, steps_of
from tests.support.reading import TableReader

POINTER = re.compile(r"New to the game\? Press (\d)\.")


def learn(name="oneonta"):
    desk = Desk("--no-intro", "--delay", 0)
    desk.click("Learn to play")
    if name != "oneonta":
        desk.press("a", "right", "enter")
    return desk


def follow(desk, name, lesson):
    for step in noted(lesson):
        assert note(desk, name) == step.note
        desk.press(*keys_asked_for(step.note, desk))
    assert note(desk, name) == lesson.closing


def note(desk, name):
    area = part_of(GAMES[name], "board").note_area(desk.shell.screen.scene())
    rows = desk.lines[area.y + 1 : area.bottom - 1]
    return " ".join(" ".join(row[area.x + 1 : area.right - 1] for row in rows).split())


def keys_asked_for(text, desk):
    """What a reader would press: the keys that the note names, or else its last card."""
    if named := re.findall(r"(?:[Pp]ress|then) ([\dY])\b", text):
        return [key.lower() for key in named]
    screen = desk.shell.screen
    choices = [each for each in screen.prompt.question.choices if isinstance(each.answer, str)]
    held = {card_label(card_in(each.answer)): each.key for each in choices}
    text = text.replace("small joker", "SJ").replace("joker", "LJ")
    return [held[[card for card in re.findall(r"\w+[♠♥♦♣]|[LS]J", text) if card in held][-1]]]


@pytest.mark.parametrize("name", GAMES)
def test_following_the_notes_leads_through_the_course_to_a_real_game(name):
    desk = learn(name)
    lessons = course_of(GAMES[name]).lessons
    for number, lesson in enumerate(lessons, 1):
        assert desk.shell.screen.heading == f"Lesson {number} of {len(lessons)} · {lesson.title}"
        follow(desk, name, lesson)
        prompt = TableReader(desk).prompt
        desk.press("enter")
    assert prompt == "That was the last lesson! 1 Real game 2 Puzzles 3 All lessons"
    assert "refusal" not in desk.heard()
    assert "Start (Enter)" in desk.text
    assert GAMES[name].title.upper() in desk.lines[0]
    assert desk.app.profile.lessons.done() == {name: tuple(each.name for each in lessons)}


def test_the_closing_note_is_as_wide_as_the_result_above_it():
    desk = learn("euchre")
    follow(desk, "euchre", LESSONS["bowers"][1])
    desk.resize(120, 35)
    area = part_of(GAMES["euchre"], "board").note_area(desk.shell.screen.scene())
    papers = [desk.cell(x, area.y - 1)[2] for x in range(area.x - 1, area.right + 1)]
    assert papers[0] == papers[-1] != papers[1] == papers[-2]


def test_a_returning_learner_sees_what_is_done_and_may_pick_any_lesson():
    desk = learn("euchre")
    follow(desk, "euchre", LESSONS["bowers"][1])
    desk.click("Puzzles")
    assert "Euchre · Find the best move" in desk.text
    desk = learn()
    assert "Euchre: 1 of 5" in desk.text and "► 2  Ordering up" in desk.text
    assert re.search(r"bowers +done", desk.text) and desk.text.count("done") == 1
    desk.click("Oneonta: 0 of 7")
    desk.click("Double")
    assert "Lesson 4 of 7" in desk.text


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
    for lesson in course_of(GAMES[name]).lessons:
        for view, step in steps_of(GAMES[name], lesson).items():
            scene = SimpleNamespace(size=size, view=view, chat=None, hint=None, hint_text="")
            area = board.note_area(scene)
            for text in (step.note, *step.faults.values()):
                assert len(wrap(text, area.width - 4)) <= area.height - 2, text


@pytest.mark.parametrize("name", GAMES)
def test_demo_plays_a_lesson_to_its_end_and_nothing_is_kept(name):
    desk = learn(name)
    desk.press("f2")
    desk.settle()
    assert TableReader(desk).prompt.startswith("Well done! 1 Next lesson")
    assert (desk.app.profile.scores.tables(), desk.app.profile.lessons.done()) == ([], {})


@pytest.mark.parametrize(
    ("name", "wrong", "reason", "refusal", "next_note"),
    [
        ("oneonta", ["4"], "A jack is lower", "This time, play the A♥.", "That trick is yours."),
        ("euchre", ["1"], "With hearts as trump", "This time, pick it up.", "You two are now"),
        ("euchre", ["3", "y"], "Brave!", "This time, pick it up.", "You two are now"),
    ],
)
def test_a_wrong_move_gets_its_reason_and_the_right_one_is_selected(
    name, wrong, reason, refusal, next_note
):
    desk = learn(name)
    before = note(desk, name)
    desk.press(*wrong)
    assert TableReader(desk).prompt.startswith(refusal)
    assert note(desk, name).startswith(reason) and desk.heard()[-1] == "refusal"
    desk.press("h")
    assert note(desk, name) == before
    desk.press(*wrong, "enter")
    assert note(desk, name).startswith(next_note)


def test_an_equal_move_is_not_called_wrong():
    desk = learn()
    desk.press("a", "2", "1", "3", "1")
    assert note(desk, "oneonta") == AS_GOOD


def test_the_first_run_points_to_the_lesson_until_it_is_opened():
    desk = Desk("--no-intro")
    key = POINTER.search(desk.text)[1]
    assert f"{key}  Learn to play" in desk.text
    desk.press(key)
    assert "Welcome!" in desk.text and "Here for Euchre? Press A" in desk.text
    assert not POINTER.search(Desk("--no-intro").text)


def test_a_first_game_ends_the_pointer_too():
    desk = Desk("--no-intro")
    desk.click("Solitaire")
    desk.press("enter")
    assert not POINTER.search(Desk("--no-intro").text)
