"""Claims and forced cards, as a player meets them."""

from harness.desk import Desk
from harness.room import Room
from tests.support.kept_games import moves_of

# South is alone in hearts with four top trumps and an ace, once East has discarded.
ALONE = ("order alone", "discard 9D")


def test_five_sure_tricks_are_played_out_at_once_and_all_recorded(euchre):
    desk = euchre(*ALONE, flags=("--delay", 2))
    assert "The rest are yours: A plays it out" in desk.lines[0] and desk.timer is None
    desk.click("Play it out")
    assert desk.wait_for("lone march") < 3
    assert len(moves_of(desk)[0]) == 2 + 5 * 3
    assert "plays it out" not in desk.text


def test_the_offer_is_in_no_ones_way(euchre):
    desk = euchre(*ALONE)
    desk.press("1")
    desk.settle()
    assert len(moves_of(desk)[0]) == 2 + 3 and "A plays it out" in desk.lines[0]


def test_a_claim_that_the_view_does_not_show_is_refused(euchre):
    desk = euchre()
    desk.press("a")
    assert "do not show that the rest is decided" in desk.lines[0]
    assert moves_of(desk) == [[]]


def first_forced(desk):
    while len((view := desk.shell.screen.table.view).legal) != 1:
        desk.shell.screen.table.move(view.legal[0])
        desk.send()
        desk.settle()
    assert len(view.hand) > 1
    return view


def forced_game():
    desk = Desk("solitaire", "--seed", 3, "--delay", 0)
    desk.settle()
    return desk, first_forced(desk)


def test_forced_cards_are_offered_at_the_first_one_only():
    assert "F always plays it for you" in forced_game()[0].lines[0]
    assert "F always" not in forced_game()[0].text


def test_forced_cards_play_themselves_from_then_on_and_cost_no_rank():
    desk, view = forced_game()
    table = desk.shell.screen.table
    reasons = [*table.seat.unranked]
    desk.press("f")
    desk.settle()
    assert view.legal[0] in table.view.played_by(0) and len(table.view.legal) != 1
    assert table.seat.unranked == reasons
    assert Desk("--no-intro").app.settings.forced_cards


def test_a_guest_claims_over_the_link(tmp_path):
    with Room(tmp_path) as room:
        ann, bob = room.table("euchre")
        room.play_until(lambda: "A plays it out" in bob.text)
        bob.press("a")
        for _ in range(40):
            if bob.view.scored is None and not ann.answer():
                room.wait(0.5)
        assert bob.view.scored is not None and bob.view.points == ann.view.points
