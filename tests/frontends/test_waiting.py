import asyncio
import socket
from itertools import count
from time import monotonic

import pytest

from oneonta_tui.frontends.waiting import run_loop, think_or_sleep
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks


def wait_once(tasks, wait, woken=None):
    async def main():
        await asyncio.wait_for(think_or_sleep(tasks, woken or asyncio.Event(), wait), 20)
        loop = asyncio.get_running_loop()
        assert not any(map(loop.remove_reader, wait.readers))
        assert not any(map(loop.remove_writer, wait.writers))

    run_loop(main())


@pytest.fixture(params=["idle", "thinking"])
def tasks(request):
    tasks = Tasks()
    if request.param == "thinking":
        tasks.start(None for _ in count())
    return tasks


def test_a_deadline_ends_the_wait(tasks):
    until = monotonic() + 0.03
    wait_once(tasks, Wait(until=until))
    assert monotonic() >= until


def test_a_ready_descriptor_ends_the_wait(tasks):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        wait_once(tasks, Wait(writers=(ours.fileno(),)))
        theirs.send(b"x")
        wait_once(tasks, Wait(readers=(ours.fileno(),)))


def test_a_finished_task_ends_the_wait():
    tasks = Tasks()
    tasks.start(None for _ in range(100_000))
    wait_once(tasks, Wait())
    assert not tasks.busy


def test_input_during_a_slice_is_heard_before_the_next_slice():
    ours, theirs = socket.socketpair()
    woken, slices = asyncio.Event(), []

    class Endless:
        busy = True

        def run_slice(self):
            slices.append(theirs.send(b"x"))
            asyncio.get_running_loop().add_reader(ours, woken.set)

    with ours, theirs:
        wait_once(Endless(), Wait(), woken)
    assert len(slices) == 1
