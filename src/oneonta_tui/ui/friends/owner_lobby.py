"""The lobby of whoever sets the rules and seats, and starts the game."""

from collections.abc import Sequence
from functools import partial

from oneonta_tui.cards.options import Value
from oneonta_tui.net.host import Host
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.net.messages import Start
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.roll_call import seat_code_words
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.dialogs import Confirm, attempt
from oneonta_tui.ui.friends.invitation import (
    KEY_TIP,
    draw_invitation,
    host_tips,
    invitation_height,
    phone_words,
    show_fingerprint,
)
from oneonta_tui.ui.friends.lobby import LobbyScreen, draw_news
from oneonta_tui.ui.friends.qr_screen import QR_TIP, QrScreen
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.screens.rule_pages import form_for
from oneonta_tui.ui.widgets.prompt import draw_status


class OwnerLobby(LobbyScreen):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        lobby = self._lobby = Lobby(party)
        self.title = lobby.mode.game.title.upper()
        self._form = form_for(app, lobby.mode, lambda: lobby.rules, lobby.adopt, self._choose)
        self._fill_form()

    @property
    def _letters(self) -> dict[str, str]:
        letters = {**super()._letters, "a": "Save these rules"}
        if isinstance(self._party, Host):
            return letters | {tip.key: tip.word for tip in host_tips(self._party)}
        return letters | ({QR_TIP.key: QR_TIP.word} if self._party.page_link else {})

    @property
    def tips(self) -> Sequence[Tip]:
        own = (*self._form.tips, Tip("enter", "Enter", "Start"))
        return super().tips if self.takes_text else (*own, *super().tips)

    def advance(self, seconds: float) -> float | None:
        self._fill_form()
        self._move_on(is_for_owner=True)
        return None

    def draw(self, canvas: Canvas) -> None:
        party = self._party
        lines = invitation_height(party) if isinstance(party, Host) else 3 + bool(party.page_link)
        area = self._draw_table(canvas, self._lobby.mode, self._lobby.rules, lines)
        if isinstance(party, Host):
            draw_invitation(canvas, area, party, self._news(party))
        else:
            news = party.trouble or "You are the host. Enter starts the game."
            invitation = party.invitation and f"Friends join with {party.invitation}"
            phones = [phone_words(party.page_link)] if party.page_link else []
            draw_news(canvas, area, news, invitation, *phones, seat_code_words(party))
        draw_status(canvas, self._form.help)
        self._chat.draw(canvas, self._letters)

    def _press(self, key: str) -> None:
        party = self._party
        if key == "enter" and party.others:
            self._start()
        elif key == "enter":
            question = (
                "Nobody has joined yet. Latecomers can take a computer's seat.\nStart anyway?"
            )
            self.app.push(Confirm(self.app, question, self._start))
        elif key == KEY_TIP.key and isinstance(party, Host):
            show_fingerprint(self.app, party)
        elif key == QR_TIP.key and party.page_link:
            self.app.push(QrScreen(self.app, party.page_link))
        elif key == "esc":
            question = "Close this table?" if isinstance(party, Host) else "Leave this table?"
            self.app.push(Confirm(self.app, question, partial(self.app.open, "title")))
        else:
            self._form.press(key)

    def _news(self, host: Host) -> str:
        is_alone = len(host.room.members) == 1
        if host.trouble or (is_alone and not host.route.is_tcp):
            return host.trouble or host.server.admission.listener.status
        if host.start_at:
            return f"The game starts when {host.start_at} are seated."
        return "Nobody has joined yet." if is_alone else "Enter starts the game."

    def _start(self) -> None:
        attempt(self.app, partial(self._party.request, Start()))

    def _fill_form(self) -> None:
        self._form.fill(self._lobby.options, self._lobby.values)

    def _choose(self, name: str, value: Value) -> None:
        attempt(self.app, partial(self._lobby.choose, name, value))
        self._fill_form()
