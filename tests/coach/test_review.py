import pytest

from harness.stand_in import BEST_VALUE, quick_experts
from oneonta_tui.bots.bot import Decision, finish
from oneonta_tui.coach.review import Account, Review, Verdict, summed
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots.solitaire import solve
from tests.support.wandering import decisions, random_deal


def reviewed(game, deal, seat=0):
    review = Review(game, deal, seat)
    with quick_experts():
        finish(review.think())
    return review


@pytest.mark.parametrize("seed", range(8))
def test_luck_is_what_the_leads_changed_and_skill_what_the_player_did(seed):
    deal = random_deal(ONEONTA, seed, cards=7)
    review = reviewed(ONEONTA, deal)
    views, moves = decisions(deal), [move for state, move in deal.steps() if state.chooser == 0]
    values = [finish(solve(view)).values for view in views]
    before = [max(each.values()) for each in values]
    after = [each[move] for each, move in zip(values, moves, strict=True)]
    result = deal.latest.view(0).scored[0]

    account = review.account
    assert [(each.view, each.move) for each in review.verdicts] == [*zip(views, moves, strict=True)]
    assert (account.expected, account.result, account.exact) == (before[0], result, True)
    assert account.bidding == pytest.approx(after[0] - before[0])
    assert account.play == pytest.approx(sum(after[1:]) - sum(before[1:]))
    assert account.luck == pytest.approx(sum(before[1:]) + result - sum(after))
    assert account.expected + account.skill + account.luck == pytest.approx(result)


@pytest.mark.parametrize("seat", range(4))
def test_a_seat_is_judged_on_its_own_decisions_from_its_own_view(seat):
    deal = random_deal(EUCHRE, 1, teams=False)
    review = reviewed(EUCHRE, deal, seat)
    own = [view for view in decisions(deal) if view.seat == seat]
    assert [verdict.view for verdict in review.verdicts] == own
    assert all(sum(hand is not None for hand in view.hands) == 1 for view in own)
    scored = deal.latest.scored
    assert review.account.result == pytest.approx(scored[seat] - (sum(scored) - scored[seat]) / 3)
    assert (review.account.expected, review.account.exact) == (BEST_VALUE, False)


@pytest.mark.parametrize(
    ("exact", "gap", "cost"),
    [(True, 0.03, 0.03), (False, 0.08, 0), (False, 0.3, 0.3), (False, -0.3, 0)],
)
def test_an_estimate_blames_no_move_that_it_cannot_tell_from_the_best(exact, gap, cost):
    advice = Decision("+1", {"+1": 1, "+2": 1 - gap}, exact=exact)
    assert Verdict(None, None, "+2", advice).given_away == pytest.approx(cost)


def test_a_games_account_is_the_sum_of_its_deals_and_exact_only_if_all_are():
    total = summed([Account(2, -1, 0, 3), Account(1, 0, -0.5, -2, exact=False)])
    assert total == Account(3, -1, -0.5, 1, exact=False)
    assert (total.skill, total.luck) == (-1.5, -0.5)
