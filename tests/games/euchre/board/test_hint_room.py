import pytest

from harness.desk import Desk
from oneonta_tui.games.euchre.board import places
from oneonta_tui.ui.table_screen.hints import Hints

LONGEST = ("Lead the A♥: it is a sure trick, with no opponent able to beat it. " * 4)[:207] + "END"


@pytest.mark.parametrize("window", [(80, 24), (80, 70), (100, 30), (140, 40), (240, 24), (240, 70)])
def test_the_longest_hint_is_whole_and_covers_no_card_or_seat(window, monkeypatch):
    monkeypatch.setattr(Hints, "text", LONGEST)
    desk = Desk("euchre", "--seed", 11, "--all-pass", "stick", "--delay", 0)
    desk.resize(*window)
    desk.settle()
    desk.press("h")
    assert "END" in desk.text and "best" in desk.text
    assert all(word in desk.text for word in ("DEALER", "MAKER", "East", "West", "South"))
    at = places.of(desk.shell.screen.scene())
    (left, top), right = at.hand, at.hand[0] + 5 * at.pitch
    rows = desk.lines[top : top + at.size.card_height]
    assert all(row[left:right].count("▐") == 5 for row in rows), desk.text
