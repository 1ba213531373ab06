"""Picks the screen for wherever a party is."""

from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.visit import Visit
from oneonta_tui.text import LONGEST_NAME
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import TextDialog
from oneonta_tui.ui.friends.guest_lobby import GuestLobby
from oneonta_tui.ui.friends.owner_lobby import OwnerLobby
from oneonta_tui.ui.friends.shared_table import GuestScreen, SharedScreen
from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.widgets.field import TextField


class _NameQuestion(TextDialog):
    def __init__(self, app: App, visit: Visit) -> None:
        field = TextField(LONGEST_NAME, "")
        super().__init__(app, "Your name, for your friends to see?", field, visit.take_name)
        visit.wait_for_name()

    def press(self, key: str) -> None:
        if key == "esc":
            self.app.open("title")
        else:
            super().press(key)


def follow(app: App, party: Party) -> None:
    """Show wherever the party is now: at its table, or in the lobby."""
    screen: Screen
    if party.table:
        screen = GuestScreen(app, party) if isinstance(party, Visit) else SharedScreen(app, party)
    elif isinstance(party, Visit) and not party.is_owner:
        screen = GuestLobby(app, party)
    else:
        screen = OwnerLobby(app, party)
    app.show_only(screen, party)
    if isinstance(party, Visit) and party.is_nameless and not (app.demo or party.rules):
        app.push(_NameQuestion(app, party))
