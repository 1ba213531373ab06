import pytest

from oneonta_tui.bots.bot import Decision
from oneonta_tui.coach.marks import Mark, loses, mark_for, merit
from oneonta_tui.coach.review import Account, summed
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.oneonta import GAME as ONEONTA


@pytest.mark.parametrize(("error", "cost"), [(0.05, 0.3), (0.15, 0)])
def test_a_gap_within_the_noise_of_sampling_is_too_close_to_call(error, cost):
    advice = Decision("+1", {"+1": 1, "+2": 0.7}, errors={"+1": 0, "+2": error})
    assert loses(advice, "+2") == pytest.approx(cost)


def test_marks_go_by_what_a_point_is_worth_in_the_game():
    losses = (0, 0.07, 0.3, 1, 2)
    slight, mistake, blunder = Mark.INACCURACY, Mark.MISTAKE, Mark.BLUNDER
    assert [mark_for(EUCHRE, loss) for loss in losses] == [None, slight, mistake, blunder, blunder]
    assert [mark_for(ONEONTA, loss) for loss in losses] == [None, None, slight, mistake, blunder]


def test_a_games_accuracy_is_the_mean_over_its_decisions_that_mattered():
    flawless, blundered = (
        Account(decisions=3, merit=3),
        Account(decisions=1, merit=merit(EUCHRE, 1)),
    )
    assert (flawless.accuracy, Account().accuracy) == (100, None)
    assert summed([flawless, blundered, Account()]).accuracy == pytest.approx(78.4, abs=0.1)
