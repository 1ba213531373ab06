import random
from collections import Counter

import pytest

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.rules.scoring import winners_at
from tests.cards.playing import all_rules, played_out

PLAIN = ["JS JC AS AH 9D", "KS KH QH TD 9C", "QS JH AD KD TC", "9S TH QD AC KC"]
# Seats 1 and 2 hold an ace and no face. In RICH, seat 0 has the same cards and nobody is poor.
POOR = ["JS JC KS KH QD", "AH 9H TH 9D TD", "AD 9C TC 9S AC", "QS QH KD QC KC"]
RICH = ["JS JC KS KH QD", "AH 9H TH 9D KD", "AD 9C TC 9S QC", "QS QH TD AC KC"]
ALL_PASS = ["pass"] * 4


def position(*moves, hands=PLAIN, turned="TS", **options):
    """Seat 3 deals, so seat 0 speaks and leads first."""
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), turned)
    state = EUCHRE.start(EUCHRE.make_rules(options), 3, deal)
    for move in moves:
        state = state.after(move)
    return state


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        ("pass", ["PASS", " Pass\r\n"]),
        ("order", ["Order"]),
        ("order alone", ["ORDER   ALONE", "Order-Alone", "order_alone", "order\talone"]),
        ("call H", ["call h", "Call ♥", "call ♥️", "call hearts", "CALL HEART"]),
        ("call S alone", ["call s alone", "call spades alone", "call ♠ ALONE"]),
        ("call C", ["call c", "call clubs"]),
        ("call D", ["call diamonds", "call ♢"]),
        ("discard TC", ["discard 10c", "Discard 10♣", "DISCARD  tc"]),
        ("throw in", ["Throw In", "throw-in", "throw_in", "throwin"]),
        ("keep", ["KEEP"]),
        ("JH", ["jh", "J♥"]),
    ],
)
def test_spellings(move, spellings):
    assert {EUCHRE.parse_move(text) for text in spellings} == {move}


@pytest.mark.parametrize(
    "text", ["", "call", "call X", "call HS", "alone", "pass alone", "discard", "+4", "\x1b[2J"]
)
def test_what_is_no_move_is_refused_with_examples(text):
    with pytest.raises(RuleError, match=r"is not a move \(moves look like pass") as error:
        EUCHRE.parse_move(text)
    assert str(error.value).isprintable()


@pytest.mark.parametrize(
    ("moves", "options", "reason"),
    [
        (["JS"], {}, "seat 0 must bid or pass"),
        (["throw in"], {}, "seat 0 must bid or pass"),
        (["call H"], {}, "in this round seat 0 may only pass or order"),
        ([*ALL_PASS, "order"], {}, "in this round seat 0 may only pass or call"),
        ([*ALL_PASS, "call S"], {}, "spades were turned down"),
        (ALL_PASS * 2, {"all_pass": "stick"}, "the dealer is stuck and must name trump"),
        (
            [*ALL_PASS, "pass", "pass", "pass", "order"],
            {"all_pass": "stick"},
            "in this round seat 3 may only call",
        ),
        (["order alone"], {"teams": False}, "nobody may go alone without teams"),
        (
            ["pass", "order"],
            {"need_suit": True, "hands": POOR},
            "need_suit is on and seat 1 was dealt no spade",
        ),
        (["order", "JS"], {}, "seat 3 must discard first"),
        (["order", "discard JS"], {}, "seat 3 does not hold it"),
        (["order", "discard TH", "pass"], {}, "seat 0 must play a card"),
        (["order", "discard TH", "KS"], {}, "seat 0 does not hold it"),
        (["order", "discard TH", "JC", "9C"], {}, "trumps were led and seat 1 holds a trump"),
        (["order", "discard TH", "AH", "KS"], {}, "hearts were led and seat 1 holds a heart"),
        (
            ["pass"],
            {"ace_no_face": "one_ace", "hands": POOR},
            "seat 1 must first choose throw in or keep",
        ),
    ],
)
def test_each_reason_for_an_illegal_move(moves, options, reason):
    state = position(*moves[:-1], **options)
    with pytest.raises(RuleError) as error:
        state.after(moves[-1])
    assert str(error.value) == f"{moves[-1]} is not legal: {reason}"


def test_no_move_follows_the_end_of_a_hand():
    with pytest.raises(RuleError, match="pass comes after the end of its deal"):
        position(*ALL_PASS * 2, "pass")


