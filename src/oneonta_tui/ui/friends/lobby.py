"""What every lobby has, before a game and between games: the rules, the seats and the chat."""

from collections.abc import Sequence

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.plans import Joining
from oneonta_tui.net.tally import tally_words
from oneonta_tui.net.visit import Visit
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.friends.chat import CHAT_TIP, Chat
from oneonta_tui.ui.friends.doubt import DoubtDialog
from oneonta_tui.ui.friends.lobby_seats import draw_seats
from oneonta_tui.ui.friends.people import PEOPLE_TIP, show_people
from oneonta_tui.ui.layout import above, beside, is_tall
from oneonta_tui.ui.screen import Screen, Tip
from oneonta_tui.ui.screens.rule_pages import RulePages
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.chat_panel import draw_chat, draw_slip, holds_the_last
from oneonta_tui.ui.widgets.form import Form

_CHAT_ROWS = 7  # Under the seats, in a small window.
_LEAST_STAGE = 20  # Rows. With no more, a fourth line of news takes the gap above it.
_MOST_ROWS = 14  # Of the form, which keeps one shape as seats are added.


class LobbyScreen(Screen):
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
            self.app.open("party", party)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if self._form.options:
            self._form.click(action, mouse)

    def _draw_table(self, canvas: Canvas, mode: Mode, rules: Rules, lines: int = 3) -> Rect:
        """Returns the room that is left for so many lines of news."""
        stage = canvas.stage.inset(1, 0)
        gap = int(lines == 3 or stage.height > _LEAST_STAGE)
        room, news = above(stage, stage.height - lines - gap, gap)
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
                draw_slip(canvas, [sheet], remarks)
        return news


def draw_news(canvas: Canvas, area: Rect, *lines: str) -> None:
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
