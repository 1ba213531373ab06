"""The screens that show what a server's visitors share."""

from contextlib import closing

import pytest

from harness.desk import Desk
from oneonta_tui.frontends.web.club.boards import every_board
from oneonta_tui.net.club.club_table import NoCallers
from oneonta_tui.net.club.tables import Tables
from oneonta_tui.net.club.usher import Usher
from oneonta_tui.net.links.door import Door
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.club.database import Database
from oneonta_tui.storage.joining import join_club
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.daily.calendar import today
from oneonta_tui.table.refusals import RefusedError, Why


@pytest.fixture
def desk(tmp_path):
    """Ann's, who came last of 30."""
    desk = Desk("--no-intro")
    desk.set(name="Ann")
    with closing(Database(tmp_path / "club.db")) as database:
        for number in range(1, 31):
            profile = desk.app.profile if number == 30 else Profile(tmp_path, {"name": "Ann #30"})
            join_club(profile, database, f"key {number}")
            profile.scores.add(MODES["solitaire"].rules({}), profile.settings.name, -number, "id")
            profile.club.deal_daily("solitaire", today(), is_late=False)
            profile.club.finish_daily("solitaire", today(), -number)
        yield desk
        desk.app.quit()


def test_the_board_keeps_ones_own_row_in_sight(desk):
    desk.click("Daily deal")
    desk.click("Today's boards")
    assert "1  Ann 30 #1 " in desk.text
    assert "►  30  Ann #30" in desk.text
    desk.press("pagedown")
    assert "29  Ann 30 #29" in desk.text
    desk.press("tab")
    assert "Nobody is on it yet" in desk.text
    desk.press("m")
    assert "* done" in desk.text


def test_a_name_is_asked_before_a_daily_deal(desk):
    desk.set(name="")
    desk.click("Daily deal")
    desk.press("2", *"Zed", "enter")
    assert "the first try counts" in desk.text
    assert desk.app.profile.club.board("solitaire", today()).own.name == "Zed"


def test_nobody_can_erase_the_shared_scores(desk):
    desk.app.open("high scores")
    desk.press("e")
    assert "Ann 30 #10" in desk.text
    assert "Erase" not in desk.text


def test_the_page_too_tells_namesakes_apart_in_the_high_scores(desk):
    assert every_board(desk.app.profile)[-1].rows[9] == ["10", "Ann 30 #10", "-10"]


def test_a_ranked_game_is_refused_a_save_before_a_name_is_asked(desk):
    desk.click("  Solitaire")
    desk.press("enter", "esc")
    desk.click("  Save")
    assert "cannot be copied" in desk.text
    assert "Save this game as" not in desk.text


def test_the_list_of_tables_is_live(tmp_path):
    desk, tables = Desk("--no-intro"), Tables(tmp_path, Door(NoCallers()), 5, 5, str)

    def usher(profile):
        return Usher(tables, profile, Tasks(), key=profile.settings.name, peer="", invite=str)

    desk.app.usher = usher(desk.app.profile)
    desk.app.open("tables")
    bob = usher(Profile(tmp_path / "bob", {"name": "Bob"})).open(MODES["euchre"], False)
    desk.wait(1)
    assert "Nobody is at a public table" in desk.text
    for part in (bob, tables.admission, *tables.all):
        part.service(0)
    desk.wait(2)
    assert "lobby, 3 seats free" in desk.text
    assert "Classic       Bob" in desk.text
    tables.close()


def test_every_refusal_fits_the_frame_beside_a_guests_code():
    desk = Desk("--no-intro")
    desk.app.ways_back = lambda: ("7CUTL-JM7TR",)
    for why in Why:
        words = str(
            RefusedError(
                why, MODES["solitaire"].game, "100 tables" if "TABLES" in why.name else "100"
            )
        )
        if not words.endswith("?"):  # A question gets a dialog.
            desk.app.announce(words)
            desk.press("down")
            assert words in desk.lines[0]
