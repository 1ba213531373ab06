"""One viewer's share of the loop: draw, sleep until something happens, and hand it to the app."""

from time import monotonic

from oneonta_tui.frontends.terminal.viewer import REDRAW, Viewer
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import QuitDialog
from oneonta_tui.ui.events import Input, Key, Mouse
from oneonta_tui.ui.keys import BINDING_OF, QUIT
from oneonta_tui.ui.shell import Shell
from oneonta_tui.ui.window import Window


async def run(shell: Shell, viewer: Viewer) -> None:
    app = shell.app
    _draw(shell, viewer)
    # Only now, so that loading the sound library cannot hold up the first frame.
    app.tune_speaker()
    while app.screens:
        window = _window(app, viewer)
        # Friends are served whatever is on the screen, and however small the window.
        party = app.party
        links = party.service(monotonic()) if party else Wait()
        wait = None if window.too_small else shell.advance(0)
        if not app.screens:
            break
        _draw(shell, viewer)
        began = monotonic()
        if app.party is not party:
            links = Wait(until=began)
        pause = Wait() if wait is None else Wait(until=began + wait)
        events = await viewer.wait(app.tasks, soonest([links, pause]))
        if not window.too_small:
            shell.advance(monotonic() - began)
        for event in events:
            if app.screens and event != REDRAW:
                _deliver(shell, window, event)
        if app.to_copy:
            viewer.copy(app.to_copy)
            app.to_copy = ""


def _window(app: App, viewer: Viewer) -> Window:
    app.window = viewer.size
    return Window(*app.window, app.size)


def _draw(shell: Shell, viewer: Viewer) -> None:
    app = shell.app
    window = _window(app, viewer)
    if window.too_small:
        viewer.show(window.plea(app.look, isinstance(shell.screen, QuitDialog)).rows, 0, 0)
    else:
        viewer.show(window.visible_rows(shell.draw()), window.left, window.top)


def _deliver(shell: Shell, window: Window, event: Input) -> None:
    if not window.too_small:
        shell.handle(window.on_canvas(event) if isinstance(event, Mouse) else event)
    # Nothing can be seen, so nothing can be done but leave.
    elif isinstance(event, Key) and (
        BINDING_OF.get(shell.meaning_of(event.name)) is QUIT or isinstance(shell.screen, QuitDialog)
    ):
        shell.handle(event)
