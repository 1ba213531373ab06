import asyncio
import threading

import pytest

from tests.net.links.driving import Loop


@pytest.fixture
def loop():
    before = {*threading.enumerate()}
    loop = Loop()
    yield loop
    for end in loop.ends:
        end.close()
    loop.asyncio.run_until_complete(asyncio.sleep(0))  # For what closing has cancelled.
    loop.asyncio.close()
    # The next test may be given a pty of the same name.
    for thread in {*threading.enumerate()} - before:
        if not thread.daemon:
            thread.join()
