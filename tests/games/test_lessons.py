"""What the lessons teach is right, and is what they promise."""

import pytest

from oneonta_tui.bots.bot import finish
from oneonta_tui.coach.advice import advise
from oneonta_tui.coach.marks import loses
from tests.games.euchre.bots.blunders import blunders
from tests.support.lessons import LESSONS, each_lesson, steps_of


def taught(name):
    """Each of the learner's views with its move, and the finished deal."""
    *moves, (end, _) = [(view, step.move) for view, step in steps_of(*LESSONS[name]).items()]
    return moves, end


@each_lesson
def test_the_expert_agrees_with_each_move_and_with_what_is_said_of_the_others(game, lesson):
    wrong = []
    for view, step in steps_of(game, lesson).items():
        if len(view.legal) < 2:
            continue
        advice = finish(advise(game, view))
        for move in view.legal:
            fault = move != step.move and step.fault_of(move)
            # An estimate may not be sure of a fault, but an exact value must bear it out.
            if bool(fault) != bool(loses(advice, move)) and (advice.exact or not fault):
                wrong.append((step.move, move, fault, advice.values))
    assert wrong == []


@pytest.mark.parametrize("name", [name for name in LESSONS if LESSONS[name][0].name == "euchre"])
def test_no_euchre_lesson_teaches_a_blunder(name):
    assert not any(blunders(view, move) for view, move in taught(name)[0])


@pytest.mark.parametrize(
    ("name", "move", "scored"),
    [
        ("tricks", "QS", (2, 0)),
        ("bid", "+3", (3, 0)),
        ("null", "-7", (7, 0)),
        ("double", "+7x2", (14, 0)),
        ("exposed", "+4", (4, 0)),
        ("two-handed", "+3", (3, -5)),
        ("leading", "+5", (5, 2)),
        ("bowers", "JD", (2, 0, 2, 0)),
        ("ordering", "order", (2, 0, 2, 0)),
        ("next", "call D", (1, 0, 1, 0)),
        ("alone", "order alone", (4, 0, 4, 0)),
        ("defence", "JC", (2, 0, 2, 0)),
    ],
)
def test_the_learner_makes_the_move_and_scores_what_the_closing_note_says(name, move, scored):
    moves, end = taught(name)
    assert move in [made for _, made in moves]
    assert end.scored == scored


def test_the_learner_leads_for_the_exposed_dummy():
    assert sum(view.to_move == 1 and bool(view.hands[1]) for view, _ in taught("exposed")[0]) == 6


def test_the_learner_leads_trumps_until_the_opponent_has_none():
    leads = [(view, move) for view, move in taught("leading")[0][1:] if not view.trick]
    assert [move for _, move in leads[:4]] == ["LJ", "SJ", "AH", "AS"]
    assert leads[0][0].ranking.trump == "H"


def test_both_bowers_are_played_and_the_left_one_does_not_follow_its_printed_suit():
    moves, end = taught("bowers")
    assert end.ranking.trump == "H" and {"JH", "JD"} <= {move for _, move in moves}
    view = next(view for view, move in moves if move == "9H")
    assert len(view.legal) == 5


def test_next_is_the_colour_turned_down_and_is_called_from_the_dealers_left():
    _, end = taught("next")
    assert (end.turned[1], end.ranking.trump, end.dealer, end.maker) == ("H", "D", 3, 0)


def test_the_defence_is_against_an_opponents_trump():
    assert taught("defence")[1].maker == 3
