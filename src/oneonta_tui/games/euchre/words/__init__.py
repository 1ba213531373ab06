"""What the table says about a game of Euchre."""

from oneonta_tui.games.euchre.rules.options import EuchreRules
from oneonta_tui.games.euchre.words.bids import (
    EuchreMoment,
    bids_aloud,
    bids_of,
    exchanges,
    full_label,
    last_word,
    move_label,
    move_sound,
    move_words,
    next_turn,
    turned_words,
)
from oneonta_tui.games.euchre.words.results import (
    deal_result,
    deal_sound,
    deal_summary,
    standing,
    verdict,
)

__all__ = [
    "bids_aloud",
    "bids_of",
    "deal_result",
    "deal_sound",
    "deal_summary",
    "exchanges",
    "full_label",
    "heading",
    "last_word",
    "move_label",
    "move_sound",
    "move_words",
    "next_turn",
    "role",
    "standing",
    "turned_words",
    "verdict",
]

COMPASS = ("South", "West", "North", "East")
# By the number of players: the points of the compass at which they sit, from one's own.
BEARINGS = {2: (0, 2), 3: (0, 1, 3), 4: (0, 1, 2, 3)}


def role(rules: EuchreRules, seat: int) -> str:
    point = COMPASS[BEARINGS[rules.seats][seat]]
    return f"{point}, partner" if rules.has_partners and seat == 2 else point


def heading(moment: EuchreMoment) -> tuple[str, str]:
    rules, number = moment.view.rules, moment.view.shown_number
    if not rules.hands:
        return f"Hand {number}", f"Game to {rules.target:,}"
    if number > rules.hands:
        return f"Hand {number}", "Tie-break"
    return "Top score wins", f"Hand {number} of {rules.hands}"
