"""How a club player bids: the hand's strength against a threshold for its place at the table.

The thresholds come from duplicate self-play, rounded. The last seats of the second round are
held above their tuned values, which would name trump on a single card.
"""

from oneonta_tui.cards.deck import Suit
from oneonta_tui.games.euchre.bots.bits import PACK, RIGHT, pack_of
from oneonta_tui.games.euchre.bots.shedding import choose_discard
from oneonta_tui.games.euchre.bots.strength import (
    AGAINST_THREE,
    ALONE,
    WITH_PARTNER,
    is_laydown,
    is_obvious_call,
    ranked_down,
    strength,
)
from oneonta_tui.games.euchre.rules.options import EuchreRules
from oneonta_tui.games.euchre.rules.scoring import SAME_COLOUR

# The kinds of call: the turned suit, the other suit of its colour, or a suit of the other colour.
ORDERING, CALLING_NEXT, CROSSING = range(3)
DEALER = 3  # Positions are in the order of speaking.
NEVER = -1000

# By kind and position. Once the dealer's side has turned a colour down it is unlikely to hold
# those bowers, so its foes call next on little, and it crosses to the other colour.
_CALL = ((248, 168, 265, 185), (130, 165, 135, 155), (195, 135, 165, 140))
_CALL_WITHOUT_TEAMS = {  # By the number of players. A position that nobody has is 0.
    2: ((300, 0, 0, 140), (120, 0, 0, 155), (120, 0, 0, 155)),
    3: ((275, 280, 0, 265), (235, 260, 0, 240), (240, 265, 0, 240)),
    4: ((292, 319, 315, 288), (272, 294, 291, 286), (278, 296, 293, 286)),
}
# No-trump and low, on their own scale: with teams (0), or by the number of players.
_PLAIN_CALL = {
    0: (115, 135, 135, 135),
    2: (95, 0, 0, 120),
    3: (175, 185, 0, 185),
    4: (200, 220, 220, 220),
}
_PLAIN_ALONE = 225, 330  # For three tricks, and for all five.
_FORCED_ALONE = 365
_CALL_WITH_JOKER, _ALONE_WITH_JOKER = 12, 15
_CALL_INTO_LONE_DEFENCE = 20
_UNASSISTED = -25  # For a dealer whose partner may have passed a fair hand, having to go alone.
_ALONE_WITH_GIFT, _ALONE_WITH_LEAD, _ALONE_AT_DOUBLE_RISK = -150, -25, 15
_ALONE = ((378, 400, 433, 398), (367, 378, 381, 385), (378, 388, 415, 395))
_ALONE_FOR_ALL_FIVE = 480
# Taken off for each rank added to the deck, since more of the good cards are then buried.
_CALL_PER_RANK, _ALONE_PER_RANK = 4, 11
# Added for giving the dealer, a foe, the right bower.
_CALL_INTO_RIGHT = 55
# Without teams the others wait for a dealer who may be stuck, and it takes the card sooner.
_WAIT_FOR_STICK, _AVOID_STICK = 16, -40
_LAST_POINT = -40  # When both sides need one point, a euchre costs no more than their call.
_CALL_PER_BOLDNESS, _ALONE_PER_BOLDNESS = 16, 24


def kind_of_call(suit: Suit, turned_suit: Suit) -> int:
    if suit == turned_suit:
        return ORDERING
    return CALLING_NEXT if suit == SAME_COLOUR[turned_suit] else CROSSING


class Bidder:
    """One seat's standards in one hand.

    A margin is strength less threshold, and the bid is made at 0 or more. `hand` (as dealt) and
    `turned` are laid out by the suit in question.
    """

    def __init__(
        self, rules: EuchreRules, position: int, needed: tuple[int, int], boldness: int = 0
    ) -> None:
        """`needed` is the points that would win the game: for this seat, then for its foes."""
        self.teams = teams = rules.has_partners
        self.position = position
        self.pack = pack_of(rules, "S")
        self.has_joker = rules.joker
        self.may_go_alone = rules.has_loners and needed[0] > 2
        added_ranks = (rules.deck - min(PACK)) // 4

        shift = -_CALL_PER_RANK * added_ranks - _CALL_PER_BOLDNESS * boldness
        if teams and needed == (1, 1):
            shift += _LAST_POINT
        if not teams and rules.all_pass == "stick":
            shift += _AVOID_STICK if position == DEALER else _WAIT_FOR_STICK
        shift += _CALL_WITH_JOKER * rules.joker
        shift += _CALL_INTO_LONE_DEFENCE * (rules.has_loners and rules.defend_alone == "always")
        rows = _CALL if teams else _CALL_WITHOUT_TEAMS[rules.players]
        self.call_at = [row[position] + shift for row in rows]  # By kind, as is the next.
        if rules.has_loners and rules.partner_alone and position == DEALER:
            self.call_at[ORDERING] += _UNASSISTED
        self.plain_at = _PLAIN_CALL[0 if teams else rules.players][position] + shift

        shift = -_ALONE_PER_RANK * added_ranks - _ALONE_PER_BOLDNESS * boldness
        shift += _ALONE_WITH_GIFT * rules.partners_best + _ALONE_WITH_JOKER * rules.joker
        shift += _ALONE_AT_DOUBLE_RISK * (rules.lone_euchre == 4)
        shift += _ALONE_WITH_LEAD * (rules.lead == "maker" and position > 0)
        least = _ALONE_FOR_ALL_FIVE if rules.alone_needs == 5 else 0
        self.alone_at = [max(row[position], least) + shift for row in _ALONE]
        self.plain_alone_at = _PLAIN_ALONE[bool(least)] + shift // 2
        self.forced_alone_at = max(_FORCED_ALONE, least) + shift

    def call_margin(self, hand: int, turned: int, kind: int) -> int:
        hand = self._rated(self._after_exchange(hand, turned, kind))
        margin = strength(hand, WITH_PARTNER if self.teams else AGAINST_THREE) - self.call_at[kind]
        if turned == RIGHT and self._gives_away(kind):
            margin -= _CALL_INTO_RIGHT
        return 0 if margin < 0 and is_obvious_call(hand, self.teams) else margin

    def alone_margin(self, hand: int, turned: int, kind: int) -> int:
        """Given that it calls."""
        if not self.may_go_alone:
            return NEVER
        unseen = self.pack & ~hand
        hand = self._after_exchange(hand, turned, kind)
        margin = strength(self._rated(hand), ALONE) - self.alone_at[kind]
        if not self._gives_away(kind):
            unseen &= ~turned
        elif turned > hand:
            return NEVER  # The dealer gets a sure trick, so there is no march to go alone for.
        return 0 if margin < 0 and is_laydown(hand, unseen) else margin

    def forced_alone_margin(self, hand: int) -> int:
        """For the dealer's partner, where it must order alone or pass."""
        return strength(self._rated(hand), ALONE) - self.forced_alone_at

    def _rated(self, hand: int) -> int:
        return ranked_down(hand) if self.has_joker else hand

    def _gives_away(self, kind: int) -> bool:
        return kind == ORDERING and self.teams and self.position % 2 == 0

    def _after_exchange(self, hand: int, turned: int, kind: int) -> int:
        if kind == ORDERING and self.position == DEALER:
            hand |= turned
            return hand ^ choose_discard(hand)
        return hand
