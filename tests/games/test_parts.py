"""A game is one folder: it has all that is asked of it, and nothing else knows it."""

import ast
import inspect
import re
from pathlib import Path
from unittest.mock import patch

import pytest

from oneonta_tui import registry
from oneonta_tui.bots.bot import LEVELS
from oneonta_tui.cards.deal_checks import check_deal
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal, State
from oneonta_tui.cards.options import options_of
from oneonta_tui.coach.advice import Coach
from oneonta_tui.play.dealing import first_log
from oneonta_tui.play.lesson import Course
from oneonta_tui.registry import GAMES, MODES, has_part, part_of, part_over
from oneonta_tui.resources import resource
from oneonta_tui.table.questions import Questions
from oneonta_tui.table.words import Words
from oneonta_tui.ui.table_screen.scene import Board
from tests.games.whistlet.rules import WhistletRules

SOURCE = Path(registry.__file__).parent
SHARED = [
    path
    for path in SOURCE.rglob("*.py")
    if path.relative_to(SOURCE).parts[0] not in ("games", "registry.py")
]
USUAL = {"words": Words, "questions": Questions, "reasons": Coach, "explanations": Coach}


@pytest.fixture(params=[*GAMES, "whistlet"])
def game(request):
    with patch.dict(GAMES), patch.dict(MODES):
        registry.register("tests.games.whistlet")
        yield GAMES[request.param]


def members(protocol):
    return {name: each for name, each in vars(protocol).items() if not name.startswith("_")}


def assert_provides(provider, protocol, optional=()):
    for name, member in members(protocol).items():
        if name in optional and not hasattr(provider, name):
            continue
        given = getattr(provider, name)
        if inspect.isfunction(member):
            _, *arguments = inspect.signature(member).parameters
            inspect.signature(given).bind(*arguments)


def test_every_part_provides_what_is_asked_of_it(game):
    assert_provides(first_log(game, game.make_rules({}), 1).state, State)
    has_lesson = has_part(game, "lesson")
    assert_provides(part_of(game, "board"), Board, () if has_lesson else ["note_area"])
    assert not has_lesson or isinstance(part_of(game, "lesson").COURSE, Course)
    assert {*part_of(game, "bots").BOTS} == {*LEVELS}
    for part, usual in USUAL.items():
        assert_provides(part_over(game, part, usual), usual)
    if has_part(game, "reasons"):
        assert part_of(game, "reasons").reason_for and part_of(game, "explanations").sentence
    assert all(resource(name).is_file() for name in (game.manual, *game.sounds) if name)


def test_shared_code_names_no_game_mode_or_option():
    # The program has the first game's name, any game may have a solitaire, and an option of one
    # word, such as `cards`, cannot be told from that word.
    options = [name for game in GAMES.values() for name in options_of(game.rules_type)]
    own = {*GAMES, *MODES, *(name for name in options if "_" in name)} - {"oneonta", "solitaire"}
    names = "|".join(own).replace("_", "[_-]")
    pattern = re.compile(rf"(?i)(?<![a-z])({names})(?![a-z])|oneonta_tui\.games")
    found = [
        f"{path.relative_to(SOURCE)}: {text[:60]}"
        for path in SHARED
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        for _, text in ast.iter_fields(node)
        if isinstance(text, str) and pattern.search(text)
    ]
    assert found == []


def names_used_on_import(node):
    if isinstance(node, ast.Name):
        yield node.id
    elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from names_used_on_import(child)


def test_nothing_lists_the_games_before_all_are_registered():
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SHARED}
    early = [p for p, tree in trees.items() if {"GAMES", "MODES"} & {*names_used_on_import(tree)}]
    assert early == []


def test_a_deal_is_checked_against_the_games_own_layout():
    class Uneven(WhistletRules, frozen=True):
        def lay_out(self, shuffled, dealer):
            return Deal(tuple(tuple(shuffled[at::2][: 3 + (at == dealer)]) for at in (0, 1)))

    deal = Deal((("AS", "KS", "AH", "KH"), ("AD", "KD", "AC")))
    check_deal(Uneven(), deal, dealer=0)
    with pytest.raises(RuleError, match="seat 0 must be dealt 3 cards, not 4"):
        check_deal(Uneven(), deal, dealer=1)
