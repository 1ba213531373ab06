"""One game with two OpenSSH visitors, a player and a latecomer: all that they get, and when.

What their programs are told and what their terminals show are both held against the true deals.
"""

import asyncio
import json
import os
import re
from contextlib import contextmanager
from math import inf
from subprocess import PIPE
from unittest.mock import patch

import pyte
from msgspec import to_builtins

from harness.club import CODE, messages_in
from harness.live import Live
from harness.ssh import ssh_command
from harness.stand_in import quick_experts
from oneonta_tui.frontends.ssh import at_table
from oneonta_tui.frontends.ssh.limits import SshLimits
from oneonta_tui.net.links.memory import MemoryCall
from oneonta_tui.ui.screens.title_art import FAN
from oneonta_tui.ui.table_screen.screen import TableScreen

CARD = re.compile(r"\b(?:[AKQJT2-9][SHDC]|[LS]J)\b")
TABLES = (
    ("euchre", {"target": 3}),
    ("versus", {"players": 3, "cards": 7, "rounds": 2}),
    ("euchre", {"target": 3, "deck": 32}),
    ("versus", {"players": 5, "cards": 7, "rounds": 2}),
)
_SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))
_DRAWN = re.compile(r"(?<![\w-])(10|[AKQJ2-9])([♠♥♦♣])")
_BOWERS = re.compile("J. is highest|then J.")  # A note on the ranks, wherever they lie.
_UNHURRIED = SshLimits(processor_burst=3600)


class Tap:
    """One visitor."""

    def __init__(self, session):
        self.screens = []
        self.told = bytearray()  # What the room sent to their program.
        self.received = bytearray()  # What came out of their ssh.
        self.frames = []  # Where each write ends, and the view then on show.
        self.seat, self.seated_from = None, inf  # The number of their first deal.
        send = session.send

        def note(data):
            tables = (each for each in self.screens if isinstance(each, TableScreen))
            shown = next((table.playback.view for table in tables), None)
            self.frames.append((self.sent + len(data), shown))
            send(data)

        session.send = note

    @property
    def sent(self):
        return self.frames[-1][0] if self.frames else 0

    @property
    def has_seen_the_end(self):
        ends = (end for end, view in reversed(self.frames) if view and view.winners)
        return len(self.received) >= next(ends, inf)

    def may_know(self, log, number, played):
        logged = log.deals[number - 1]
        own = logged.deal.hands[self.seat] if number >= self.seated_from else ()
        return {*own, logged.deal.turned, *_plays(logged)[:played]}

    def told_cards(self, log):
        """Each card in each message, with whether it was early."""
        number, played = 1, 0
        for message in messages_in(self.told):
            if message["t"] == "welcome":
                continue  # Its random codes may look like cards.
            if view := message.get("view"):
                number = view["number"]
                played = len(view["trick"]) + sum(len(trick) for trick, _ in view["tricks"])
            elif message.get("dealt"):
                number, played = number + 1, 0
            played += bool(CARD.fullmatch(message.get("move", "")))
            known = self.may_know(log, number, played)
            if message["t"] == "finished":
                over = log.deals[: number - (played < len(_plays(log.deals[number - 1])))]
                if any(message["hands"] == [*map(" ".join, d.deal.hands)] for d in over):
                    continue
            # The jokers and the bowers are named as ranks, wherever they lie.
            text = re.sub(r'"promoted": \[.*?\]', "", json.dumps(message))
            yield from ((card, card not in known) for card in CARD.findall(text))

    def shown_cards(self, log):
        """The same for each frame, up to a deal's last card."""
        screen, start = pyte.Screen(80, 24), 0
        stream = pyte.ByteStream(screen)
        for end, view in self.frames:
            stream.feed(bytes(self.received[start:end]))
            start, known = end, {*FAN}  # The crest, before there is a table.
            if end > len(self.received) or (view and view.scored is not None):
                continue
            if view:
                played = len(view.trick) + sum(len(trick[0]) for trick in _tricks(view))
                known = self.may_know(log, view.number, played)
            rows = ("".join(screen.buffer[y][x].data for x in range(80)) for y in range(24))
            for rank, suit in _DRAWN.findall(_BOWERS.sub("", "\n".join(rows))):
                card = rank.replace("10", "T") + _SUITS[suit]
                yield card, card not in known


def _plays(logged):
    return [move for move in logged.moves if CARD.fullmatch(move)]


def _tricks(view):
    return to_builtins(view.tricks)


@contextmanager
def _tapping(taps):
    run_visitor, poll = at_table.run_visitor, MemoryCall.poll

    def run_in_demo(session, profile, permits, sit):
        def begin(app):
            app.demo = True
            app.change_settings(delay=0.0, name=f"Visitor{len(taps)}")
            taps[-1].screens = app.screens
            sit(app)

        taps.append(Tap(session))
        return run_visitor(session, profile, permits, begin)

    def tapped_link(call, now):
        link, tap = poll(call, now), taps[-1]
        send = link.other.send
        link.other.send = lambda data: (tap.told.extend(data), send(data))
        return link

    with (
        patch.object(at_table, "run_visitor", run_in_demo),
        patch.object(MemoryCall, "poll", tapped_link),
    ):
        yield


async def _listen(client, taps, at):
    early = bytearray()
    while data := await client.stdout.read(65_536):
        early += data
        taps[at].received = early


async def overhear(folder, seed):
    """Returns the game's log and the two taps. In every other game the latecomer gets a seat."""
    mode, rules = TABLES[seed // 2 % len(TABLES)]
    taps, clients, listening = [], [], []
    async with Live(folder, seed) as live:
        live.enter_context(_tapping(taps))
        live.enter_context(quick_experts())
        host = live.host(mode=mode, rules=rules, limits=_UNHURRIED)
        room = host.room

        async def arrive():
            command = ssh_command(folder, host.route.port, "-tt", user=CODE)
            env = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8"}
            clients.append(
                await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=env)
            )
            listening.append(asyncio.create_task(_listen(clients[-1], taps, len(taps))))
            await live.until(lambda: len(room.people) > len(clients))

        try:
            await arrive()
            taps[0].seat, taps[0].seated_from = room.places.index(room.members[1]), 1
            room.start(None, 10**30 + seed).go_on()
            await arrive()
            if seed % 2:
                taps[1].seat, taps[1].seated_from = host.free_seats[0], 2
                host.let_in(room.watchers[0].player.name, taps[1].seat)
            await live.until(
                lambda: live.play(host.me.seat) or all(t.has_seen_the_end for t in taps)
            )
        finally:
            for client in clients:
                client.kill()
                client.stdin.close()
                await client.wait()
            await asyncio.gather(*listening)
    return room.session.log, taps
