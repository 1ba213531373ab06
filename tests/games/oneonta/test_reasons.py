"""Each fact in a reason is checked against the rules, by none of the code that found it."""

import random
import re
from itertools import combinations

import pytest

from oneonta_tui.bots.bot import Decision, finish
from oneonta_tui.cards.deck import card_label, card_name
from oneonta_tui.cards.game import Deal
from oneonta_tui.cards.tricks import Play
from oneonta_tui.coach.advice import LONGEST_REASON, advise, explain, reason_for
from oneonta_tui.games.oneonta import GAME
from oneonta_tui.games.oneonta.bots.multiplayer import decide
from oneonta_tui.games.oneonta.explanations import sentence
from oneonta_tui.games.oneonta.reasons import facts
from oneonta_tui.games.oneonta.reasons.gain import gains
from oneonta_tui.games.oneonta.reasons.ideas import Duck, Rank, Same, Take, Throw
from oneonta_tui.games.oneonta.reasons.reading import Reading
from tests.support.wandering import random_deal

NAMES = [f"Sixteen Letters{seat}" for seat in range(7)]
TABLES = {
    "solitaire": ({}, 55),
    "exposed": ({"exposed": True, "cards": 7}, 25),
    "two": ({"players": 2}, 35),
    "open": ({"players": 2, "cards": 7, "open_hands": True}, 15),
    "three": ({"players": 3, "cards": 7}, 25),
    "five": ({"players": 5, "cards": 7}, 15),
    "seven": ({"players": 7, "cards": 7}, 10),
}


class Referee:
    def __init__(self, state, luck):
        self.state, self.luck = state, luck
        view = self.view = state.view(state.chooser)
        self.suit, self.beats = view.ranking.suit, view.ranking.beats
        tricks = [*(trick.plays for trick in view.tricks), view.trick]
        seen = {view.turned, *(play.card for plays in tricks for play in plays)}
        seen.update(card for hand in view.hands for card in hand or ())
        lacks = {
            (play.seat, self.suit(plays[0].card))
            for plays in tricks
            for play in plays
            if self.suit(play.card) != self.suit(plays[0].card)
        }
        unseen = {*view.rules.pack} - seen
        self.may_hold = {
            seat: {c for c in unseen if (seat, self.suit(c)) not in lacks}
            if hand is None
            else {*hand}
            for seat, hand in enumerate(view.hands)
            if seat != view.seat
        }
        self.out = set().union(*self.may_hold.values())

    def like(self, cards, card):
        return {each for each in cards if self.suit(each) == self.suit(card) and each != card}

    def over(self, card):
        return {each for each in self.like(self.out, card) if self.beats(each, card)}

    def under(self, card, among=None):
        return {each for each in self.like(among or self.out, card) if self.beats(card, each)}

    def may_play(self, card):
        view, led = self.view, self.view.trick[0].card
        return any(
            card in cards
            and seat not in [play.seat for play in view.trick]
            and (
                self.suit(card) == self.suit(led)
                or len(cards - self.like(cards, led)) >= view.hand_sizes[seat]
            )
            for seat, cards in self.may_hold.items()
        )

    def tricks_in_wild_play(self):
        state = self.state
        while legal := state.legal_moves():
            state = state.after(self.luck.choice(legal))
        return state.view(0).won[self.view.seat] - self.view.won[self.view.seat]

    def agrees(self, fact):
        view, hand = self.view, self.view.hand
        match fact:
            case facts.Above(cards, card):
                return {*cards} == self.over(card) != set()
            case facts.Below(cards, card):
                return {*cards} == self.under(card) != set()
            case facts.Threats(cards, card):
                return {*cards} == {*filter(self.may_play, self.over(card))} != set()
            case facts.Between(cards, (one, two)):
                split = {c for c in self.out if self.beats(c, one) != self.beats(c, two)}
                return self.suit(one) == self.suit(two) and {*cards} == split != set()
            case facts.Top(card):
                return not self.over(card)
            case facts.Bottom(card):
                return not self.under(card)
            case facts.Trumps(cards):
                return {*cards} == {*filter(view.ranking.is_trump, self.out)}
            case facts.Void(seat, card):
                return not self.like(self.may_hold[seat] | {*self.state.hands[seat]}, card)
            case facts.Last(card):
                return card in hand and not self.like(hand, card)
            case facts.Mate(card, high):
                return high == max(self.like(hand, card), key=view.ranking.height)
            case facts.Guard(card, low):
                return low in self.under(card, hand) and self.over(low)
            case facts.Winning(seat, card):
                return view.ranking.winning(view.trick) == Play(seat, card)
            case facts.Needs(seat, tricks, left):
                short = view.contracts[seat].amount - view.won[seat]
                return (tricks, left) == (max(short, 0), len(hand))
            case facts.Sure(tricks, cards):
                are_tops = all(view.ranking.is_trump(c) and not self.over(c) for c in cards)
                return are_tops and (not tricks or self.tricks_in_wild_play() >= tricks)
            case facts.Dangers(cards):
                bare = {c for c in hand if len(self.under(c)) > len(self.under(c, hand))}
                return {*cards} == bare
            case facts.Likely(cards) | facts.Hopes(cards):
                return {*cards} <= {*hand}
            case facts.Nulls(seats):
                return [*seats] == [at for at, bid in enumerate(view.bids) if bid and bid.is_null]
            case facts.Leads(bid):
                return self.state.after(bid).to_move == view.seat
            case facts.Answers(cards, lead):
                return {*cards} <= {*self.state.after(lead).legal_moves()}
        # The rest repeat the expert's figures.
        return isinstance(fact, facts.Gain | facts.Chances | facts.Level | facts.Standing)

    def fits(self, reason):
        """What the kind of idea says by itself about the two cards and this trick."""
        why, view, best, other = reason.why, self.view, reason.move, reason.other
        if why in (Same.TOUCHING, Same.EQUAL_WINNERS, Same.EQUAL_LOSERS):
            foes = self.out if view.to_move == view.seat else view.hand
            if any(self.beats(card, best) != self.beats(card, other) for card in foes):
                return False
        if why is Duck.SHED and not all(self.beats(best, card) for card in reason.facts[1].cards):
            return False
        if not view.trick:
            return not isinstance(why, Take | Duck | Rank | Throw)
        wins = [self.beats(card, view.ranking.winning(view.trick).card) for card in (best, other)]
        if why is Same.SAFE:
            fallen = {card for card, won in zip((best, other), wins, strict=True) if not won}
            return not fallen & {*reason.facts[1].cards}
        if isinstance(why, Take | Duck):
            return wins == [isinstance(why, Take), isinstance(why, Duck)]
        if isinstance(why, Throw) or why in BOTH_LOSE:
            return not any(wins)
        if isinstance(why, Rank) or why in (Same.BOTH_WIN, Same.EQUAL_WINNERS):
            return all(wins)
        return why is not Same.NOW_OR_LATER or sum(wins) == 1


