import json
from collections import Counter
from functools import reduce
from itertools import islice
from pathlib import Path

import pytest
from msgspec.structs import replace

from harness.euchre_facts import untrue
from harness.plain_endings import classic_rules, endings, house_rules, legal_deals, wins
from oneonta_tui.bots.bot import EXPERT, INTERMEDIATE, finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.coach.advice import explain, reason_for
from oneonta_tui.coach.marks import loses
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots import endings as counting
from oneonta_tui.games.euchre.bots.endings import ending_of, points_cost_the_game
from tests.games.euchre.bots.hands import crafted

CASES = Path(__file__).parents[3] / "cases" / "euchre-endings.jsonl"


def view_of(record):
    (deal,) = record["deals"]
    cards = Deal(tuple(map(tuple, deal["hands"])), deal["turned"])
    state = EUCHRE.start(EUCHRE.make_rules(record["rules"]), record["first_dealer"], cards)
    for move in deal["moves"]:
        state = state.after(move)
    return state.view(state.to_move)


def assert_avoided(view, wrong, seed=0):
    (right,) = set(view.legal) - {wrong}
    club, advice = (finish(BOTS[level](view, seed)) for level in (INTERMEDIATE, EXPERT))
    assert club.move == advice.move == right
    assert points_cost_the_game(view) or advice.values[right] >= advice.values[wrong] - 1e-9
    assert not loses(advice, right)


@pytest.mark.slow
def test_no_wrong_card_is_played_or_valued_higher_in_the_known_endings():
    for case in map(json.loads, CASES.read_bytes().splitlines()):
        assert_avoided(view_of(case["record"]), *case["bad"])


@pytest.mark.slow
@pytest.mark.parametrize("rules", [classic_rules, house_rules])
def test_the_count_agrees_with_a_brute_force_under_mixed_rules(monkeypatch, rules):
    monkeypatch.setattr(counting, "_DEALS_AT_ONCE", 100)
    follows = (view for view in endings(1, rules) if len(view.trick) > 1)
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


@pytest.mark.parametrize("rules", [classic_rules, house_rules])
def test_the_lead_from_two_trumps_is_the_same_with_any_seed(rules):
    leads = (view for view in endings(3, rules) if not view.trick and view.rules.deck == 24)
    trumps = (view for view in leads if all(map(view.ranking.is_trump, view.hand)))
    for view in islice((view for view in trumps if finish(ending_of(view))), 4):
        assert finish(BOTS[EXPERT](view, 1)) == finish(BOTS[EXPERT](view, 2))


def last_defender(players, rivals_points):
    """Seat 0 has two tricks and leads the K♣. The A♣ euchres it, and the 9♣ lets it make."""
    hands = ["JS JC 9H 9D KC", "AH QD TS 9S TC", "QH JH TH JD QC", "KH TD KD AC 9C"]
    made = [
        "9H",
        "AH",
        "QH",
        "KH",
        "TS",
        "JH",
        "TD",
        "JS",
        "JC",
        "9S",
        "TH",
        "KD",
        "KC",
        "TC",
        "QC",
    ]
    if players == 3:
        third = hands.pop(2)
        made = [card for card in made if card not in third]
    rules = EUCHRE.make_rules({"players": players, "teams": False})
    state = EUCHRE.start(rules, players - 1, Deal(tuple(tuple(h.split()) for h in hands), "AD"))
    state = replace(state, points=(5, rivals_points, 5, 5)[:players])
    return reduce(type(state).after, [*["pass"] * players, "call S", *made], state)


@pytest.mark.parametrize("players", [3, 4], ids=["general expert", "tuned expert"])
@pytest.mark.parametrize(("rivals_points", "wrong"), [(7, "9C"), (8, "AC")])
def test_a_euchre_is_given_up_only_if_it_wins_a_rival_the_game(players, rivals_points, wrong):
    state = last_defender(players, rivals_points)
    for card in ("AC", "9C"):
        end = state.after(card)
        while end.to_move is not None:
            end = end.after(*end.legal_moves())
        assert end.scored[-1] == (2 if card == "AC" else 0)
        assert end.winners == ((1,) if card == wrong == "AC" else ())
    view = state.view(state.to_move)
    assert {*wins(view, [*legal_deals(view)])} == {*view.legal} - {wrong}
    assert_avoided(view, wrong)


def test_the_coach_says_who_would_win_by_the_euchre():
    view = last_defender(3, 8).view(2)
    advice = finish(BOTS[EXPERT](view, 0))
    said = explain(EUCHRE, view, advice, "AC", ("Ann", "Bob", "you"))
    assert said.startswith("Since Bob would win the game unless the bid is made, play the 9♣")
    assert not untrue(view, reason_for(EUCHRE, view, advice, "AC"))


def test_the_general_expert_values_no_wrong_card_higher_for_the_mistakes_it_may_draw():
    view = next(islice(endings(77, house_rules), 146, None))
    assert {*wins(view, [*legal_deals(view)])} == {"QS"}
    assert_avoided(view, "JH", seed=146)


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
