from statistics import fmean, stdev

import pytest

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.chance import draw
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.play.match import Scorecard, play_match
from oneonta_tui.registry import MODES


def wild(name, seats=None):
    def bot(view, seed):
        yield
        if seats is not None:
            seats.add(view.seat)
        return Decision(view.legal[draw(name, seed, len(view.hand)) % len(view.legal)])

    return bot


def standings_of(games):
    scorecard = Scorecard(len(games[0].seats))
    for played in games:
        scorecard.add(played)
    return scorecard


def test_a_set_gives_each_player_each_seat_with_the_same_cards():
    seats, games = set(), []
    bots = [wild("a"), wild("b", seats), wild("c")]
    for played in play_match(ONEONTA, OneontaRules(players=3, rounds=2), 1, bots, 7):
        assert seats == {played.seats[1]}
        seats.clear()
        games.append(played)
    deals = [tuple(logged.deal for logged in played.log.deals[:2]) for played in games]
    assert [deals.index(each) for each in deals] == [0, 0, 0, 3, 3, 3, 6]
    assert [played.seats[1] for played in games] == [1, 2, 0, 1, 2, 0, 1]


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_mode_is_played_to_its_end(mode):
    rules = mode.rules({})
    games = [*play_match(mode.game, rules, 1, [wild("a")] * rules.players, rules.players)]
    assert all(played.log.state.winners for played in games)
    assert standings_of(games).points(0).interval is None


def test_between_equals_luck_cancels():
    games = [*play_match(ONEONTA, OneontaRules(players=4), 1, [wild("a")] * 4, 12)]
    scorecard = standings_of(games)
    assert scorecard.wins == [3] * 4
    assert scorecard.lead(2).interval == (0, 0)


@pytest.mark.parametrize(("sets", "student"), [(2, 12.706), (7, 2.447), (31, 2.042)])
def test_the_interval_is_students_over_the_sets(sets, student):
    games = [*play_match(ONEONTA, OneontaRules(rounds=2), 1, [wild("a")], sets)]
    means = [played.log.state.points[0] / 2 for played in games]
    found = standings_of(games).points(0)
    assert found.mean == pytest.approx(fmean(means))
    reach = student * stdev(means) / sets**0.5
    assert found.interval[1] - found.mean == pytest.approx(reach, rel=1e-3)


def test_points_and_wins_follow_the_player_and_not_the_seat():
    games = [*play_match(ONEONTA, OneontaRules(players=2), 1, [wild("a"), wild("b")], 6)]
    scorecard = standings_of(games)
    own = sum(played.log.state.points[played.seats[0]] for played in games)
    both = sum(sum(played.log.state.points) for played in games)
    assert scorecard.points(0).mean == pytest.approx(own / scorecard.deals)
    assert scorecard.lead(0).mean == pytest.approx((2 * own - both) / scorecard.deals)
    assert scorecard.wins[0] == sum(p.log.state.winners == p.seats[:1] for p in games)
