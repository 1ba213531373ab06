"""The three levels, and the deals that are imagined, under house rules."""

import random
from collections import Counter
from itertools import islice, permutations

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, finish
from oneonta_tui.bots.characters import BOLD, CAREFUL
from oneonta_tui.bots.general_expert import Effort
from oneonta_tui.cards.game import Deal
from oneonta_tui.cards.knowledge import may_hold, unseen
from oneonta_tui.games.euchre import GAME
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.endings import ending_of
from oneonta_tui.games.euchre.bots.expert import any_rules as sampling
from oneonta_tui.games.euchre.bots.expert.coverage import networks_apply
from oneonta_tui.games.euchre.imagining import imagine
from oneonta_tui.games.euchre.rules.bidding import Phase
from tests.coach.test_examples import unordered
from tests.games.euchre.test_house_rules import DEALS

TURNS = [state for deal in DEALS for state, _ in deal.steps()]
PASSES = "pass, pass, pass, pass"
SECRETS = ("kitty", "put_under", "discard", "gift", "gift_discard")


@pytest.fixture
def hasty(monkeypatch):
    for name in ("_FOR_CARDS", "_FOR_TALK"):
        monkeypatch.setattr(sampling, name, Effort(2, 2, 2))


def some_of_each_kind(most):
    """By phase and by what is secret. A fourth trick is slow, and has its own test."""
    met = Counter()
    for state in TURNS:
        kind = (state.phase, state.rules.seats, *(bool(getattr(state, name)) for name in SECRETS))
        if len(state.tricks) != 3 and met[kind := (*kind, bool(state.ranking.trump))] < most:
            met[kind] += 1
            yield state


def decision_of(level, view, boldness=0):
    return finish(BOTS[level](view, 0, boldness))


def crafted(hands, /, turned, made="", points=None, played=0, **chosen):
    """The last seat deals. Short hands and the kitty are filled with what is left."""
    rules = GAME.make_rules(chosen)
    spare = (card for card in rules.pack if card != turned and card not in hands)
    held = [hand.split() for hand in hands.split("/")]
    full = tuple((*hand, *islice(spare, 5 - len(hand))) for hand in held)
    deal = Deal(full, turned, tuple(islice(spare, 3 * rules.going_under)))
    state = GAME.start(rules, rules.seats - 1, deal)
    state = replace(state, points=points or state.points, hands_played=played)
    for move in filter(None, made.split(", ")):
        state = state.after(move)
    return state.view(state.to_move)


def with_other_hidden_cards(state, luck):
    view = state.view(state.to_move)
    hidden = [card for card in unseen(view) if card != view.turned]
    swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        if isinstance(cards, tuple):
            return tuple(map(swapped, cards))
        return swap.get(cards, cards)

    hands = tuple(tuple(luck.sample(hand, len(hand))) for hand in swapped(state.hands))
    return replace(state, hands=hands, **{name: swapped(getattr(state, name)) for name in SECRETS})


@pytest.mark.slow
@pytest.mark.parametrize("level", BOTS)
def test_every_move_is_legal_and_no_hidden_card_matters(level, hasty):
    luck, phases, changed = random.Random(1), set(), set()
    for number, state in enumerate(some_of_each_kind(1)):
        view, other = state.view(state.to_move), with_other_hidden_cards(state, luck)
        if level == EXPERT and networks_apply(view):
            continue
        decision = decision_of(level, view, number % 3 - 1)
        assert decision.move in view.legal
        assert decision_of(level, other.view(view.seat), number % 3 - 1) == decision
        if level == EXPERT:
            figures = decision.values, decision.errors, decision.chances, decision.marches
            assert all(each.keys() == {*view.legal} for each in figures)
            assert not decision.exact or len({*decision.values.values()}) == 1
        phases.add(view.phase)
        changed |= {name for name in SECRETS if getattr(other, name) != getattr(state, name)}
        if view.is_blind and {*other.hands[view.seat]} != {*state.hands[view.seat]}:
            changed.add("blind hand")
    assert phases == {*Phase} - {Phase.OVER}
    assert changed == {*SECRETS, "blind hand"}


@pytest.mark.slow
def test_an_imagined_deal_looks_just_like_the_real_one_to_the_mover():
    for state in (*some_of_each_kind(1), *TURNS[::61]):
        view = state.view(state.to_move)
        line = next(filter(None, imagine(view, 1)))
        assert unordered(line.state.view(view.seat)) == unordered(view)


def test_imagined_deals_follow_the_bids():
    def trumps_of_seat_0(made):
        view = crafted("/ 9S TS 9C TC 9D / /", "9H", made, joker=True)
        lines = islice(filter(None, imagine(view, 0)), 40)
        hands = (line.deal.hands[0] for line in lines)
        return sum(card[1] == "H" or card in ("JD", "LJ") for hand in hands for card in hand) / 40

    assert trumps_of_seat_0("pass") < 1.9
    assert trumps_of_seat_0("order, discard 9H, AS") > 2.5


