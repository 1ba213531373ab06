"""Nobody may learn that another seat was asked whether to throw in."""

import pytest

from oneonta_tui.bots.bot import finish
from oneonta_tui.cards.game import Deal
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.play.log import Log
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Moved
from oneonta_tui.play.session import Session
from tests.support.euchre import EAST, NORTH, SOUTH, WEST

NO_FACE, OTHER_NO_FACE = ("AS", "9S", "TS", "9D", "TD"), ("AC", "9C", "TC", "8C", "TH")
FACES, OTHER_FACES = ("KS", "QS", "JS", "KD", "QD"), ("KC", "QC", "JC", "JD", "AD")
MORE_FACES, NO_ACE = ("KH", "QH", "JH", "8S", "8D"), ("8H", "7H", "7S", "7D", "7C")
MOMENTS = ["before_bidding", "after_trump"]


def table(moment, south, west):
    """North deals. East, who speaks first, makes trump if the question comes after that."""
    rules = EUCHRE.make_rules({"deck": 32, "ace_no_face": "any_aces", "throw_in": moment})
    log = Log(EUCHRE, rules, NORTH, Deal((south, west, MORE_FACES, OTHER_FACES), "9H"))
    session = Session(log, 1, [Player(name) for name in "SWNE"], finish)
    seats = [session.sit(number) for number in range(4)]
    session.go_on()
    if moment == "after_trump":
        submit(seats[EAST], "order")
    return seats


def submit(seat, move):
    latest = seat.updates[-1]
    assert move in latest.view.legal
    seat.submit(move, latest.serial)


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("south_answers", [None, "keep", "throw in"])
@pytest.mark.parametrize("west_is_quick", [True, False])
def test_a_seat_is_told_the_same_whether_or_not_another_was_asked(
    moment, south_answers, west_is_quick
):
    def told(west):
        seats = table(moment, NO_FACE if south_answers else FACES, west)
        answers = [(SOUTH, south_answers), (WEST, "keep" if west == OTHER_NO_FACE else None)]
        for seat, move in reversed(answers) if west_is_quick else answers:
            if move:
                submit(seats[seat], move)
        return [[*seats[seat].updates] for seat in (SOUTH, NORTH, EAST)]

    assert told(OTHER_NO_FACE) == told(NO_ACE)


@pytest.mark.parametrize("moment", MOMENTS)
def test_of_two_who_throw_in_only_the_first_in_order_is_heard(moment):
    seats = table(moment, NO_FACE, OTHER_NO_FACE)
    submit(seats[WEST], "throw in")
    assert seats[EAST].updates[-1].view.scored is None
    submit(seats[SOUTH], "throw in")
    assert seats[EAST].updates[-1].event == Moved(SOUTH, "throw in")
    assert Moved(WEST, "throw in") not in [update.event for update in seats[EAST].updates]


def test_only_the_dealer_is_told_what_was_discarded():
    seats = table("after_trump", FACES, NO_ACE)
    submit(seats[NORTH], "discard 8S")
    assert [seat.updates[-1].event.move for seat in seats] == [
        "discard",
        "discard",
        "discard 8S",
        "discard",
    ]
