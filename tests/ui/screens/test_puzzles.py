import re
import signal

import pytest

from harness.desk import Desk
from oneonta_tui.cards.deck import card_in
from oneonta_tui.cli.main import main
from oneonta_tui.coach.puzzles import shipped
from oneonta_tui.play.records import encode
from oneonta_tui.play.session import NewGame
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.training.trainer import Trainer
from oneonta_tui.ui.table_screen.scene import Slot
from tests.support.training import make_move, some_mistakes, wrong_move
from tests.table.person import Person


def train(*args):
    desk = Desk("train", *args)
    desk.settle()
    return desk, desk.shell.screen.trainer


def shows(desk, text):
    return all(word in desk.text for word in text.split())


@pytest.mark.parametrize("mode", MODES)
def test_a_miss_gets_its_reason_show_me_and_another_try(mode):
    desk, trainer = train("--game", mode)
    drill, wrong = trainer.drill, wrong_move(trainer.drill)
    assert "Find the best move" in desk.text and drill.source.theme not in desk.text
    desk.press("enter")
    assert not trainer.outcome
    make_move(desk, wrong)
    assert re.search(r"Rating \d+ \(-\d+\)", desk.text) and drill.source.theme in desk.text
    assert shows(desk, drill.reason(wrong)) and desk.heard()[-1] == "bid_missed"
    desk.click("Show me")
    assert desk.shell.screen.heading == "Show me"
    desk.press("esc", "a")
    make_move(desk, drill.answer[0])
    assert "Right!" in desk.text and "Only a first try" in desk.text
    assert shows(desk, drill.reason(drill.answer[0]))
    desk.press("enter")
    assert trainer.drill is not drill and "Streak 0" in desk.text


def test_a_click_on_a_card_answers_and_after_a_miss_tries_again():
    desk = Desk("--no-intro")
    desk.app.profile.mistakes.add([m for m in some_mistakes() if card_in(m.played)][:1])
    desk, trainer = train()
    assert "From a game of yours" in desk.text
    cells = [(x, y) for y in range(25) for x in range(80)]
    for move, told in (
        (wrong_move(trainer.drill), "few minutes"),
        (trainer.drill.answer[0], "Right!"),
    ):
        slot = Slot(0, desk.shell.screen.scene().slots[0].index(move))
        desk.click(next(cell for cell in cells if desk.canvas.action_at(*cell) == slot))
        assert told in desk.text


def test_what_has_happened_is_at_hand_and_another_game_is_a_key_away():
    desk, _ = train()
    desk.press("g")
    desk.click("Euchre")
    drill = desk.shell.screen.trainer.drill
    desk.press("i")
    assert len(drill.bidding) > (len(drill.view.bids) > 0) and shows(desk, " ".join(drill.bidding))
    desk.press("esc", "t")
    assert "won 0" in desk.text
    desk.press("esc", "esc")
    assert "Options" in desk.text


def test_an_unknown_theme_is_refused_with_those_that_there_are(capsys):
    theme = train("--game", "euchre")[1].drill.source.theme
    assert train("--theme", theme.upper())[1].drill.source.theme == theme
    assert main(["train", "--theme", "luck"]) == 2
    assert theme in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.needs("signals")
def test_a_kill_at_the_sight_of_a_miss_does_not_undo_it(start, tmp_path):
    drill = Trainer(Profile(tmp_path), Tasks(), MODES["solitaire"]).drill
    desk, keys = train("--game", "solitaire")[0], []
    desk.press = keys.append
    make_move(desk, wrong_move(drill))
    program = start("train", "--game", "solitaire")
    program.wait_for("Find the best move")
    for key in keys:
        program.press(key)
    program.wait_for("Not the best")
    program.signal(signal.SIGKILL)
    assert [each.solved for each in Profile(tmp_path).training.form("solitaire").tries] == [False]


def test_mistakes_in_a_history_that_was_never_reviewed_turn_up_while_training(tmp_path):
    mode, person = MODES["solitaire"], Person(tmp_path / "elsewhere")
    table = person.open(NewGame(mode.game, mode.rules({"cards": 7, "rounds": 2}), 1))
    record = encode(person.play(table).session.record())
    Profile.of_this_user().games.put(Folder.FINISHED, table.game_id, record)
    desk, trainer = train()
    for _ in range(3):
        make_move(desk, trainer.drill.answer[0]).press("enter")
    assert "From a game of yours" in desk.text
    assert trainer.drill.source.id in {each.id for each in person.profile.mistakes.all()}


def test_a_puzzle_under_a_house_rule_says_so_before_it_is_answered():
    desk, trainer = train("--game", "euchre", "--theme", "defend alone")
    assert not trainer.outcome
    assert shows(desk, "House rule: Defending alone (always). scores 4 for a euchre.")


def test_the_note_of_a_house_rule_leaves_the_dealer_in_sight(monkeypatch):
    puzzles = [each for each in shipped(MODES["euchre"]) if each.id == "e-0345"]
    monkeypatch.setattr("oneonta_tui.table.training.trainer.shipped", lambda mode: puzzles)
    desk, _ = train("--game", "euchre")
    assert "House rule" in desk.text and "DEALER" in desk.text
