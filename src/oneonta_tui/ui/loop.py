"""The one loop: draw, sleep until something happens, and hand it to the app."""

from time import monotonic

from oneonta_tui.ui.app import App
from oneonta_tui.ui.events import Input, Key, Mouse
from oneonta_tui.ui.keys import BINDING_OF, QUIT
from oneonta_tui.ui.screens.dialogs import QuitDialog
from oneonta_tui.ui.terminal import Terminal
from oneonta_tui.ui.window import Window


def run(app: App, terminal: Terminal) -> None:
    _draw(app, terminal)
    # Only now, so that loading the sound library cannot hold up the first frame.
    if app.settings.sound:
        app.speaker.warm_up()
    while app.screens:
        window = Window(*terminal.size)
        wait = None if window.too_small else app.advance(0)
        _draw(app, terminal)
        began = monotonic()
        events = _wait(app, terminal, wait)
        if not window.too_small:
            app.advance(monotonic() - began)
        for event in events:
            if app.screens and event != Key("redraw"):
                _deliver(app, window, event)


def _draw(app: App, terminal: Terminal) -> None:
    window = Window(*terminal.size)
    if window.too_small:
        terminal.show(window.plea(app.look, isinstance(app.screen, QuitDialog)).rows, 0, 0)
    else:
        terminal.show(window.visible_rows(app.draw()), window.left, window.top)


def _wait(app: App, terminal: Terminal, seconds: float | None) -> list[Input]:
    """Think, or else sleep, until there is input, a finished thought or no time left."""
    deadline = None if seconds is None else monotonic() + seconds
    while app.tasks.busy:
        if events := terminal.wait(0):
            return events
        if app.tasks.run_slice() or (deadline is not None and monotonic() >= deadline):
            return terminal.wait(0)
    return terminal.wait(None if deadline is None else max(deadline - monotonic(), 0))


def _deliver(app: App, window: Window, event: Input) -> None:
    if not window.too_small:
        app.handle(window.on_canvas(event) if isinstance(event, Mouse) else event)
    # Nothing can be seen, so nothing can be done but leave.
    elif isinstance(event, Key) and (
        BINDING_OF.get(event.name.lower()) is QUIT or isinstance(app.screen, QuitDialog)
    ):
        app.handle(event)
