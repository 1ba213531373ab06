"""A room over a whole evening: watchers, latecomers, seat codes, and an owner on a link."""

import json
import re

import pytest
from msgspec.structs import replace

from harness.club import THROW_INS, Club, messages_in
from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import view_for
from oneonta_tui.cards.plausibility import is_possible
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.net.messages import MOST_WATCHERS, LetIn, Remove, StandIn, Start
from oneonta_tui.net.owner import carry_out
from oneonta_tui.table.refusals import RefusedError

CARD = re.compile(r"\b(?:[AKQJT2-9][SHDC]|[LS]J)\b")
TABLES = [
    {"target": 2},
    {"target": 2, "throw_in": "after_trump", **THROW_INS},
    {"target": 2, "teams": False, "deck": 32},
    {"target": 2, "players": 3},
    {"target": 4, "joker": True, "partners_best": True, "defend_alone": "always"},
    {"target": 4, "going_under": True, "partners_best": True},
    {"game": "oneonta", "players": 2, "cards": 7, "rounds": 2},
    {"game": "oneonta", "players": 5, "cards": 7, "rounds": 1},
]


def early_cards(club, messages):
    """Those named before they were turned up or played, and before their deal was over."""
    deals, number, played = club.room.session.log.deals, 1, 0
    for message in messages:
        if message.get("dealt"):
            number, played = number + 1, 0
        logged = deals[number - 1]
        plays = [move for move in logged.moves if CARD.fullmatch(move)]
        played += bool(CARD.fullmatch(message.get("move", "")))
        if message["t"] == "finished":
            assert played == len(plays)
        elif message["t"] != "welcome":
            text = re.sub(r'"promoted": \[.*?\]', "", json.dumps(message))
            assert "keep" not in text
            yield from {*CARD.findall(text)} - {logged.deal.turned, *plays[:played]}


def watched(seed, **table):
    club = Club(seed=seed, **table)
    watcher = club.join("Eyes", watch=True)
    return club.start().finish(), messages_in(watcher.link.received)


def test_the_rules_are_repeated_only_to_a_client_of_the_release():
    club = Club(target=7)
    old = club.stranger(name="Old")
    club.start()

    def targets(messages):
        tables = [each.get("view", each) for each in messages if each["t"] in ("table", "show")]
        return [each.get("rules", {}).get("target") for each in tables]

    assert targets(old.heard) == [7, 7, 7]
    assert targets(messages_in(club.guests[0].link.received)) == [7, None, None, None]
    assert club.guests[0].view.rules.target == 7


@pytest.mark.slow
def test_a_watcher_gets_no_card_early_in_104_games():
    moves = set()
    for seed in range(13 * len(TABLES)):
        club, messages = watched(seed, **TABLES[seed % len(TABLES)])
        assert not [*early_cards(club, messages)]
        moves |= {message.get("move") for message in messages}
    assert {"discard", "give", "under"} <= moves


def test_an_early_card_would_be_noticed():
    club, messages = watched(0, target=1)
    card = club.room.session.log.deals[0].deal.hands[0][0]
    assert [*early_cards(club, [{"t": "step", "set": {"gift": card}}, *messages])] == [card]


@pytest.mark.parametrize("game", ["euchre", "oneonta"])
def test_a_watchers_view_with_a_hand_in_it_is_impossible(game):
    club = Club(game, players=3).start()
    view = view_for(club.state, None)
    assert is_possible(view, club.room.rules)
    assert not is_possible(replace(view, hands=club.state.view(0).hands), club.room.rules)


def test_watchers_are_bounded_and_can_chat():
    club = Club().start()
    *watchers, extra = [club.join("Eyes") for _ in range(MOST_WATCHERS + 1)]
    assert "full" in extra.ending
    watchers[1].say("hello")
    assert club.settle().heard_by_ann[-1].name == "Eyes2"


@pytest.mark.parametrize("table", [{"target": 5}, {"game": "oneonta", "players": 4, "rounds": 2}])
def test_a_latecomer_plays_from_the_next_deal_once_let_in(table):
    club = Club(**table).start()
    late = club.join("Late")
    carry_out(club.room, LetIn("Late", 1))  # A person's seat is not to be had.
    assert club.settle().room.watchers[0].promised is None
    carry_out(club.room, LetIn("Late", 3))
    club.play_until(lambda: late.own_seat == 3)
    assert (late.view.number, len(late.view.tricks), late.view.watching) == (2, 0, False)
    club.finish()
    assert late.seat.record().players[3].name == "Late"
    assert late.seat.unranked


def test_a_seat_code_takes_the_seat_from_a_link_that_hangs_and_keeps_it():
    club = Club().start()
    frozen = club.guests.pop()
    moved = club.join("Other", code=frozen.seat_code.lower().replace("-", " "))
    assert (moved.own_seat, moved.own_name, moved.seat_code) == (1, "Guest0", frozen.seat_code)
    assert club.stranger(token=frozen.hello.token).heard[0]["why"] == "replaced"
    club.finish()


