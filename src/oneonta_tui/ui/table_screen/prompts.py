"""Decides what the table screen asks at each moment, and which keys may answer."""

from collections.abc import Callable
from functools import partial
from typing import Any

from oneonta_tui.table.questions import Choice, Question, questions_of, yes_or_no
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.table_screen.card_questions import by_slot
from oneonta_tui.ui.table_screen.narration import status
from oneonta_tui.ui.table_screen.playback import Beat, Playback
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.stale_keys import StaleKeys
from oneonta_tui.ui.widgets.prompt import Prompt

_SELECTING_KEYS = ("left", "right", "tab", "backspace")


class Prompts:
    def __init__(self, app: App, table: Table, playback: Playback) -> None:
        self._app = app
        self._table = table
        self._playback = playback
        self._about: object = None
        self._slots: object = None
        self.stale_keys = StaleKeys()
        self.prompt: Prompt | None = None

    def update(self, scene: Scene[Any], answered: Callable[[Any], None]) -> None:
        """Ask afresh whenever anything that the question rests on has changed."""
        playback = self._playback
        slots = [tuple(cards) for cards in scene.slots.values()]
        about = (playback.update, playback.caught_up, playback.is_held, self._app.demo)
        is_renumbered = slots != self._slots and bool(scene.view.legal) and self._asks_cards
        self._slots = slots
        if about != self._about or is_renumbered:
            self._about, question = about, self._question(scene)
            refused = partial(self._app.sound, "refusal")
            self.prompt = Prompt(question, answered, refused) if question else None
            follows_pause = scene.settings.delay > 0 and not playback.is_held
            self.stale_keys.asked(self._app.clock, follows_pause)

    def press(self, key: str, advance: Callable[[float], object]) -> None:
        prompt, now = self.prompt, self._app.pressed_at
        if not prompt:
            self._hurry(key, advance)
        elif key in _SELECTING_KEYS:
            prompt.press(key)
        else:
            # The rest of a bid may be typed ahead, since its first key chose the question.
            is_typed_ahead = prompt.can_go_back and key != "enter"
            if (is_typed_ahead or self.stale_keys.allows(key, now)) and prompt.press(key):
                self.stale_keys.used(key, now)

    @property
    def _asks_cards(self) -> bool:
        return self.prompt is not None and self.prompt.first.leads_to_cards

    def _hurry(self, key: str, advance: Callable[[float], object]) -> None:
        playback = self._playback
        is_early_bid = playback.beat is Beat.DEAL and len(key) == 1 and not key.isalpha()
        if key not in ("enter", " ") and not is_early_bid:
            return
        self.stale_keys.used(key, self._app.pressed_at)
        playback.hurry()
        advance(0)
        # The first half of a bid counts, or the second would be misread. A whole bid does not.
        if is_early_bid and self.prompt and self.prompt.opens_follow_up(key):
            self.prompt.press(key)

    def _question(self, scene: Scene[Any]) -> Question | None:
        view, game = scene.view, scene.game
        if self._playback.is_held:
            return Question(status(scene), (Choice("enter", None, "Clear", "Enter"),))
        if not self._playback.caught_up:
            return None
        if view.scored is not None and (own := self._table.question_after_deal()):
            return own
        if view.winners:
            # Nothing starts selected, so that a run of Enters stops at the result.
            return yes_or_no(self._table.closing_question, start=None)
        if self._app.demo or view.watching:
            return None
        if view.scored is not None:
            standing = words_of(game).standing(scene)
            return yes_or_no(f"{standing} Deal {game.deal_word} {view.next_shown_number}?")
        if not view.legal or self._table.shortcuts.is_claimed:
            return None
        return by_slot(questions_of(game).question(scene), scene)
