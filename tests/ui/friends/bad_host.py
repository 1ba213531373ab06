"""Plays a real game's messages to a guest's screens, with one of them changed."""

import json
import random

from harness.club import THROW_INS, Club, messages_in

SECRETS = {"joker": True, "going_under": True, "partners_best": True, "defend_alone": "always"}
TABLES = [
    {"target": 2, "guests": 2},
    {"target": 2, "throw_in": "after_trump", "teams": False, **THROW_INS},
    {"game": "oneonta", "players": 2, "cards": 7, "rounds": 2},
    {"game": "oneonta", "players": 5, "cards": 7, "rounds": 1},
    {"hands": 2, "guests": 3, "no_trump": "high_low", **SECRETS},
    {"hands": 2, "guests": 2, "players": 3, **SECRETS},
]
ODD = [None, True, False, -1, 0, 1, 2, 3, 6, 99, 10**30, 0.5, "", " ", [], [[]], [None], {}]
ODD += ["\x1b[2J", "漢字" * 30, "e\u0301" * 30, "AS", "LJ", "2C", "H", "pass", "order alone", "+3"]
ODD += ["call S", "discard", "throw in", "play", "over", "call", "Otis", "computer", "abc"]
ODD += ["name", "give", "defend", "under", "defend alone", "call LOW", "give AS"]


def transcript(table, seed):
    club = Club(seed=seed, **table).start()
    club.room.chat(club.ann, "Good luck")
    # A return in mid-deal brings a whole view, where every field can be changed.
    club.play_until(lambda: len(club.state.tricks) > seed % 4 or club.state.winners)
    club.room.members[1].seat.tell_afresh()
    return messages_in(club.finish().guests[0].link.received)


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def mutated(messages, luck):
    """A copy with one change, and where that is."""
    messages = json.loads(json.dumps(messages))
    at = luck.choices(range(len(messages)), [len(str(each)) for each in messages])[0]
    everything, message = [*_places(messages)], messages[at]
    holder, key = luck.choice([*_places(message)])
    alike = [h[k] for h, k in everything if k == key and type(h[k]) is type(holder[key])]
    way = luck.random()
    if way < 0.1:
        messages[at : at + 1] = luck.choice([[], [message] * 2, [luck.choice(messages)]])
    elif way < 0.2:
        del holder[key]
    elif way < 0.4 and message["t"] == "step":
        view = luck.choice([each["view"] for each in messages if "view" in each])
        field = luck.choice([*view])
        message.setdefault("set", {})[field] = luck.choice([view[field], luck.choice(ODD)])
    else:
        holder[key] = json.loads(json.dumps(luck.choice(alike if way < 0.75 else ODD)))
    return messages, at


def serve(room, messages, first_drawn, luck, frames=1000):
    """The guest looks at all there is to see after the change. Returns its last screen."""
    room.exchange.open()
    guest = room.join("Bob", *["--demo"] * (luck.random() < 0.4))
    link = room.exchange.poll(0)
    for at, message in enumerate(messages):
        link.send(json.dumps(message).encode() + b"\n")
        if at < first_drawn and at != 4:
            continue
        link.unread.clear()
        guest.serve(0)
        guest.serve(0)
        assert all(line.isprintable() for line in guest.text.split("\n"))
        if not guest.app.party or at > first_drawn + frames:
            break
        if guest.table and (at in (first_drawn, len(messages) - 1) or luck.random() < 0.03):
            _look_around(guest)
    words = guest.words
    room.kill(guest)
    return words


def _look_around(guest):
    for key in "tvlr":
        guest.shell.screen.press(key)
        guest.serve(0)
        assert guest.text
        while len(guest.app.screens) > 1:
            guest.shell.screen.dismiss()


def attempts(seeds, each):
    for seed in seeds:
        messages, luck = (
            transcript(TABLES[seed % len(TABLES)], seed // len(TABLES)),
            random.Random(seed),
        )
        for _ in range(each):
            yield *mutated(messages, luck), luck
