"""Whatever the expert prefers, the reason's facts must be true, and its words must fit them."""

import random
import re
from functools import cache
from itertools import count

import pytest
from msgspec.structs import replace

from harness.euchre_facts import untrue
from oneonta_tui.bots.bot import Decision, finish
from oneonta_tui.cards.deck import card_in, card_name
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.coach.advice import LONGEST_REASON, advise, explain, reason_for
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.explanations import sentence
from oneonta_tui.games.euchre.reasons.facts import (
    Bid,
    Defence,
    Follow,
    Gift,
    Holding,
    Lead,
    Role,
    Scoreline,
    Touch,
    Under,
)
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.play.dealing import deal
from tests.games.euchre.bots.hands import VARIED_RULES, crafted
from tests.games.euchre.house_cases import HOUSE_CASES, PASSES, view_of
from tests.games.euchre.test_house_rules import any_rules

SPADES = f"{PASSES}, call S"
HANDS = "JS AS AH KH 9D / 9H TD JD QD KD / TH JH 9C TC QC / QH KC AC 9S TS"
NAMES = ("Ann", "Bob", "Cy", "Di")
THROW_INS = {"ace_no_face": "any_aces", "farmers_hand": True, "deck": 32}
RULES = [
    *VARIED_RULES,
    EUCHRE.make_rules(THROW_INS),
    EUCHRE.make_rules({**THROW_INS, "throw_in": "after_trump"}),
]


def preferring(view, move, gap=1.0, other_chance=0.6):
    """A stand-in for the expert."""
    values = {**dict.fromkeys(view.legal, 0.0), move: gap}
    chances = {**dict.fromkeys(view.legal, other_chance), move: 0.8}
    return Decision(move, values, chances, False, dict.fromkeys(view.legal, 0.3))


def rough(advice):
    return replace(advice, errors=dict.fromkeys(advice.values, 0.5))


def said(view, move, other, gap=1.0, names=NAMES, **more):
    return explain(EUCHRE, view, preferring(view, move, gap, **more), other, names)


def at_any_score(rules, seed):
    luck, dealer = random.Random(seed), seed % rules.seats
    totals = [luck.randrange(min(rules.target, 10)) for _ in range(4)]
    return replace(
        EUCHRE.start(rules, dealer, deal(seed, 1, rules, dealer)),
        points=tuple(totals[rules.side(seat)] for seat in range(rules.seats)),
        hands_played=max(rules.hands - 1 - seed % 2, 0),
    )


