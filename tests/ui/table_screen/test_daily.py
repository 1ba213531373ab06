import re
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from oneonta_tui.play import daily
from oneonta_tui.storage.dailies import Dailies
from oneonta_tui.storage.home import user_home
from tests.support.kept_games import (
    begun,
    choose,
    finish,
    from_menu,
    from_title,
    moves_of,
    quit_at_once,
    session_of,
)
from tests.support.reading import FIRST_SCORE


@pytest.fixture
def today(monkeypatch):
    """The date holds, even at midnight, and the cards are the same whatever the date."""
    monkeypatch.setattr(daily, "draw", lambda *_: 1997)
    day = date.today()
    for module in ("table.daily.calendar", "cli.standings_report"):
        monkeypatch.setattr(f"oneonta_tui.{module}.date", SimpleNamespace(today=lambda: day))
    return day


@pytest.fixture
def dailies():
    return Dailies(user_home(pytest.fail))


@pytest.mark.slow
def test_the_first_try_can_be_resumed_counts_and_is_followed_by_practice(today, dailies):
    dailies.begin(today - timedelta(1), "a")
    dailies.finish(today - timedelta(1), "a", 1, 2)
    desk = begun("daily", moves=3)
    moves = moves_of(desk)
    quit_at_once(desk)
    desk = from_title("Daily deal")
    desk.press("1")
    desk.settle()
    assert moves_of(desk) == moves
    score = session_of(finish(desk)).log.state.view(0).points[0]
    first = dailies.days()[today]
    lines = desk.app.farewell.splitlines()
    assert lines[:2] == [f"Oneonta daily {today}", f"Score {score}, best play {first.best_play}"]
    assert re.fullmatch(r"(\[[-=+]\] ?){5}", lines[2])
    assert (first.score, lines[3:]) == (score, ["Streak: 2 days"])
    assert all(line in desk.text for line in lines)
    assert FIRST_SCORE.search(desk.text)

    practice = from_title()
    practice.press("4", "1")
    assert all(line in practice.text for line in lines)
    practice.press("p")
    assert f"Practice: your first try scored {score:+}" in practice.text
    practice.press("f2")
    practice.settle()
    best = first.best_play
    assert practice.app.farewell.splitlines() == lines
    practice.press("c")
    assert practice.app.to_copy.splitlines()[1:] == [
        f"Score {best}, best play {best}",
        "[=] [=] [=] [=] [=]",
        "Practice, not the first try",
    ]
    assert "Not ranked: not the day's first" in practice.text
    assert dailies.days()[today] == first


def test_abandoning_the_first_try_does_not_bring_another(today, dailies):
    choose(from_menu(begun("daily", moves=1), "Quit"), "Abandon")
    desk = from_title()
    desk.press("4", "1")
    assert "your first try was left unfinished" in desk.text
    finish(desk)
    assert (dailies.days()[today].score, dailies.streak(today)) == (None, 0)


def test_a_hint_is_owned_up_to(today):
    desk = begun("daily")
    desk.press("h", "y")
    assert finish(desk).app.farewell.endswith("Streak: 1 day (with help)")
