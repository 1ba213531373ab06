"""One hand of Euchre that the screen tests know by heart, and a reader for its table."""

import json
import re

from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre import GAME as EUCHRE
from tests.support.reading import TableReader

SOUTH, WEST, NORTH, EAST = range(4)

# With hearts trump, South's cards take every trick. The J♦ is then the left bower.
STRONG = ["AS", "JD", "KH", "JH", "AH"]
HANDS = [
    STRONG,
    ["KS", "QS", "TC", "9C", "TD"],
    ["AC", "KC", "KD", "TH", "9S"],
    ["QD", "9D", "JS", "QH", "QC"],
]
TURNED = "9H"
# With this for an ace of spades, South makes a point but no march.
PLAIN_HANDS = [["TS", *STRONG[1:]], *HANDS[1:]]
FARMERS_HAND = ["9S", "TS", "9D", "TD", "9C"]
FARMERS_TABLE = [
    FARMERS_HAND,
    ["KS", "QS", "TC", "JC", "AD"],
    STRONG,
    ["QD", "KD", "JS", "QH", "QC"],
]

# For the house rules. South has four cards that may go under.
UNDER = {
    "hands": [["9S", "TS", "9D", "TD", "AC"], *FARMERS_TABLE[1:]],
    "kitty": ["KC", "TH", "9C"],
    "going_under": True,
}
JOKER_TURNED = {"turned": "LJ", "joker": True, "dealer": SOUTH}
JOKER_HELD = {"hands": [["LJ", *STRONG[1:]], *HANDS[1:]], "joker": True}


def turned_round(hands, seat):
    """The same table, with the first hand at this seat."""
    return [hands[(at - seat) % 4] for at in range(4)]


def opening(dealer=EAST, hands=HANDS, **rules):
    deal = Deal(tuple(map(tuple, hands)), TURNED, kitty=tuple(rules.pop("kitty", ())))
    return EUCHRE.start(EUCHRE.make_rules(rules), dealer, deal)


def played_out(*bids, **table):
    """These bids and then each first legal move, as far as South's last card."""
    state, moves = opening(**table), []
    while not (state.to_move == SOUTH and len(state.hands[SOUTH]) == 1):
        moves.append(bids[len(moves)] if len(moves) < len(bids) else state.legal_moves()[0])
        state = state.after(moves[-1])
    return moves


def write_hand(path, moves=(), dealer=EAST, hands=HANDS, turned=TURNED, kitty=(), **rules):
    deal = {"hands": hands, "turned": turned, **({"kitty": kitty} if kitty else {})}
    record = {
        "format": 1,
        "game": "euchre",
        "rules": rules,
        "first_dealer": dealer,
        "seed": 1997,
        "deals": [{**deal, "moves": [*moves]}],
    }
    path.write_text(json.dumps(record))
    return path


class EuchreTable(TableReader):
    hand_left, hand_tops, keys = 19, (16,), "123456"

    @property
    def score(self):
        """Each side's points and tricks, by its name."""
        rows = (re.match(r" (\w+) +(\d+) +(\d) ", self._row(y)[58:78]) for y in range(3, 7))
        return {row[1]: (int(row[2]), int(row[3])) for row in rows if row}

    def seat(self, seat):
        """The words around one player: the name, the badges and what they say."""
        left, right, rows = {
            SOUTH: (2, 19, (15, 20, 21)),
            WEST: (2, 24, (8, 13, 14)),
            NORTH: (37, 58, (2, 3, 4, 5)),
            EAST: (56, 78, (8, 13, 14)),
        }[seat]
        return " ".join(
            re.findall(r"[\w►◄,.!?']+", " ".join(self._row(y)[left:right] for y in rows))
        )
