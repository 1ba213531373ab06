"""Makes this process a server, until it is told to stop."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import chdir, closing, suppress

from filelock import FileLock, Timeout
from msgspec.structs import replace

from oneonta_tui.bots.errands import POOL
from oneonta_tui.causes import cause
from oneonta_tui.net.links.page_address import plain_http_words
from oneonta_tui.server.log import note, start_log
from oneonta_tui.server.permits import VISITOR
from oneonta_tui.server.plan import ServerError as ServerError
from oneonta_tui.server.plan import Serving as Serving
from oneonta_tui.server.pool import ProcessPool
from oneonta_tui.server.server import Server
from oneonta_tui.text import printable
from oneonta_tui.ui.router import ROUTES, route

# A visitor's socket, journal and lock, and a caller who has not logged in yet.
_FILES_EACH, _OTHER_FILES = 4, 128
_JOINERS_EACH = 15  # At a table, by `join`: its seats and its watchers.
_MOST_ON_WINDOWS = 200  # Its `select` takes 512 sockets.


def serve(plan: Serving, say: Callable[[str], None]) -> None:
    """Raises ServerError or LinkError if it cannot start."""
    plan = _with_room_for_files(plan, say)
    try:
        plan.folder.mkdir(0o700, parents=True, exist_ok=True)
        plan = replace(plan, folder=plan.folder.resolve())
        held = FileLock(plan.folder / "server.lock").acquire(timeout=0)
    except Timeout:
        raise ServerError(
            f"Another server is using {_folder(plan)}. Stop it, or choose another with --folder."
        ) from None
    except OSError as error:
        raise ServerError(
            f"{_folder(plan)} cannot be used: {cause(error)}. Choose another with --folder."
        ) from None
    start_log()
    # The system's best selector, since `select` fails past 1,024 descriptors and reads them all.
    with held, chdir(plan.folder), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_run(plan, say))
    note("Stopped")


async def _run(plan: Serving, say: Callable[[str], None]) -> None:
    with closing(ProcessPool(plan.workers)) as pool:
        POOL.set(pool)
        server = Server(plan, pool.is_behind)
        for name in ROUTES:  # Now, so that nobody waits while another's screen is loaded.
            if name in VISITOR.routes:
                route(name)
        gc.freeze()
        running = asyncio.create_task(server.run())
        if sys.platform != "win32":
            for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                if signal.getsignal(stop) is not signal.SIG_IGN:  # As under nohup.
                    asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
        await asyncio.sleep(0)
        say(_greeting(server))
        with suppress(asyncio.CancelledError):
            await running


def _greeting(server: Server) -> str:
    """Without the code, since it may go to a log."""
    plan, address = server.plan, server.address
    link = server.link_to("CODE" * bool(server.plan.code))
    browsers = f"\nBrowsers open: {link}  {plain_http_words(link)}".rstrip() if link else ""
    return (
        f"Serving on port {server.port}, from {_folder(plan)}. Ctrl-C stops it.\n"
        f"Visitors type: ssh -p {address.port} {'CODE@' * bool(plan.code)}{address.address}\n"
        f"The key that ssh asks them to trust: {server.ssh.fingerprint}{browsers}"
    )


def _with_room_for_files(plan: Serving, say: Callable[[str], None]) -> Serving:
    """Raises the limit on open files, and takes fewer visitors if that is not enough."""
    if sys.platform == "win32":
        most = _MOST_ON_WINDOWS
    else:
        import resource

        others = _OTHER_FILES + 2 * plan.limits.tables  # Each has a journal and a lock.
        needed = plan.limits.visitors * _FILES_EACH + others
        needed += _JOINERS_EACH * plan.limits.tables  # Seldom all used, so they cost no visitor.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < needed:  # A negative one is no limit.
            with suppress(OSError, ValueError):
                wanted = needed if hard < 0 else min(needed, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        most = max(((needed if soft < 0 else soft) - others) // _FILES_EACH, 1)
    if most >= plan.limits.visitors:
        return plan
    say(f"The system's limit on open files leaves room for only {most} visitors at once.")
    return replace(plan, limits=replace(plan.limits, visitors=most))


def _folder(plan: Serving) -> str:
    return printable(os.fspath(plan.folder))