def test_nobody_but_the_dealer_learns_the_discard():
    state = position("order")
    assert len(state.legal_moves()) == 6
    for seat in range(3):
        assert {state.seen_as(move, seat) for move in state.legal_moves()} == {"discard"}
        assert len({state.after(move).view(seat) for move in state.legal_moves()}) == 1
    assert state.seen_as("discard TH", 3) == "discard TH"
    state = state.after("discard TH")
    while state.to_move is not None:
        state = state.after(state.legal_moves()[0])
    assert [state.view(seat).discard for seat in range(4)] == [None, None, None, "TH"]


@pytest.mark.parametrize(("when", "moves"), [("before_bidding", []), ("after_trump", ["order"])])
def test_no_view_shows_who_is_asked_or_that_anyone_kept(when, moves):
    options = {"ace_no_face": "any_aces", "throw_in": when}
    first = position(*moves, hands=POOR, **options)
    second, done = first.after("keep"), first.after("keep").after("keep")
    unasked = position(*moves, hands=RICH, **options)

    assert [list(state.window) for state in (first, second, done, unasked)] == [[1, 2], [2], [], []]
    assert first.view(0) == second.view(0) == done.view(0) == unasked.view(0)
    assert first.view(3) == second.view(3) == done.view(3)
    assert second.view(1) == done.view(1)
    assert first.view(2) == second.view(2)
    assert first.view(1).legal == first.view(2).legal == ("keep", "throw in")
    assert {first.seen_as("keep", seat) for seat in (0, 2, 3)} == {None}
    assert done.after(done.legal_moves()[0]).window is None


def test_a_throw_in_is_public_but_an_earlier_keep_is_not():
    options = {"ace_no_face": "any_aces"}
    only_seat_2 = [POOR[0], RICH[1], POOR[2], "QS QH TD QC KC"]
    after_a_keep = position("keep", "throw in", hands=POOR, **options)
    assert after_a_keep.view(0) == position("throw in", hands=only_seat_2, **options).view(0)
    assert (after_a_keep.view(0).thrown_by, after_a_keep.window) == (2, None)


def test_there_is_no_window_where_the_rules_ask_nobody():
    assert position(hands=POOR).window is position("order", hands=POOR).window is None
    assert position(hands=POOR, ace_no_face="any_aces", throw_in="after_trump").window is None


@pytest.mark.parametrize(
    ("teams", "points", "winners"),
    [
        (True, (9, 8, 9, 8), ()),
        (True, (9, 12, 9, 12), (1, 3)),
        (False, (10, 11, 3, 9), (1,)),
        (False, (11, 3, 11, 10), ()),
    ],
)
def test_who_has_won(teams, points, winners):
    assert winners_at(EUCHRE.make_rules({"teams": teams}), points) == winners


def expected_end(rules, state):
    """The kind of ending, its points and who deals next, worked out apart from the engine."""
    if not state.tricks:
        rule = rules.all_pass if state.thrown_by is None else rules.redeal
        kind = "passed out" if state.thrown_by is None else "thrown in"
        return kind, (0,) * 4, (state.dealer + (rule == "next_dealer")) % 4
    makers = {state.maker, (state.maker + 2) % 4} if rules.teams else {state.maker}
    taken = sum(trick.winner in makers for trick in state.tricks)
    if taken == 5:
        kind, ours, theirs = ("lone march", 4, 0) if state.alone else ("march", 2, 0)
    elif taken < 3:
        kind, ours, theirs = "euchre", 0, 2
    elif state.alone and rules.alone_needs == 5:
        kind, ours, theirs = "short of five", 0, 2
    else:
        kind, ours, theirs = "point", 1, 0
    points = tuple(ours if seat in makers else theirs for seat in range(4))
    return kind, points, (state.dealer + 1) % 4


@pytest.mark.slow
def test_every_setting_scores_its_hands_and_passes_the_deal_on():
    kinds = Counter()
    luck = random.Random(1)
    for seed, rules in enumerate(rules for rules in all_rules(EUCHRE) if rules.target == 2):
        log = played_out(EUCHRE, rules, seed)
        ends = [logged.latest for logged in log.deals]
        # Random bidding hardly ever passes eight times.
        state = log.deals[0].opening
        while legal := state.legal_moves():
            state = state.after(legal[0] if legal[0] in ("pass", "keep") else luck.choice(legal))
        assert (state.maker == state.dealer) == (rules.all_pass == "stick")
        for end in (*ends, state):
            kind, points, dealer = expected_end(rules, end)
            assert (end.scored, end.next_dealer) == (points, dealer)
            assert rules.teams or not end.alone
            kinds[kind] += 1
    assert len(kinds) == 7
