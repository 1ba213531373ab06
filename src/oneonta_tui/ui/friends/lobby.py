"""Before a game, and between games: the owner sets the rules and seats, and the rest watch."""

from collections.abc import Sequence
from functools import partial
from textwrap import wrap

from msgspec.structs import asdict

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Value
from oneonta_tui.net.host import Host
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.net.messages import Start
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.plans import Joining
from oneonta_tui.net.roll_call import seat_code_words, watcher_status
from oneonta_tui.net.tally import tally_words
from oneonta_tui.net.visit import Visit
from oneonta_tui.registry import mode_of
from oneonta_tui.table.houses import Houses
from oneonta_tui.text import LONGEST_NAME
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.dialogs import Confirm, TextDialog, attempt
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.friends.chat import CHAT_TIP, Chat
from oneonta_tui.ui.friends.doubt import DoubtDialog
from oneonta_tui.ui.friends.invitation import KEY_TIP, draw_invitation, show_fingerprint
from oneonta_tui.ui.friends.lobby_seats import draw_seats
from oneonta_tui.ui.friends.people import PEOPLE_TIP, show_people
from oneonta_tui.ui.friends.shared_table import GuestScreen, SharedScreen
from oneonta_tui.ui.layout import above, beside, is_tall
from oneonta_tui.ui.screen import Screen, Tip
from oneonta_tui.ui.screens.rule_pages import RulePages, form_for
from oneonta_tui.ui.screens.title_art import draw_crest
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.chat_panel import draw_chat, draw_slip, holds_the_last
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

_CHAT_ROWS = 7  # Under the seats, in a small window.
_MOST_ROWS = 14  # Of the form, which keeps one shape as seats are added.