def hands(total):
    """A third are classic. Rare turns come before the lead, so most are dealt only that far."""
    for seed in range(total):
        chosen = {**any_rules(seed), "target": 10, "hands": seed % 5 // 3 * 8}
        rules = RULES[seed // 3 % len(RULES)] if seed % 3 == 1 else EUCHRE.make_rules(chosen)
        yield at_any_score(rules, seed), seed < total // 4


@cache
def played():
    """Hands played at random, with any move as the best and any as the other."""
    luck, found = random.Random(1), []
    for state, is_whole in hands(720):
        while (legal := state.legal_moves()) and (is_whole or state.phase is not Phase.PLAY):
            view = state.view(state.to_move)
            for gap in (1.0, luck.choice((1.0, 0.0, -1.0)))[: min(len(legal), 1 + is_whole)]:
                move, *other = luck.sample(legal, min(2, len(legal)))
                advice = preferring(view, move, gap, luck.random())
                advice = rough(advice) if len(found) % 5 == 0 else advice
                found.append((state, view, reason_for(EUCHRE, view, advice, *other)))
            is_passed = "pass" in legal and luck.random() < 0.75
            state = state.after("pass" if is_passed else luck.choice(legal))
    return found


def rare(hands, made, chosen, move, other):
    view = view_of(hands, made, chosen)
    return view, reason_for(EUCHRE, view, preferring(view, move), other)


@cache
def reasons():
    return [*(each[1:] for each in played()), *(rare(*case[:-1]) for case in HOUSE_CASES)]


@pytest.mark.slow
def test_every_fact_is_true_by_the_rules():
    assert len({view for view, _ in reasons()}) > 5000
    for view, reason in reasons():
        assert not untrue(view, reason), (view, reason)
    kinds = {fact.kind for _, reason in reasons() for fact in reason.facts}
    assert kinds == {*Lead, *Follow, *Holding, *Gift, *Touch, *Bid, *Under, *Defence, *Scoreline}


@pytest.mark.slow
def test_the_referee_sees_a_wrong_card_and_a_wrong_count():
    for view, reason in reasons()[:600]:
        if reason.counts:
            wrong = replace(reason.counts[0], sure=reason.counts[0].sure + 1)
            assert untrue(view, replace(reason, counts=(wrong,)))
        elif (merit := reason.fact(Role.MERIT)) and merit.cards:
            wrong = replace(merit, cards=(merit.card,) * 2)
            assert untrue(view, replace(reason, facts=(wrong,)))


@pytest.mark.slow
@pytest.mark.parametrize("reader", [0, 1], ids=["own move", "another's move"])
def test_the_words_fit_and_name_both_moves(reader):
    for view, reason in reasons()[reader::2]:
        names = [f"Sixteen Letters{seat}" for seat in range(4)]
        names[(view.seat + reader) % len(view.hands)] = "you"
        text = sentence(view, reason, names)
        assert len(text) <= LONGEST_REASON and text.count(". ") <= 1, text
        assert not re.search(r"[Yy]ou(\'s| is| has)|  | [,.;:]|None|(^|\. )[a-z]|100%", text), text
        assert not re.search(r"(at low|at no trump)\b.*\1", text), text
        assert view.phase is not Phase.DISCARD or "can wait" not in text, text
        assert not reader or "your partner" not in text
        for move in (reason.move, reason.other or reason.move):
            assert all(re.search(word, text, re.I) for word in words_for(view, move)), text
        if view.maker is not None and not view.ranking.trump:
            assert not re.search("(?<![Nn]o )trump|no trumps", text), text
        if view.ranking.low:
            assert not re.search("above|a higher|or .* higher", text), text
        if not view.rules.has_partners:
            assert not re.search("your partner|alone", text), text


def words_for(view, move):
    verb, *rest = move.split()
    calls = {"S": "spade", "H": "heart", "D": "diamond", "C": "club", "NT": "no trump"}
    verbs = {"order": "order|pick|assist|alone", "call": "", "name": "", "discard": "", "give": ""}
    for word in (verbs.get(verb, verb), *rest):
        yield card_name(word, view.rules.pack) if card_in(word) else calls.get(word, word)


@pytest.mark.slow
def test_a_reason_is_the_same_however_the_hidden_cards_lie():
    luck, changed = random.Random(2), 0
    for state, view, reason in played()[::7]:
        hidden = [card for card in unseen(view) if card != view.turned]
        instead = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))
        moved = {"hands": tuple(tuple(instead.get(c, c) for c in hand) for hand in state.hands)}
        if state.went_under != view.seat:
            moved |= {
                name: tuple(instead.get(card, card) for card in getattr(state, name))
                for name in ("kitty", "put_under")
            }
        secrets = {"discard": view.discard, "gift": view.gift, "gift_discard": view.gift_discard}
        moved |= {name: hidden[0] for name, seen in secrets.items() if getattr(state, name) != seen}
        other = replace(state, **moved)
        changed += other != state
        told = [
            explain(EUCHRE, each.view(view.seat), preferring(view, reason.move), reason.other)
            for each in (state, other)
        ]
        assert told[0] == told[1]
    assert changed > 500


