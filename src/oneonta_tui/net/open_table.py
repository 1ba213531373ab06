"""A host with a real listener: listening on its route, and advertised while seats are free."""

import shlex
from collections.abc import Sequence
from ipaddress import ip_address
from typing import TYPE_CHECKING

from msgspec.structs import replace

from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.net.host import Host, Place
from oneonta_tui.net.links.link import Route, Wait
from oneonta_tui.net.links.routes import format_address, open_listener
from oneonta_tui.play.session import Runner

if TYPE_CHECKING:
    from oneonta_tui.net.discovery import Advertisement


class OpenTable(Host):
    def __init__(
        self,
        game: Game,
        rules: Rules,
        places: Sequence[Place],
        route: Route,
        code: str,
        run: Runner,
    ) -> None:
        """Raises LinkError if the listener cannot be opened."""
        listener = open_listener(route)
        super().__init__(game, rules, places, listener, code, run)
        self.route = replace(route, port=getattr(listener, "port", route.port))
        self._addresses: Sequence[str] = getattr(listener, "addresses", ())
        # A search listens on every interface, which a table kept to this machine must not.
        self._is_advertised = bool(self._addresses) and not (
            route.address and all(ip_address(each).is_loopback for each in self._addresses)
        )
        self._advertisement: Advertisement | None = None

    @property
    def invitation(self) -> str:
        """The command for a friend to type."""
        route = self.route
        baud = f" --baud {route.baud}" if route.baud else ""
        if route.serial:
            return f"oneonta join --serial DEVICE{baud}"
        if route.modem:
            return f"oneonta join --modem DEVICE{baud}" + ("" if route.dial else " --dial NUMBER")
        address = format_address(self._addresses[0] if self._addresses else "localhost", route.port)
        return shlex.join(["oneonta", "join", address, "--code", self.admission.code])

    def _serve(self, now: float) -> Wait:
        if self.session:
            self._stop_advertising()
        elif self._is_advertised and not self._advertisement:
            from oneonta_tui.net.discovery import Advertisement

            name = self.me.player.name
            self._advertisement = Advertisement(
                name, self.game.name, self._addresses, self.route.port
            )
        return super()._serve(now)

    def close(self) -> None:
        self._stop_advertising()
        super().close()

    def _stop_advertising(self) -> None:
        if self._advertisement:
            self._advertisement.close()
            self._advertisement = None
