import pytest

from harness.memory_links import MemoryLink
from harness.room import Room


@pytest.mark.parametrize("is_encrypted", [True, False])
def test_both_screens_mark_a_plain_link_all_through_a_game(tmp_path, monkeypatch, is_encrypted):
    monkeypatch.setattr(MemoryLink, "is_encrypted", is_encrypted)
    with Room(tmp_path) as room:
        people = room.table("euchre", "--target", 1)
        for go_on in (lambda: None, room.finish):
            go_on()
            room.wait(10, step=2)
            marks = ["not encrypted" in each.text.splitlines()[0].lower() for each in people]
            assert marks == [not is_encrypted] * 2
