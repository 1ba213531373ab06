"""One deal that the screen tests know by heart, and a player for any other."""

import json

from tests.support.reading import OTHER, YOURS, TableReader

# Diamonds are trump. Sorted, your hand is:  1 LJ  2 A♦  3 K♦  4 A♠  5 10♥  6 Q♣  7 J♣
YOUR_HAND = ["QC", "AD", "TH", "LJ", "AS", "KD", "JC"]
OTHER_HAND = ["KC", "QD", "JD", "AH", "TC", "KS", "QS"]
# Against the hidden dummy, these keys lose the first and fourth tricks and take the other five.
REPLIES = "6235741"
TRICKS = ["KC", "QC", "QD", "AD", "JD", "KD", "AH", "TH", "TC", "JC", "KS", "AS", "QS", "LJ"]


def write_record(path, moves=(), other=OTHER_HAND, first_dealer=0, **rules):
    record = {
        "format": 1,
        "game": "oneonta",
        "rules": {"players": 1, "cards": 7, "rounds": 2, **rules},
        "first_dealer": first_dealer,
        "seed": 1997,
        "deals": [{"hands": [YOUR_HAND, other], "turned": "TD", "moves": [*moves]}],
    }
    path.write_text(json.dumps(record))
    return path


def next_key(table):
    """A key that goes on with the partie, or None if it is over or nothing is asked."""
    if "Your bid?" in table.prompt:
        return "3"
    if "Deal round" in table.prompt:
        return "y"
    return next(iter(table.playable(YOURS) + table.playable(OTHER)), None)


def play_out(desk):
    """Play by keyboard until the name or `Play again?` is asked."""
    for _ in range(400):
        desk.settle()
        if not (key := next_key(TableReader(desk))):
            assert TableReader(desk).is_over, desk.text
            return
        desk.press(key)
    raise AssertionError(f"The partie does not end:\n{desk.text}")
