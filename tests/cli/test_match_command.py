import json
import sys

import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.play import match
from oneonta_tui.play.records import decode


def run(capsys, line):
    status = main(["match", *line.split()])
    return status, *capsys.readouterr()


def test_json_and_records_tell_the_same_story(capsys, folder):
    line = "versus --levels Intermediate,beginner --games 4 --seed 1 --cards 7 --json --records m"
    status, out, err = run(capsys, line)
    assert (status, err) == (0, "")
    result, lines = json.loads(out), (folder / "m").read_text().splitlines()
    assert (result["games"], result["sets"], len(lines)) == (4, 2, 4)
    ends = [decode(each).log.state for each in lines]
    seats = [json.loads(each)["levels"].index("beginner") for each in lines]
    assert seats == [1, 0, 1, 0]
    assert all(end.winners and end.rules.cards == 7 for end in ends)
    points = sum(end.points[seat] for end, seat in zip(ends, seats, strict=True))
    assert result["players"][1]["points"]["mean"] == pytest.approx(points / result["deals"])
    assert run(capsys, line)[1] == out


@pytest.mark.parametrize("players", range(2, 8))
def test_levels_are_repeated_round_any_table(capsys, players):
    line = f"versus --players {players} --levels beginner,intermediate --rounds 1 --games 1 --json"
    status, out, err = run(capsys, f"{line} --seed 1")
    levels = [player["level"] for player in json.loads(out)["players"]]
    assert (status, levels) == (0, (["beginner", "intermediate"] * 4)[:players])
    assert "luck does not cancel" in err


@pytest.mark.parametrize("game", ["solitaire --exposed", "versus"])
def test_the_table_for_people(capsys, game):
    status, out, _ = run(capsys, f"{game} --levels beginner --seed 7")
    assert status == 0
    assert all(words in out for words in ("seed 7", "beginner", "Points per deal", "95%"))


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("", 2, "match needs a GAME: solitaire"),
        ("chess", 2, "not 'chess'"),
        ("versus solitaire", 2, "takes one GAME"),
        ("versus --levels expert,god", 2, "not 'god'"),
        ("solitaire --levels expert,beginner", 2, "names 2 for 1 player"),
        ("versus --games 0", 2, "from 1 to 1,000,000"),
        ("versus --players 1", 2, "players must be a whole number from 2 to 7"),
        ("versus --players 7 --cards 9", 2, "at most 7 cards"),
        ("solitaire --players 2", 2, "always played with players set to 1"),
        ("versus --deck 32", 2, "--deck is not an option of versus"),
        ("versus --records=", 2, "needs the name of a file"),
        ("versus --records no/such", 1, "no/such: it cannot be written"),
    ],
)
def test_a_mistake_is_named(capsys, line, status, message):
    found, out, err = run(capsys, line)
    assert (found, out) == (status, "")
    assert message in err


def test_ctrl_c_keeps_the_finished_games(capsys, folder, monkeypatch):
    play_game, begun = match.play_game, []

    def interrupted(*game):
        begun.append(game)
        if len(begun) == 3:
            raise KeyboardInterrupt
        return play_game(*game)

    monkeypatch.setattr(match, "play_game", interrupted)
    status, out, err = run(capsys, "versus --seed 1 --json --records m")
    assert (status, err) == (130, "oneonta: stopped after 2 of 20 games\n")
    assert json.loads(out)["interrupted"]
    assert len((folder / "m").read_text().splitlines()) == 2


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/2" in run(capsys, "solitaire --games 2 --seed 1")[2]
