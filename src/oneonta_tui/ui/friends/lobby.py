"""Before the game: the host sets the rules and the seats, and the guests watch."""

from collections.abc import Sequence
from functools import partial
from textwrap import wrap
from typing import TYPE_CHECKING

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Option, Value
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.net.host import Place
from oneonta_tui.net.messages import Sitter
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.open_table import OpenTable
from oneonta_tui.registry import mode_of
from oneonta_tui.table.seating import Seating, seat_key
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.chrome import INSIDE
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.friends.chat import Chat
from oneonta_tui.ui.friends.hosting import start_game
from oneonta_tui.ui.friends.joining import Visit, ask_for_code, sit_down
from oneonta_tui.ui.screen import Screen, Tip
from oneonta_tui.ui.screens.dialogs import Confirm
from oneonta_tui.ui.table_screen.menu import show_title
from oneonta_tui.ui.widgets.boxes import draw_panel, draw_window
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App

_RULES = Rect(2, 2, 48, 16)
_SEATS = Rect(52, 2, 26, 16)
_INVITATION = Rect(2, 19, 76, 3)


class _Lobby(Screen):
    def __init__(self, app: "App", party: Party) -> None:
        super().__init__(app)
        self._party = party
        self._chat = Chat(app, party)
        self._form = Form({}, {})

    @property
    def heading(self) -> str:
        return "Play with friends"

    @property
    def takes_text(self) -> bool:
        return self._party.draft is not None

    @property
    def tips(self) -> Sequence[Tip]:
        if self.takes_text:
            return (Tip("enter", "Enter", "Send"), Tip("esc", "Esc", "Cancel"))
        return (Tip("c", "C", "Chat"), Tip("esc", "Esc", "Leave"))

    def click(self, action: object | None, mouse: Mouse) -> None:
        if self._form.options:
            self._form.click(action, mouse)

    def _draw_table(self, canvas: Canvas, mode: Mode, rules: Rules, own_seat: int) -> None:
        draw_window(canvas, _RULES, mode.game.title)
        self._form.draw(canvas, _RULES.inset(2, 2 if len(self._form.options) < 13 else 1))
        draw_panel(canvas, _SEATS, "At the table")
        sitters = self._party.sitters
        for place, seat in enumerate(clockwise(own_seat, len(sitters))):
            role = words_of(mode.game).role(rules, place) if place else "You"
            _draw_sitter(
                canvas,
                _SEATS.y + 1 + (2 if len(sitters) > 4 else 3) * place + 1,
                sitters[seat],
                role,
            )


def _draw_sitter(canvas: Canvas, y: int, sitter: Sitter, role: str) -> None:
    character = CHARACTERS.get(sitter.character or "")
    x = canvas.text(_SEATS.x + 1, y, clipped(sitter.name, 16), AQUA if character else YELLOW)
    if character:
        canvas.text(x, y, f", {character.level}", SILVER)
    canvas.text(_SEATS.x + 3, y + 1, role, WHITE)


