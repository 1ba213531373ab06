"""What the screens around the table say when there is little to show, or little room."""

import pytest

from harness.desk import Desk
from harness.homes import games
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.ui.screens.ledger import latest_bids
from tests.support.screens import ALONE


@pytest.mark.parametrize(
    ("bids", "width", "shown"),
    [
        (["pass", "call ♥"], 12, "pass, call ♥"),
        (["pass", "call ♥"], 9, "call ♥"),
        (["bid -10x2"], 9, "bid -10x2"),
        (["bid -10x2"], 7, "-10x2"),
    ],
)
def test_the_bid_that_counts_is_the_last_to_be_cut(bids, width, shown):
    assert latest_bids(bids, width) == shown


def test_a_list_that_cannot_be_read_does_not_claim_to_be_empty():
    place = games().path(Folder.FINISHED, "any").parent
    place.parent.mkdir(parents=True, exist_ok=True)
    place.write_text("")
    desk = Desk("--no-intro")
    desk.press("9", "3", "enter")
    assert "History" in desk.lines[0] and not desk.shell.screen.floats
    assert "in its folder's place" in desk.text and "No finished games" not in desk.text
    place.unlink()
    desk.press("esc", "9", "3")
    assert "No finished games" in desk.text


def test_the_scores_beside_the_set_up_say_what_they_are():
    desk = Desk("--no-intro")
    desk.resize(120, 35)
    desk.press("1")
    assert "No high scores yet" in desk.text
    desk.app.profile.scores.add(OneontaRules(), "Ada", 12)
    desk.send()
    assert "The scores to beat" in desk.text and "Ada" in desk.text


@pytest.mark.parametrize("window", [(80, 24), (120, 35), (200, 55)])
def test_the_picker_tells_the_chosen_story_once(window):
    desk = ALONE["picker"]()
    desk.resize(*window)
    assert desk.text.count("Has run the") == 1


def test_continue_says_what_its_number_is():
    Desk("versus", "--level", "beginner", "--seed", 1).app.quit()
    assert "round 1, score 0 to 0, with " in Desk("--no-intro").text


@pytest.mark.parametrize("name", ["title", "setup-solitaire"])
def test_the_logo_keeps_off_the_frame_of_a_short_window(name):
    desk = ALONE[name]()
    desk.resize(80, 24)
    assert {*desk.lines[2][1:-1]} == {" ", "▄"}


@pytest.mark.parametrize(
    ("keys", "said"), [(["left"], "the start"), (["end", "right"], "last move")]
)
def test_a_replay_says_where_it_ends(keys, said):
    desk = ALONE["replay"]()
    desk.press("home", *keys)
    assert said in desk.text and "Keys here" not in desk.text
