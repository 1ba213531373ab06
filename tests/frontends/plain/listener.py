"""Runs plain mode in this process, with a listener at the other end of two pipes."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from oneonta_tui.cli.main import main

_MOST_ANSWERS = 2000


class Talk:
    def __init__(self):
        self.replies = [[]]  # The lines before the first answer, and those after each.

    @property
    def text(self):
        return "\n".join(line for reply in self.replies for line in reply)


def to_the_end(reply):
    """The last choice listed, else the first answer. None once the game is over."""
    if re.match("Play again|Play an ordinary", reply[-1]):
        return None
    if reply[-1].startswith("Your name"):
        return "Zoë"
    listed = re.findall(r"(\d+): ", reply[-2]) if reply[-2:-1] and reply[-2][0].isdigit() else []
    return listed[-1] if listed else "1"


def talk(*args, lines=(), then=lambda reply: None):
    """Types `lines`, one for each question, and `then` whatever it gives until that is None."""
    heard, waiting = Talk(), [*lines]

    def listen(ear, mouth):
        with os.fdopen(ear, "rb") as output, os.fdopen(mouth, "wb") as keys:
            for raw in output:
                assert re.fullmatch(rb"[ -~]+\n", raw), raw
                heard.replies[-1].append(raw.decode().rstrip("\n"))
                if b"?" not in raw:
                    continue
                assert len(heard.replies) < _MOST_ANSWERS
                answer = waiting.pop(0) if waiting else then(heard.replies[-1])
                heard.replies.append([])
                if answer is None:
                    keys.close()
                else:
                    keys.write((answer if isinstance(answer, bytes) else answer.encode()) + b"\n")
                    keys.flush()

    (source, mouth), (ear, sink) = os.pipe(), os.pipe()
    with ThreadPoolExecutor(1) as pool:
        listening = pool.submit(listen, ear, mouth)
        with (
            os.fdopen(source) as stdin,
            os.fdopen(sink, "w") as stdout,
            patch.multiple("sys", stdin=stdin, stdout=stdout),
        ):
            status = main(["--plain", *map(str, args)])
        listening.result()
    assert status == 0
    return heard