class _LobbyScreen(Screen):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self._party = party
        self._chat = Chat(app, party)
        self._house = ""  # The name of the rules, where the form does not show it.
        self._form: Form | RulePages = Form({}, {})

    @property
    def heading(self) -> str:
        return tally_words(self._party.tally) or "Play with friends"

    @property
    def takes_text(self) -> bool:
        return self._party.draft is not None

    def paste(self, text: str) -> bool:
        return self._chat.paste(text)

    @property
    def tips(self) -> Sequence[Tip]:
        if self.takes_text:
            return self._chat.tips(self._letters)
        people = [PEOPLE_TIP] if self._party.others else []
        return CHAT_TIP, *people, Tip("esc", "Esc", "Leave")

    @property
    def _letters(self) -> dict[str, str]:
        return {PEOPLE_TIP.key: PEOPLE_TIP.word}

    def overhears(self, typed: str, meaning: str) -> bool:
        return self._chat.overhears(typed, meaning)

    def press(self, key: str) -> None:
        if (key := self._chat.take(key, self._letters)) == PEOPLE_TIP.key:
            show_people(self.app, self._party)
        elif key:
            self._press(key)

    def _press(self, key: str) -> None:
        raise NotImplementedError

    def _move_on(self, is_for_owner: bool) -> None:
        """To the table, to the other kind of lobby, or out."""
        party = self._party
        self._chat.attend()
        party.set_demo(self.app.demo)
        if isinstance(party, Visit) and party.ending and not party.table:
            _turn_back(self.app, party)
        elif isinstance(party, Visit) and party.doubt:
            if self.app.screens[-1] is self:
                self.app.push(DoubtDialog(self.app, party))
        elif party.table or party.is_owner != is_for_owner:
            follow(self.app, party)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if self._form.options:
            self._form.click(action, mouse)

    def _draw_table(self, canvas: Canvas, mode: Mode, rules: Rules) -> Rect:
        """Returns the room that is left for three lines of news."""
        room, news = above(canvas.stage.inset(1, 0), canvas.stage.height - 4)
        share = Rect(0, 0, room.width * 2 // 5, room.height // (1 + is_tall(room)) - 4)
        width, height = self._form.size_in(share, _MOST_ROWS)
        window, seats = beside(room, width + 4)
        chat = None
        if room.width >= 150:
            seats, chat = beside(seats, seats.width * 3 // 5)
        elif is_tall(room):
            top, seats = above(room, room.height // 2, 2)
            window, chat = beside(top, width + 4)
        elif room.height >= max(height, _MOST_ROWS) + 12:
            window, chat = above(window, max(height + 4, room.height * 2 // 3), 2)
        elif self._party.others or self._party.lines:
            seats, chat = above(seats, seats.height - _CHAT_ROWS, 0)
        draw_window(canvas, window, ": ".join(filter(None, (mode.game.title, self._house))))
        margin = 2 if height + 3 < window.height else 1
        height = min(height, window.height - 2)
        self._form.draw(canvas, Rect(window.x + 2, window.y + margin, width, height))
        draw_seats(canvas, seats, self._party)
        remarks = [(line.name, line.text) for line in self._party.lines]
        if chat:
            draw_chat(canvas, chat, remarks)
            sheet = Rect(chat.x, chat.y + 1, chat.width, chat.height - 1)
            if not holds_the_last(sheet, remarks):
                draw_slip(canvas, sheet, remarks)
        return news


class OwnerLobby(_LobbyScreen):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        lobby = self._lobby = Lobby(party)
        self.title = lobby.mode.game.title.upper()
        self._form = form_for(app, lobby.mode, lambda: lobby.rules, lobby.adopt, self._choose)
        self._fill_form()

    @property
    def _letters(self) -> dict[str, str]:
        letters = {**super()._letters, "a": "Save these rules"}
        is_keyed = isinstance(self._party, Host) and self._party.fingerprint
        return {**letters, KEY_TIP.key: KEY_TIP.word} if is_keyed else letters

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
        area = self._draw_table(canvas, self._lobby.mode, self._lobby.rules)
        if isinstance(party, Host):
            draw_invitation(canvas, area, party, self._news(party))
        else:
            news = party.trouble or "You are the host. Enter starts the game."
            invitation = party.invitation and f"Friends join with {party.invitation}"
            _draw_news(canvas, area, news, invitation, seat_code_words(party))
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


class GuestLobby(_LobbyScreen):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app, visit)
        self._visit = visit
        self._shown: Rules | None = None

    def advance(self, seconds: float) -> float | None:
        self._move_on(is_for_owner=False)
        return None

    def draw(self, canvas: Canvas) -> None:
        visit = self._visit
        if visit.game and visit.rules:
            mode = mode_of(visit.game, visit.rules).shared
            self.title = visit.game.title.upper()
            if self._shown != visit.rules:
                self._shown = visit.rules
                self._house = Houses(self.app.profile.house_rules, mode).name_of(visit.rules)
                self._form.fill(mode.in_force(visit.rules), asdict(visit.rules))
            area = self._draw_table(canvas, mode, visit.rules)
            news = watcher_status(visit) or "You are in."
            news = visit.trouble or f"{news} Waiting for the host to start."
            _draw_news(canvas, area, "", news, seat_code_words(visit))
            draw_status(canvas, self._form.help)
        else:
            lines = wrap(visit.trouble or f"{visit.status}...", 60)
            area = middle(canvas, 64, max(len(lines), 2))
            draw_crest(canvas, area)
            for y, line in enumerate(lines, area.y):
                canvas.centered(area, y, line, WHITE)
        self._chat.draw(canvas, self._letters)

    def _press(self, key: str) -> None:
        if key == "esc":
            self.app.open("title")
        elif self._form.options:
            self._form.press(key)


def _draw_news(canvas: Canvas, area: Rect, *lines: str) -> None:
    for y, line in enumerate(lines, area.y):
        canvas.centered(area, y, clipped(line, area.width), WHITE)


def _turn_back(app: App, visit: Visit) -> None:
    in_demo = app.demo
    app.open("title")
    if visit.refusal == "code" and visit.route:
        app.demo = in_demo
        wanted = Joining(visit.route, "", visit.hello.name)
        app.open("ask for code", wanted, "That is the wrong code.\n")
    else:
        app.warn(visit.ending)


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
