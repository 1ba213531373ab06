"""Whole games of Euchre in a pseudo-terminal."""

import re

import pytest

from tests.support.euchre import EuchreTable
from tests.support.player import QUICK, Player

SCORED = re.compile(r"((?:\w+, )?(?:\w+ and )?\w+) scored (\d) points?(?: each)?\.")


def answer(player, table):
    """Makes trump at every chance, so that a game ends whatever the others do."""
    keys = table.playable()
    if keys and player.by_mouse:
        player.click(table.card_place(keys[-1]))
        return
    face = keys[-1] if keys else "Y" if "Deal hand" in table.prompt else "2"
    if player.by_mouse:
        player.click(table.answer_place(face))
    else:
        player.press(face.lower())


def play_out(player):
    """Returns the sum of what each side was said to score."""
    totals = dict.fromkeys(player.question().score, 0)

    def add_up():
        if scored := SCORED.search(player.program.text):
            for name in re.split(", | and ", scored[1]):
                totals[name] += int(scored[2])

    for table in player.questions():
        add_up()
        assert {name: points for name, (points, _) in table.score.items()} == totals
        answer(player, table)
    add_up()
    return totals


@pytest.mark.slow
@pytest.mark.parametrize(
    ("by_mouse", "teams", "rows"),
    [(False, False, 25), (True, True, 24)],
    ids=["keys-cutthroat", "mouse-teams"],
)
def test_a_game_from_the_title_to_its_end(start, by_mouse, teams, rows):
    # Without teams a euchre makes a three-way tie, which can draw a game out.
    target = 3 if teams else 1
    program = start("--no-intro", *QUICK, size=(80, rows))
    player = Player(program, by_mouse, EuchreTable)
    if by_mouse:
        player.click("  Euchre")
        program.wait_for("Start (Enter)")
        player.click("Game")
        program.wait_for("Winning score")
        for option, times in (("Winning score", 10 - target), ("with a partner", not teams)):
            _, y = program.find(option)
            for _ in range(times):
                program.click(program.lines[y].index("◄"), y)
        player.click("Start (Enter)")
    else:
        program.press(program.wait_for(lambda: re.search(r"(\d)  Euchre", program.text))[1])
        program.wait_for("Start (Enter)")
        program.press("tab", str(target), *["down"] * 4, "y" if teams else "n", "enter")
    program.wait_for(f"Game to {target}")

    totals = play_out(player)
    assert [*totals] == (["We", "They"] if teams else ["You", "Vera", "Otis", "Mabel"])
    winner, second, *_ = sorted(totals, key=totals.get, reverse=True)
    assert totals[winner] >= target
    assert f"{winner} won the game, {totals[winner]} to {totals[second]}" in program.text
    assert EuchreTable(program).prompt == "Play again? Y N"

    if by_mouse:
        player.click("F7 Quit")
        program.wait_for("Quit Oneonta?")
        player.click(" Y ")
    else:
        program.press("f7", "y")
    assert program.wait_exit() == 0
    program.assert_restored()
