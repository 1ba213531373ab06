import random

import pytest

from oneonta_tui.bots.bot import BEGINNER, INTERMEDIATE, finish
from oneonta_tui.bots.characters import STYLE_NAMES
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.endings import ending_of
from tests.games.euchre.bots.blunders import DETECTORS, blunders
from tests.games.euchre.bots.hands import TRAPS, VARIED_RULES, decisions, seeded_hand

pytestmark = pytest.mark.usefixtures("few_endings")
LEVELS = (BEGINNER, INTERMEDIATE)


def is_counted_out(view, move):
    """At the fourth trick the count of the deals may overrule a rule of thumb."""
    ending = finish(ending_of(view))
    tallies = (ending.unseen, ending.likely) if ending else ()
    return any(2 * tally.wins[move] > sum(tally.wins.values()) for tally in tallies)


@pytest.mark.parametrize("name", [detector.__name__ for detector in DETECTORS])
def test_each_detector_sees_its_blunder(name):
    view, move = TRAPS[name]
    assert move in view.legal
    assert name in blunders(view, move)


@pytest.mark.parametrize("boldness", STYLE_NAMES)
@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("name", TRAPS)
def test_no_level_falls_into_a_trap(name, level, boldness):
    view, _ = TRAPS[name]
    assert blunders(view, finish(BOTS[level](view, 0, boldness)).move) == []


@pytest.mark.slow
@pytest.mark.parametrize("boldness", STYLE_NAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_no_blunder_in_seeded_hands(level, boldness):
    for number in range(250):
        start = seeded_hand(VARIED_RULES[number % len(VARIED_RULES)], 3 * number + boldness)
        for state, move in decisions(BOTS[level], start, boldness):
            view = state.view(state.to_move)
            assert blunders(view, move) == [] or is_counted_out(view, move), (move, view)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_no_blunder_after_erratic_play(level):
    luck = random.Random(level)
    for number in range(300):
        state = seeded_hand(VARIED_RULES[number % len(VARIED_RULES)], number)
        while state.to_move is not None:
            view = state.view(state.to_move)
            move = finish(BOTS[level](view, 0)).move
            assert blunders(view, move) == [] or is_counted_out(view, move), (move, view)
            state = state.after(luck.choice([move, luck.choice(view.legal)]))
