"""Euchre's rule options, and what follows from them."""

from collections.abc import Mapping
from typing import Annotated

from oneonta_tui.cards.deck import RANKS, SUITS, Hand, top_ranks
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.options import ON_OFF, Option, choose

SEATS = 4
HAND_SIZE = 5


def _has_throw_ins(rules: "EuchreRules") -> bool:
    return rules.ace_no_face != "off" or rules.farmers_hand


class EuchreRules(Rules, frozen=True, kw_only=True):
    turns_a_card = True
    target: Annotated[
        int, Option("Winning score", range(1, 10_001), "The points that win the game.")
    ] = 10
    teams: Annotated[
        bool,
        Option(
            "Play with a partner", ON_OFF, "Off, whoever names trump plays against the other three."
        ),
    ] = True
    deck: Annotated[
        int,
        Option(
            "Deck",
            (24, 28, 32),
            "How many cards: from the ace down to the 9, the 8 or the 7.",
            names=("24: 9 to A", "28: 8 to A", "32: 7 to A"),
        ),
    ] = 24
    need_suit: Annotated[
        bool,
        Option("Must hold your trump", ON_OFF, "To make a suit trump you must hold a card of it."),
    ] = False
    alone_needs: Annotated[
        int,
        Option(
            "Going alone must take",
            (3, 5),
            "A player who sends their partner out loses the hand with fewer tricks.",
            applies=lambda rules: rules.teams,
            names=("3 tricks", "5 tricks"),
        ),
    ] = 3
    all_pass: Annotated[
        str,
        Option(
            "If all pass",
            ("next_dealer", "same_dealer", "stick"),
            "Who deals after eight passes. A stuck dealer must name trump instead.",
            names=("Next dealer", "Same dealer", "Stick the dealer"),
        ),
    ] = "next_dealer"
    ace_no_face: Annotated[
        str,
        Option(
            "Redeal: ace, no faces",
            ("off", "one_ace", "any_aces"),
            "Ace-No-Face: a hand with an ace but no J, Q or K may be thrown in.",
            names=("Off", "One ace only", "Any aces"),
        ),
    ] = "off"
    farmers_hand: Annotated[
        bool,
        Option(
            "Redeal: all low cards",
            ON_OFF,
            "Farmer's Hand: a hand of only the two lowest ranks may be thrown in.",
        ),
    ] = False
    throw_in: Annotated[
        str,
        Option(
            "Ask for that redeal",
            ("before_bidding", "after_trump"),
            "When an Ace-No-Face or Farmer's Hand may be thrown in.",
            applies=_has_throw_ins,
            names=("Before bidding", "After trump"),
        ),
    ] = "before_bidding"
    redeal: Annotated[
        str,
        Option(
            "Who deals it",
            ("next_dealer", "same_dealer"),
            "Who deals after a hand is thrown in.",
            applies=_has_throw_ins,
            names=("Next dealer", "Same dealer"),
        ),
    ] = "next_dealer"

    @property
    def seats(self) -> int:
        return SEATS

    @property
    def cards(self) -> int:
        return HAND_SIZE

    @property
    def pack(self) -> Hand:
        return top_ranks(self.deck // len(SUITS))

    def side(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def throws_in_at(self, moment: str) -> bool:
        return _has_throw_ins(self) and self.throw_in == moment

    def throw_in_claim(self, hand: Hand) -> str | None:
        """The name of the rule that lets these five cards be thrown in, if one does."""
        ranks = [card[0] for card in hand]
        lowest = RANKS[: self.deck // len(SUITS)][-2:]
        if self.farmers_hand and all(rank in lowest for rank in ranks):
            return "Farmer's Hand"
        most_aces = {"off": 0, "one_ace": 1, "any_aces": len(SUITS)}[self.ace_no_face]
        if 1 <= ranks.count("A") <= most_aces and not any(rank in "KQJ" for rank in ranks):
            return "Ace-No-Face"
        return None


def make_rules(chosen: Mapping[str, object]) -> EuchreRules:
    return choose(EuchreRules, chosen)