BOTH_LOSE = Rank.SHED_HIGH, Rank.KEEP_HIGH, Same.BOTH_LOSE, Same.EQUAL_LOSERS


def choices(rules, deals):
    for seed in range(deals):
        for state, _ in random_deal(GAME, seed, **rules).steps():
            if state.chooser is not None and len(state.legal_moves()) > 1:
                yield state


def any_advice(view, luck):
    """Any move may be best, for the sake of any seat, so that every idea gets its turn."""
    seats = range(view.rules.players)
    by_seat = {move: tuple((luck.random(), luck.random()) for _ in seats) for move in view.legal}
    values = {move: luck.choice([0, 0, 0, 1]) for move in view.legal}
    chances = {move: each[view.seat][1] for move, each in by_seat.items()}
    best = luck.choice(view.legal)
    is_exact = luck.random() < 0.5
    errors = None if is_exact else {move: luck.choice([0, 0, 1]) for move in view.legal}
    return Decision(best, {**values, best: 1}, chances, is_exact, by_seat=by_seat, errors=errors)


@pytest.mark.parametrize("table", TABLES)
def test_every_fact_is_true_and_every_card_named_comes_from_one(table):
    luck, checked = random.Random(table), 0
    for state in choices(*TABLES[table]):
        referee = Referee(state, luck)
        view, advice = referee.view, any_advice(referee.view, luck)
        other = luck.choice([move for move in view.legal if move != advice.move])
        reason = reason_for(GAME, view, advice, other)
        said = sentence(view, reason, NAMES)
        assert [fact for fact in reason.facts if not referee.agrees(fact)] == [], said
        assert referee.fits(reason), said
        assert len(said) <= LONGEST_REASON and not re.search(r"[{}]|  | [,.;:]", said), said
        named = {c for c in view.rules.pack if card_name(c) in said or card_label(c) in said}
        assert named <= {*re.findall(r"'(\w\w)'", repr(reason))}, said
        assert all(move in (said if view.bidding else named) for move in (advice.move, other)), said
        follows = view.trick and referee.suit(advice.move) == referee.suit(view.trick[0].card)
        assert follows or not said.startswith("Duck"), said
        assert not re.search(r"^(Cash|Draw trumps).*That (saves|saddles)", said), said
        assert advice.values[other] == 1 or "too close" not in said, said
        checked += 1
    assert checked > 100


