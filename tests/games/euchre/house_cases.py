"""Positions under house rules that random play seldom reaches, and what the coach says there."""

from itertools import islice

from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre import GAME as EUCHRE

PASSES = "pass, pass, pass, pass"
NO_TRUMP, UNDER, BEST = {"no_trump": "high_low"}, {"going_under": True}, {"partners_best": True}
# The hands, the moves so far, the rules, the two moves, and what must be said.
HOUSE_CASES = [
    (
        "AS KS QS 9S AH / / /",
        PASSES,
        NO_TRUMP,
        "call NT",
        "pass",
        "make five sure tricks; you would lead first",
    ),
    (
        "/ AS KS QS 9S AH / /",
        f"{PASSES}, pass",
        NO_TRUMP,
        "pass",
        "call NT",
        "make five likely tricks; the lead may come too late",
    ),
    (
        "/ AS AH KD AC 9C / /",
        f"{PASSES}, pass",
        NO_TRUMP,
        "call NT",
        "pass",
        "make four sure tricks; every suit is stopped",
    ),
    (
        "AS AH KD AC KC / / /",
        PASSES,
        {**NO_TRUMP, "joker": True},
        "pass",
        "call NT",
        "five likely tricks; the joker can break in",
    ),
    (
        "9S TS 9H AC KC / / /",
        PASSES,
        NO_TRUMP,
        "call LOW",
        "pass",
        "at low the 9♠, 10♠ and 9♥ make three sure tricks",
    ),
    (
        "9S TS 9H AC KC / / /",
        f"{PASSES}, call LOW",
        NO_TRUMP,
        "9S",
        "AC",
        "starts a run of spades, with the 10♠ to follow",
    ),
    (
        "9S TS 9H AC KC / / /",
        f"{PASSES}, call LOW",
        NO_TRUMP,
        "9H",
        "KC",
        "The K♣ can lose to the Q♣ or three lower clubs",
    ),
    (
        "KS QS 9H TH 9C / / /",
        f"{PASSES}, call NT",
        NO_TRUMP,
        "KS",
        "9C",
        "can drive out the A♠, which makes the Q♠ good",
    ),
    (
        "9S KH QH JH TH / TS / AS JS 9C TC 9D / QS",
        f"{PASSES}, call NT, 9S, TS, AS, QS",
        NO_TRUMP,
        "JS",
        "9D",
        "returns spades, which your partner led",
    ),
    (
        "LJ JD JH 9C TS / / /",
        "",
        {"joker": True},
        "order",
        "pass",
        "three trumps (joker, J♦, J♥) make three sure tricks",
    ),
    ("JD JH KD 9C TS / / /", "", {"joker": True}, "order", "pass", "one sure trick and one likely"),
    ("JD JH KD AS AC / /", "", {"players": 3}, "order", "pass", "a march would score three"),
    (
        "9S 9H TH TC AC / / /",
        "",
        UNDER,
        "under TH 9S 9H",
        "under TC 9S 9H",
        "keeps the 10♣ beside the A♣",
    ),
    (
        "9S 9H 9C TH KD / / /",
        "",
        UNDER,
        "under 9S 9H 9C",
        "under TH 9S 9C",
        "keeps the 10♥, of higher rank",
    ),
    ("9S TS AS 9C KD / / /", "", UNDER, "pass", "under TS 9S 9C", "breaks up your three spades"),
    (
        "JD JH KD QD 9C / / AS KS QS AC 9H /",
        "order alone, discard AD",
        BEST,
        "give AC",
        "give AS",
        "the safer winner, with five of its suit still out",
    ),
]


def view_of(hands, made, chosen):
    """The last seat deals and turns the A♦. Short hands are filled with what is left."""
    rules = EUCHRE.make_rules(chosen)
    held = [hand.split() for hand in hands.split("/")]
    spare = (card for card in rules.pack if card != "AD" and card not in hands)
    full = tuple((*hand, *islice(spare, 5 - len(hand))) for hand in held)
    kitty = tuple(islice(spare, 3 * rules.going_under))
    state = EUCHRE.start(rules, rules.seats - 1, Deal(full, "AD", kitty=kitty))
    for each in filter(None, made.split(", ")):
        state = state.after(each)
    return state.view(state.to_move)
