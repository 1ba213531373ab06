"""Whichever move an expert may prefer, the reason must fit its place."""

import re

import pytest

from oneonta_tui.bots.bot import Decision
from oneonta_tui.coach.advice import LONGEST_REASON, explain
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.oneonta import GAME as ONEONTA
from tests.support.wandering import decisions, random_deal

TABLES = {
    "solitaire": (ONEONTA, {"cards": 10}),
    "exposed": (ONEONTA, {"cards": 7, "exposed": True}),
    "duel": (ONEONTA, {"cards": 10, "players": 2}),
    "crowd": (ONEONTA, {"cards": 7, "players": 4}),
    "euchre": (EUCHRE, {"ace_no_face": "any_aces", "all_pass": "stick"}),
    "cutthroat": (EUCHRE, {"teams": False, "deck": 32, "need_suit": True}),
}


NAMES = [f"Sixteen Letters{seat}" for seat in range(7)]


def sentences(table, others):
    """For each legal move of many positions, when it is worth 1 and the rest are worth `others`."""
    game, rules = TABLES[table]
    for seed in range(2 if game is ONEONTA else 6):
        for view in decisions(random_deal(game, seed, **rules)):
            for at, move in enumerate(view.legal):
                values = {**dict.fromkeys(view.legal, others), move: 1}
                exact = game is ONEONTA and at % 2 == 0
                advice = Decision(move, values, dict.fromkeys(view.legal, 1.0), exact)
                yield explain(game, view, advice, view.legal[at - 1], NAMES), exact


@pytest.mark.parametrize("others", [0, 1, 2], ids=["best", "tied", "for the game"])
@pytest.mark.parametrize("table", TABLES)
def test_a_reason_is_short_and_well_formed(table, others):
    said = {*sentences(table, others)}
    assert len(said) > 20
    for sentence, exact in said:
        assert len(sentence) <= LONGEST_REASON, sentence
        assert sentence.endswith(".") and sentence.count(". ") <= 1, sentence
        assert not re.search(r"\b[akqj][♠♥♦♣]|  | [,.;:]|None|(^|\. )[a-z]", sentence), sentence
        assert exact or "100%" not in sentence, sentence  # An estimate is never certain.