PLAIN = {"no_trump": "high_low"}
SENSIBLE = {
    "calls no-trump on aces": (crafted("AS AC AD AH KS / / /", "9H", PASSES, **PLAIN), "call NT"),
    "calls low on nines": (crafted("9S 9C 9D 9H TS / / /", "AH", PASSES, **PLAIN), "call LOW"),
    "wins with the low card at low": (
        crafted("QS / 9S AS AH AD AC", "KH", "pass, pass, call LOW, QS", players=2, **PLAIN),
        "9S",
    ),
    "goes under and keeps its trump": (
        crafted("9S 9C 9D TH KC / / /", "QH", going_under=True),
        "under 9S 9D 9C",
    ),
    "gives its best trump": (
        crafted(
            "JD AH KH QH AS / / JH 9S 9C 9D TC /",
            "9H",
            "order alone, discard 9H",
            partners_best=True,
        ),
        "give JH",
    ),
    "defends alone with three sure tricks": (
        crafted("/ JH JD AH KH AS / /", "9H", "order, discard 9H", defend_alone="always"),
        "defend alone",
    ),
    "but not when two points win": (
        crafted(
            "/ JH JD AH KH AS / /", "9H", "order, discard 9H", (0, 8, 0, 8), defend_alone="always"
        ),
        "defend",
    ),
    "passes a fair hand that it could only play alone": (
        crafted("/ KH QH 9S TC 9D / /", "9H", "pass", partner_alone=True),
        "pass",
    ),
    "orders alone when it must, even at nine points": (
        crafted("/ JH JD AH KH AS / /", "9H", "pass", (0, 9, 0, 9), partner_alone=True),
        "order alone",
    ),
    "counts the joker as a trump": (
        crafted("/ / / LJ JH JD AH AS", "KH", "pass, pass, pass", joker=True),
        "order alone",
    ),
}


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("habit", SENSIBLE)
def test_every_level(level, habit):
    view, move = SENSIBLE[habit]
    made = decision_of(level, view).move
    assert (made.removesuffix(" alone") if move.startswith("call") else made) == move


@pytest.mark.parametrize("level", [INTERMEDIATE, EXPERT])
def test_in_the_last_hand_it_goes_alone_if_nothing_less_will_do(level):
    def bid(behind):
        points = (behind, 0, behind, 0)
        view = crafted("/ / / JH AH QH AS 9C", "9H", "pass, pass, pass", points, 7, hands=8)
        return decision_of(level, view).move

    assert (bid(0), bid(3)) == ("order", "order alone")


def test_the_suits_are_all_one_to_a_blind_dealer():
    decision = decision_of(EXPERT, crafted("/ / /", "LJ", joker=True))
    assert len({*decision.values.values()}) == 1 and not any(decision.errors.values())


@pytest.mark.parametrize("level", [BEGINNER, INTERMEDIATE])
def test_a_bold_player_defends_alone_more(level):
    views = [state.view(state.to_move) for state in TURNS if state.phase is Phase.DEFEND]
    careful, bold = (
        sum(decision_of(level, view, style).move == "defend alone" for view in views)
        for style in (CAREFUL, BOLD)
    )
    assert careful < bold


def test_the_expert_takes_partners_best_for_the_last_point_if_that_is_safer():
    view = crafted("9D 8D KD JC QD / / /", "JD", points=(9, 9, 9, 9), deck=28, partners_best=True)
    advice = decision_of(EXPERT, view)
    assert advice.chances["order alone"] > advice.chances["order"] + 0.1
    assert advice.move == "order alone"


def solved(state, maker):
    """The maker's margin with every card face up."""
    if state.to_move is None:
        return state.view(maker).margin
    choose = max if state.rules.side(state.to_move) == state.rules.side(maker) else min
    return choose(solved(state.after(move), maker) for move in state.legal_moves())


def better_on(state, view, slots):
    """For each card, whether some deal makes it better than the other."""
    better, allowed = set(), {seat: may_hold(view, seat) for seat in slots}
    for cards in permutations(unseen(view), len(slots)):
        dealt = list(zip(slots, cards, strict=True))
        if all(
            card in allowed[seat] and (card != view.turned or seat == view.dealer)
            for seat, card in dealt
        ):
            hands = (
                tuple(card for at, card in dealt if at == seat) or hand
                for seat, hand in enumerate(state.hands)
            )
            other = replace(state, hands=tuple(hands))
            scores = {move: solved(other.after(move), view.maker) for move in view.legal}
            if len({*scores.values()}) > 1:
                better.add((max if view.is_ally(view.maker) else min)(scores, key=scores.get))
    return better


@pytest.mark.slow
def test_no_dominated_card_is_played_to_the_fourth_trick(hasty):
    met = Counter()
    for state in (state for state in TURNS if len(state.tricks) == 3):
        view = state.view(state.to_move)
        others = [
            seat for seat in range(len(view.hands)) if seat not in (view.seat, *view.seats_out)
        ]
        slots = [seat for seat in others for _ in range(view.hand_sizes[seat])]
        if len(view.legal) < 2 or len(unseen(view)) ** len(slots) > 150:
            continue
        better, ending = better_on(state, view, slots), finish(ending_of(view))
        assert better == {card for card in view.legal if ending and ending.unseen.wins[card]}
        if len(better) == 1 and not networks_apply(view):
            assert {decision_of(level, view).move for level in (INTERMEDIATE, EXPERT)} == better
            met[bool(view.ranking.trump)] += 1
    assert met[True] > 3 and met[False]
