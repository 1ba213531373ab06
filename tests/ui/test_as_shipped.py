"""The program as it ships, played by keys: in a pty, or on Windows in a console."""

import json
import re
import time
from contextlib import ExitStack

import pytest

from harness.cuts import final_score
from harness.patience import patience
from harness.program import Program
from tests.support.player import QUESTION, Player
from tests.support.positions import next_key
from tests.support.reading import TableReader

pytestmark = pytest.mark.slow

ONE_ROUND = ("--cards", 7, "--rounds", 1)


@pytest.fixture
def sit_down(tmp_path):
    """Starts the program, sound and all, in a home of that name."""

    def sit_down(name, *words):
        return programs.enter_context(Program(*words, "--delay", 0, home=tmp_path / name))

    with ExitStack() as programs:
        yield sit_down


def play_to_the_end(*programs):
    """Each answers the questions that its own screen asks."""
    players = {Player(program): None for program in programs}
    deadline = time.monotonic() + patience(90)
    while not all(TableReader(program).is_over for program in programs):
        is_alive = all(program.process.poll() is None for program in programs)
        assert is_alive and time.monotonic() < deadline, "\n".join(each.text for each in programs)
        for player, answered in players.items():
            before = player.program.lines
            player.program.pause(0.05)
            table = TableReader(player.program)
            question = (table.prompt, table.cards())
            is_asked = QUESTION.search(table.prompt) and question != answered
            if is_asked and player.program.lines == before and (key := next_key(table)):
                players[player] = question
                player.press(key)


def leave(program):
    program.press("f7")
    program.wait_for("Quit")
    program.press("y")
    assert program.wait_exit() == 0
    program.assert_restored()


def kept_deal(home):
    [path] = home.glob("history/*.json")
    [deal] = json.loads(path.read_bytes())["deals"]
    return deal


def test_a_solitaire_to_the_high_scores(sit_down, tmp_path):
    program = sit_down("Zoë", "solitaire", *ONE_ROUND)
    program.wait_for("Your bid?")
    assert program.mess
    play_to_the_end(program)
    points = int(program.wait_for(lambda: re.search(r"Final score: (\S+)", program.text))[1])
    program.wait_for("Your name")
    program.pause(0.5)
    program.press(*"Zoë", "enter")
    program.wait_for("Play again?")
    leave(program)

    with Program("scores", "--json", home=tmp_path / "Zoë") as scores:
        assert scores.wait_exit() == 0
        [table] = json.loads(scores.raw)["tables"]
    assert [(row["name"], row["points"]) for row in table["scores"]] == [("Zoë", points)]
    assert len(kept_deal(tmp_path / "Zoë")["moves"]) == 1 + 2 * 7


def test_a_hosted_game_between_two_programs(sit_down, tmp_path):
    table = ("versus", *ONE_ROUND, "--start-at", 2, "--bind", "127.0.0.1", "--port", 0)
    ann = sit_down("Ann", "host", *table, "--name", "Ann")
    shown = ann.wait_for(lambda: re.search(r"oneonta (join .*?--code \w{5})", ann.text))
    bob = sit_down("Bob", *shown[1].split(), "--name", "Bob")
    play_to_the_end(ann, bob)
    for program in (ann, bob):
        program.wait_for("Play again?")
    assert final_score(ann.text) == final_score(bob.text) is not None
    leave(ann)
    assert kept_deal(tmp_path / "Ann") == kept_deal(tmp_path / "Bob")
    assert len(kept_deal(tmp_path / "Bob")["moves"]) >= 2 + 2 * 7
