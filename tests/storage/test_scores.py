import datetime
import subprocess
import sys

import pytest

from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import SCORES_FILE, HighScores, Score, ScoreList, describe_setting

NAME = "ONEONTA.SCR"
RULES = OneontaRules()


@pytest.fixture
def scores(said):
    return HighScores(user_home(said.append))


@pytest.mark.parametrize("version", range(1, SCORES_FILE.format + 1))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_format_is_read_however_it_was_saved(scores, put, sample, said, version, encoding):
    put(NAME, sample(f"scores-{version}.json").replace("\n", "\r\n").encode(encoding))
    best = Score("Zoë", 31, "2025-03-21", "5f0c1a7e9b3d2c48")
    worst = Score("Al", -4, "2025-02-01", "c2e86d1b07a4f935")
    assert scores.tables() == [ScoreList(RULES, (best, worst))]
    assert not said


def test_reading_and_erasing_nothing_create_nothing(scores, home, said):
    assert (scores.tables(), scores.table(RULES), scores.erase()) == ([], (), True)
    assert not home.exists() and not said


def test_the_best_ten_stay_with_the_earlier_of_equals_first(scores):
    before = datetime.date.today().isoformat()
    equals = [scores.add(RULES, "Al", 5) for _ in range(11)]
    best = scores.add(RULES, "Bo", 6)
    assert scores.table(RULES) == (best, *equals[:9])
    assert before <= best.date <= datetime.date.today().isoformat()


def test_each_setting_has_its_own_table_in_a_fixed_order(scores):
    settings = [
        OneontaRules(cards=7),
        OneontaRules(rounds=1),
        OneontaRules(doubling=False),
        RULES,
        OneontaRules(exposed=True),
    ]
    added = {rules: scores.add(rules, "Al", 1) for rules in reversed(settings)}
    assert scores.tables() == [ScoreList(rules, (added[rules],)) for rules in settings]


def test_renaming_finds_the_one_score(scores, said):
    first, second = scores.add(RULES, "", 5), scores.add(RULES, "", 5)
    renamed = scores.rename(RULES, second, " Bo\x1b\ud800 ")
    assert renamed.name == "Bo??"
    assert HighScores(user_home(said.append)).table(RULES) == (first, renamed)


def test_erasing_the_file_erases_the_scores(scores, home):
    score = scores.add(RULES, "Al", 5)
    (home / NAME).unlink()
    scores.rename(RULES, score, "Bo")
    assert scores.tables() == []
    scores.add(RULES, "Al", 5)
    assert scores.erase()
    assert scores.tables() == [] and not (home / NAME).exists()


def test_names_from_the_file_are_made_safe(scores, put, sample):
    put(NAME, sample("scores-1.json").replace("Zoë", "\\u001b[2J" + "x" * 99))
    assert scores.table(RULES)[0].name == "?[2J" + "x" * 12


@pytest.mark.parametrize(
    ("good", "bad", "named"),
    [
        ("2025-03-21", "03/21/25", "date"),
        ('"cards": 9', '"cards": 99', "cards"),
        ("31", "3.5", "points"),
    ],
)
def test_an_impossible_entry_goes_alone(scores, put, sample, said, good, bad, named):
    put(NAME, sample("scores-1.json"))
    before = [score for table in scores.tables() for score in table.scores]
    path = put(NAME, spoilt := sample("scores-1.json").replace(good, bad))
    for _ in range(2):
        after = [score for table in scores.tables() for score in table.scores]
        assert after == (before[1:] if named != "cards" else [])
    assert path.with_name(f"{NAME}.damaged-1").read_text("utf-8") == spoilt
    assert not scores.has_failed
    [message] = said
    assert named in message and "set aside" in message


def test_a_setting_is_described():
    assert describe_setting(RULES) == "9 cards, 5 rounds, doubling, hidden dummy"
    other = OneontaRules(cards=7, rounds=1, doubling=False, exposed=True)
    assert describe_setting(other) == "7 cards, 1 round, no doubling, exposed dummy"


RACER = """
import sys
import filelock
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.storage import json_file
from oneonta_tui.storage.scores import HighScores
from oneonta_tui.storage.home import user_home
json_file.LOCK_WAIT = 60
scores = HighScores(user_home(print))
print("ready", flush=True)
sys.stdin.read()
for rounds in range(1, 11):
    scores.add(OneontaRules(rounds=rounds), sys.argv[1], rounds)
"""


@pytest.mark.slow
def test_copies_that_finish_at_once_all_keep_their_scores(scores):
    names = ["a", "b", "c", "d"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen([sys.executable, "-c", RACER, name], **pipes) for name in names]
    for copy in copies:
        assert copy.stdout.readline() == "ready\n"
    for copy in copies:
        copy.stdin.close()
    for copy in copies:
        with copy:
            assert copy.stdout.read() == ""
    assert [sorted(s.name for s in table.scores) for table in scores.tables()] == [names] * 10
