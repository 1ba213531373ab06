"""What is kept on disk so that a table can be reopened and rejoined."""

from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
TICKET, GUESTBOOK = ((SAMPLES / f"{name}-1.json").read_text() for name in ("ticket", "guestbook"))
FAULTS = [
    lambda text: text[:40],
    lambda text: text.replace('"format":1', '"format":2'),
    lambda text: text.replace('"address":"127.0.0.1"', '"port":-1'),
    lambda text: text.replace('"127.0.0.1"', '"\\u0000"'),
    lambda text: text.replace('"127.0.0.1"', "7"),
    lambda text: text.replace("ACE47", "A" * 99),
]


def left_unfinished(room):
    """The paths of the guestbook and the ticket."""
    for person in room.table("versus"):
        room.kill(person)
    return (next(room.folder.glob(f"*/{shelf}/*.json")) for shelf in ("hosted", "tickets"))


def continued(room):
    ann = room.run("Ann", "--delay", 0)
    ann.choose("Continue")
    return ann


def rejoined(room):
    bob = room.run("Bob", "--delay", 0)
    bob.choose("Play with friends", "Rejoin your last table")
    return bob


def test_the_samples_of_format_1_still_open(room):
    guestbook, ticket = left_unfinished(room)
    guestbook.write_text(GUESTBOOK)
    ticket.write_text(TICKET)
    continued(room)
    bob = rejoined(room)
    assert bob.view.seat == 1
    assert bob.table.table.seat.unranked
    assert (guestbook.read_text(), ticket.read_text()) == (GUESTBOOK, TICKET)


@pytest.mark.parametrize("spoil", FAULTS)
def test_a_damaged_or_newer_file_is_named_and_left_untouched(room, spoil):
    guestbook, ticket = left_unfinished(room)
    guestbook.write_text(spoil(GUESTBOOK))
    ticket.write_text(spoil(TICKET))
    for person in (continued(room), rejoined(room)):
        assert "damaged" in person.words
        room.kill(person)
    room.kill(room.table("versus")[1])
    assert (guestbook.read_text(), ticket.read_text()) == (spoil(GUESTBOOK), spoil(TICKET))


@pytest.mark.slow
@pytest.mark.parametrize("code", ["ACE47", "OTHER"])
def test_another_table_at_the_same_address_does_not_cost_a_kept_seat(room, code):
    left_unfinished(room)
    ann = room.host("euchre", code=code)
    room.kill(room.join("Bob", code=""))
    room.wait(1)
    bob = room.join("Bob", code=code)
    assert "You are in" in bob.text
    room.kill(bob)
    room.kill(ann)
    continued(room)
    assert room.join("Bob", code="").table


def test_two_windows_do_not_claim_one_seat(room):
    _, bob = room.table("versus")
    assert "Another window has it" in rejoined(room).words
    assert bob.table
