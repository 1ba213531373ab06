"""Euchre's rule options, and what follows from them."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec.structs import replace

from oneonta_tui.cards.deck import LARGE_JOKER, RANKS, SUITS, Card, Hand, top_ranks
from oneonta_tui.cards.game import Deal, Rules
from oneonta_tui.cards.options import ON_OFF, Option, choose
from oneonta_tui.games.euchre.rules.moves import WITHOUT_TRUMP

SEATS = 4  # At a full table.
HAND_SIZE = 5
KITTY_SIZE = 3


# A form asks these of bare values, which have no properties.
def _has_partners(rules: "EuchreRules") -> bool:
    return rules.teams and rules.players == SEATS


def _has_loners(rules: "EuchreRules") -> bool:
    return rules.loners and _has_partners(rules)


def _has_throw_ins(rules: "EuchreRules") -> bool:
    return rules.ace_no_face != "off" or rules.farmers_hand


class EuchreRules(Rules, frozen=True, kw_only=True):
    turns_a_card = True
    target: Annotated[
        int,
        Option(
            "Winning score",
            range(1, 10_001),
            "The points that win the game.",
            applies=lambda rules: not rules.hands,
        ),
    ] = 10
    teams: Annotated[
        bool,
        Option(
            "Play with a partner",
            ON_OFF,
            "Off, whoever names trump plays against the other three.",
            applies=lambda rules: rules.players == SEATS,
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
            applies=_has_loners,
            names=("3 tricks", "5 tricks"),
        ),
    ] = 3
    all_pass: Annotated[
        str,
        Option(
            "If all pass",
            ("next_dealer", "same_dealer", "stick"),
            "Who deals when all pass twice. A stuck dealer must name trump instead.",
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
    players: Annotated[
        int,
        Option(
            "Players",
            range(2, 5),
            "With two or three, everyone plays for themselves.",
            is_optional=True,
        ),
    ] = SEATS
    joker: Annotated[
        bool,
        Option("Joker", ON_OFF, "The Benny joins the deck as the highest trump.", is_optional=True),
    ] = False
    no_trump: Annotated[
        str,
        Option(
            "No-trump calls",
            ("off", "high", "high_low"),
            "The second round also allows no trump, or low, where the lowest card wins.",
            names=("Off", "No trump", "No trump or low"),
            is_optional=True,
        ),
    ] = "off"
    loners: Annotated[
        bool,
        Option(
            "Going alone",
            ON_OFF,
            "Off, nobody may send their partner out.",
            applies=_has_partners,
            is_optional=True,
        ),
    ] = True
    partner_alone: Annotated[
        bool,
        Option(
            "Canadian loner",
            ON_OFF,
            "The dealer's partner may order it up only by going alone.",
            applies=_has_loners,
            is_optional=True,
        ),
    ] = False
    defend_alone: Annotated[
        str,
        Option(
            "Defending alone",
            ("off", "against_loner", "always"),
            "A defender may send their partner out, and scores 4 for a euchre.",
            applies=_has_loners,
            names=("Off", "Against a loner", "Always"),
            is_optional=True,
        ),
    ] = "off"
    partners_best: Annotated[
        bool,
        Option(
            "Partner's best",
            ON_OFF,
            "A lone maker gets one card from their partner, and discards one.",
            applies=_has_loners,
            is_optional=True,
        ),
    ] = False
    going_under: Annotated[
        bool,
        Option(
            "Going under",
            ON_OFF,
            "Three cards of the two lowest ranks may be swapped for the kitty.",
            is_optional=True,
        ),
    ] = False
    lead: Annotated[
        str,
        Option(
            "First lead",
            ("dealer_left", "loner_left", "maker"),
            "Who leads to the first trick.",
            names=("Dealer's left", "A loner's left", "The maker"),
            is_optional=True,
        ),
    ] = "dealer_left"
    lone_euchre: Annotated[
        int,
        Option(
            "Euchring a loner",
            (2, 4),
            "What the defenders score for euchring a lone maker.",
            applies=_has_loners,
            names=("2 points", "4 points"),
            is_optional=True,
        ),
    ] = 2
    super_euchre: Annotated[
        bool,
        Option(
            "Super euchre", ON_OFF, "Defenders who take all five tricks score 4.", is_optional=True
        ),
    ] = False
    hands: Annotated[
        int,
        Option(
            "Number of hands",
            range(101),
            "Above 0, the game lasts this many hands, whatever the score.",
            is_optional=True,
        ),
    ] = 0
    tie: Annotated[
        str,
        Option(
            "If level after them",
            ("play_on", "last_hand"),
            "A tie after that many hands is played off, or goes to whoever won the last.",
            applies=lambda rules: bool(rules.hands),
            names=("Play on", "Last hand wins"),
            is_optional=True,
        ),
    ] = "play_on"

    @property
    def seats(self) -> int:
        return self.players

    @property
    def has_partners(self) -> bool:
        return _has_partners(self)

    @property
    def has_loners(self) -> bool:
        return _has_loners(self)

    @property
    def calls_without_trump(self) -> tuple[str, ...]:
        return WITHOUT_TRUMP[: ("off", "high", "high_low").index(self.no_trump)]

    @property
    def low_ranks(self) -> str:
        return RANKS[: self.deck // len(SUITS)][-2:]

    @property
    def failure_pays_others(self) -> bool:
        return True

    @property
    def numbers_unplayed_deals(self) -> bool:
        return not self.hands

    @property
    def cards(self) -> int:
        return HAND_SIZE

    @property
    def pack(self) -> Hand:
        return (*top_ranks(self.deck // len(SUITS)), *[LARGE_JOKER] * self.joker)

    def lay_out(self, shuffled: Sequence[Card], dealer: int) -> Deal:
        below = shuffled[self.seats * self.cards + 1 :][:KITTY_SIZE] if self.going_under else ()
        return replace(super().lay_out(shuffled, dealer), kitty=tuple(below))

    def side(self, seat: int) -> int:
        return seat % 2 if self.has_partners else seat

    def throws_in_at(self, moment: str) -> bool:
        return _has_throw_ins(self) and self.throw_in == moment

    def throw_in_claim(self, hand: Hand) -> str | None:
        """The name of the rule that lets these five cards be thrown in, if one does."""
        ranks = [card[0] for card in hand]
        if self.farmers_hand and all(rank in self.low_ranks for rank in ranks):
            return "Farmer's Hand"
        most_aces = {"off": 0, "one_ace": 1, "any_aces": len(SUITS)}[self.ace_no_face]
        has_face = LARGE_JOKER in hand or any(rank in "KQJ" for rank in ranks)
        if 1 <= ranks.count("A") <= most_aces and not has_face:
            return "Ace-No-Face"
        return None


def make_rules(chosen: Mapping[str, object]) -> EuchreRules:
    return choose(EuchreRules, chosen)
