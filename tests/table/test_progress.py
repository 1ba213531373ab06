"""Progress, the ladder and the daily calendar, with no front end."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from harness import stand_in
from oneonta_tui.bots.bot import finish
from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.coach.puzzles import themes
from oneonta_tui.play.daily import daily_game
from oneonta_tui.play.players import Player, against
from oneonta_tui.play.records import encode
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.progress import Assessment
from oneonta_tui.storage.standings import Result
from oneonta_tui.table.daily.calendar import Attendance, Calendar
from oneonta_tui.table.daily.tries import first_result
from oneonta_tui.table.progress.catching_up import CatchingUp
from oneonta_tui.table.progress.ladder import RUNGS, Ladder, beaten_in, ladders
from oneonta_tui.table.progress.trends import trends_of
from tests.table.person import SHORT, Person

SOLITAIRE, EUCHRE = MODES["solitaire"], MODES["euchre"]


@pytest.fixture(autouse=True)
def quick():
    with stand_in.quick_experts(), stand_in.same_luck():
        yield


@pytest.fixture
def person(tmp_path):
    return Person(tmp_path)


def catch_up(person):
    CatchingUp(person.profile, person.tasks).start()
    person.think()


def short_daily(day):
    return replace(daily_game(str(day)), rules=SOLITAIRE.rules(SHORT["solitaire"]))


@pytest.mark.parametrize("mode", MODES)
def test_a_game_counts_once_and_the_same_from_the_table_or_the_history(person, tmp_path, mode):
    table = person.play(person.start(mode))
    account = table.coaching.account(table.view)
    catch_up(person)
    (live,) = person.profile.progress.games(mode)
    assert account.accuracy - 0.1 < live.accuracy <= account.accuracy < 100
    assert sum(live.losses.values()) == pytest.approx(-account.skill, abs=0.05)
    assert live.losses.keys() <= themes(table.game).keys()
    (tmp_path / "progress.json").unlink()
    catch_up(person)
    catch_up(person)
    (late,) = person.profile.progress.games(mode)
    assert (late.accuracy, late.losses) == (live.accuracy, live.losses)


def test_a_game_left_before_its_review_ended_is_caught_up_on(person):
    table = person.start("solitaire")
    while not table.view.winners:
        table.move(table.view.legal[-1]) if table.view.legal else table.next_deal()
        while not (table.view.legal or table.view.scored is not None):
            person.tasks.run_slice()
    table.close()
    person.think()
    assert not person.profile.progress.games("solitaire")
    person.profile.games.put(Folder.FINISHED, "broken", "{")
    catch_up(person)
    assert len(person.profile.progress.games("solitaire")) == 1
    assert not person.profile.warnings


@pytest.mark.parametrize("reason", [Unranked.DEMO, Unranked.FILE])
def test_play_that_may_not_be_your_own_is_left_out(person, tmp_path, reason):
    table = person.start("euchre")
    table.seat.forfeit_rank(reason)
    person.play(table)
    assert not person.profile.progress.games("euchre")
    (tmp_path / "progress.json").unlink()
    catch_up(person)
    assert person.profile.progress.has(table.game_id)
    assert not person.profile.progress.games("euchre")


def test_each_deal_is_judged_from_the_seat_in_which_you_played_it(person):
    mode = MODES["versus"]
    table = person.open(NewGame(mode.game, mode.rules({"cards": 7, "rounds": 2})))
    while table.view.scored is None:
        person.play(table, moves=1)
    table.session.swap_seats(0, 1)
    person.play(table)
    account = table.coaching.reviews.account
    (game,) = person.profile.progress.games("versus")
    assert account(1, 0).skill != pytest.approx(account(1, 1).skill, abs=0.1)
    own = account(1, 0).skill + account(2, 1).skill
    assert sum(game.losses.values()) == pytest.approx(-own, abs=0.05)
    assert table.coaching.account(table.view).skill == pytest.approx(own)


@pytest.mark.parametrize(("friend", "are_yours"), [(None, True), (Player("Ann"), False)])
def test_a_stand_ins_mistakes_do_not_become_your_puzzles(person, tmp_path, friend, are_yours):
    table = person.start("versus")
    table.seat.forfeit_rank(Unranked.DEMO)
    record = person.play(table).session.record()
    other = Person(tmp_path / "other")
    players = [record.players[0], friend or record.players[1]]
    other.profile.games.put(Folder.FINISHED, "game", encode(replace(record, players=players)))
    catch_up(other)
    assert bool(other.profile.mistakes.all()) == are_yours


def test_the_weakest_theme_is_the_costliest_of_late(person):
    old, small, large = [*themes(EUCHRE.game)][:3]
    person.profile.progress.add("old", Assessment("euchre", 1, 10, {old: 99}))
    for at in range(20):
        losses = {small: 0.1, large: 0.2, "withdrawn": 5}
        person.profile.progress.add(str(at), Assessment("euchre", 2 + at, 60 + at, losses))
    trends = trends_of(person.profile)[-1]
    assert (trends.weakness.theme, trends.weakness.evidence[:10]) == (large, "4.0 points")
    assert trends.accuracy_words == "Accuracy 74% in your last 10 games, 64% in the 10 before"


def test_each_rung_seats_its_rival_against_you(person):
    assert [CHARACTERS[name].level[0] for name in RUNGS] == [*"bbbiiieee"]
    for ladder in ladders(person.profile):
        for name in RUNGS:
            game = ladder.game_against(name)
            for seat, player in enumerate(game.players):
                assert (player.character == name) == (game.rules.side(seat) != game.rules.side(0))


def won_game(person):
    game = replace(Ladder(EUCHRE, ()).game_against("Dot"), rules=EUCHRE.rules({"target": 2}))
    for luck in range(30):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("oneonta_tui.play.dealing.new_seed", lambda luck=luck: luck)
            table = person.play(person.open(game))
        if 0 in table.view.winners:
            return table
        assert not table.results.climb
    raise AssertionError("No game was won")


def test_a_ranked_win_climbs_past_the_opponents_and_not_the_partner(person, tmp_path):
    table = won_game(person)
    assert table.results.ranking == "You beat Dot! Next on the ladder: Pip."
    record = table.session.record()
    assert not beaten_in(replace(record, unranked=[Unranked.HINT]))

    earlier = Person(tmp_path / "earlier")
    players = against(record.log.rules, ["Vera", "Gus", "Otis"])
    earlier.profile.games.put(Folder.FINISHED, "a", encode(replace(record, players=players)))
    catch_up(earlier)
    assert ladders(earlier.profile)[-1].beaten == {"Vera", "Otis"}


def test_the_standings_count_only_where_they_prove_a_win(person):
    games = (True, {"Dot": False}), (True, {"Dot": False}), (False, {"Gus": True, "Pip": False})
    for at, (has_won, others) in enumerate(games):
        person.profile.standings.add(Result(str(at), "versus", has_won, others, []))
    catch_up(person)
    assert ladders(person.profile)[0].beaten == {"Dot"}


def test_a_past_day_is_unranked_and_mends_no_streak(person):
    day = date.today() - timedelta(1)
    table = person.play(person.open(short_daily(day)))
    calendar = Calendar(person.profile, SOLITAIRE)
    assert table.results.ranking == "Not ranked: a past day's deal."
    assert (calendar.attendance(day), calendar.streak) == (Attendance.LATE, 0)
    assert calendar.score(day) == table.view.points[0]
    assert calendar.nearest(calendar.today + timedelta(1)) == calendar.today


def test_a_result_stored_without_its_rounds_gets_them_from_the_history(person):
    day, dailies = date.today(), person.profile.dailies["solitaire"]
    table = person.play(person.open(short_daily(day)))
    first, told = dailies.days()[day], finish(first_result(person.profile, SOLITAIRE, day))
    assert told in table.news and len(told.by_deal) == 2
    dailies.finish(day, first.game_id, first.score, None)
    assert finish(first_result(person.profile, SOLITAIRE, day)) == told

    dailies.finish(day, first.game_id, first.score, first.best_play)
    person.profile.games.drop(Folder.FINISHED, first.game_id)
    lines = finish(first_result(person.profile, SOLITAIRE, day)).text.splitlines()
    assert lines == [line for line in told.text.splitlines() if "[" not in line]
