import pytest

from harness.desk import Desk
from harness.monkey import CHALLENGE
from harness.stand_in import quick_experts
from oneonta_tui.cli.main import main
from oneonta_tui.play.challenge.code import decode, encode
from oneonta_tui.ui.events import Paste
from tests.support.kept_games import begun, from_title, play, session_of

CODE = encode(CHALLENGE)


@pytest.mark.slow
def test_the_euchre_daily_is_set_beside_the_expert_and_shared():
    with quick_experts():
        desk = from_title("Daily deal")
        desk.press("2")
        desk.settle()
        desk.press("f2")
        desk.wait_for("A dead heat.")
    lines = desk.app.farewell.splitlines()
    points = session_of(desk).log.state.points
    margin = points[0] - points[1]
    assert lines[0].startswith("Oneonta daily euchre 2")
    assert lines[1:] == [f"Score {margin}, expert {margin}", " ".join(["[=]"] * 8), lines[3]]
    assert lines[3] == "Streak: 1 day (with help)" and all(line in desk.text for line in lines)
    calendar = begun("daily", "euchre")
    assert all(line in calendar.text for line in lines)
    calendar.press("tab")
    assert "Not played." in calendar.text


def test_a_mistyped_code_can_be_mended_and_each_deal_is_compared():
    desk = from_title("Play with friends", "Take up a challenge")
    desk.send(Paste(f"oneonta challenge\n{CODE[:-1].lower()}"))
    desk.press("enter")
    assert "cut short" in desk.text
    desk.press("enter", CODE[-1], "enter")
    desk.settle()
    play(desk, 8)
    first = session_of(desk).log.state.points[0]
    assert f"On these cards: you {first:+}, friend +3." in desk.text
    play(desk, 9)
    desk.press("c")
    assert decode(desk.app.to_copy).cards == CHALLENGE.cards
    assert desk.app.to_copy in desk.text and "Friend   +3  -1     +2" in desk.text
    assert "Play them again" in Desk("challenge", *CODE.split("-")).text


def test_a_bad_code_on_the_command_line_is_told_why(capsys):
    assert main(["challenge", CODE[:-2]]) == 2
    assert "that code is cut short" in capsys.readouterr().err