class HostLobby(_Lobby):
    def __init__(self, app: "App", host: OpenTable, mode: Mode, start_at: int) -> None:
        super().__init__(app, host)
        self.title = mode.game.title.upper()
        self._host, mode = host, mode.shared
        self._start_at = start_at
        self._seating = Seating(mode, {name: getattr(host.rules, name) for name in mode.options})
        self._form = Form({}, {}, self._choose)
        self._fill_form()

    @property
    def tips(self) -> Sequence[Tip]:
        own = (
            Tip("down", "↑↓", "Choose"),
            Tip("right", "←→", "Change"),
            Tip("enter", "Enter", "Start"),
        )
        return super().tips if self.takes_text else (*own, *super().tips)

    def advance(self, seconds: float) -> float | None:
        self._fill_form()
        if 0 < self._start_at <= len(self._host.members):
            start_game(self.app, self._host)
        return self._chat.advance()

    def draw(self, canvas: Canvas) -> None:
        host, area = self._host, _INVITATION
        self._draw_table(canvas, self._seating.mode, host.rules, 0)
        canvas.fill(area, WHITE)
        how = "Your friends type this, or choose Play with friends:"
        if not host.route.is_tcp:
            how = "Your friend types this with their own DEVICE, or chooses Other links:"
        canvas.centered(area, area.y, how, BLACK)
        invitation = clipped(f" {host.invitation} ", area.width)
        canvas.centered(area, area.y + 1, invitation, BLACK, YELLOW)
        canvas.centered(area, area.y + 2, clipped(self._news(), area.width), BLACK)
        draw_status(canvas, self._form.help)
        self._chat.draw(canvas)

    def press(self, key: str) -> None:
        start = partial(start_game, self.app, self._host)
        if self._chat.press(key):
            return
        if key == "enter" and len(self._host.members) > 1:
            start()
        elif key == "enter":
            self.app.push(
                Confirm(
                    self.app, "Nobody has joined yet, and nobody can later.\nStart anyway?", start
                )
            )
        elif key == "esc":
            self.app.push(Confirm(self.app, "Close this table?", lambda: show_title(self.app)))
        else:
            self._form.press(key)

    def _news(self) -> str:
        host = self._host
        is_alone = len(host.members) == 1
        if host.trouble or (is_alone and not host.route.is_tcp):
            return host.trouble or host.admission.listener.status
        if self._start_at:
            return f"The game starts when {self._start_at} are seated."
        return "Nobody has joined yet." if is_alone else "Enter starts the game."

    def _names(self, seat: int) -> dict[str, Place]:
        """Who may be put in a seat. A person only ever changes places, so as not to lose theirs."""
        host = self._host
        others = {
            each.name: place for each, place in zip(host.sitters[1:], host.places[1:], strict=True)
        }
        return (
            {**others, **{name: name for name in CHARACTERS}}
            if isinstance(host.places[seat], str)
            else others
        )

    def _fill_form(self) -> None:
        host, mode, form = self._host, self._seating.mode, self._form
        seats = range(1, len(host.places))
        options = {
            seat_key(seat): Option(
                words_of(mode.game).role(host.rules, seat),
                sorted(self._names(seat), key=lambda name: [*CHARACTERS, name].index(name)),
                "Who sits here: a friend, or a character until a friend comes.",
            )
            for seat in seats
        }
        form.options = {**mode.options, **options}
        form.values = {name: getattr(host.rules, name) for name in mode.options}
        form.values.update({seat_key(seat): host.sitters[seat].name for seat in seats})
        form.selected = min(form.selected, len(form.options) - 1)

    def _choose(self, name: str, value: Value) -> None:
        host = self._host
        if name in self._seating.mode.options:
            before = getattr(host.rules, name)
            self._seating.choose(name, value)
            if not host.set_rules(self._seating.rules):
                self._seating.choose(name, before)
                self.app.announce("Someone would lose their seat")
        else:
            seat = int(name.removeprefix("seat"))
            # Someone may have left since the form was drawn.
            if seat < len(host.places) and (newcomer := self._names(seat).get(str(value))):
                host.place(seat, newcomer)
        self._fill_form()


class GuestLobby(_Lobby):
    def __init__(self, app: "App", visit: Visit, played: object = None) -> None:
        """`played` is the seat of a game that is done with."""
        super().__init__(app, visit)
        self._visit = visit
        self._played = played

    def advance(self, seconds: float) -> float | None:
        visit = self._visit
        visit.set_demo(self.app.demo)
        if visit.seat and visit.seat is not self._played and visit.seat.updates:
            sit_down(self.app, visit)
        elif visit.ending:
            in_demo = self.app.demo
            show_title(self.app)
            if visit.refusal == "code":
                self.app.demo = in_demo
                ask_for_code(self.app, visit.route, visit.hello.name, "That is the wrong code.\n")
            else:
                self.app.warn(visit.ending)
        return self._chat.advance()

    def draw(self, canvas: Canvas) -> None:
        visit = self._visit
        if visit.game and visit.rules:
            mode = mode_of(visit.game, visit.rules).shared
            self.title = visit.game.title.upper()
            self._form.options = mode.options
            self._form.values = {name: getattr(visit.rules, name) for name in mode.options}
            self._form.selected = min(self._form.selected, len(mode.options) - 1)
            self._draw_table(canvas, mode, visit.rules, visit.number)
            canvas.centered(
                INSIDE,
                _INVITATION.y + 1,
                visit.trouble or "You are in. Waiting for the host to start.",
                WHITE,
            )
            draw_status(canvas, self._form.help)
        else:
            for y, line in enumerate(wrap(visit.trouble or f"{visit.status}...", 60), 11):
                canvas.centered(INSIDE, y, line, WHITE)
        self._chat.draw(canvas)

    def press(self, key: str) -> None:
        if self._chat.press(key):
            return
        if key == "esc":
            show_title(self.app)
        elif self._form.options:
            self._form.press(key)