@pytest.mark.parametrize(
    ("hands", "made", "move", "other", "words"),
    [
        (
            HANDS,
            SPADES,
            "JS",
            "AH",
            "it cannot be beaten, and draws trumps, with five still out",
        ),
        (HANDS, SPADES, "JS", "AH", "The A♥ could be trumped while five trumps are still out"),
        (HANDS, SPADES, "AH", "9D", "The 9♦ can lose to the 10♦ or three higher diamonds"),
        (HANDS, SPADES, "AH", "9D", "cuts the chance of making it from about 80% to 60%"),
        (
            "AH KH 9S TS 9D / TD JD QD KD AS / TH JH 9C TC QC / QH KC AC KS QS",
            f"{SPADES}, AH, TD, TH, QH",
            "9S",
            "KH",
            "The K♥ could be trumped, as Bob has no hearts",
        ),
        (
            "AH / 9H / 9S 9D TD 9C TC /",
            f"{SPADES}, AH, 9H",
            "9D",
            "9S",
            "The 9♠ would be spent on a trick that your side is winning",
        ),
        (
            "JS / KH 9H 9C TC QD / /",
            f"{SPADES}, JS",
            "9C",
            "9H",
            "The 9♥ is needed to guard the K♥ against the A♥",
        ),
        (
            "JH QH 9H AC 9C / / /",
            "pass, pass, pass, pass",
            "call H",
            "pass",
            "(J♥, Q♥, 9♥) plus the A♣ make one sure trick and two likely; hearts are next",
        ),
        ("JD 9D 9S 9C TC / / /", "", "pass", "order", "ordering hands Di the A♦"),
        ("AS KS QS 9S 9H / / /", PASSES, "call S", "pass", "one sure trick and two likely"),
        ("JS JC QS 9D 9H / / /", PASSES, "call S", "pass", "two sure tricks and one likely"),
        ("AH / 9S AS 9D TD 9C / /", f"{SPADES}, AH", "9S", "AS", "trumps Ann's A♥ more cheaply"),
        ("AH / 9S TS 9D TD 9C / /", f"{SPADES}, AH", "9S", "TS", "is enough to trump Ann's A♥"),
    ],
)
def test_the_deciding_cards_are_named(hands, made, move, other, words):
    assert words in said(crafted(hands, "AD", made), move, other)


@pytest.mark.parametrize("case", HOUSE_CASES, ids=lambda case: case[-1])
def test_the_house_rules_change_what_is_said(case):
    assert case[-1] in sentence(*rare(*case[:-1]), NAMES)


def test_no_suit_is_a_mistake_to_name_blind():
    rules = EUCHRE.make_rules({"joker": True})
    dealt = next(each for seed in count() if (each := deal(seed, 1, rules, 0)).turned == "LJ")
    view = EUCHRE.start(rules, 0, dealt).view(0)
    assert "hearts are as good as clubs" in said(view, "name H", "name C")


def test_the_last_hand_is_played_for_the_game():
    view = crafted("JH JD AH KH 9C / / /", "9H", points=(3, 6, 3, 6))
    view = replace(view, rules=replace(view.rules, hands=8))
    assert "last hand" not in said(view, "order alone", "order")
    view = replace(view, hands_played=7)
    assert "two points would not save the game" in said(view, "order alone", "order")
    text = said(replace(view, points=(6, 3, 6, 3)), "order", "order alone", -1.0)
    assert text.startswith("Three points ahead on the last hand") and "any score now wins" in text


def test_equal_moves_are_called_equal():
    view = crafted(HANDS, "AD", SPADES)
    assert said(view, "AH", "KH", 0.0).startswith("The A♥ and the K♥ are equally good")
    assert "The J♠ is about as good: it cannot be beaten" in said(view, "AH", "JS", 0.05)
    assert "about as good to pass" in said(crafted(HANDS, "AD"), "order", "pass", 0.05)


def test_the_lower_card_of_a_suit_is_no_guess():
    view = crafted("JS / 9S AS 9D TD 9C / /", "AD", f"{SPADES}, JS")
    assert "play the 9♠: it is the cheaper trump, and keeps the A♠" in said(view, "9S", "AS", 0.05)
    view = crafted("JS JC KS / 9S AS 9D TD 9C / /", "AD", f"{SPADES}, JS")
    assert "guess" not in said(view, "AS", "9S", 0.05)


def test_drawing_trumps_is_not_both_praised_and_blamed():
    view = crafted("JS 9S 9D TD 9C / / /", "AD", f"{PASSES}, pass, call S")
    assert "work by drawing" in said(view, "9C", "9S")
    text = said(view, "JS", "9S")
    assert "draws trumps" in text and "work by drawing" not in text


