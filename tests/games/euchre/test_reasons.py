"""The coach's sentence must agree with what the table has shown."""

import pytest

from oneonta_tui.bots.bot import Decision, finish
from oneonta_tui.coach.advice import advise, explain, reason_for
from oneonta_tui.coach.reason import Odds, Reason
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.reasons import Aim, Lead
from tests.games.euchre.bots.hands import crafted

SPADES = "pass, pass, pass, pass, call S"
HANDS = "JS AS AH KH 9D / 9H TD JD QD KD / TH JH 9C TC QC / QH KC AC 9S TS"
TWO_TRICKS = f"{SPADES}, JS, TD, 9C, 9S, AH, 9H, TH, QH"


def said(view, move, **others):
    values = {**dict.fromkeys(view.legal, 0.0), move: 1.0, **others}
    chances, marches = (dict.fromkeys(view.legal, chance) for chance in (0.8, 0.3))
    return explain(EUCHRE, view, Decision(move, values, chances, False, marches))


@pytest.mark.parametrize(
    ("hands", "made", "move", "words"),
    [
        (HANDS, SPADES, "JS", "the top trump, to draw theirs. Chance to make it: about 80%"),
        (HANDS, SPADES, "AH", "the best of its suit; cash it"),
        (HANDS, f"{TWO_TRICKS}, AS, JD, TC, TS", "KH", "Chance of all five: about 30%"),
        (HANDS, f"{TWO_TRICKS}, AS, JD, TC, TS, KH", "QD", "Chance of a trick: about 70%"),
        ("JS JC AS KH 9D / / /", SPADES, "JS", "Chance of all five"),
        ("JS JC AS KS QS / / /", SPADES, "JS", "You are sure to make it"),
        (
            "JS 9S AH 9D TD / 9H JD QD KD 9C / TH JH TC QC KC / QH KH AC TS QS",
            f"{SPADES}, AH, 9H, TH, QH, JS, 9C, TC, TS",
            "9S",
            "lead trumps, to draw theirs",
        ),
        (
            "JS JC AS KS 9S / 9H JD QD KD 9C / TH JH KC TS QS / QH KH AC TC QC",
            f"{SPADES}, JS, 9C, TS, TC",
            "9S",
            "they are out of trumps",
        ),
        (
            "AH KH 9S TS 9D / TD JD QD KD AS / TH JH 9C TC QC / QH KC AC KS QS",
            f"{SPADES}, AH, TD, TH, QH",
            "KH",
            "it may be trumped",
        ),
    ],
)
def test_a_card_is_explained_by_the_play_so_far(hands, made, move, words):
    assert words in said(crafted(hands, "AD", made), move)


def test_a_close_choice_of_what_to_keep_is_called_a_guess():
    view = crafted(HANDS, "AD", f"{SPADES}, JS")
    assert "so let it go" in said(view, "9H")
    assert "what to keep is a guess" in said(view, "9H", TD=0.99)


def test_a_richer_move_is_passed_over_for_its_true_reason():
    view = crafted("AH / KH 9H 9C TC QC / /", "AD", f"{SPADES}, AH")
    assert "no other is clearly better" in said(view, "9H", KH=1.15)
    assert "against the rule of thumb" in said(view, "KH")
    assert "chance to win the game" in said(crafted(HANDS, "AD", SPADES), "AH", JS=1.15)


def test_going_alone_is_explained_by_the_chance_of_a_march():
    view = crafted("JH JD AH KH 9C / / /", "9H")
    advice = finish(advise(EUCHRE, view))
    assert 0.2 < advice.marches["order alone"] < advice.chances["order alone"] - 0.1
    assert f"all five tricks, worth 4, is about {advice.marches['order alone']:.0%}" in explain(
        EUCHRE, view, advice
    )


def test_a_reason_is_data():
    view = crafted(HANDS, "AD", SPADES)
    advice = Decision("JS", {**dict.fromkeys(view.legal, 0.0), "JS": 1.0}, {"JS": 0.8})
    odds = Odds(Aim.MAKE, 0.8, exact=False)
    assert reason_for(EUCHRE, view, advice) == Reason("JS", Lead.TOP_TRUMP, odds)
