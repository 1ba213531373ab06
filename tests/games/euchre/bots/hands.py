"""Hands of Euchre for testing any bot: seeded ones, and one crafted for each blunder."""

import random

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision, finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.games.euchre.bots.intermediate import club_move

VARIED_RULES = [
    EUCHRE.make_rules(chosen)
    for chosen in (
        {},
        {"all_pass": "stick"},
        {"teams": False, "all_pass": "stick"},
        {"deck": 32, "need_suit": True},
        {"deck": 28, "alone_needs": 5},
    )
]


def seeded_hand(rules, seed):
    """A fresh deal, at any score."""
    luck = random.Random(seed)
    cards = luck.sample(rules.pack, 21)
    deal = Deal(tuple(tuple(cards[seat:20:4]) for seat in range(4)), cards[20])
    totals = [luck.randrange(rules.target) for _ in range(4)]
    points = tuple(totals[rules.side(seat)] for seat in range(4))
    return replace(EUCHRE.start(rules, seed % 4, deal), points=points)


def by_rule_of_thumb(view, seed, boldness=0):
    """The intermediate without its second thoughts, as in a playout."""
    yield
    return Decision(club_move(view, boldness))


def decisions(bot, state, boldness=0):
    """Each state of a hand in which `bot` plays every seat, with its move."""
    while state.to_move is not None:
        move = finish(bot(state.view(state.to_move), 0, boldness)).move
        yield state, move
        state = state.after(move)


def crafted(hands, turned, made="", points=(0, 0, 0, 0), **chosen):
    """The view of the seat to move. Seat 3 deals, and short hands are filled with what is left."""
    rules = EUCHRE.make_rules(chosen)
    held = [hand.split() for hand in hands.split("/")]
    spare = (card for card in rules.pack if card != turned and card not in hands)
    full = tuple((*hand, *(next(spare) for _ in range(5 - len(hand)))) for hand in held)
    state = replace(EUCHRE.start(rules, 3, Deal(full, turned)), points=points)
    for move in filter(None, made.split(", ")):
        state = state.after(move)
    return state.view(state.to_move)


_PASSES = "pass, pass, pass, pass"

# By the detector's name: a view, and a move that commits the blunder there.
TRAPS = {
    "trumps_partners_winner": (
        crafted("AH / 9H / 9S 9D TD 9C TC /", "AD", f"{_PASSES}, call S, AH, 9H"),
        "9S",
    ),
    "passes_obvious_call": (crafted("/ / JH JD 9H 9C TD /", "AH", "pass, pass"), "pass"),
    "misses_sure_lone_march": (crafted("JH JD AH KH AC / / /", "9H", alone_needs=5), "order"),
    "goes_alone_needlessly": (
        crafted("JH JD AH KH QH / / /", "9H", points=(8, 3, 8, 3)),
        "order alone",
    ),
    "discards_trump": (crafted("/ / / JD AS AC AD KD", "9H", "order"), "discard 9H"),
    "wastes_high_card": (
        crafted("AH / KH 9H 9C TC QC / /", "AD", f"{_PASSES}, call S, AH"),
        "KH",
    ),
    "leads_trump_when_foes_have_none": (
        crafted(
            "JS JC AS 9H 9D / TH JH QH KH AH / 9S TS / TD JD QD KD 9C",
            "AD",
            f"{_PASSES}, call S, JS, TH, 9S, 9C",
        ),
        "JC",
    ),
    "cashes_loser_before_top_trump": (
        crafted("JS JC 9S 9H 9D / / /", "AD", f"{_PASSES}, call S"),
        "9H",
    ),
}