@pytest.mark.parametrize("table", ["solitaire", "two", "three"])
def test_the_parts_of_a_gap_add_up_to_it(table, monkeypatch):
    monkeypatch.setattr(decide, "MOST_DEALS", 8)
    for state in choices(TABLES[table][0], 3):
        if not state.bidding:
            view = state.view(state.chooser)
            advice = finish(advise(GAME, view))
            for move, value in advice.values.items():
                parts = [*gains(view, advice, move)]
                gap = advice.values[advice.move] - value
                assert sum(size for size, _ in parts) == pytest.approx(gap)
                assert all(min(gain.best, gain.other) > -1e-9 for _, gain in parts)


@pytest.mark.parametrize("table", ["solitaire", "five"])
def test_a_suit_is_counted_from_its_top(table):
    for state in choices(*TABLES[table]):
        if state.bidding:
            at = Reading(state.view(state.chooser))
            pairs = combinations(at.prospects(at.hand), 2)
            alike = [pair for pair in pairs if len({*map(at.ranking.suit, pair)}) == 1]
            assert all(at.ranking.beats(*pair) for pair in alike)


def test_a_safe_bid_has_no_trick_that_is_only_possible():
    told = {0.7: "", 0.95: ""}
    for state in choices(*TABLES["five"]):
        view = state.view(state.chooser)
        for chance in told if state.bidding else ():
            values = {**dict.fromkeys(view.legal, 0.0), "+3": 1.0}
            advice = Decision("+3", values, dict.fromkeys(view.legal, chance))
            told[chance] += explain(GAME, view, advice)
    assert "possible" in told[0.7] and "possible" not in told[0.95]


def test_a_mover_who_is_not_the_reader_is_named():
    view = next(state.view(1) for state in choices({"players": 2}, 1) if state.chooser == 1)
    advice = finish(advise(GAME, view))
    assert explain(GAME, view, advice, names=["You", "Vera"]).startswith("To Vera: Bid ")
    assert explain(GAME, view, advice, names=["Vera", "You"]).startswith("Bid ")


MIXED = "AH QH TH AD TD JC TC", "JH KH KD QD AC KC QC"
STRONG = "LJ SJ AS AD TD AH TC", "JH TH QD JD AC JC QC"


@pytest.mark.parametrize(
    ("hands", "moves", "other", "told"),
    [
        (MIXED, "+3 JH", "AH", "cheaply with the Q♥, and keep the A♥ to beat the K♥"),
        (MIXED, "-3 JH", "QH", "the Q♥ would take the trick and break your null"),
        (MIXED, "-3 KH", "TH", "shed the Q♥ and keep the 10♥ to duck under the J♥"),
        (MIXED, "+1 KH AH AC", None, "are equals"),
        (STRONG, "+3 JC TC QC", "LJ", "Let the Q♣ go, and throw the A"),
        (STRONG, "", "+7", "3 sure tricks (large joker, small joker, A♠)"),
    ],
)
def test_a_reason_names_what_decides(hands, moves, other, told):
    hands = [hand.split() for hand in hands]
    if leads := moves.split()[1::2]:
        hands[1] = [*leads, *(card for card in hands[1] if card not in leads)]
    state = GAME.start(GAME.make_rules({"cards": 7}), 0, Deal(tuple(map(tuple, hands)), "TS"))
    for move in moves.split():
        state = state.after(move)
    view = state.view(0)
    assert told in explain(GAME, view, finish(advise(GAME, view)), other)
