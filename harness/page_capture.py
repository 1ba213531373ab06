"""One game with two browsers, a player and a latecomer: every screen that they get.

Each is searched for cards, however they are spelt, and those are held against the true deals.
"""

import asyncio
import json
import re
from collections import defaultdict
from contextlib import contextmanager
from math import inf
from random import Random
from unittest.mock import patch

from harness.club import CODE
from harness.eavesdrop import CARD
from harness.live import Live
from harness.socket_page import SocketPage, parts_of
from harness.stand_in import quick_experts
from oneonta_tui.frontends.web.at_table import AtTable
from oneonta_tui.frontends.web.hosting import answer_web
from oneonta_tui.frontends.web.limits import WebLimits
from oneonta_tui.frontends.web.presenter import Presenter

_SHORT = {"target": 3}
TABLES = (
    ("euchre", _SHORT),
    ("versus", {"players": 3, "cards": 7, "rounds": 2}),
    ("euchre", {**_SHORT, "joker": True, "defend_alone": "always", "partners_best": True}),
    ("versus", {"players": 5, "cards": 7, "rounds": 2, "null_cap": 3}),
    ("euchre", {**_SHORT, "going_under": True, "farmers_hand": True, "ace_no_face": "any_aces"}),
    ("versus", {"players": 7, "cards": 7, "rounds": 2}),
    ("euchre", {**_SHORT, "players": 3, "deck": 32, "no_trump": "high_low", "all_pass": "stick"}),
    ("versus", {"players": 4, "cards": 8, "rounds": 2, "doubling": False}),
)
_SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))
_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = dict(zip(_NAMES.split(), "23456789TJQKA", strict=True))
_DRAWN = re.compile(r"(?<![\w-])(10|[AKQJ2-9])([♠♥♦♣])")
_SPOKEN = re.compile(rf"\b({'|'.join(_RANKS)}) of (spade|heart|diamond|club)s", re.IGNORECASE)
_LOOKS = ("Last trick", "Score", "Review", "Chat")
_UNHURRIED = WebLimits(wire_rate=10**9)


def cards_in(value):
    text = json.dumps(value, ensure_ascii=False)
    faces = (each for each in parts_of(value) if each.get("suit") in _SUITS)
    for rank, suit in (*_DRAWN.findall(text), *((each["rank"], each["suit"]) for each in faces)):
        yield rank.replace("10", "T") + _SUITS[suit]
    for rank, suit in _SPOKEN.findall(text):
        yield _RANKS[rank.lower()] + suit[0].upper()
    yield from CARD.findall(text)  # As in an id, or as a joker's ink.


class Capture:
    """One browser."""

    def __init__(self, page):
        self.page, self.screens = page, []
        self.positions = []  # For each screen: the view on show, and the true moves of its deal.
        self.seat, self.seated_from = None, inf  # The number of their first deal.
        page.on_screen = self.screens.append

    def shown_cards(self, log):
        """Each card in each screen, with whether it was early."""
        heard, known, states = 0, set(), [_states(deal) for deal in log.deals]
        number = 1
        for screen, (view, moves) in zip(self.screens, self.positions, strict=False):
            rest = {key: screen[key] for key in screen.keys() - {"keep", "code", "spoken"}}
            lines = [line for line in screen.get("spoken", ()) if line[0] > heard]
            heard = max((line[0] for line in lines), default=heard)
            missed = set()  # What was played since the last screen, in deals now over.
            if view:
                for over in states[number - 1 : view.number - 1]:
                    missed |= {*_played(over[-1]), log.deals[over[-1].number - 1].deal.turned}
                number = view.number
                known = self._may_know(log, states[number - 1][: moves + 1], view)
            if view and rest.get("sheet", {}).get("title", "").startswith("Review"):
                # Only a deal that is over has one, and a player is then told its hands.
                reviewed = states[number - 1 - (view.scored is None)]
                held = {card for state in reviewed for hand in state.hands for card in hand}
                is_due = self.seated_from <= reviewed[0].number <= number
                # The coach's sentences name cards that might have been out, dealt or not.
                shown = [each for each in rest.pop("sheet")["blocks"] if each["type"] != "text"]
                yield from ((card, not (is_due and card in held)) for card in cards_in(shown))
            yield from ((card, card not in known) for card in cards_in(rest))
            yield from ((card, card not in known | missed) for card in cards_in(lines))

    def _may_know(self, log, states, view):
        played = len(view.trick) + sum(len(trick.plays) for trick in view.tricks)
        so_far = [state for state in states if len(_played(state)) <= played]
        known = {log.deals[view.number - 1].deal.turned, *_played(so_far[-1])}
        if view.number >= self.seated_from:
            known |= {card for state in so_far for card in state.hands[self.seat]}
        return known


