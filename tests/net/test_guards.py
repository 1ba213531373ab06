"""A room with a bad peer asking to come in, or in one of its seats."""

import pytest

from harness.club import Club
from oneonta_tui.net.connection import LONGEST_LINE, SILENCE_SECONDS
from oneonta_tui.net.messages import VERSION

BAD_LINES = [
    b"",
    b"hello",
    b"\xff\xfe\x00",
    b"[" * 3000,
    b'{"t":"say","text":"\\ud800"}',
    b'{"t":"say","text":"' + b"a" * 121 + b'"}',
    b'{"t":"say","text":"a","padding":"' + b"a" * LONGEST_LINE + b'"}',
    b"a" * 40_000,
    b'{"t":"play","n":1e400,"move":"pass"}',
    b'{"t":"play","n":1,"move":"AS"}',
    b'{"t":"play","n":77,"move":"pass"}',
    b'{"t":"ready"}',
    b'{"t":"hello","v":1}',
    b'{"t":"said","name":"Ann","text":"forged"}',
]


@pytest.fixture
def club():
    """A game with a good guest, and a bare link in seat 2 as `club.rogue`."""
    club = Club(target=1)
    club.rogue = club.stranger(name="Rogue")
    return club.start()


def goes_on_without_the_rogue(club):
    assert club.rogue.is_dropped
    club.room.stand_in_for_absent()
    club.finish()
    assert len(club.exchange.links) == 2  # The good guest never had to call again.


def said(party):
    return [line.text for line in party.lines if line.name]


def test_wrong_codes_are_answered_one_a_second_however_many_ask():
    club = Club(guests=0)
    guessers = [club.stranger(code=f"GUESS{number}") for number in range(10)]
    friend = club.join("Bob")
    club.wait(4)
    assert sum(guesser.is_dropped for guesser in guessers) == 5
    assert not friend.rules  # Or a quick answer would mark the right code.
    club.wait(6)
    assert all(each.heard[-1] == {"t": "refused", "why": "code", "v": 1} for each in guessers)
    assert friend.rules


def test_a_code_may_be_typed_in_any_case():
    assert Club(guests=0).join("Bob", code="ace 47").rules


def test_a_token_does_not_wait_behind_guessers(club):
    for _ in range(20):
        club.stranger(code="WRONG")
    assert club.stranger(code="", token=club.rogue.heard[0]["token"]).heard[0]["t"] == "welcome"
    assert club.rogue.heard[-1]["why"] == "replaced"


def test_only_its_own_token_reclaims_a_seat(club):
    token = club.rogue.heard[0]["token"]
    club.rogue.link.close()
    for wrong in ("", token[:-1], token + "0", "é", club.ann.token):
        assert club.stranger(name="Rogue", token=wrong).heard[0]["why"] in ("started", "replaced")
    assert club.room.sitters[2].away


@pytest.mark.parametrize(
    ("hello", "advice"),
    [
        ({"code": "WRONG"}, "Ask the host for the one on their screen"),
        ({"version": VERSION + 1}, "another version of the protocol. Upgrade"),
    ],
)
def test_a_refusal_says_what_to_do(hello, advice):
    assert advice in Club(guests=3).join("Late", **hello).ending


@pytest.mark.parametrize("line", BAD_LINES, ids=range(len(BAD_LINES)))
def test_one_bad_line_is_dropped_and_many_drop_the_link(club, line):
    before = club.state
    club.rogue.link.send(line + b"\n")
    club.rogue.say(t="say", text="still here")
    club.wait(1)
    assert said(club.guests[0]) == ["still here"]
    club.rogue.link.send((line + b"\n") * 30)
    club.wait(2, step=0.05)
    assert club.state is before
    goes_on_without_the_rogue(club)


def test_a_legal_move_out_of_turn_changes_nothing(club):
    before = club.state
    assert before.to_move != 2
    for serial in range(6):
        club.rogue.say(t="play", n=serial, move=before.legal_moves()[0])
    club.settle()
    assert club.state is before


@pytest.mark.parametrize(
    "message", [{"t": "say", "text": "spam"}, {"t": "ping"}, {"t": "demo", "on": True}]
)
def test_a_flood_is_cut_short(club, message):
    for _ in range(200):
        club.rogue.say(**message)
    club.settle()
    assert len(said(club.guests[0])) <= 5
    goes_on_without_the_rogue(club)


def test_chat_is_plain_text(club):
    club.rogue.say(t="say", text="\x1b]0;hi\x07 two\nlines\u202e")
    club.settle()
    assert (
        said(club.guests[0])
        == [each.text for each in club.heard_by_ann if each.name]
        == ["?]0;hi? two lines?"]
    )


def test_a_silent_guest_is_dropped_and_an_idle_one_is_not(club):
    club.wait(SILENCE_SECONDS - 1)
    assert not club.rogue.is_dropped
    club.wait(100)
    goes_on_without_the_rogue(club)


def test_a_guest_who_pings_but_never_reads_is_dropped(club):
    for _ in range(200):
        club.room.chat(club.ann, "x" * 120)
    for _ in range(6):
        assert not club.rogue.is_dropped or club.now > SILENCE_SECONDS
        club.rogue.say(t="ping")
        club.wait(4)
    assert len(club.rogue.link.unread) < 17_000
    goes_on_without_the_rogue(club)


def test_a_silent_crowd_at_the_door_keeps_nobody_out():
    club = Club(guests=0)
    crowd = [club.stranger() for _ in range(50)]
    assert club.join("Bob").rules
    club.wait(10)
    assert all(each.is_dropped for each in crowd)


def test_a_guest_calls_again_when_its_host_goes_silent():
    club = Club(target=1).start()
    club.guests[0].link.cut(silently=True)
    club.wait(SILENCE_SECONDS + 1)
    assert len(club.exchange.links) == 2
    club.finish()


@pytest.mark.parametrize(
    "line", [*BAD_LINES[:8], b'{"t":"welcome","v":1,"token":"other"}'], ids=range(9)
)
def test_a_guest_drops_bad_lines_too(line):
    club = Club(target=1).start()
    (guest,) = club.guests
    guest.link.other.send(line + b"\n")
    club.wait(1)
    assert len(club.exchange.links) == 1
    guest.link.other.send((line + b"\n") * 30)
    club.wait(3, step=0.05)
    assert len(club.exchange.links) == 2
    club.finish()
