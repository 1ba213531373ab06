"""Whole games by keys, on screen and in plain mode, under rules drawn at random."""

import json
import random
import re

import pytest

from harness.desk import Desk
from oneonta_tui.games.euchre import GAME
from oneonta_tui.play import dealing
from tests.frontends.plain.listener import talk
from tests.games.euchre.test_house_rules import any_rules
from tests.support.euchre import write_hand
from tests.support.wandering import random_deal

WINDOWS = [(80, 24), (100, 31), (120, 36), (160, 50), (90, 60), (240, 70)]
LOOKS = [(), ("M",), ("--ascii",)]
SEEDS = range(6)


def write_game(path, chosen, dealer, deal, moves=()):
    write_hand(path, moves, dealer, deal.hands, deal.turned, deal.kitty)
    path.write_text(json.dumps({**json.loads(path.read_text()), "rules": chosen}))
    return path


def short_game(path, seed):
    chosen = {**any_rules(seed), "target": 2, "hands": seed % 3}
    return write_game(path, chosen, 0, dealing.deal(seed, 1, GAME.make_rules(chosen), 0))


@pytest.mark.parametrize("seed", SEEDS)
def test_on_screen(tmp_path, seed):
    luck = random.Random(seed)
    desk = Desk("open", short_game(tmp_path / "game.json", seed), "--delay", 0, *LOOKS[seed % 3])
    desk.resize(*WINDOWS[seed % len(WINDOWS)])
    desk.set(unseen=bool(seed % 2))
    for _ in range(400):
        desk.settle()
        question = desk.app.screens[-1].prompt.question
        assert desk.canvas.look.ascii or question.text in desk.text
        if "won the game" in desk.text:
            break
        desk.press("y" if "Deal hand" in question.text else luck.choice(question.choices).key)
    assert "Play again?" in desk.text
    for key in "tvr":
        table = desk.text
        desk.press(key)
        assert desk.text != table
        desk.press(*"a" * (key == "r"), "esc")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_replay_of_any_hand(tmp_path, seed):
    chosen, path = any_rules(seed), tmp_path / "hand.json"
    played = random_deal(GAME, seed, **chosen)
    write_game(path, chosen, played.opening.dealer, played.deal, played.moves)
    desk = Desk("replay", path)
    desk.resize(*WINDOWS[seed % 4])
    desk.press(*["right"] * len(played.moves))
    assert f"Move {len(played.moves)} of {len(played.moves)}" in desk.text
    heard = talk("replay", path, lines=["n", "hand"] * len(played.moves)).text
    assert f"Move {len(played.moves)} of" in heard


@pytest.mark.parametrize("seed", SEEDS)
def test_in_plain_mode(tmp_path, seed):
    luck = random.Random(seed)

    def answer(reply):
        if reply[-1].startswith("Play again"):
            return None
        if luck.random() < 0.2:
            return luck.choice(["hand", "unseen", "score", "tricks"])
        return "yes" if "Deal hand" in reply[-1] else luck.choice([*"1112234567", "yes", "no"])

    heard = talk("open", short_game(tmp_path / "game.json", seed), then=answer).text
    assert "won the game" in heard
    assert not re.search(r"large joker|\bLJ\b|\bNT\b", heard)


def test_a_game_of_so_many_hands_counts_only_those_that_were_played(tmp_path):
    path = write_hand(tmp_path / "game.json", ["pass"] * 8)
    path.write_text(json.dumps({**json.loads(path.read_text()), "rules": {"hands": 8}}))
    desk = Desk("open", path, "--delay", 0)
    desk.settle()
    assert "Deal hand 1?" in desk.text
    desk.press("y")
    assert "Hand 1 of 8" in desk.text
    desk.press("f2")
    desk.settle()
    assert "won the game" in desk.text
    assert re.search("Hand 8 of 8|Tie-break", desk.text)
