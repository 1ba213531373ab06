"""Reads the table off a screen, from a `Desk` or a `Program`, if its picture is 80x25."""

import re

YOURS, OTHER = 0, 1

# Where things lie in the 80x25 picture.
_CARD_WIDTH, _CARD_HEIGHT = 7, 5
_PROMPT_ROW, _LEGEND_ROW = 22, 24
# What is said of the only score in its table, above zero or not.
FIRST_SCORE = re.compile("The first score with these rules|A score to beat next time")
_OVER = re.compile(r"(?:The (?:partie|game)|(?:Partie|Game) no\. \d+) is over")
_LABEL = re.compile(r"[LS]J|(?:10|[AKQJ2-9])[♠♥♦♣SHDC]")


class TableReader:
    """One look at the screen. Places are those of the window, ready to be clicked."""

    hand_left, hand_tops, keys = 8, (2, 8), "1234567890"

    def __init__(self, screen):
        self._lines = screen.lines
        # Counted from the bottom, since a window of 24 rows drops one near the top.
        self._top = max(len(self._lines) - 25, 0) // 2 - (len(self._lines) == 24)
        self._left = (len(self._lines[0]) - 80) // 2
        self._numbers = _CARD_HEIGHT  # Rows from the top of a card.
        if any(line.count("Bid Won Pts") == 2 for line in self._lines):
            self.hand_left = 12  # Two players have portraits.
        if len(self._lines) == 24 and len(self.hand_tops) == 2:
            self.hand_tops, self._numbers = (3, 9), -1

    @property
    def prompt(self):
        """The question and its answers, with single spaces and no mark of the selection."""
        return " ".join(re.sub(r"[\[\]]", " ", self._row(_PROMPT_ROW)[1:-1]).split())

    @property
    def legend(self):
        return self._row(_LEGEND_ROW).strip()

    @property
    def is_over(self):
        return any(_OVER.search(line) for line in self._lines)

    @property
    def last_trick(self):
        """Its cards and its winner, as in `K♣ Q♣ Dummy`, or None."""
        named = re.search(r"Trick \d+: (.+?) won", self._row(_PROMPT_ROW - 1))
        return named and named[1]

    def cards(self, hand=YOURS):
        """The label of each face-up card, by the key of its slot."""
        found = {key: _LABEL.match(self._slot(hand, key, 0)) for key in self.keys}
        return {key: label[0] for key, label in found.items() if label}

    def trumps(self, hand=YOURS):
        return [card for key, card in self.cards(hand).items() if "*" in self._slot(hand, key, 0)]

    def numbered(self, hand=YOURS):
        return [key for key in self.cards(hand) if key in self._slot(hand, key, self._numbers)]

    def playable(self, hand=YOURS):
        """The keys that are offered beside the cards."""
        keys = self.cards(hand)
        return [key for key in keys if f"[{key}]" in self._slot(hand, key, self._numbers)]

    def card_place(self, key, hand=YOURS):
        return self._left + self._slot_left(key) + 3, self._top + self.hand_tops[hand] + 2

    def answer_place(self, face):
        """Where an answer such as `Y` or `10` is offered."""
        *_, chip = re.finditer(rf"(?<=[ \[]){face}(?=[ \]])", self._row(_PROMPT_ROW))
        return self._left + chip.start(), self._top + _PROMPT_ROW

    @property
    def felt(self):
        """A place with nothing on it."""
        return self._left + 4, self._top + 13

    def _row(self, y):
        return self._lines[self._top + y][self._left : self._left + 80]

    def _slot(self, hand, key, down):
        left = self._slot_left(key) + 1
        return self._row(self.hand_tops[hand] + down)[left : left + _CARD_WIDTH - 2]

    def _slot_left(self, key):
        return self.hand_left + _CARD_WIDTH * ((int(key) or 10) - 1)
