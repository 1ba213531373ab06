"""Random lines through plain mode. Run it under `monkey.stand_ins`, so that nothing connects."""

import itertools
import os
import re
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

from harness.homes import games
from harness.monkey import HOUSE_RULES, SAMPLE
from oneonta_tui.cli.main import main
from oneonta_tui.frontends.plain import company, launch
from oneonta_tui.frontends.plain.console import Console
from oneonta_tui.play import tasks
from oneonta_tui.storage.game_store import Folder

_SHORT = ("--cards", 7, "--rounds", 1)
# A command line, the first answers, and words that show that they led somewhere.
ROUTES = [
    (("solitaire", *_SHORT), ("3", *"1111111"), "Final score"),
    (("versus", "--players", 3, *_SHORT), ("save",), "Save it as"),
    (("euchre", "--target", 2), ("abandon",), "is not finished"),
    (("euchre", *HOUSE_RULES), (), "Hand 1 of 2"),
    (("euchre", *HOUSE_RULES, "--players", 3), (), "West: Vera. East:"),
    (("replay", SAMPLE), (), "Move 0 of"),
    ((), ("learn", "oneonta"), "TRICK"),
    ((), ("options", "full screen"), "Card back"),
    ((), ("open", "sunday"), "What shall be done"),
    ((), ("friends", "host euchre", "start"), "The code is"),
    ((), ("friends", "nearby", "1", "soak", "who", "who"), "Seat 1: Ann"),
    ((), ("friends", "cable", "dial"), "Which device"),
]
_WORDS = (
    "hand,trick,tricks,score,rules,hint,review,undo,save,save it,options,help,menu,abandon,"
    "why +3,hint king,show me,show 1,"
    "unseen,go under,low,benny,defend alone,review partner,review all,"
    "say hi 漢,say,chat,who,code,seats,computer,start,back,yes,yes,no,,open sunday,king,pass,+3"
)
_MOST_SLEEPS = 100_000  # Between two lines.


class PlainMonkey:
    """Stands in for the input and the clock, and checks every line that is said."""

    def __init__(self, seed):
        self.luck = Random(seed)
        self.lines = 0
        self.reached = Counter()

    def visit(self, route, count):
        args, steps, _ = route
        if not games().files(Folder.SAVED):
            games().put(Folder.SAVED, "Sunday", SAMPLE.read_text())
        monkey, luck, steps = self, self.luck, [*steps]
        ticks, seconds = itertools.count(0, tasks.SLICE_SECONDS / 50), itertools.count(0, 0.2)

        class Scripted(Console):
            left, sleeps = count, 0

            @property
            def has_ended(self):
                return not self.left

            def has_line(self):
                return self.left and luck.random() < 0.3

            def take_line(self):
                self.sleeps = 0
                if steps:
                    return steps.pop(0)
                self.left -= 1
                monkey.lines += 1
                self._unread = monkey.random_line() + b"\n"
                return super().take_line()

            async def sleep(self, tasks, wait):
                self.sleeps += 1
                assert self.sleeps < _MOST_SLEEPS, "It never asks again"
                tasks.run_slice()

        def write(descriptor, data, real=os.write):
            if descriptor != sink.fileno():
                return real(descriptor, data)
            assert re.fullmatch(rb"([ -~]+\n)+", data), data
            self.reached.update(sign for *_, sign in ROUTES if sign.encode() in data)
            return len(data)

        profile = launch.Profile.of_this_user()
        profile.change_settings(name=profile.settings.name or "Ada")
        with (
            Path(os.devnull).open("wb") as sink,
            patch.object(launch, "Console", lambda *args: Scripted(None, sink.fileno(), args[-1])),
            patch.object(launch, "_descriptor"),
            patch.object(company, "monotonic", seconds.__next__),
            patch.object(tasks, "perf_counter", ticks.__next__),
            patch.object(os, "write", write),
        ):
            assert main(["--plain", *map(str, args)]) == 0

    def random_line(self):
        luck = self.luck
        junk = luck.randbytes(luck.choice([1, 8, 300])).replace(b"\n", b"")
        number, word = luck.choice("111111222334567"), luck.choice(_WORDS.split(","))
        return luck.choices([number.encode(), word.encode(), junk, b"say " + junk], [12, 6, 1, 1])[
            0
        ]

    @property
    def missed(self):
        return [sign for *_, sign in ROUTES if not self.reached[sign]]
