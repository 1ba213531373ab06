"""Offers a shortcut in the frame, for as long as its move is asked for. No key is in its way."""

from collections.abc import Sequence
from math import inf

from oneonta_tui.table.news import ClaimOffer
from oneonta_tui.table.table import Table
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import attempt
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.playback import Playback

_CLAIM, _FORCED = Tip("a", "A", "Play it out"), Tip("f", "F", "AutoPlay")
OFFER_KEYS = (_CLAIM.key, _FORCED.key)


class Offers:
    def __init__(self, app: App, table: Table, playback: Playback) -> None:
        self._app = app
        self._table = table
        self._playback = playback
        self._about: object = None
        self._said = ""
        self.tips: Sequence[Tip] = ()

    def update(self) -> None:
        app, playback = self._app, self._playback
        about = playback.update if playback.caught_up and not app.demo else None
        if about is not self._about:
            self.withdraw()
            self._about = about
            offer = self._table.shortcuts.offer() if about else None
            if isinstance(offer, ClaimOffer):
                self.tips, self._said = [_CLAIM], f"{offer.text}: A plays it out"
            elif offer:
                self.tips, self._said = [_FORCED], f"{offer.text}: F always plays it for you"
        if self._said and not app.announcement:  # Whatever else is said comes first.
            app.announce(self._said, inf)

    def withdraw(self) -> None:
        if self._said and self._app.announcement == self._said:
            self._app.announce("")
        self.tips, self._said = (), ""

    def press(self, key: str) -> None:
        app = self._app
        if key == _FORCED.key:
            app.announce(f"{self._table.shortcuts.switch_forced_cards()}. F switches")
        elif self._playback.caught_up:
            attempt(app, self._table.shortcuts.claim)
            self._playback.is_rushing = self._table.shortcuts.is_claimed
