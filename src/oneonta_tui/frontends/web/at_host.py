"""From a browser's hello to one host's table."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from oneonta_tui.frontends.passing import passing_profile
from oneonta_tui.frontends.web.entrance import enter
from oneonta_tui.frontends.web.guard import Peer
from oneonta_tui.frontends.web.limits import WebLimits
from oneonta_tui.frontends.web.presenter import Presenter
from oneonta_tui.frontends.web.screen import Greeting
from oneonta_tui.frontends.web.server import WebServer
from oneonta_tui.net.host import Host
from oneonta_tui.net.links.door import Door, Way
from oneonta_tui.net.links.link import Source
from oneonta_tui.net.links.memory import MemoryCall


def way_to(host: Host, limits: WebLimits) -> Way:
    return WebServer(partial(welcome, host.door), host.route, limits).take


@contextmanager
def welcome(door: Door, hello: Greeting, peer: Peer) -> Iterator[Presenter]:
    def call() -> Source:
        if not door.is_open:  # The page calls the port again, where the game may be continued.
            presenter.is_over = True
        return MemoryCall(door.let_in, peer.address, is_encrypted=peer.is_encrypted)

    with passing_profile() as profile:
        presenter = Presenter(profile, hello)
        enter(presenter, call, hello.code)
        try:
            yield presenter
        finally:
            presenter.close()
