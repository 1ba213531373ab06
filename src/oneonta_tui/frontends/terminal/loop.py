"""The one loop: draw, sleep until something happens, and hand it to the app."""

from collections.abc import Sequence
from math import inf
from time import monotonic

from oneonta_tui.frontends.terminal import Terminal
from oneonta_tui.ui.app import App
from oneonta_tui.ui.events import Input, Key, Mouse
from oneonta_tui.ui.keys import BINDING_OF, QUIT
from oneonta_tui.ui.screens.dialogs import QuitDialog
from oneonta_tui.ui.window import Window

_NOT_THE_PLAYERS = (Key("redraw"), Key("link"))


def run(app: App, terminal: Terminal) -> None:
    _draw(app, terminal)
    # Only now, so that loading the sound library cannot hold up the first frame.
    app.tune_speaker()
    while app.screens:
        window = _window(app, terminal)
        # Friends are served whatever is on the screen, and however small the window.
        party = app.party
        links = party.service(monotonic()) if party else None
        wait = None if window.too_small else app.advance(0)
        _draw(app, terminal)
        began = monotonic()
        deadline = inf if wait is None else began + wait
        if app.party is not party:
            events = terminal.wait(0)
        elif links:
            events = _wait(app, terminal, min(deadline, links.until), links.readers, links.writers)
        else:
            events = _wait(app, terminal, deadline, (), ())
        if not window.too_small:
            app.advance(monotonic() - began)
        for event in events:
            if app.screens and event not in _NOT_THE_PLAYERS:
                _deliver(app, window, event)


def _window(app: App, terminal: Terminal) -> Window:
    app.room = terminal.size
    return Window(*app.room, app.size)


def _draw(app: App, terminal: Terminal) -> None:
    window = _window(app, terminal)
    if window.too_small:
        terminal.show(window.plea(app.look, isinstance(app.screen, QuitDialog)).rows, 0, 0)
    else:
        terminal.show(window.visible_rows(app.draw()), window.left, window.top)


def _wait(
    app: App, terminal: Terminal, deadline: float, readers: Sequence[int], writers: Sequence[int]
) -> list[Input]:
    """Think, or else sleep, until there is input, a finished thought or no time left."""
    while app.tasks.busy:
        if app.tasks.run_slice() or monotonic() >= deadline:
            return terminal.wait(0)
        if events := terminal.wait(0, readers, writers):
            return events
    return terminal.wait(
        None if deadline == inf else max(deadline - monotonic(), 0), readers, writers
    )


def _deliver(app: App, window: Window, event: Input) -> None:
    if not window.too_small:
        app.handle(window.on_canvas(event) if isinstance(event, Mouse) else event)
    # Nothing can be seen, so nothing can be done but leave.
    elif isinstance(event, Key) and (
        BINDING_OF.get(event.name.lower()) is QUIT or isinstance(app.screen, QuitDialog)
    ):
        app.handle(event)
