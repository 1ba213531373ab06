import asyncio
import logging
import multiprocessing
import os
from pathlib import Path

import pytest

from oneonta_tui.bots.bot import INTERMEDIATE, bot_for, finish
from oneonta_tui.bots.errands import POOL, anywhere
from oneonta_tui.coach.advice import advise
from oneonta_tui.frontends.waiting import run_loop, think_or_sleep
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.server.pool import ProcessPool
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.coaching.show_me import show
from oneonta_tui.table.opening import open_table

EUCHRE = MODES["euchre"]
NEW = NewGame(EUCHRE.game, EUCHRE.rules({"target": 2}), seed=5)


class HeldPool:
    """Answers when it is told to."""

    def __init__(self):
        self.sent = []

    def send(self, think, *arguments, urgent):
        self.sent.append((asyncio.get_running_loop().create_future(), urgent))
        return self.sent[-1][0]


def with_pool(pool, work):
    async def main():
        POOL.set(pool)
        try:
            async with asyncio.timeout(120):
                return await work()
        finally:
            if isinstance(pool, ProcessPool):
                pool.close()

    return run_loop(main())


async def until(tasks, is_done):
    while not is_done():
        await think_or_sleep(tasks, asyncio.Event(), Wait())


async def result_of(thinking):
    tasks, results = Tasks(), []

    def task():
        results.append((yield from thinking))

    tasks.start(task())
    await until(tasks, lambda: results)
    return results[0]


async def one_deal(folder):
    tasks = Tasks()
    table = open_table(Profile(folder), tasks, NEW)
    while table.view.scored is None:
        await until(tasks, lambda: table.view.legal or table.view.scored is not None)
        if table.view.legal:
            table.move(table.view.legal[0])
    review = table.review(1)
    await until(tasks, lambda: review.account)
    last = next(each for each in reversed(review.verdicts) if each.mattered)
    showing = await result_of(show(table.game, last.view, last.advice, None, "ABCD"))
    table.close()
    return table.session.log.deals[0].moves, review.verdicts, showing


@pytest.mark.slow
def test_moves_reviews_and_examples_are_the_same_as_without_a_pool(tmp_path, caplog):
    caplog.set_level(logging.INFO, "oneonta_tui")

    async def pooled():
        return await one_deal(tmp_path), len(multiprocessing.active_children())

    alone = with_pool(None, lambda: one_deal(tmp_path))
    assert with_pool(ProcessPool(1), pooled) == (alone, 2)
    assert caplog.messages == []
    assert multiprocessing.active_children() == []


@pytest.mark.slow
def test_a_dead_worker_loses_nothing(caplog):
    caplog.set_level(logging.INFO, "oneonta_tui")
    state = Session.new(NEW, print).log.state
    view, bot = state.view(state.chooser), bot_for(EUCHRE.game, INTERMEDIATE)

    async def killing():
        answer = asyncio.create_task(result_of(bot(view, 1)))
        while not (workers := multiprocessing.active_children()):
            await asyncio.sleep(0)
        workers[0].kill()
        return await answer

    assert with_pool(ProcessPool(1), killing) == finish(bot(view, 1))
    assert caplog.messages == ["A worker died, and its work is begun again"]


def test_a_task_sleeps_until_its_answer_and_dropping_it_cancels_the_errand():
    async def work():
        tasks, heard = Tasks(), []

        def task():
            heard.append((yield from anywhere(Path)))

        dropped = task()
        tasks.start(task(), urgent=False)
        tasks.start(dropped)
        while tasks.busy:
            tasks.run_slice()
        (move, is_urgent), (review, is_review_urgent) = pool.sent
        assert (is_urgent, is_review_urgent) == (True, False)
        dropped.close()
        assert move.cancelled()
        asyncio.get_running_loop().call_later(0.01, review.set_result, ("answer",))
        await until(tasks, lambda: heard)
        return heard

    pool = HeldPool()
    assert with_pool(pool, work) == ["answer"]


def test_what_a_pool_cannot_do_is_done_here():
    def here():
        yield
        return os.getpid()

    async def work():
        asyncio.get_running_loop().call_later(0.01, lambda: pool.sent[0][0].set_result(None))
        return await result_of(anywhere(here))

    pool = HeldPool()
    assert with_pool(pool, work) == os.getpid()


def test_thinking_without_a_pause_never_waits_for_the_pool():
    solitaire = MODES["solitaire"]
    new = NewGame(solitaire.game, solitaire.rules({"cards": 7}), seed=1)
    view = Session.new(new, print).view(0)

    def task():
        yield
        return finish(advise(new.game, view))

    pool = HeldPool()
    assert with_pool(pool, lambda: result_of(task())).move in view.legal
    assert pool.sent == []


def test_the_pool_is_behind_when_moves_pile_up_but_not_when_reviews_do():
    async def work():
        behind = []
        for urgent in (False, False, False, True, True, True):
            errand = pool.send(print, urgent=urgent)
            errand.cancel()  # Before any worker is started.
            behind.append(pool.is_behind())
        await asyncio.wait([errand])
        return [*behind, pool.is_behind()]

    pool = ProcessPool(1)
    assert with_pool(pool, work) == [*[False] * 5, True, False]
