"""Someone who plays a `Program` from its screen alone."""

import re

from tests.support.reading import TableReader

QUICK = ("--delay", 0, "--no-sound")
# The program takes the same key or click for a bounce if it comes sooner than this.
BREATH = 0.45
QUESTION = re.compile(r"Your bid\?|Your name|trump[?:] \d \w|Y N$|[?:]( \d)+$")


class Player:
    def __init__(self, program, by_mouse=False, reader=TableReader):
        self.program = program
        self.by_mouse = by_mouse
        self._reader = reader
        self._answered = None
        self._last_key = None
        self._last_place = (-9, -9)

    def press(self, key):
        if key == self._last_key or (self._last_key, key) == ("1", "0"):
            self.program.pause(BREATH)
        self._last_key = key
        self.program.press(key)

    def click(self, where):
        x, y = self.program.wait_for(where) if isinstance(where, str) else where
        if abs(x - self._last_place[0]) <= 1 and abs(y - self._last_place[1]) <= 1:
            self.program.pause(BREATH)
        self._last_place = (x, y)
        self.program.click(x, y)

    def question(self):
        """The table, once a new question is on it and the frame is whole."""

        def look():
            before = self._reader(self.program).prompt
            if before == self._answered or not QUESTION.search(before):
                return None
            self.program.pause(0.01)
            table = self._reader(self.program)
            return table if table.prompt == before else None

        return self.program.wait_for(look)

    def answer(self, key):
        self._answered = self.question().prompt
        self.press(key)

    def questions(self):
        """Each question in turn, until the game is over. The caller answers it."""
        while not (table := self.question()).is_over:
            self._answered = table.prompt
            yield table
