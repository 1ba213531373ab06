import json
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from harness.plain_endings import endings, legal_deals, wins
from oneonta_tui.bots.bot import EXPERT, INTERMEDIATE, finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.coach.marks import loses
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots import endings as counting
from oneonta_tui.games.euchre.bots.endings import ending_of
from tests.games.euchre.bots.hands import crafted

CASES = Path(__file__).parents[3] / "cases" / "euchre-endings.jsonl"


def view_of(record):
    (deal,) = record["deals"]
    cards = Deal(tuple(map(tuple, deal["hands"])), deal["turned"])
    state = EUCHRE.start(EUCHRE.make_rules(record["rules"]), record["first_dealer"], cards)
    for move in deal["moves"]:
        state = state.after(move)
    return state.view(state.to_move)


def assert_avoided(view, wrong):
    (right,) = set(view.legal) - {wrong}
    club, advice = (finish(BOTS[level](view, 0)) for level in (INTERMEDIATE, EXPERT))
    assert club.move == advice.move == right
    assert advice.values[right] >= advice.values[wrong] - 1e-9
    assert not loses(advice, right)


@pytest.mark.slow
def test_no_wrong_card_is_played_or_valued_higher_in_the_known_endings():
    for case in map(json.loads, CASES.read_bytes().splitlines()):
        assert_avoided(view_of(case["record"]), *case["bad"])


@pytest.mark.slow
def test_the_count_agrees_with_a_brute_force_under_mixed_rules(monkeypatch):
    monkeypatch.setattr(counting, "_DEALS_AT_ONCE", 100)
    follows = (view for view in endings(seed=1) if len(view.trick) > 1)
    counted = ((view, finish(ending_of(view))) for view in follows)
    small = ((view, ending) for view, ending in counted if ending and ending.legal.deals < 300)
    avoided = 0
    for view, ending in islice(small, 50):
        deals = list(legal_deals(view))
        better = wins(view, deals)
        assert (len(deals), better) == (ending.legal.deals, Counter(ending.legal.wins))
        if len(better) == 1:
            assert_avoided(view, *set(view.legal) - set(better))
            avoided += 1
    assert avoided > 10


def test_the_lead_from_two_trumps_is_the_same_with_any_seed():
    leads = (view for view in endings(seed=3) if not view.trick and view.rules.deck == 24)
    trumps = (view for view in leads if all(map(view.ranking.is_trump, view.hand)))
    for view in islice((view for view in trumps if finish(ending_of(view))), 4):
        assert len({finish(BOTS[EXPERT](view, seed)).move for seed in range(4)}) == 1


@pytest.mark.parametrize("level", [INTERMEDIATE, EXPERT])
def test_second_seat_keeps_its_sure_trump_when_it_needs_a_trick_from_partner(level):
    hands = "JS AS AC 9H 9D / JC AD TC QS 9C / AH KD QC TS KH / TH JH TD JD KC"
    made = "order, discard JH, 9D, AD, KD, TD, 9C, QC, KC, AC, JS, QS, TS, 9S, 9H"
    assert finish(BOTS[level](crafted(hands, "9S", made), 0)).move == "TC"


def test_it_does_so_at_earlier_tricks_too_unless_partner_cannot_win():
    hands = "AH KH QS KS AS / JS 9C TC QC 9D / / "
    made = "pass, pass, pass, pass, call S"
    assert finish(BOTS[INTERMEDIATE](crafted(hands, "AD", f"{made}, KH"), 0)).move == "9D"
    assert finish(BOTS[INTERMEDIATE](crafted(hands, "AD", f"{made}, AH"), 0)).move == "JS"


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize(
    ("hand", "turned"),
    [("JC AS KS QS AH", "JS"), ("JC AS KS QS TS", "JS"), ("KS QS TS 9S AH", "AS")],
)
def test_nobody_goes_alone_while_handing_a_foe_a_sure_trick(level, hand, turned):
    decision = finish(BOTS[level](crafted(f"{hand} / / /", turned), 0, 1))
    assert decision.move in ("pass", "order")
    assert not decision.marches or decision.marches["order alone"] == 0
