import json
import re

import pytest

from harness.desk import Desk
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import SCORES_FILE, HighScores
from oneonta_tui.ui.events import Paste
from tests.support.positions import TRICKS, next_key, play_out
from tests.support.reading import FIRST_SCORE, TableReader

SHORT = ("solitaire", "--cards", 7, "--rounds", 1)
RULES = OneontaRules(cards=7, rounds=1)


@pytest.fixture
def scores():
    return HighScores(user_home(pytest.fail))


@pytest.fixture
def finished():
    desk = Desk(*SHORT, "--delay", 0)
    play_out(desk)
    return desk


def names(scores):
    return [score.name for score in scores.table(RULES)]


def test_the_name_may_be_pasted(finished, scores):
    finished.send(Paste("สมศักดิ์"))
    finished.press("enter")
    assert names(scores) == ["สมศักดิ์"]


def test_the_name_is_asked_once_and_remembered(finished, scores):
    assert FIRST_SCORE.search(finished.text)
    finished.press(*"Ada", "enter")
    assert TableReader(finished).prompt == "Play again? Y N"
    later = Desk(*SHORT, "--delay", 0)
    play_out(later)
    assert TableReader(later).prompt == "Play again? Y N"
    assert "2 Ada" in later.text
    assert names(scores) == ["Ada", "Ada"]
    shown = int(re.search(r"Final score: (\S+)", later.text)[1])
    assert scores.table(RULES)[1].points == shown


@pytest.mark.parametrize("by_digit", [False, True])
def test_a_bounce_of_the_last_cards_key_does_not_reach_the_name(by_digit):
    desk = Desk(*SHORT, "--delay", 0)
    for _ in range(RULES.cards):
        desk.press(next_key(TableReader(desk)))
    key = next_key(TableReader(desk)) if by_digit else "enter"
    desk.press(key)
    asked = TableReader(desk).prompt
    desk.wait(0.1)
    desk.send(key)
    assert "Your name" in asked
    assert TableReader(desk).prompt == asked


def test_a_name_of_twelve_letters_shows_whole(finished):
    finished.press(*"Christabella", "enter")
    assert "1 Christabella" in finished.text


def test_shortcut_letters_are_plain_text_in_a_name(finished, scores):
    legend = TableReader(finished).legend
    finished.send(*"Q sdokbt?ynx", "backspace", "enter")
    assert names(scores) == ["Q sdokbt?yn"]
    assert TableReader(finished).legend == legend


def test_esc_keeps_the_score_and_asks_for_the_name_next_time(finished, scores):
    finished.press("esc", "y")
    assert names(scores) == ["Player"]
    play_out(finished)
    assert "Your name" in TableReader(finished).prompt


def test_no_to_play_again_goes_to_the_title(finished):
    finished.press("enter", "n")
    assert "Against the computer" in finished.text


def test_quitting_while_the_last_card_flies_keeps_the_score(scores):
    desk = Desk(*SHORT)
    for _ in range(1 + RULES.cards):
        desk.settle()
        desk.press(next_key(TableReader(desk)))
    assert "Final score" not in desk.text
    desk.send("f7", "y")
    assert desk.has_quit
    assert names(scores) == ["Player"]


def test_a_score_below_the_ten_best_asks_no_name(scores):
    for _ in range(10):
        scores.add(RULES, "Ace", 14)
    desk = Desk(*SHORT, "--delay", 0)
    play_out(desk)
    assert "Not among the ten best" in desk.text
    assert TableReader(desk).prompt == "Play again? Y N"


def test_a_chosen_seed_is_not_ranked_but_the_next_partie_is(scores):
    desk = Desk(*SHORT, "--delay", 0, "--seed", 5)
    play_out(desk)
    assert "Not ranked: the seed was chosen." in desk.text
    assert names(scores) == []
    desk.press("y")
    play_out(desk)
    assert names(scores) == ["Player"]


def test_a_file_is_not_ranked(sit, scores):
    desk = sit("+5", *TRICKS, rounds=1)
    assert "Not ranked: opened from a file." in desk.text
    assert names(scores) == []


@pytest.mark.parametrize(("seconds", "is_ranked"), [(0.5, True), (1.5, False)])
def test_demo_costs_the_rank_only_once_it_has_moved(scores, seconds, is_ranked):
    desk = Desk(*SHORT)
    desk.settle()
    desk.send("f2")
    desk.wait(seconds)
    desk.send("f2")
    play_out(desk)
    assert ("Not ranked: demo mode made a move." not in desk.text) == is_ranked
    assert len(names(scores)) == is_ranked


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\x1b[2J\x07\x9b\u202eEve", "[2JEve"),
        ("{0}%s[red]\\", "{0}%s[red]\\"),
        ("漢" * 30, "漢" * 8),
        ("x" * 200, "x" * 16),
        ("   ", "Player"),
    ],
    ids=["controls", "markup", "wide", "long", "blank"],
)
def test_a_typed_name_stays_text(finished, scores, typed, kept):
    finished.send(*typed, "enter")
    assert names(scores) == [kept]
    assert kept[:4] in finished.text
    assert all(finished.cell(79, y)[0] == "║" for y in range(1, 23))


def test_a_name_from_the_file_stays_text(scores, tmp_path):
    scores.add(RULES, "placeholder", 3)
    (path,) = tmp_path.rglob(SCORES_FILE.name)
    hostile = json.dumps("\x1b]0;x\x07\x9b\n\u202eEve")
    path.write_text(path.read_text().replace('"placeholder"', hostile))
    desk = Desk("--no-intro")
    desk.click("Scores and games")
    desk.click("  High scores")
    assert "?]0;x?? ?Eve" in desk.text
    assert all(line.isprintable() for line in desk.lines)


def test_a_damaged_file_is_told_of_and_the_partie_still_counts(scores, tmp_path):
    scores.add(RULES, "Ada", 3)
    (path,) = tmp_path.rglob(SCORES_FILE.name)
    path.write_text("{ not scores")
    desk = Desk(*SHORT, "--delay", 0)
    for _ in range(1 + RULES.cards):
        desk.press(next_key(TableReader(desk)))
    assert "damaged" in desk.text
    desk.press("enter", *"Bo", "enter")
    assert names(scores) == ["Bo"]
