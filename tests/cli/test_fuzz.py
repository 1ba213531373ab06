"""Whatever is typed, the parsers of flags and moves give an answer or a clean refusal."""

import re
from random import Random

import pytest

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cli.arguments import commands, help_text, parse
from oneonta_tui.cli.command import UsageError
from oneonta_tui.cli.main import main
from oneonta_tui.registry import GAMES
from tests.support.wandering import random_deal

ODD = [*"-/*=?[]%{} \t\n\x1bßİſ漢²٣−×♠", "\udcff", "--", "", "9" * 5000, "nan", "1e999", "-1"]
WORDS = [*"sMcD*01279", "-ms", "/S/M", "0.5", "expert", "Vera", "any_aces", "a.json", "on"]


def spoilt(text, luck):
    at = luck.randint(0, len(text))
    return text[:at] + luck.choice(ODD) + text[at + luck.randrange(2) :]


def command_lines(names, count):
    luck = Random(1)
    flags = {name: re.findall(r"--[a-z-]+", help_text(commands()[name])) for name in names}
    for _ in range(count):
        words = [name := luck.choice(names)]
        for _ in range(luck.randrange(4)):
            words += [luck.choice(flags[name]), luck.choice(WORDS + ODD)][luck.randrange(2) :]
        if luck.random() < 0.2:
            luck.shuffle(words)
        yield [spoilt(word, luck) if luck.random() < 0.1 else word for word in words]


@pytest.mark.slow
def test_any_command_line_is_understood_or_refused(folder):
    (folder / "a.json").touch()
    understood = []
    for words in command_lines([*commands()], 300):
        try:
            understood.append(parse(words)[0].name)
        except UsageError as error:
            assert 0 < len(str(error)) < 400, words
    assert {*understood} >= {*commands()} and len(understood) < 270


@pytest.mark.slow
def test_any_flags_for_a_game_start_it_or_get_one_printable_line(launches, capsys):
    statuses = []
    for words in command_lines(["solitaire", "versus", "euchre"], 150):
        if "--plain" not in words:
            statuses.append(main(words))
            complaint = capsys.readouterr().err
            assert complaint.count("\n") == (statuses[-1] == 2), words
            assert complaint.rstrip("\n").isprintable(), words
    assert {*statuses} == {0, 2} and launches


@pytest.mark.parametrize("name", GAMES)
def test_any_text_is_a_move_in_its_one_spelling_or_is_refused(name):
    game, luck, parsed = GAMES[name], Random(1), 0
    states = [state for seed in range(5) for state, _ in random_deal(game, seed).steps()]
    moves = sorted({move for state in states for move in state.legal_moves()})
    for _ in range(5000):
        text = luck.choice(moves) + luck.choice(["", "", luck.choice(moves)])
        for _ in range(luck.randrange(3)):
            text = spoilt(text, luck)
        try:
            move = game.parse_move(text)
            parsed += 1
            assert game.parse_move(move) == move and move.isascii()
            state = luck.choice(states)
            state.after(move)
            assert move in state.legal_moves()
        except RuleError as error:
            assert str(error).isprintable() and len(str(error)) < 250, text
    assert 500 < parsed < 4500
