"""Decides what the table asks at each moment, and which keys may answer."""

from typing import TYPE_CHECKING

from oneonta_tui.table.questions import Choice, Question, questions_of, yes_or_no
from oneonta_tui.ui.table_screen.card_questions import by_slot
from oneonta_tui.ui.table_screen.menu import game_menu, show_title
from oneonta_tui.ui.table_screen.narration import status
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.stale_keys import StaleKeys
from oneonta_tui.ui.widgets.prompt import Prompt

if TYPE_CHECKING:
    from oneonta_tui.ui.table_screen.screen import TableScreen

_SELECTING_KEYS = ("left", "right", "tab", "backspace")


class Asking:
    def __init__(self, table: "TableScreen") -> None:
        self._table = table
        self._app = table.app
        self._about: object = None
        self._slots: object = None
        self.guard = StaleKeys()
        self.prompt: Prompt | None = None

    def update(self) -> None:
        """Ask afresh whenever anything that the question rests on has changed."""
        playback, settings = self._table.playback, self._app.settings
        slots = [tuple(cards) for cards in self._table.hands.slots.values()]
        about = (playback.update, playback.caught_up, playback.is_held, self._app.demo)
        is_renumbered = slots != self._slots and self._table.scene().asked_hand is not None
        self._slots = slots
        if about != self._about or is_renumbered:
            self._about, self.prompt = about, None
            self.prompt = self._next_prompt()
            self.guard.asked(self._app.clock, settings.delay > 0 and not playback.is_held)

    def press(self, key: str) -> None:
        prompt, now = self.prompt, self._app.clock
        if not prompt:
            self._hurry(key)
        elif key in _SELECTING_KEYS:
            prompt.press(key)
        else:
            # The rest of a bid may be typed ahead, since its first key chose the question.
            is_typed_ahead = prompt.can_go_back and key != "enter"
            if (is_typed_ahead or self.guard.allows(key, now)) and prompt.press(key):
                self.guard.used(key, now)

    def _hurry(self, key: str) -> None:
        playback = self._table.playback
        is_early_bid = playback.beat is Beat.DEAL and len(key) == 1 and not key.isalpha()
        if key not in ("enter", " ") and not is_early_bid:
            return
        self.guard.used(key, self._app.clock)
        playback.hurry()
        self._table.advance(0)
        # The first half of a bid counts, or the second would be misread. A whole bid does not.
        if is_early_bid and self.prompt and self.prompt.opens_follow_up(key):
            self.prompt.press(key)

    def _next_prompt(self) -> Prompt | None:
        table = self._table
        words, playback, scene = table.words, table.playback, table.scene()
        view = playback.view
        if playback.is_held:
            clear = Question(status(scene), (Choice("enter", None, "Clear", "Enter"),))
            return Prompt(clear, lambda _: playback.hurry())
        if not playback.caught_up:
            return None
        if view.winners:
            # Nothing starts selected, so that a run of Enters stops at the result.
            return Prompt(yes_or_no(table.custody.closing_question, start=None), self._after_game)
        if self._app.demo:
            return None
        if view.scored is not None:
            text = f"{words.standing(scene)} Deal {table.seat.game.deal_word} {view.number + 1}?"
            return Prompt(yes_or_no(text), self._after_deal)
        if not view.legal:
            return None
        return Prompt(
            by_slot(questions_of(scene.game).question(scene), scene),
            table.submit,
            lambda: self._app.sound("refusal"),
        )

    def _after_deal(self, goes_on: bool) -> None:
        if goes_on:
            self._table.ask_for_deal()
        else:
            self._app.push(game_menu(self._table))

    def _after_game(self, again: bool) -> None:
        if again:
            self._table.custody.play_again()
        else:
            show_title(self._app)
