"""The cap on a null's stake, from the rules to the screen."""

import pytest

from oneonta_tui.bots.bot import LEVELS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots import BOTS
from oneonta_tui.games.oneonta.bots.multiplayer import decide
from oneonta_tui.play import records
from oneonta_tui.play.dealing import first_log
from oneonta_tui.play.match import play_game
from oneonta_tui.registry import MODES
from oneonta_tui.table.seating import Seating
from tests.support.kept_games import begun, from_title, session_of

VERSUS = MODES["versus"]


def opening(cap):
    return first_log(ONEONTA, VERSUS.rules({"players": 4, "null_cap": cap}), 3)


def at_the_bid(cap):
    return begun("versus", "--players", 4, "--null-cap", cap, "--seed", 3)


@pytest.mark.parametrize(("cap", "highest"), [(1, 1), (4, 4), (9, 9), (10, 9)])
def test_it_limits_the_nulls_and_no_other_bid(cap, highest):
    tricks = [*(f"+{size}" for size in range(1, 10)), "+9x2"]
    nulls = [f"-{size}" for size in range(1, highest + 1)]
    assert [*opening(cap).state.legal_moves()] == [*tricks, *nulls]


@pytest.mark.parametrize(
    ("cap", "move", "reason"),
    [
        (4, "-5", "capped at 4: the highest null is -4"),
        (10, "-9x2", "may not be doubled"),
        (4, "+8x2", r"only \+9 may be doubled"),
        (4, "+10", "from -1 to -4"),
        (1, "+10", "the only null is -1"),
    ],
)
def test_a_refused_bid_names_the_cause(cap, move, reason):
    with pytest.raises(RuleError, match=reason):
        opening(cap).state.after(move)


@pytest.mark.parametrize("players", [1, 2])
def test_it_is_for_three_or_more(players):
    with pytest.raises(RuleError, match="three or more"):
        ONEONTA.make_rules({"players": players, "null_cap": 3})


def test_a_record_names_it_only_if_there_is_one():
    plain, capped = (records.encode(records.Record(opening(cap))) for cap in (0, 4))
    assert "null_cap" not in plain
    assert records.decode(capped).log.rules.null_cap == 4


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("players", "cap"), [(5, 3), (7, 1)])
def test_every_level_bids_nulls_within_it(level, players, cap, monkeypatch):
    monkeypatch.setattr(decide, "MOST_DEALS", 3)
    rules = VERSUS.rules({"players": players, "null_cap": cap, "rounds": 2})
    log = play_game(ONEONTA, rules, 1, [BOTS[level]] * players)
    assert -cap <= min(bid.amount for deal in log.deals for bid in deal.latest.bids) < 0


def test_set_up_proposes_one_for_each_size_of_table():
    seating, caps = Seating(VERSUS, {}), []
    for players in (3, 4, 5, 6, 7, 2):
        seating.choose("players", players)
        caps.append(seating.rules.null_cap)
    assert caps == [0, 4, 3, 2, 1, 0]
    assert Seating(VERSUS, {"players": 6}).rules.null_cap == 2
    assert VERSUS.rules({"players": 6}).null_cap == 0


def test_the_proposal_survives_choices_that_give_way():
    seating = Seating(VERSUS, {"open_hands": True})
    seating.choose("players", 7)
    assert (seating.rules.players, seating.rules.null_cap) == (7, 1)


@pytest.mark.parametrize("own", [0, 7])
def test_set_up_keeps_a_cap_of_the_players_own(own):
    seating = Seating(VERSUS, {"players": 4})
    seating.choose("null_cap", own)
    later = Seating(VERSUS, seating.values)
    later.choose("players", 5)
    assert later.rules.null_cap == own


def test_a_big_table_from_the_title_has_it():
    desk = from_title("Against the computer")
    desk.click("Players")
    desk.press("5", "enter")
    desk.settle()
    assert session_of(desk).log.rules.null_cap == 3


@pytest.mark.parametrize(("cap", "keys"), [(4, "2 4"), (9, "- 9"), (1, "2 2 1"), (2, "2 2 y")])
def test_the_highest_null_by_keys(cap, keys):
    desk = at_the_bid(cap)
    desk.press(*keys.split())
    assert session_of(desk).log.deals[0].moves[0] == f"-{cap}"


def test_the_table_and_the_hint_show_it(monkeypatch):
    monkeypatch.setattr(decide, "MOST_DEALS", 20)
    desk = at_the_bid(4)
    assert "The stake is capped at 4." in desk.text
    desk.press("2", "5")
    assert "A null's stake is capped at 4." in desk.text
    desk.press("backspace", "h", "y")
    row = next(line for line in desk.lines if "Null " in line)
    assert ("-4" in row, "-5" in row) == (True, False)
