import pytest

from oneonta_tui.bots.bot import finish
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Dealt, Joined, Moved, Unranked
from oneonta_tui.play.session import NewGame, Session

PEOPLE = (Player("Ada"), Player("Bo"))
AGAINST_A_BOT = (Player("Ada"), Player("Vera", "Vera"))


def begin(seats=PEOPLE, seed=1, run=finish, **rules):
    new = NewGame(ONEONTA, ONEONTA.make_rules({"cards": 7, "rounds": 2, **rules}), seed, seats)
    session = Session.new(new, run)
    seat = session.sit(0)
    session.go_on()
    return session, seat


def view(seat):
    return seat.updates[-1].view


def submit(seat, move):
    seat.submit(move, seat.updates[-1].serial)


def play_deal(seat, pick=0):
    while view(seat).legal:
        submit(seat, view(seat).legal[pick])


def test_a_seat_is_told_of_the_deal_and_of_every_move_in_order():
    session, seat = begin()
    play_deal(seat)
    first, *rest = (update.event for update in seat.updates)
    logged = session.log.deals[0]
    assert first == Dealt()
    assert rest == [Moved(state.to_move, move) for state, move in logged.steps()]
    assert len(rest) == 1 + 2 * 7


def test_the_hidden_dummy_leads_by_itself_and_the_exposed_one_waits():
    for exposed, to_move in ((False, 0), (True, 1)):
        _, seat = begin(exposed=exposed)
        submit(seat, "+3")
        assert view(seat).to_move == to_move
        assert view(seat).legal


def test_no_update_shows_the_computers_hand():
    _, seat = begin(AGAINST_A_BOT, players=2)
    play_deal(seat)
    assert view(seat).scored
    assert not any(update.view.hands[1] for update in seat.updates)


def test_the_same_seed_and_moves_give_the_same_game():
    def game(seed):
        session, seat = begin(AGAINST_A_BOT, seed, players=2)
        play_deal(seat)
        return [*seat.updates], session.log.deals[0].moves

    assert game(5) == game(5) != game(6)


def test_the_next_deal_does_not_depend_on_the_play():
    def second_deal(pick):
        session, seat = begin()
        play_deal(seat, pick)
        seat.ask_for_deal()
        return session.log.deals[1].deal

    assert second_deal(0) == second_deal(-1)


def test_a_deal_is_given_only_when_one_is_due():
    session, seat = begin()
    for dealt in (1, 2):
        seat.ask_for_deal()
        seat.ask_for_deal()
        assert len(session.log.deals) == dealt
        play_deal(seat)
    assert view(seat).winners
    seat.ask_for_deal()
    assert len(session.log.deals) == 2


def test_a_move_out_of_turn_is_ignored():
    session, first = begin(players=2)
    waiting = next(seat for seat in (first, session.sit(1)) if not view(seat).legal)
    submit(waiting, "+3")
    assert session.log.deals[0].moves == []


def test_an_illegal_move_changes_nothing():
    session, seat = begin()
    submit(seat, "+9")
    assert (session.log.deals[0].moves, len(seat.updates)) == ([], 1)


def test_an_answer_to_an_earlier_update_changes_nothing():
    session, seat = begin()
    serial = seat.updates[-1].serial
    submit(seat, "+3")
    before = [*session.log.deals[0].moves]
    seat.submit(view(seat).legal[0], serial)
    assert session.log.deals[0].moves == before


@pytest.mark.parametrize(("leaves", "moves_on"), [(False, True), (True, False)])
def test_leaving_drops_the_computers_thinking(leaves, moves_on):
    tasks = []
    session, seat = begin(AGAINST_A_BOT, run=tasks.append, players=2)
    if view(seat).legal:
        submit(seat, "+1")
    before = len(session.log.deals[0].moves)
    if leaves:
        seat.leave()
    finish(tasks[-1])
    assert (len(session.log.deals[0].moves) > before) == moves_on


def test_a_late_seat_joins_with_the_earlier_deals():
    session, seat = begin()
    play_deal(seat)
    finished = view(seat)
    seat.ask_for_deal()
    submit(seat, "+3")
    late = session.sit(0)
    assert [(update.event, update.view) for update in late.updates] == [
        (Joined((finished,)), view(seat))
    ]


def test_the_reasons_for_no_rank_only_grow():
    assert begin(seed=None)[1].unranked == []
    _, seat = begin(seed=0)
    seat.forfeit_rank(Unranked.DEMO)
    seat.forfeit_rank(Unranked.DEMO)
    assert seat.unranked == [Unranked.SEED, Unranked.DEMO]