@pytest.mark.parametrize(("all_pass", "is_shown"), [("next_dealer", True), ("stick", False)])
def test_a_stuck_dealer_has_shown_no_strength(all_pass, is_shown):
    hands, made = "9H QS / AH 9S AS 9C TC / TH / JH", f"{PASSES}, pass, pass, pass, call S"
    view = crafted(hands, "AD", f"{made}, 9H, AH, TH, JH", all_pass=all_pass)
    assert ("showed strength" in said(view, "9S", "9C")) == is_shown
    view = crafted(hands, "AD", f"{made}, QS", all_pass=all_pass)
    assert ("strong enough to bid" in said(view, "9S", "AS")) == is_shown


@pytest.mark.parametrize(
    ("made", "values", "rival"),
    [
        ("", {"pass": 1, "order alone": 0.1}, "order"),
        ("", {"order": 1, "pass": 0.95}, "pass"),
        ("", {"order": 1, "order alone": 0.5}, "order alone"),
        (PASSES, {"pass": 1, "call S": 0.95, "call C": 0.5}, "call S"),
        (SPADES, {"AH": 0.05, "KH": 0.05, "9D": 0.01}, "9D"),
        (SPADES, {"AH": 1, "KH": 1, "JS": 0.95, "9D": 0.5}, "9D"),
        ("order", {"discard QH": 1, "discard AD": 0.5, "discard KC": 0.2}, "discard KC"),
    ],
)
def test_a_hint_is_set_beside_what_a_player_would_weigh(made, values, rival):
    view = crafted(HANDS, "AD", made)
    advice = Decision(next(iter(values)), {**dict.fromkeys(view.legal, 0.0), **values}, exact=False)
    assert reason_for(EUCHRE, view, advice).other == rival


def test_a_risk_does_not_seem_to_gainsay_the_advice():
    view = crafted(HANDS, "AD")
    assert "passing looks about as bad" in said(view, "pass", "order", 0.05, other_chance=0.1)
    assert "fails only about 10% of the time, but" in said(view, "pass", "order", other_chance=0.9)
    view = crafted(HANDS, "AD", PASSES)
    assert "about 20% either way" in said(view, "call S", "call H", other_chance=0.8)


def test_the_lead_does_not_tell_no_trump_from_low():
    view = crafted("AC AS 9C TC JH / / /", "AD", PASSES, no_trump="high_low")
    assert "lead first" in said(view, "call LOW", "pass")
    assert "lead first" not in said(view, "call LOW", "call NT")


def test_a_wide_gap_in_rough_estimates_is_not_called_equal():
    view = crafted(HANDS, "AD", SPADES)
    text = explain(EUCHRE, view, rough(preferring(view, "JS")), "9D")
    assert text.startswith("Probably lead the J♠: ") and "The 9♦ can lose to" in text
    advice = rough(preferring(view, "JS"))
    advice = replace(advice, values={**advice.values, "AS": 0.9, "9D": -2.0})
    assert reason_for(EUCHRE, view, advice, "9D").as_good == ("AS",)
    view = crafted(HANDS, "AD")
    text = explain(EUCHRE, view, rough(preferring(view, "pass")), "order")
    assert text.startswith("Probably pass rather than order it up")


def test_a_partners_move_is_told_by_name():
    view = crafted("AH / 9H / 9S 9D TD 9C TC /", "AD", f"{SPADES}, AH, 9H")
    text = said(view, "9D", "9S", names=("you", "Bob", "Cy", "Di"))
    assert text.startswith("Cy should play the 9♦: it lets your A♥ try") and "Cy's side" in text


def test_a_richer_move_is_passed_over_for_the_score():
    view = crafted("JH JD AH KH QH / / /", "9H", points=(8, 3, 8, 3))
    text = said(view, "order", "order alone", -1.0)
    assert text.startswith("At 8 to 3") and "with two points to go" in text


def test_going_alone_gives_the_chances_of_a_march_and_of_a_euchre():
    view = crafted("JH JD AH KH 9C / / /", "9H")
    advice = finish(advise(EUCHRE, view))
    march, euchre = advice.marches["order alone"], max(1 - advice.chances["order alone"], 0.01)
    for other in ("pass", "order"):
        text = explain(EUCHRE, view, advice, other)
        assert f"a march for four is about {march:.0%} and a euchre {euchre:.0%}" in text
