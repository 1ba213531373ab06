"""Play with friends, from the title menu. Nothing listens or searches until it is chosen here."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from oneonta_tui.cards.mode import Mode
from oneonta_tui.net.links.addresses import example_device
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.plans import Hosting, Joining
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.table.seating import Seating
from oneonta_tui.text import LONGEST_NAME
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import clipped
from oneonta_tui.ui.dialogs import MenuDialog, TextDialog
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.menu import Entry

_BAUDS = (115_200, 57_600, 19_200, 9600, 2400)
_LONGEST_DEVICE = 50


class FriendsMenu:
    def __init__(self, app: App) -> None:
        self._app = app

    def show(self) -> None:
        rejoin = (
            [Entry("Rejoin your last table", partial(self._app.open, "rejoin"))]
            if self._app.profile.games.files(Folder.TICKETS)
            else []
        )
        entries = [
            *self._hosting(Route()),
            Entry("Join a table", self._joining(None)),
            *rejoin,
            Entry("Other links", self._other_links),
            Entry("Take up a challenge", partial(self._app.open, "challenge code")),
        ]
        self._menu("Play with friends", entries)

    def _menu(self, title: str, entries: list[Entry]) -> None:
        self._app.push(MenuDialog(self._app, title, entries))

    def _ask(self, question: str, width: int, fallback: str, then: Callable[[str], None]) -> None:
        field = TextField(width, fallback)
        self._app.push(TextDialog(self._app, question, field, lambda t: then(t) if t else None))

    def _named(self, then: Callable[[], None]) -> None:
        def named(name: str) -> None:
            if name:
                self._app.change_settings(name=name)
            then()

        if self._app.settings.name:
            then()
        else:
            question = "Your name, for your friends to see?"
            self._app.push(TextDialog(self._app, question, TextField(LONGEST_NAME, ""), named))

    def _hosting(self, route: Route) -> list[Entry]:
        return [
            Entry(
                f"Host {mode.game.title}",
                partial(self._named, partial(self._host, mode.shared, route)),
            )
            for mode in MODES.values()
            if not mode.is_solitaire
        ]

    def _host(self, mode: Mode, route: Route) -> None:
        seating = Seating.last_chosen(self._app.profile, mode)
        wanted = Hosting(mode=mode, rules=seating.rules, route=route, characters=seating.characters)
        try:
            # There is no --port here, so any free one will do: the invitation names it.
            self._app.open("host", replace(wanted, any_port=True))
        except LinkError as error:
            self._app.warn(str(error))

    def _joining(self, route: Route | None) -> Callable[[], None]:
        return partial(self._named, partial(self._app.open, "join", Joining(route)))

    def _other_links(self) -> None:
        def link(label: str, kind: Callable[[str], Route], then: Callable[[Route], None]) -> Entry:
            return Entry(label, partial(self._device, lambda device: then(kind(device))))

        entries = [
            link("Null-modem cable", lambda device: Route(serial=device), self._speed),
            link("Modem: answer a call", lambda device: Route(modem=device), self._speed),
            link("Modem: dial a friend", lambda device: Route(modem=device), self._phone_book),
        ]
        self._menu("Other links", entries)

    def _device(self, then: Callable[[str], None]) -> None:
        def given(device: str) -> None:
            self._app.change_settings(device=device)
            then(device)

        question = f"Which device? For example {example_device()}"
        self._ask(question, _LONGEST_DEVICE, self._app.settings.device, given)

    def _speed(self, route: Route) -> None:
        speeds = [
            Entry(f"{baud:,} baud", partial(self._side, replace(route, baud=baud)))
            for baud in _BAUDS
        ]
        self._menu(
            "The same on both sides" if route.serial else "Speed",
            [Entry("The usual", partial(self._side, route)), *speeds],
        )

    def _side(self, route: Route) -> None:
        join = Entry("Join their table", self._joining(route))
        self._menu(
            "Who hosts?",
            [join, *self._hosting(route)] if route.dial else [*self._hosting(route), join],
        )

    def _phone_book(self, route: Route) -> None:
        book = self._app.profile.phone_book
        known = book.entries()

        def add(name: str, number: str) -> None:
            book.add(name, number)
            self._phone_book(route)

        def remove(name: str) -> None:
            book.remove(name)
            self._phone_book(route)

        def ask_number(name: str) -> None:
            self._ask(f"{name}'s number?", 32, "", partial(add, name))

        entries = [
            Entry(each.name, partial(self._speed, replace(route, dial=each.number)))
            for each in known
        ]
        ask_name = partial(self._ask, "Whose number?", LONGEST_NAME, "", ask_number)
        entries.append(Entry("Add a number", ask_name, key="a"))
        if known:
            removals = [
                Entry(clipped(f"{each.name} {each.number}", 24), partial(remove, each.name))
                for each in known
            ]
            entries.append(
                Entry("Remove one", partial(self._menu, "Remove which?", removals), key="r")
            )
        self._menu("Phone directory", entries)


def show_friends_menu(app: App) -> None:
    FriendsMenu(app).show()
