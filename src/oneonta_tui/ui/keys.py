"""The keys that work on every screen. The legend and the key handling both come from here."""

from collections.abc import Callable

from msgspec import Struct

from oneonta_tui.storage.settings import BORDERS, DELAYS
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import QuitDialog
from oneonta_tui.ui.router import route

NO_SOUND = "No sound can reach you from here"


class Binding(Struct, frozen=True):
    key: str
    letter: str  # For terminals that swallow the F-key.
    word: Callable[[App], str]  # In the legend: the mode that the key will enter.
    act: Callable[[App], None]


def _switch(
    key: str, letter: str, setting: str, on: tuple[str, str], off: tuple[str, str]
) -> Binding:
    """`on` and `off` are each the mode's word, and what is said on entering it."""

    def coming(app: App) -> tuple[str, str]:
        return off if getattr(app.settings, setting) else on

    def act(app: App) -> None:
        if setting == "sound" and not app.permits.sound:
            app.announce(NO_SOUND)
            return
        app.announce(coming(app)[1])
        app.change_settings(**{setting: not getattr(app.settings, setting)})

    return Binding(key, letter, lambda app: coming(app)[0], act)


def _switch_demo(app: App) -> None:
    app.demo = not app.demo
    app.announce("Demo: the computer plays your hand" if app.demo else "You play your own hand")


def _next_border(app: App) -> None:
    if app.look.mono:
        app.announce("The border has no colour in mono")
    else:
        app.change_settings(border=BORDERS[(BORDERS.index(app.settings.border) + 1) % len(BORDERS)])


def _help(app: App) -> None:
    if not app.close_any(route("help")):
        app.open("help")


def _quit(app: App) -> None:
    app.close_any(QuitDialog)
    app.push(QuitDialog(app))


def change_speed(app: App, faster: bool) -> None:
    delay = app.settings.delay
    if faster:
        app.change_settings(delay=max((step for step in DELAYS if step < delay), default=DELAYS[0]))
    else:
        app.change_settings(
            delay=min((step for step in DELAYS if step > delay), default=DELAYS[-1])
        )


HELP = Binding("f5", "?", lambda _: "Help", _help)
QUIT = Binding("f7", "q", lambda _: "Quit", _quit)

BINDINGS = (
    _switch("f1", "s", "sound", ("Sound", "Sound on"), ("Silent", "Sound off")),
    Binding("f2", "d", lambda app: "NoDemo" if app.demo else "Demo", _switch_demo),
    _switch(
        "f3",
        "o",
        "autosort",
        ("AutoSort", "Your hand is sorted for you"),
        ("HandSort", "Sort by hand: press Space, or drag a card"),
    ),
    _switch(
        "f4",
        "k",
        "autotrick",
        ("AutoTrick", "Tricks clear by themselves"),
        ("HoldTrick", "Each trick stays until you press Enter"),
    ),
    HELP,
    QUIT,
    Binding("f10", "b", lambda _: "Border", _next_border),
)

BINDING_OF = {name: binding for binding in BINDINGS for name in (binding.key, binding.letter)}

# What a click on the legend's arrows sends.
FASTER, SLOWER = "faster", "slower"
