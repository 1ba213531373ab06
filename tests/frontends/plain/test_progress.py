from datetime import date, timedelta

from oneonta_tui.coach.puzzles import themes
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.progress import Assessment
from tests.frontends.plain.listener import talk


def test_progress_is_told_with_a_theme_to_drill():
    theme = next(iter(themes(MODES["euchre"].game)))
    for at, accuracy in enumerate((60, 80)):
        game = Assessment("euchre", 1_790_000_000 + at, accuracy, {theme: 1})
        Profile.of_this_user().progress.add(str(at), game)
    text = talk(lines=["progress"]).text
    assert "in your last 2 games" in text and ": 60, 80." in text
    assert f"Your weakest theme is {theme}: 2.0 points" in text
    assert f"1: Drill {theme} in Euchre" in text


def test_the_ladder_seats_the_next_rival_or_any_other():
    Profile.of_this_user().ladders.add({"euchre": ["Dot"]})
    heard = talk(lines=["ladder", "euchre"])
    assert "Ladder (Pip is next)" in heard.text
    assert "Euchre: 1 of 9 beaten, Pip is next." in heard.text
    assert "Kit" in " ".join(heard.replies[2])
    assert "Amara" in " ".join(talk(lines=["ladder", "another", "oneonta", "amara"]).replies[4])


def test_the_calendar_takes_a_past_date_and_no_other():
    later, earlier = (date.today() + timedelta(days) for days in (2, -40))
    heard = talk(lines=["calendar", str(later), "2026-02-30", str(earlier)])
    assert heard.replies[2][0] == "There are deals from 1997-01-01 until today."
    assert heard.replies[3][0].startswith("Type 1 to 7, a date such as")
    assert f"{earlier}: a past day is not ranked" in heard.text
