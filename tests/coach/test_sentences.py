"""Whichever move an expert may prefer, the reason must fit its line."""

import re

import pytest

from oneonta_tui.bots.bot import Decision
from oneonta_tui.coach.advice import explain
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


def sentences(table, others):
    """For each legal move of many positions, when it is worth 1 and the rest are worth `others`."""
    game, rules = TABLES[table]
    for seed in range(30):
        for view in decisions(random_deal(game, seed, **rules)):
            for move in view.legal:
                values = {**dict.fromkeys(view.legal, others), move: 1}
                for exact in (True, False):
                    advice = Decision(move, values, dict.fromkeys(view.legal, 1.0), exact)
                    yield explain(game, view, advice), exact


@pytest.mark.parametrize("others", [0, 1], ids=["best", "tied"])
@pytest.mark.parametrize("table", TABLES)
def test_a_sentence_fits_76_columns_and_marks_an_estimate(table, others):
    said = {*sentences(table, others)}
    assert len(said) > 20
    for sentence, exact in said:
        assert len(sentence) <= 76, sentence
        assert sentence.endswith("."), sentence
        is_hedged = bool(re.search(r"about (1|99)%", sentence))  # An estimate is never certain.
        assert is_hedged == ("%" in sentence and not exact), sentence


@pytest.mark.parametrize("table", TABLES)
def test_a_move_for_the_sake_of_the_game_is_explained_well(table):
    said = {sentence for sentence, _ in sentences(table, 2)}
    assert [s for s in said if len(s) > 76 or re.search(r"\b[akqj][♠♥♦♣]", s)][:1] == []
