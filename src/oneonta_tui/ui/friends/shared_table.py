"""The table screen with other people at it: chat, who is missing, and the host's own keys."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from oneonta_tui.net.host import Host
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.visit import Visit
from oneonta_tui.table.news import News, NextGameBegun, SentAway
from oneonta_tui.text import listed
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, clipped
from oneonta_tui.ui.dialogs import MenuDialog, attempt
from oneonta_tui.ui.friends.chat import CHAT_TIP, TYPING_TIPS, Chat, ChatLog
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.narration import status
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.menu import Entry
from oneonta_tui.ui.widgets.prompt import draw_status


class _SharedScreen(TableScreen):
    def __init__(self, app: App, party: Party) -> None:
        assert party.table
        super().__init__(app, party.table)
        self.party = party
        self._chat = Chat(app, party)

    @property
    def takes_text(self) -> bool:
        return self.party.draft is not None

    @property
    def tips(self) -> Sequence[Tip]:
        return TYPING_TIPS if self.takes_text else super().tips

    @property
    def own_tips(self) -> Sequence[Tip]:
        return (CHAT_TIP,)

    @property
    def own_entries(self) -> Sequence[Entry]:
        return (Entry("Chat so far", lambda: self.app.push(ChatLog(self.app, self.party))),)

    @property
    def condition(self) -> str:
        names = [each.name for each in self.party.sitters if each.computer]
        helped = [clipped(name, 16 // len(names)) for name in names]
        if self.party.trouble:
            return "No link"
        if self.party.absent:
            return f"{clipped(self.party.absent[0], 16)} is away"
        if helped:
            return f"Computer plays for {len(helped) if len(helped) > 2 else listed(helped)}"
        return super().condition

    @property
    def can_answer(self) -> bool:
        return True

    def waiting(self, scene: Scene[Any]) -> str:
        return self.party.waiting_for(scene.view, scene.is_scored)

    def scene(self) -> Scene[Any]:
        by_computer = [seat for seat, each in enumerate(self.party.sitters) if each.computer]
        chat = [(line.name, line.text) for line in self.party.lines]
        return replace(super().scene(), by_computer=by_computer, chat=chat)

    def advance(self, seconds: float) -> float | None:
        self.party.set_demo(self.app.demo)
        waits = (super().advance(seconds), self._chat.advance())
        return min((wait for wait in waits if wait is not None), default=None)

    def draw_prompt(self, canvas: Canvas, scene: Scene[Any]) -> None:
        if self.prompt and self.can_answer:
            self.prompt.draw(canvas)
        else:
            draw_status(canvas, self.waiting(scene) or status(scene))
        self._chat.draw(canvas)

    def press(self, key: str) -> None:
        if key not in ("up", "down") and self._chat.press(key):
            # The Enter that sends a message must not bounce on to a card.
            self.prompts.stale_keys.used(key, self.app.pressed_at)
        else:
            super().press(key)

    def paste(self, text: str) -> bool:
        return self._chat.paste(text)


class HostScreen(_SharedScreen):
    party: Host

    @property
    def own_tips(self) -> Sequence[Tip]:
        stand_in = [Tip("p", "P", "Let the computer play")] if self.party.absent else []
        return (*stand_in, *super().own_tips)

    @property
    def own_entries(self) -> Sequence[Entry]:
        ask = partial(
            attempt, self.app, self.party.check_seats_can_change, lambda _: self._ask_for_seats()
        )
        return (*super().own_entries, Entry("Change seats", ask))

    def waiting(self, scene: Scene[Any]) -> str:
        text = super().waiting(scene)
        has_room = self.party.absent and len(text) < 40
        return f"{text} P lets the computer play meanwhile." if has_room else text

    def play_again(self) -> None:
        self.party.go_to_lobby()
        self.app.open("party", self.party)

    def press(self, key: str) -> None:
        if key == "p" and self.party.absent and not self.takes_text:
            self.party.room.stand_in_for_absent()
        else:
            super().press(key)

    def _ask_for_seats(self, first: int | None = None) -> None:
        act = self._ask_for_seats if first is None else partial(self._swap, first)
        sitters = enumerate(self.party.sitters)
        entries = [Entry(each.name, partial(act, seat)) for seat, each in sitters if seat != first]
        self.app.announce("Each score stays with its seat", 6)
        title = "Who moves?" if first is None else "To whose seat?"
        self.app.push(MenuDialog(self.app, title, entries))

    def _swap(self, one: int, other: int) -> None:
        attempt(self.app, partial(self.party.swap_seats, one, other))


class GuestScreen(_SharedScreen):
    party: Visit
    starts_games = False
    _parting: News | None = None

    @property
    def condition(self) -> str:
        return "Table closed" if self.party.ending else super().condition

    @property
    def can_answer(self) -> bool:
        return not self.party.trouble or bool(self.table.view.winners)

    def play_again(self) -> None:
        self.app.announce("")
        self.party.stand_up()
        self.app.open("party", self.party)

    def hear(self, news: News) -> None:
        if isinstance(news, SentAway | NextGameBegun):
            self._parting = news
        super().hear(news)

    def advance(self, seconds: float) -> float | None:
        wait = super().advance(seconds)
        if isinstance(self._parting, SentAway):
            self.app.open("title")
            self.app.warn(self._parting.text)
        elif self._parting and not self.table.view.winners:
            self.play_again()
        elif self._parting and self.playback.caught_up:
            self.app.announce(f"{self._parting.text}: Y joins it", 30)
            self._parting = None
            return 0
        return wait
