import pytest

from harness import stand_in
from oneonta_tui.cards.claims import claim_of
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import MODES
from tests.table.person import Person


@pytest.fixture
def person(tmp_path):
    with stand_in.quick_experts():
        yield Person(tmp_path)


def claimed(person):
    mode = MODES["euchre"]
    for seed in range(50):
        table = person.open(NewGame(mode.game, mode.rules({}), seed))
        while table.view.scored is None:
            if claim_of(table.view):
                table.shortcuts.claim()
                assert table.shortcuts.automatic_move
                return table
            person.play(table, 1)
        table.close()
    pytest.fail("No hand was decided early.")


def test_an_undo_ends_a_claim(person):
    table = claimed(person)
    table.undo(sure=True)
    person.think()
    assert table.view.legal and table.shortcuts.automatic_move is None
    table.close()


def test_a_claim_ends_with_its_deal(person):
    table = claimed(person)
    while move := table.shortcuts.automatic_move:
        table.move(move)
        person.think()
    assert table.view.scored is not None and not table.shortcuts.is_claimed
    table.close()
