from types import SimpleNamespace

import pytest

from oneonta_tui.net.discovery import NO_MULTICAST
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import MOST_WATCHERS, VERSION
from oneonta_tui.play.players import Player


def test_the_host_sets_the_rules_and_the_seats_and_guests_watch(room):
    ann, bob = room.host("euchre"), room.join("Bob")
    assert "--code ACE47" in ann.text
    ann.press("tab", "7")
    bob.press("3", "right", "enter")
    assert "Winning score 7" in ann.words
    assert "Winning score 7" in bob.words
    ann.click("Seats")
    ann.press("down", "left")
    while ann.app.party.sitters[2].name != "Bob":
        ann.press("left")
    ann.press("enter")
    assert "Bob partner" in ann.words
    assert "Ann partner" in bob.words
    assert ann.find("South")[1] == bob.find("South")[1] > bob.find("Ann partner")[1]


@pytest.mark.parametrize(("keys", "name"), [(["6"], "Cutthroat"), (["4"], "British")])
def test_the_lobby_leads_with_the_presets_and_a_hosted_game_is_continued(room, keys, name):
    ann, bob = room.host("euchre"), room.join("Bob")
    ann.press(*keys)
    assert f"Euchre: {name}" in bob.text
    ann.press("enter")
    for _ in range(6):
        assert ann.answer() or bob.answer()
    before = bob.view
    room.kill(ann)
    room.run("Ann", "--delay", 0).click("Continue")
    room.wait(2)
    assert bob.view == before
    assert not bob.app.party.trouble


def test_the_host_picks_characters(room):
    ann, bob = room.host("euchre"), room.join("Bob")
    before = bob.app.party.sitters[3].character
    ann.press("pageup", "down", "down", "right")
    after = bob.app.party.sitters[3].character
    assert after not in (None, before)
    assert after in bob.text


def test_start_at_waits_for_that_many(room):
    ann, bob = room.host("versus", "--start-at", 3), room.join("Bob")
    assert not ann.table
    assert room.join("Cy").table and ann.table and bob.table


def test_starting_alone_is_confirmed(room):
    ann = room.host("euchre")
    ann.press("enter")
    assert "Nobody has joined" in ann.text
    ann.press("y")
    assert room.join("Bob").view.watching


def test_a_friends_hand_is_never_open_to_the_host(room):
    assert "See opponent's cards" not in room.host("versus").text


def test_a_host_does_not_pass_for_a_character(room):
    room.host("euchre", name="Otis")
    assert [each.name for each in room.join("Bob").app.party.sitters].count("Otis") <= 1


def test_a_missing_or_wrong_code_is_asked_for(room):
    room.host("euchre")
    bob = room.join("Bob", code="")
    bob.type([*"wrong", "enter"])
    assert "That is the wrong code. The table's code" in bob.words
    bob.type([*"ace47", "enter"])
    room.wait(1)
    assert "You are in" in bob.text


def test_without_multicast_an_address_is_asked_for(room, monkeypatch):
    deaf = SimpleNamespace(trouble=NO_MULTICAST, tables=list, close=lambda: None)
    monkeypatch.setattr("oneonta_tui.ui.friends.browsing.Browser", lambda: deaf)
    room.host("euchre")
    bob = room.run("Bob", "join", "--code", "ACE47", "--name", "Bob")
    assert "multicast does not work" in bob.words
    bob.type([*"127.0.0.1", "enter"])
    assert "You are in" in bob.text


def test_a_full_table_says_what_to_do(room):
    room.host("versus")
    room.join("Bob")
    room.people[0].app.party.room.watchers += [Member(Player("Eyes"))] * MOST_WATCHERS
    assert "That table is full. Ask the host for more seats" in room.join("Cy").words


def test_another_version_says_who_must_upgrade(room):
    room.exchange.open()
    bob = room.join("Bob")
    room.exchange.poll(0).send(b'{"t":"refused","why":"version","v":%d}\n' % (VERSION + 1))
    room.settle()
    assert "Upgrade your copy" in bob.words


def test_guests_hear_that_the_table_has_closed(room):
    ann, bob = room.host("euchre"), room.join("Bob")
    ann.press("esc", "y")
    assert "The host has closed the table" in bob.words
    assert not room.exchange.is_open
    assert not [*room.folder.glob("Bob/tickets/*")]


def test_the_title_menu_opens_no_door_until_the_player_hosts(room):
    ann = room.run("Ann")
    ann.choose("Play with friends")
    assert not room.exchange.is_open
    ann.choose("Host Euchre")
    ann.type([*"Ann", "enter"])
    assert room.exchange.is_open
    assert "oneonta join" in ann.text


def test_a_cable_is_under_other_links_and_needs_no_code(room):
    ann, bob = room.run("Ann"), room.run("Bob")
    for person, role in ((ann, "Host Euchre"), (bob, "Join their table")):
        person.choose("Play with friends", "Other links", "Null-modem cable")
        person.type([*"COM3", "enter"])
        person.choose("2,400 baud", role)
        person.type([*person.name, "enter"])
    assert "oneonta join --serial DEVICE --baud 2400" in ann.text
    assert "You are in" in bob.text


def test_a_number_in_the_phone_directory_is_dialled(room):
    room.exchange.open()
    bob = room.run("Bob")
    bob.choose("Play with friends", "Other links", "Modem: dial a friend")
    bob.type([*"COM3", "enter", "a", *"Ann", "enter", *"555-0100", "enter"])
    bob.choose("  Ann", "The usual", "Join their table")
    bob.type([*"Bob", "enter"])
    assert (bob.app.party.route.modem, bob.app.party.route.dial) == ("COM3", "555-0100")
