"""However many deals are finished, only a few reviews are held."""

import weakref

from harness import stand_in
from oneonta_tui.bots.bot import BEGINNER, bot_for, finish
from oneonta_tui.play.log import Log
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import GAMES
from oneonta_tui.table.coaching.reviews import MOST_CAUGHT_UP, MOST_HELD, Reviews

DEALS = MOST_CAUGHT_UP + 5


def long_game():
    game = GAMES["euchre"]
    rules, player = game.make_rules({"target": 1000}), bot_for(game, BEGINNER)
    log = Log(game, rules, 0, rules.lay_out(rules.pack, 0))
    while len(log.deals) <= DEALS:
        if (seat := log.state.to_move) is None:
            log.add_deal(rules.lay_out(rules.pack, log.state.next_dealer))
        else:
            log.add_move(finish(player(log.state.view(seat), 0)).move)
    return log


def test_waiting_reviews_give_way_and_the_latest_are_caught_up_on():
    tasks, done = Tasks(), []
    reviews = Reviews.of_log(long_game(), tasks)
    reviews.when_done = lambda review: done.append(review.final.number)
    asked = [weakref.ref(reviews.of(number, 0)) for number in range(1, DEALS + 1)]
    assert sum(each() is not None for each in asked) == MOST_HELD
    assert reviews.accounts(DEALS, 0) is None
    reviews.catch_up(DEALS, 0)
    with stand_in.quick_experts():
        while tasks.busy:
            tasks.run_slice()
    assert done == [*range(DEALS, DEALS - MOST_CAUGHT_UP, -1)]
    assert len(reviews.accounts(DEALS, 0)) == MOST_CAUGHT_UP