def lock(club, guest):
    """As a phone does: the link ends, and all but the token is forgotten."""
    club.guests.remove(guest)
    guest.close()
    club.settle()
    return lambda: club.join("", token=guest.hello.token)


def test_the_seat_that_was_left_in_the_lobby_is_given_back():
    club = Club(target=5)
    club.room.place(3, club.room.named("Guest0"))
    back = lock(club, club.guests[0])()
    assert back.own_seat == 3
    unlock = lock(club, back)
    club.start()
    back, late = unlock(), club.join("Late")
    club.play_until(lambda: back.view.number == 2)
    assert (back.own_seat, late.own_seat) == (3, None)


def test_coming_back_to_the_lobby_moves_nobody_else():
    club = Club(guests=2)
    club.room.place(3, club.room.named("Guest1"))
    club.room.place(2, chosen := [*CHARACTERS][-1])
    club.room.place(2, club.room.named("Guest0"))
    unlocks = [lock(club, guest) for guest in [*club.guests]]
    for unlock in reversed(unlocks):
        unlock()
    assert [each.name for each in club.room.sitters] == ["Ann", chosen, "Guest0", "Guest1"]


def test_a_newcomer_takes_a_kept_seat_only_if_there_is_no_other():
    club = Club()
    lock(club, club.guests[0])
    assert [club.join(name).own_seat for name in ("Cy", "Di", "Ed")] == [2, 3, 1]


def test_whoever_comes_back_is_told_the_chat_since_they_first_came():
    def chat(lines):
        return [each.text for each in lines if each.name]

    club = Club().start()
    club.room.chat(club.ann, "before")
    phone, steady = club.join("Phone"), club.guests[0]
    club.room.chat(club.ann, "heard")
    unlock = lock(club, phone)
    steady.service(club.now)
    steady.link.cut()
    club.settle().room.chat(club.ann, "missed")
    club.wait(1)
    phone = unlock()
    assert (chat(phone.lines), chat(phone.unread)) == (["heard", "missed"], ["missed"])
    assert chat(steady.lines) == ["before", "heard", "missed"]


def test_five_people_take_turns_at_four_seats_but_only_in_the_lobby():
    club = Club(guests=5, is_hosted=False, target=1)
    owner, second, *_, fifth = club.guests
    assert (owner.next_in_line, second.next_in_line) == ("", "Guest4")
    for guest in (owner, second):
        guest.want_seat(False)
    club.settle()
    assert (owner.own_seat, second.own_seat, fifth.own_seat) == (0, None, 1)
    second.want_seat(True)
    owner.request(Start())
    club.settle()
    fifth.want_seat(False)
    assert (club.settle().guests[-1].own_seat, fifth.next_in_line) == (1, "")


def test_a_wrong_seat_code_makes_the_next_guess_wait():
    club = Club()
    assert club.stranger(code="AAAA-AAAA").heard[0]["why"] == "code"
    assert not club.stranger(code=club.guests[0].seat_code).heard


def test_whoever_is_removed_stays_out_and_the_game_goes_on():
    club = Club(target=2).start()
    gone = club.guests[0]
    carry_out(club.room, Remove("Guest0"))
    assert "removed you" in club.settle().guests.pop().ending
    for hello in ({"code": gone.seat_code}, {"token": gone.hello.token}, {"name": "guest0"}):
        assert club.stranger(**hello).heard[0]["why"] == "removed"
    assert club.finish().room.session.players[1].character


def test_a_room_with_no_host_plays_an_evening_for_its_owner():
    club = Club(guests=2, is_hosted=False)
    first, second = club.guests
    with pytest.raises(RefusedError, match="Only the host"):
        second.request(Start())
    second._send(Start())
    assert not club.settle().room.session
    Lobby(first).choose("target", 5)
    Lobby(first).choose("seat2", "Guest1")
    for games in (1, 2):
        first.request(Start())
        club.settle().finish()
        assert (second.own_seat, second.rules.target, second.tally.games) == (2, 5, games)
        first.go_to_lobby()
        assert not club.settle().guests[1].seat
    assert sum(row.won for row in second.tally.rows) == 4


def test_the_table_passes_on_when_its_owner_goes():
    club = Club(guests=2, is_hosted=False, target=2)
    club.guests[0].request(Start())
    club.settle().guests.pop(0).close()
    (heir,) = club.settle().guests
    heir.request(StandIn())
    club.finish()
    heir.go_to_lobby()
    assert (club.settle().guests[0].own_seat, heir.is_owner) == (0, True)


def test_an_owner_cannot_ask_for_open_hands():
    club = Club("oneonta", guests=2, is_hosted=False, players=2)
    rules = club.room.rules
    Lobby(club.guests[0]).adopt(replace(rules, open_hands=True))
    assert club.settle().room.rules == rules


def test_people_get_different_faces():
    faces = [each.face for each in Club(guests=3).room.sitters[1:]]
    assert len({"fringe", *faces}) == 4
