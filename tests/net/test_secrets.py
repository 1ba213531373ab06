"""All that a guest receives, held against what it may know."""

import json
import re

import pytest

from harness.club import THROW_INS, Club, messages_in
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.play.log import Log

CARD = re.compile(r"\b(?:[AKQJT2-9][SHDC]|[LS]J)\b")
TABLES = [
    {"target": 2},
    {"target": 2, "deck": 32, "teams": False},
    {"target": 2, **THROW_INS},
    {"target": 2, "throw_in": "after_trump", **THROW_INS},
    {"game": "oneonta", "players": 3, "cards": 7, "rounds": 2},
]


def leaks(club, lines):
    """Cards that came before their time. The time is read from the messages and the true log."""
    (guest,) = club.guests
    deals, number, played = club.room.session.log.deals, 1, 0
    for message in lines:
        number += bool(message.get("dealt"))
        played = 0 if message.get("dealt") else played
        logged = deals[number - 1]
        plays = [move for move in logged.moves if CARD.fullmatch(move)]
        played += bool(CARD.fullmatch(message.get("move", "")))
        known = {*logged.deal.hands[guest.number], logged.deal.turned, *plays[:played]}
        if message["t"] == "finished":
            assert played == len(plays)
            assert message["hands"] == [" ".join(hand) for hand in logged.deal.hands]
            assert "keep" not in message["moves"]
            assert ("seed" in message) == (number == len(deals))
            continue
        if "keep" in json.dumps(message):
            assert club.room.rules.throw_in_claim(logged.deal.hands[guest.number])
        if message.get("timed"):
            told = message.get("view") or message.get("set", {})
            assert told.get("to_move") in (None, guest.number)
        # The jokers and the bowers are named as ranks, wherever they lie.
        text = re.sub(r'"promoted": \[.*?\]', "", json.dumps(message))
        yield from {*CARD.findall(text)} - known


@pytest.mark.parametrize("table", TABLES)
def test_no_card_comes_early_and_no_offer_shows_in_100_games(table):
    for seed in range(20):
        club = Club(seed=10**30 + seed, **table).start().finish()
        data = club.guests[0].link.received
        assert not [*leaks(club, messages_in(data))]
        assert data.count(str(club.seed).encode()) == 1


def test_an_early_card_would_be_seen():
    club = Club(target=1).start().finish()
    card = club.room.session.log.deals[0].deal.hands[0][0]
    lines = [{"t": "step", "set": {"discard": card}}, *messages_in(club.guests[0].link.received)]
    assert [*leaks(club, lines)] == [card]


def heard_in_window(moment, hands, dealer):
    """What seat 1 receives and when, until the window has closed. Whoever is asked keeps."""
    club = Club(guests=3, throw_in=moment, **THROW_INS)
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), "KH")
    link, session = (
        club.guests[0].link,
        club.room.start(Log(EUCHRE, club.room.rules, dealer, deal), 1),
    )
    session.id = "abc"
    seats = [club.ann.seat, *(guest.seat for guest in club.settle().guests)]
    choosers = [club.chooser, *(guest.chooser for guest in club.guests)]
    heard, asked = [], []
    for _ in range(16):
        for chooser, seat in zip(choosers, seats, strict=True):
            update = chooser.look(seat)
            if "keep" in update.view.legal:
                asked.append(update.view.seat)
                seat.submit("keep", update.serial)
            elif "order" in update.view.legal:
                seat.submit("order", update.serial)
        club.wait(0.5)
        heard.append(bytes(link.received).partition(b"\n")[2])  # The welcome has a random token.
    return heard, asked


@pytest.mark.parametrize("dealer", range(4))
@pytest.mark.parametrize("moment", ["before_bidding", "after_trump"])
def test_a_guest_hears_the_same_whoever_is_offered_a_throw_in(moment, dealer):
    own = "JS JC JD JH QH"
    nobody = ["KS 9S TS 9D AS", own, "KC TD 9C TC AC", "KD 9H TH AD AH"]
    some = ["9S TS 9D TD 9C", own, "KC KS KD AS AC", "TC 9H TH AD AH"]
    (quiet, unasked), (busy, asked) = (heard_in_window(moment, h, dealer) for h in (nobody, some))
    assert (unasked, sorted(asked)) == ([], [0, 3])
    assert b'"timed":true' in quiet[-1]
    assert quiet == busy
