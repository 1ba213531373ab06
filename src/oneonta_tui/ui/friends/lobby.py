"""Before the game: the host sets the rules and the seats, and the guests watch."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter
from textwrap import wrap

from msgspec.structs import asdict

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Value
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.net.host import Host
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.net.messages import Sitter
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.plans import Joining
from oneonta_tui.net.visit import Visit
from oneonta_tui.registry import mode_of
from oneonta_tui.table.houses import Houses
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.cards import Point
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, SILVER, WHITE, YELLOW
from oneonta_tui.ui.dialogs import Confirm, attempt
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.friends.chat import CHAT_TIP, TYPING_TIPS, Chat
from oneonta_tui.ui.friends.invitation import KEY_TIP, draw_invitation, show_fingerprint
from oneonta_tui.ui.friends.shared_table import GuestScreen, HostScreen
from oneonta_tui.ui.layout import above, beside, is_tall
from oneonta_tui.ui.screen import Screen, Tip
from oneonta_tui.ui.screens.rule_pages import RulePages, form_for
from oneonta_tui.ui.screens.title_art import draw_crest
from oneonta_tui.ui.widgets.boxes import draw_panel, draw_window, middle
from oneonta_tui.ui.widgets.chat_panel import draw_chat
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

_WORDS_WIDTH = 22  # Beside a portrait.
_MOST_ROWS = 14  # Of the form, which keeps one shape as seats are added.


class _LobbyScreen(Screen):
    heading = "Play with friends"

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self._party = party
        self._chat = Chat(app, party)
        self._house = ""  # The name of the rules, where the form does not show it.
        self._form: Form | RulePages = Form({}, {})

    @property
    def takes_text(self) -> bool:
        return self._party.draft is not None

    def paste(self, text: str) -> bool:
        return self._chat.paste(text)

    @property
    def tips(self) -> Sequence[Tip]:
        return TYPING_TIPS if self.takes_text else (CHAT_TIP, Tip("esc", "Esc", "Leave"))

    def click(self, action: object | None, mouse: Mouse) -> None:
        if self._form.options:
            self._form.click(action, mouse)

    def _draw_table(self, canvas: Canvas, mode: Mode, rules: Rules, own_seat: int) -> Rect:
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
        draw_window(canvas, window, ": ".join(filter(None, (mode.game.title, self._house))))
        margin = 2 if height + 3 < window.height else 1
        height = min(height, window.height - 2)
        self._form.draw(canvas, Rect(window.x + 2, window.y + margin, width, height))
        if chat:
            draw_chat(canvas, chat, [(line.name, line.text) for line in self._party.lines])
        draw_panel(canvas, seats, "At the table")
        sitters = self._party.sitters
        across, scale, pitch = max(
            (_seat_grid(seats, len(sitters), across) for across in (1, 2, 3)), key=itemgetter(1)
        )
        for place, seat in enumerate(clockwise(own_seat, len(sitters))):
            role = words_of(mode.game).role(rules, place) if place else "You"
            row, column = divmod(place, across)
            at = (seats.x + 1 + seats.width // across * column, seats.y + 2 + pitch * row)
            _draw_sitter(canvas, at, sitters[seat], role, scale)
        return news


def _seat_grid(area: Rect, seats: int, across: int) -> tuple[int, int, int]:
    """`across`, the portraits' scale (0 for none), and the rows that each seat takes."""
    rows = (area.height - 2) // max(-(-seats // across), 1)
    wide = (area.width // across - _WORDS_WIDTH) // PORTRAIT_WIDTH
    scale = max(min((rows - 1) // PORTRAIT_HEIGHT, wide, 3), 0)
    return across, scale, PORTRAIT_HEIGHT * scale + 1 if scale else min(rows, 3)


def _draw_sitter(canvas: Canvas, at: Point, sitter: Sitter, role: str, scale: int) -> None:
    character, (left, y) = CHARACTERS.get(sitter.character or ""), at
    if scale:
        draw_portrait(canvas, left + 1, y, sitter.character or sitter.face, scale)
        left, y = left + PORTRAIT_WIDTH * scale + 2, y + 2 * scale - 1
    x = canvas.text(left, y, clipped(sitter.name, 16), AQUA if character else YELLOW)
    if character:
        canvas.text(x, y, f", {character.level}", SILVER)
    canvas.text(left + 2, y + 1, role, WHITE)


class HostLobby(_LobbyScreen):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.title = host.room.game.title.upper()
        self._host, self._lobby = host, Lobby(host)
        self._form = form_for(
            app, self._lobby.mode, lambda: host.room.rules, self._lobby.adopt, self._choose
        )
        self._fill_form()

    @property
    def tips(self) -> Sequence[Tip]:
        own = (*self._form.tips, Tip("enter", "Enter", "Start"))
        return super().tips if self.takes_text else (*own, *super().tips)

    def advance(self, seconds: float) -> float | None:
        if self._host.table:
            follow(self.app, self._host)
        else:
            self._fill_form()
        return self._chat.advance()

    def draw(self, canvas: Canvas) -> None:
        host = self._host
        area = self._draw_table(canvas, self._lobby.mode, host.room.rules, 0)
        draw_invitation(canvas, area, host, self._news())
        draw_status(canvas, self._form.help)
        self._chat.draw(canvas)

    def press(self, key: str) -> None:
        if self._chat.press(key):
            return
        if key == "enter" and len(self._host.room.members) > 1:
            self._start()
        elif key == "enter":
            question = "Nobody has joined yet, and nobody can later.\nStart anyway?"
            self.app.push(Confirm(self.app, question, self._start))
        elif key == KEY_TIP.key and self._host.fingerprint:
            show_fingerprint(self.app, self._host)
        elif key == "esc":
            self.app.push(Confirm(self.app, "Close this table?", partial(self.app.open, "title")))
        else:
            self._form.press(key)

    def _news(self) -> str:
        host = self._host
        is_alone = len(host.room.members) == 1
        if host.trouble or (is_alone and not host.route.is_tcp):
            return host.trouble or host.server.admission.listener.status
        if host.start_at:
            return f"The game starts when {host.start_at} are seated."
        return "Nobody has joined yet." if is_alone else "Enter starts the game."

    def _start(self) -> None:
        if not self._host.table:
            self._host.start()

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
        visit = self._visit
        visit.set_demo(self.app.demo)
        if visit.table:
            follow(self.app, visit)
        elif visit.ending:
            in_demo = self.app.demo
            self.app.open("title")
            if visit.refusal == "code":
                self.app.demo = in_demo
                wanted = Joining(visit.route, "", visit.hello.name)
                self.app.open("ask for code", wanted, "That is the wrong code.\n")
            else:
                self.app.warn(visit.ending)
        return self._chat.advance()

    def draw(self, canvas: Canvas) -> None:
        visit = self._visit
        if visit.game and visit.rules:
            mode = mode_of(visit.game, visit.rules).shared
            self.title = visit.game.title.upper()
            if self._shown != visit.rules:
                self._shown = visit.rules
                self._house = Houses(self.app.profile.house_rules, mode).name_of(visit.rules)
                self._form.fill(mode.in_force(visit.rules), asdict(visit.rules))
            area = self._draw_table(canvas, mode, visit.rules, visit.number)
            news = visit.trouble or "You are in. Waiting for the host to start."
            canvas.centered(area, area.y + 1, news, WHITE)
            draw_status(canvas, self._form.help)
        else:
            lines = wrap(visit.trouble or f"{visit.status}...", 60)
            area = middle(canvas, 64, max(len(lines), 2))
            draw_crest(canvas, area)
            for y, line in enumerate(lines, area.y):
                canvas.centered(area, y, line, WHITE)
        self._chat.draw(canvas)

    def press(self, key: str) -> None:
        if self._chat.press(key):
            return
        if key == "esc":
            self.app.open("title")
        elif self._form.options:
            self._form.press(key)


def follow(app: App, party: Host | Visit) -> None:
    """Show wherever the party is now: at its table, or in the lobby."""
    screen: Screen
    if isinstance(party, Host):
        screen = HostScreen(app, party) if party.table else HostLobby(app, party)
    else:
        screen = GuestScreen(app, party) if party.table else GuestLobby(app, party)
    app.show_only(screen, party)
