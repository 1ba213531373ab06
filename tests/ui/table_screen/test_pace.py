import pytest

from harness.desk import Desk
from tests.support.positions import TRICKS
from tests.support.reading import TableReader

WON = "Dummy wins the trick with the K♣."
NEXT_LEAD = "Dummy leads the Q♦. Play a trump"


def speed(desk):
    return float(TableReader(desk).legend.split()[-2])


def test_up_is_faster_and_down_is_slower_from_0_to_5_seconds(sit):
    desk = sit(flags=())
    assert speed(desk) == 1
    desk.send("up")
    assert 0 < speed(desk) < 1
    desk.send(*["up"] * 20)
    assert speed(desk) == 0
    desk.send(*["down"] * 20)
    assert speed(desk) == 5


def test_the_arrows_of_the_legend_set_the_speed_by_a_click(sit):
    desk = sit(flags=())
    x, y = desk.find(" 1.0 s")
    desk.click((x - 1, y))
    assert speed(desk) == 1.5
    desk.click((x - 2, y))
    assert speed(desk) == 1


def test_the_deal_is_seen_card_by_card():
    desk = Desk("solitaire", "--cards", 7)
    counts = [len(TableReader(desk).cards()) for _ in desk.frames()]
    assert (counts[0], counts[-1]) == (0, 7)
    assert len(set(counts)) > 5


def test_a_card_travels_from_the_hand_to_the_trick(sit):
    desk = sit("+4", flags=())
    desk.press("6")
    places = [desk.find("▐Q♣") for _ in desk.frames()]
    rows = [y for _, y in filter(None, places)]
    assert rows == sorted(rows)
    assert (rows[0], rows[-1]) == (2, 15)
    assert len(set(rows)) > 4


@pytest.mark.parametrize("delay", [0.5, 3])
def test_a_trick_shows_its_winner_for_the_delay(sit, delay):
    desk = sit("+4", flags=("--delay", delay))
    desk.press("6")
    desk.wait_for(WON)
    desk.wait(delay - 0.01)
    assert " WON " in desk.text
    desk.wait(0.02)
    assert " WON " not in desk.text


def test_at_zero_nothing_is_animated_and_the_last_trick_is_still_seen(sit):
    desk = sit("+4")
    desk.press("6")
    assert desk.timer is None
    assert NEXT_LEAD in desk.text
    assert TableReader(desk).last_trick == "K♣ Q♣ Dummy"


def test_a_new_speed_applies_to_the_pause_under_way(sit):
    desk = sit("+4", flags=("--delay", 5))
    desk.press("6")
    desk.wait_for(WON)
    desk.send(*["up"] * 20)
    assert NEXT_LEAD in desk.text


def test_enter_cuts_a_pause_short(sit):
    desk = sit("+4", flags=("--delay", 5))
    desk.press("6")
    desk.wait_for(WON)
    desk.press("enter")
    assert desk.wait_for(NEXT_LEAD) < 1


@pytest.mark.parametrize(
    "clear",
    [
        lambda desk: desk.press("enter"),
        lambda desk: desk.press("f4"),
        lambda desk: desk.click(TableReader(desk).felt),
        lambda desk: desk.click("Clear"),
    ],
    ids=["enter", "autotrick", "felt", "answer"],
)
def test_holdtrick_keeps_a_trick_until_it_is_cleared(sit, clear):
    desk = sit("+4")
    desk.press("f4", "6", "2")
    desk.wait(60)
    assert TableReader(desk).prompt == f"{WON} Enter Clear"
    assert desk.timer is None
    clear(desk)
    assert NEXT_LEAD in desk.text
    assert len(TableReader(desk).cards()) == 6


@pytest.mark.parametrize(
    ("key", "shown"),
    [("f1", "F1 Sound"), ("f5", "THE KEYS"), ("q", "Quit Oneonta?"), ("esc", "Title menu")],
)
def test_keys_work_during_the_deal(key, shown):
    desk = Desk("solitaire")
    desk.wait(0.3)
    assert TableReader(desk).prompt == "You deal."
    desk.send(key)
    assert shown in desk.text


def test_the_table_waits_while_the_help_is_read(sit):
    desk = sit("+4", flags=())
    desk.press("6")
    desk.wait_for(WON)
    desk.send("f5")
    desk.wait(60)
    desk.send("esc")
    assert WON in desk.text


@pytest.mark.parametrize("moves", [(), ("+4",), ("+4", *TRICKS)], ids=["bid", "card", "result"])
def test_an_idle_table_sets_no_timer(sit, moves):
    desk = sit(*moves, flags=())
    for key in ("right", "f1", "t", "t", "esc", "f5", "f7"):
        desk.press(key)
        desk.wait(5)
        assert desk.timer is None, key


def test_demo_plays_round_after_round_even_with_holdtrick_and_stops_at_play_again():
    desk = Desk("solitaire", "--cards", 7, "--rounds", 2, "--demo")
    desk.press("f4")
    desk.settle()
    assert "Round 2 of 2" in desk.text
    assert TableReader(desk).prompt == "Play again? Y N"


def test_demo_gets_past_holdtrick_with_no_delay(sit):
    desk = sit(rounds=1)
    desk.press("f4", "f2")
    desk.settle()
    assert TableReader(desk).prompt == "Play again? Y N"


@pytest.mark.parametrize("seconds", [0.5, 1.1, 2.4, 3.3, 4.6, 7])
def test_demo_hands_back_at_any_point(sit, seconds):
    desk = sit(flags=())
    desk.press("f2")
    desk.wait(seconds)
    desk.send("f2")
    playback = desk.shell.screen.playback
    before = (playback.view.bids, playback.view.hand)
    desk.wait(60)
    table = TableReader(desk)
    assert "Your bid?" in table.prompt or table.playable()
    assert (playback.view.bids, playback.view.hand) == before
    assert desk.timer is None


def test_demo_drops_a_move_that_it_has_found_but_not_made(sit):
    desk = sit("+4", flags=("--delay", 5))
    desk.press("6")
    desk.settle()
    before = TableReader(desk).cards()
    desk.press("f2", "2", "f2")
    desk.wait(60)
    assert TableReader(desk).cards() == before
    desk.press("3")
    desk.settle()
    assert TableReader(desk).last_trick == "Q♦ K♦ You"


def test_the_sweep_does_not_cover_trump():
    desk = Desk("solitaire", "--cards", 7, "--rounds", 1, "--delay", 1, "--seed", 1)
    desk.press("f2")
    desk.wait_for("Trick 1")
    assert all("Trump" in desk.text for _ in desk.frames())
