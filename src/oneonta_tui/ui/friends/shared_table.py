"""The table screen with other people at it: chat, who is missing, and the owner's own keys."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from oneonta_tui.net.messages import StandIn
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.roll_call import watcher_status
from oneonta_tui.net.visit import Visit
from oneonta_tui.table.news import News, NextGameBegun, SentAway
from oneonta_tui.text import listed
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import WIDTH, Canvas, clipped, width_of
from oneonta_tui.ui.dialogs import Confirm
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.friends.chat import CHAT_TIP, Chat, ChatLog
from oneonta_tui.ui.friends.held_digits import DIGITS, HeldDigits
from oneonta_tui.ui.friends.people import offer_seat, show_people
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.narration import status
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.chat_panel import ChatPane, draw_slip, holds_the_last
from oneonta_tui.ui.widgets.menu import Entry
from oneonta_tui.ui.widgets.prompt import draw_status

_LETTERS = {
    "t": "Tricks",
    "v": "Score",
    "l": "Rules",
    "r": "Review",
    "x": "Challenge",
    "e": "Unseen cards",
    "a": "Play it out",
    "f": "AutoPlay",
    "h": "Hint",
    "u": "Undo",
    "p": "People",
}


class SharedScreen(TableScreen):
    def __init__(self, app: App, party: Party) -> None:
        assert party.table
        super().__init__(app, party.table)
        self.party = party
        self._chat = Chat(app, party)
        self._digits = HeldDigits(app, self.prompts)

    @property
    def takes_text(self) -> bool:
        return self.party.draft is not None

    @property
    def tips(self) -> Sequence[Tip]:
        return self._chat.tips(self._letters) if self.takes_text else super().tips

    @property
    def own_tips(self) -> Sequence[Tip]:
        party = self.party
        if party.is_owner and party.absent:
            return Tip("p", "P", "Let the computer play"), CHAT_TIP
        seating = [Tip("p", "P", f"Seat {clipped(name, 8)}") for name in party.latecomers[:1]]
        return *seating, CHAT_TIP

    @property
    def _letters(self) -> dict[str, str]:
        question = self.prompt.question if self.prompt else None
        keys = [each.key for each in question.choices] if question else []
        answers = {key: {"y": "Yes", "n": "No"}.get(key, key) for key in keys if key.isalpha()}
        return {**_LETTERS, **{tip.key: tip.word for tip in self.own_tips}, **answers}

    @property
    def own_entries(self) -> Sequence[Entry]:
        people = partial(show_people, self.app, self.party)
        return Entry("Chat so far", self._show_chat), Entry("People", people)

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
        if self.playback.view.watching:
            return "Watching"
        return super().condition

    @property
    def can_answer(self) -> bool:
        return True

    def waiting(self, scene: Scene[Any]) -> str:
        party = self.party
        text = party.waiting_for(scene.view, scene.is_scored)
        has_room = party.is_owner and party.absent and len(text) < 40
        return f"{text} P lets the computer play meanwhile." if has_room else text

    def play_again(self) -> None:
        self.app.announce("")
        self.party.go_to_lobby()
        self.app.open("party", self.party)

    def scene(self) -> Scene[Any]:
        by_computer = [seat for seat, each in enumerate(self.party.sitters) if each.computer]
        chat = [(line.name, line.text) for line in self.party.lines]
        return replace(super().scene(), by_computer=by_computer, chat=chat)

    def advance(self, seconds: float) -> float | None:
        self.party.set_demo(self.app.demo)
        self._chat.attend()
        wait = super().advance(seconds)
        left = self._digits.wait
        if left is None and "y" in self._letters:
            left = self._chat.until_yes()
        if left is None:
            return wait
        if left > 0:
            return left if wait is None else min(left, wait)
        self.press("enter")
        return 0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        scene = self.scene()
        pane = next((each for each in canvas.actions() if isinstance(each, ChatPane)), None)
        if scene.chat and not (pane and holds_the_last(pane.area, scene.chat)):
            is_choosing = scene.view.legal and not self.takes_text
            draw_slip(canvas, self.board.chat_areas(scene), scene.chat, may_grow=not is_choosing)

    def draw_prompt(self, canvas: Canvas, scene: Scene[Any]) -> None:
        if self.prompt and self.can_answer:
            self.prompt.draw(canvas)
        else:
            draw_status(canvas, self.waiting(scene) or status(scene))
        self._chat.draw(canvas, self._letters)

    def overhears(self, typed: str, meaning: str) -> bool:
        if len(typed) == 1 and self.party.others and not self.takes_text:
            if meaning in DIGITS:
                self._digits.overhear(typed, meaning)
            elif text := self._digits.as_text():
                self.party.draft = text
                return True
        return self._chat.overhears(typed, meaning)

    def press(self, key: str) -> None:
        if self._digits.holds(key):
            return
        if self._digits.wait is None:
            self._press(key)
        elif key in ("esc", "backspace"):
            self._digits.as_text()
        else:
            self._press_digits()
            if key != "enter":
                self._press(key)

    def _press_digits(self) -> None:
        now = self.app.pressed_at
        for digit, pressed_at in self._digits.release():
            self.app.pressed_at = pressed_at
            super().press(digit)
            super().advance(0)
        self.app.pressed_at = now

    def _press(self, key: str) -> None:
        was_typing, party = self.takes_text, self.party
        meant = key if key in ("up", "down") else self._chat.take(key, self._letters)
        if meant == "p" and party.is_owner and party.absent:
            party.request(StandIn())
        elif meant == "p" and party.latecomers:
            offer_seat(self.app, party, party.latecomers[0])
        elif meant == "p":
            show_people(self.app, party)
        elif meant:
            super().press(meant)
        if was_typing and key == "enter":  # It must not bounce on to a card.
            self.prompts.stale_keys.used(key, self.app.pressed_at)

    def paste(self, text: str) -> bool:
        return self._chat.paste(text)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if isinstance(action, ChatPane) and mouse.action == "left":
            self._show_chat()
        else:
            super().click(action, mouse)

    def close(self) -> None:
        self._digits.close()
        super().close()

    def _show_chat(self) -> None:
        self.app.push(ChatLog(self.app, self.party))


class GuestScreen(SharedScreen):
    party: Visit
    starts_games = False
    _parting: News | None = None

    @property
    def condition(self) -> str:
        return "Table closed" if self.party.ending else super().condition

    @property
    def can_answer(self) -> bool:
        return not self.party.trouble or bool(self.table.view.winners)

    @property
    def own_entries(self) -> Sequence[Entry]:
        word = self.table.game.game_word
        ask = Confirm(self.app, f"End this {word} for everyone?", self.play_again)
        ending = [Entry(f"New {word}", partial(self.app.push, ask))] if self.party.is_owner else []
        return *super().own_entries, *ending

    def waiting(self, scene: Scene[Any]) -> str:
        text = super().waiting(scene)
        both = f"{watcher_status(self.party)} {text}".strip()
        return both if scene.is_scored and width_of(both) <= WIDTH - 4 else text

    def hear(self, news: News) -> None:
        if isinstance(news, SentAway | NextGameBegun):
            self._parting = news
        super().hear(news)

    def advance(self, seconds: float) -> float | None:
        wait = super().advance(seconds)
        if self not in self.app.screens:
            return wait
        if isinstance(self._parting, SentAway):
            self.app.open("title")
            self.app.warn(self._parting.text)
        elif self._parting and not self.table.view.winners:
            self.play_again()
        elif self.playback.caught_up and self.party.seat not in (None, self.table.seat):
            self.play_again()  # The others must not wait while a result is admired.
        elif self._parting and self.playback.caught_up:
            self.app.announce(f"{self._parting.text}: Y goes there too", 30)
            self._parting = None
            return 0
        return wait
