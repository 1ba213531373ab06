import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from oneonta_tui.registry import MODES
from oneonta_tui.storage.club.database import Database, DatabaseError
from oneonta_tui.storage.club.membership import BOARD_ROWS
from oneonta_tui.storage.joining import join_club
from oneonta_tui.storage.profile import Profile

SAMPLE = Path(__file__).with_name("samples") / "club-1.db"
RULES = MODES["solitaire"].rules({})
DAY = date(1997, 3, 21)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "club.db")) as opened:
        yield opened


def visitor(database, key, name=""):
    profile = Profile(database.path.parent / "profiles", {"name": name})
    join_club(profile, database, key)
    return profile


def rows(profile):
    return [(score.name + score.tag, score.points) for score in profile.scores.table(RULES)]


def finish_daily(profile, score):
    profile.club.deal_daily("euchre", DAY, is_late=False)
    profile.club.finish_daily("euchre", DAY, score)


def test_the_first_format_is_still_read(tmp_path):
    with closing(Database(Path(shutil.copy(SAMPLE, tmp_path)))) as database:
        ann = visitor(database, "ann", "Ann")
        assert rows(ann) == [("Bob #2", 31), ("Ann #1", 12)]
        assert ann.club.board("euchre", DAY).own.score == 3
        assert ann.club.deal_daily("euchre", DAY, is_late=True) % 10**9 == 257984021


def test_each_key_keeps_its_best_and_the_earlier_of_equals_leads(database):
    ann, bob = visitor(database, "ann"), visitor(database, "bob")
    for profile, name, points in (ann, "A", 5), (bob, "B", 9), (ann, "A", 9), (bob, "B", 9):
        profile.scores.add(RULES, name, points, f"{name}{points}")
    bob.scores.add(RULES, "B", 2, "worse")
    visitor(database, "").scores.add(RULES, "Guest", 99, "guest")
    assert rows(ann) == [("B #2", 9), ("A #1", 9)]
    assert [table.rules for table in ann.scores.tables()] == [RULES]


def test_a_name_is_text_and_cannot_pass_for_another_row(database):
    names = "Ann", "Ann #1", "';DROP TABLE x--", "\x1b[2JAnn"
    for at, name in enumerate(names):
        visitor(database, f"key {at}").scores.add(RULES, name, -at, name)
    shown = [name for name, _ in rows(visitor(database, ""))]
    assert shown[:3] == ["Ann #1", "Ann 1 #2", "';DROP TABLE x-- #3"]
    assert shown[3].isprintable()


def test_a_new_name_follows_its_key(database):
    ann = visitor(database, "ann")
    ann.scores.add(RULES, "Player", 5, "game")
    ann.change_settings(name="Ann")
    assert rows(ann) == [("Ann #1", 5)]


def test_a_long_board_shares_places_and_keeps_the_readers_row(database):
    for at in range(BOARD_ROWS + 5):
        finish_daily(last := visitor(database, f"key {at}"), -(at // 2))
    board = last.club.board("euchre", DAY)
    assert [row.place for row in board.rows[:4]] == [1, 1, 3, 3]
    assert (len(board.rows), board.entrants) == (BOARD_ROWS + 1, BOARD_ROWS + 5)
    assert board.own == board.rows[-1]
    assert not last.club.board("solitaire", DAY).rows


def test_a_score_on_the_board_cannot_be_replaced(database):
    ann = visitor(database, "ann")
    finish_daily(ann, 1)
    ann.club.finish_daily("euchre", DAY, 7)
    finish_daily(ann, 8)
    assert ann.club.board("euchre", DAY).own.score == 1


def test_what_was_entered_outlasts_a_kill(tmp_path):
    script = """if True:
        import sys, pathlib
        from oneonta_tui.storage.club.database import Database
        database = Database(pathlib.Path(sys.argv[1]))
        for number in range(10**6):
            database.run("INSERT INTO members VALUES (NULL, ?, '')", str(number))
            print(number, flush=True)"""
    command = [sys.executable, "-c", script, tmp_path / "club.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        told = [child.stdout.readline() for _ in range(200)]
        child.kill()
        told += child.stdout.readlines()
    with closing(Database(tmp_path / "club.db")) as database:
        assert database.run("SELECT count(*) FROM members")[0][0] >= len(told)


def altered(statement):
    def alter(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as link:
            link.execute(statement)

    return alter


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (altered("PRAGMA user_version = 2"), "format is 2.*Upgrade"),
        (altered("PRAGMA application_id = 7"), "another program's"),
        (altered("DROP TABLE tries"), "damaged.*table or a column"),
        (altered("DELETE FROM secret"), "damaged.*secret"),
        (lambda path: path.write_text("Dear diary, " * 99), "damaged.*Restore a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    ],
)
def test_a_bad_database_is_named_and_left_alone(tmp_path, spoil, cause):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match=f"club-1.db cannot be used.*{cause}"):
        Database(path)
    assert path.read_bytes() == before


def test_a_database_that_fails_later_gets_one_warning(database):
    ann = visitor(database, "ann")
    database.run("PRAGMA query_only = ON")
    ann.scores.add(RULES, "Ann", 5, "one")
    ann.scores.add(RULES, "Ann", 6, "two")
    assert ["readonly" in warning for warning in ann.warnings] == [True]
