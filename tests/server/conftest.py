import asyncio
import logging
from contextlib import suppress

import pytest

from harness.serving import PATIENCE
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.plans import ServerLimits
from oneonta_tui.server.plan import Serving
from oneonta_tui.server.server import Server


@pytest.fixture
def serving(tmp_path, caplog):
    """Runs a visit to a server in this process, and then stops the server."""
    caplog.set_level(logging.INFO, "oneonta_tui")

    def run(visit, code="", **limits):
        async def main():
            route = Route("127.0.0.1", 0)
            plan = Serving(folder=tmp_path, route=route, code=code, limits=ServerLimits(**limits))
            running = asyncio.create_task((server := Server(plan)).run())
            try:
                result = await asyncio.wait_for(visit(server), PATIENCE)
            finally:
                running.cancel()
                with suppress(asyncio.CancelledError):
                    await running
            assert server.reception.callers == {}
            return result

        result = run_loop(main())
        assert [each.message for each in caplog.records if each.levelno > logging.INFO] == []
        return result

    return run
