"""The progress page, the ladder and the calendar, from the title menu."""

from base64 import b64encode
from datetime import date, timedelta

import pytest

from harness.desk import Desk
from oneonta_tui.play import dealing
from oneonta_tui.table.progress import ladder
from tests.support.kept_games import begun, finish, from_title, session_of
from tests.support.screens import ALONE


def test_the_whole_menu_fits_the_smallest_window_and_shows_what_is_next():
    ALONE["daily-result"]().app.profile.ladders.add({"euchre": ["Dot"]})
    begun("euchre", moves=1).app.quit()
    desk = from_title()
    desk.resize(80, 24)
    for words in "C  Continue", "done 3d", "next: Pip", "0  Options", "Richard Hutnik", "╝  ║":
        assert words in desk.text


def test_an_empty_page_leads_to_a_game_and_a_full_one_to_a_drill():
    desk = ALONE["progress-empty"]()
    desk.click("New game (N)")
    assert "Start (Enter)" in desk.text
    desk = ALONE["progress"]()
    assert "Accuracy 77% in your last 10 games" in desk.text
    opened = []
    desk.app.open = lambda route, mode, theme: opened.append((route, mode.name, theme))
    desk.press("enter")
    ((route, mode, theme),) = opened
    assert (route, mode) == ("puzzles", "euchre")
    assert f"{theme}: 14.0 points given away in 14 games" in desk.text.lower()


@pytest.mark.slow
def test_a_win_on_the_ladder_is_cheered_and_leads_to_the_next_rival(monkeypatch):
    usual = ladder.Ladder.game_against

    def short(self, name):
        game = usual(self, name)
        return type(game)(game.game, self.mode.rules({"cards": 7, "rounds": 1}), None, game.players)

    monkeypatch.setattr(ladder.Ladder, "game_against", short)
    for luck in range(20):
        monkeypatch.setattr(dealing, "new_seed", lambda luck=luck: luck)
        desk = finish(from_title("Ladder", "Play Dot (Enter)"))
        if "A rung higher" in desk.text:
            break
    assert "You beat Dot! Next on the ladder: Pip." in desk.text
    desk.press("enter")
    assert "Play Pip next?" in desk.text
    desk.press("y")
    assert session_of(desk).players[1].name == "Pip"


def test_the_calendar_stops_at_today_and_plays_a_past_day():
    desk = ALONE["calendar"]()
    desk.press("down", "right", "pagedown", "left", "enter")
    assert session_of(desk).daily == str(date.today() - timedelta(1))
    assert "a past day is not ranked" in desk.text


def test_the_command_opens_a_finished_deal_over_the_menu():
    ALONE["daily-result"]()
    desk = Desk("daily")
    assert "Score 9, best play 14" in desk.text
    desk.press("esc")
    assert "Learn to play" in desk.text


@pytest.mark.slow
def test_a_key_sends_the_result_to_the_terminals_clipboard(start, tmp_path, monkeypatch):
    monkeypatch.setenv("ONEONTA_HOME", str(tmp_path))
    text = ALONE["daily-result"]().app.farewell
    program = start("daily")
    program.wait_for("Streak: 3 days")
    program.press("c")
    program.wait_for("Sent to the clipboard")
    assert program.raw.count(b"\x1b]52;c;%s\x07" % b64encode(text.encode())) == 1