def _states(deal):
    return [*(state for state, _ in deal.steps()), deal.latest]


def _played(state):
    return [play.card for trick in state.tricks for play in trick.plays] + [
        play.card for play in state.trick
    ]


@contextmanager
def _noting_positions(room, positions):
    """`positions` gets one for each screen that is sent, under the browser's name."""
    show, run, on_show = AtTable.show, Presenter.run, {}

    def noted_show(place, offers):
        on_show[place.presenter] = place.moment.view
        return show(place, offers)

    def noted_run(presenter, send):
        def noted_send(screen):
            view = on_show.get(presenter)
            moves = view and len(room.session.log.deals[view.number - 1].moves)
            positions[presenter.kept["name"]].append((view, moves))
            return send(screen)

        return run(presenter, noted_send)

    with patch.object(AtTable, "show", noted_show), patch.object(Presenter, "run", noted_run):
        yield


async def _play_and_look(page, luck):
    await page.sees(lambda: page.felt)
    while not page.is_game_over:
        await page.sees(lambda: page.moves or page.is_game_over)
        if luck.random() < (0.5 if page.offers("Review") else 0.15):
            await _look(page, luck)
        await page.move(luck.choice)
    await _look(page, luck)


async def _look(page, luck):
    looks = page.offers("Review") or [each for each in page.offers() if each in _LOOKS]
    await page.send(luck.choice(looks))
    await page.sees(lambda: "sheet" in page.screen and "is weighing" not in page.text)
    await page.tap("Close")
    await page.sees(lambda: "sheet" not in page.screen)


async def capture(folder, seed, plant=lambda room: None):
    """Returns the game's log and two captures. In every other game the latecomer gets a seat.

    `plant` is given the room before anyone comes.
    """
    mode, rules = TABLES[seed // 2 % len(TABLES)]
    captures, playing, positions = [], [], defaultdict(list)
    async with Live(folder, seed) as live:
        live.enter_context(quick_experts())
        host = live.host(mode=mode, rules=rules)
        answer_web(host, _UNHURRIED)
        room = host.room
        live.enter_context(_noting_positions(room, positions))
        plant(room)

        async def attend(page):
            async with page:
                await _play_and_look(page, Random(f"{seed} {page.kept['name']}"))

        async def arrive(name):
            page = SocketPage(host.route.port, CODE, name=name, code=CODE)
            captures.append(Capture(page))
            captures[-1].positions = positions[name]
            playing.append(asyncio.create_task(attend(page)))
            await live.until(lambda: len(room.people) > len(captures))
            return captures[-1]

        try:
            player = await arrive("Player")
            player.seat, player.seated_from = room.places.index(room.members[1]), 1
            room.start(None, 10**30 + seed).go_on()
            latecomer = await arrive("Latecomer")
            if seed % 2:
                latecomer.seat, latecomer.seated_from = host.free_seats[0], 2
                host.let_in("Latecomer", latecomer.seat)
            await live.until(lambda: live.play(host.me.seat) or all(t.done() for t in playing))
            await asyncio.gather(*playing)
        finally:
            for task in playing:
                task.cancel()
            await asyncio.wait(playing)
    return room.session.log, captures
