"""Each side door to a ranked game's cards on a server."""

from contextlib import closing
from datetime import date, timedelta

import pytest

from oneonta_tui.play.daily import daily_game
from oneonta_tui.play.seat import Unranked
from oneonta_tui.registry import MODES
from oneonta_tui.storage.club.database import Database
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.joining import join_club
from oneonta_tui.table import saves
from oneonta_tui.table.daily import calendar
from oneonta_tui.table.duplicate.challenges import sheet_of
from oneonta_tui.table.news import DailyResult
from oneonta_tui.table.opening import deal_of
from oneonta_tui.table.refusals import RefusedError
from tests.table.person import Person

TODAY = date(2026, 3, 21)
SOLITAIRE = MODES["solitaire"]


@pytest.fixture
def arrive(tmp_path, monkeypatch):
    monkeypatch.setattr(calendar, "today", lambda: TODAY)
    monkeypatch.setattr("secrets.token_bytes", bytes)
    monkeypatch.setitem(SOLITAIRE.daily, "rounds", 1)
    monkeypatch.setitem(SOLITAIRE.daily, "cards", 7)
    with closing(Database(tmp_path / "club.db")) as database:

        def arrive(key):
            person = Person(tmp_path / f"{key}-home")
            join_club(person.profile, database, key)
            return person

        yield arrive


def daily(person, day=TODAY, mode=SOLITAIRE):
    return person.open(deal_of(person.profile, mode, day))


def board(person, day=TODAY):
    return [row.member for row in person.profile.club.board("solitaire", day).rows]


@pytest.mark.parametrize("mode", ["solitaire", "euchre"])
def test_keys_share_cards_that_neither_a_guest_nor_a_home_copy_gets(arrive, mode):
    ann, bob, guest = (deal_of(arrive(key).profile, MODES[mode], TODAY) for key in ("a", "b", ""))
    assert ann == bob
    assert guest == daily_game(str(TODAY), MODES[mode]) != ann
    assert deal_of(arrive("a").profile, MODES[mode], TODAY - timedelta(1)).seed != ann.seed


def test_a_first_try_goes_on_the_board_and_gives_no_code(arrive):
    ann = arrive("ann")
    table = ann.play(daily(ann))
    assert board(ann) == [1]
    (result,) = (each for each in table.news if isinstance(each, DailyResult))
    assert result.text.endswith("place 1 of 1")
    record = saves.read(ann.profile.games.files(Folder.FINISHED)[0])
    with pytest.raises(RefusedError, match="no code"):
        sheet_of(record)
    copy = ann.play(ann.open(saves.read(_saved_practice(ann))))
    with pytest.raises(RefusedError, match="too long"):
        copy.sheet(copy.view)


def _saved_practice(person):
    with closing(daily(person)) as practice:
        practice.save("practice")
    return person.profile.games.files(Folder.SAVED)[0]


def test_a_second_session_is_refused_and_the_first_try_continues_later(arrive):
    ann, again = arrive("ann"), arrive("ann")
    table = ann.play(daily(ann), 3)
    with pytest.raises(RefusedError, match="being played"):
        daily(again)
    table.close()
    assert not again.play(daily(again)).seat.unranked
    assert board(ann) == [1]


def test_a_practice_beside_a_first_try_costs_it_the_rank(arrive):
    ann, again = arrive("ann"), arrive("ann")
    table = daily(ann)
    again.profile.club.deal_daily("solitaire", TODAY, is_late=False)
    assert ann.play(table).seat.unranked == [Unranked.RETRY]
    assert not board(ann)
    assert not ann.profile.scores.tables()


def test_losing_the_profile_gives_no_second_first_try(arrive, tmp_path):
    ann = arrive("ann")
    with closing(daily(ann)) as table:
        table.abandon()
    (tmp_path / "ann-home" / "daily.json").unlink()
    ann = arrive("ann")
    assert ann.play(daily(ann)).seat.unranked == [Unranked.RETRY]
    assert not board(ann)


def test_help_a_past_day_and_a_guest_stay_off_the_board(arrive):
    ann, guest, yesterday = arrive("ann"), arrive(""), TODAY - timedelta(1)
    table = daily(ann)
    table.hint(sure=True)
    ann.play(table)
    ann.play(daily(ann, yesterday))
    assert "guest" in guest.play(daily(guest)).results.ranking
    assert not (board(ann) or board(ann, yesterday) or ann.profile.scores.tables())
    with pytest.raises(RefusedError, match="not dealt yet"):
        daily(ann, TODAY + timedelta(1))


def test_a_ranked_game_has_no_seed_to_find_and_no_copy_to_open(arrive):
    ann = arrive("ann")
    with closing(ann.start("solitaire")) as table, closing(table.rematch()) as another:
        assert min(table.number, another.number) > 2**64
        with pytest.raises(RefusedError, match="cannot be copied"):
            table.save("peek")
        with pytest.raises(RefusedError, match="when the partie is over"):
            table.sheet(table.view)
        table.hint(sure=True)
        assert table.save("peek").exists()


def test_a_move_that_the_disk_refused_cannot_be_taken_back_by_leaving(arrive, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    ann = arrive("ann")
    table = ann.start("solitaire")
    with monkeypatch.context() as patch:
        patch.setattr("os.write", refuse)
        patch.setattr("oneonta_tui.storage.disk.write_whole", refuse)
        ann.play(table, 2).close()
    assert not ann.profile.games.files(Folder.UNFINISHED)
