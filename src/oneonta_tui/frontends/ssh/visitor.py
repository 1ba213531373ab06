"""Runs one visitor's app on their ssh session."""

from collections.abc import Callable
from contextlib import suppress

from oneonta_tui.frontends.ssh.remote_viewer import RemoteViewer, VisitOver
from oneonta_tui.frontends.ssh.server import TurnedAwayError
from oneonta_tui.frontends.ssh.session import SshSession
from oneonta_tui.frontends.terminal import loop
from oneonta_tui.frontends.terminal.capabilities import NoTerminalError
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.profile import Profile
from oneonta_tui.text import quoted
from oneonta_tui.ui.app import App
from oneonta_tui.ui.permits import Permits
from oneonta_tui.ui.shell import Shell


async def run_visitor(
    session: SshSession,
    profile: Profile,
    permits: Permits,
    begin: Callable[[App], None],
    make_viewer: Callable[[SshSession], RemoteViewer] = RemoteViewer,
) -> str:
    """`begin` opens the first screen. Returns the last words, with the terminal given back."""
    try:
        viewer = make_viewer(session)
    except NoTerminalError:
        raise TurnedAwayError(
            f"TERM is {quoted(session.terminal or '')}, a terminal that cannot move its cursor "
            "as the game needs. Try a terminal window with TERM=xterm-256color."
        ) from None
    app = App(viewer.look, Speaker(), profile, permits)
    session.send(viewer.enter)
    try:
        begin(app)
        with suppress(VisitOver):
            await loop.run(Shell(app), viewer)
    finally:
        session.send(viewer.leave)
        app.quit()
    return "\n".join(filter(None, (session.ending, *profile.warnings, app.farewell)))
