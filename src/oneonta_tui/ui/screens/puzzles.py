"""A puzzle on its game's own board."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.mode import Mode
from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.coach.marks import loses
from oneonta_tui.table.questions import Choice, Question, digit_key, questions_of
from oneonta_tui.table.training.trainer import Answered, Trainer, modes_to_train
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, LIME, PINK
from oneonta_tui.ui.dialogs import MenuDialog, Notice, attempt
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, SHOW_ME_TIP, Screen, Tip
from oneonta_tui.ui.table_screen.card_questions import by_slot
from oneonta_tui.ui.table_screen.hands import Hands
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene, Slot, board_of
from oneonta_tui.ui.table_screen.stale_keys import StaleKeys
from oneonta_tui.ui.widgets.menu import Entry
from oneonta_tui.ui.widgets.prompt import Pick, Prompt, choices_width

_NEXT = Choice("enter", "next", "Next", "Enter")
_AGAIN = Choice("a", "again", "Try again")
_SHOW = Choice(SHOW_ME_TIP.key, "show", SHOW_ME_TIP.word)
_FRAME_WIDTH = 19  # What the top line needs besides the heading.
_LEDGERS = {"t": "tricks", "v": "score"}
_TIPS = Tip("t", "T", "Tricks"), Tip("i", "I", "Bidding"), Tip("l", "L", "Rules")


class PuzzleScreen(Screen):
    def __init__(self, app: App, trainer: Trainer) -> None:
        super().__init__(app)
        self.trainer = trainer
        self.title = trainer.mode.game.title.upper()
        self._board = board_of(trainer.mode.game)
        self._stale_keys = StaleKeys()
        self._answers: list[str] = []  # A prompt puts them here, and so holds no screen.
        self._untold = ""  # What the prompt had no room for goes in the heading.
        self._ask()

    @property
    def heading(self) -> str:
        trainer = self.trainer
        if trainer.outcome:
            told = _sentences(f"{self._untold} {trainer.about}")
            return _fitting(told, self.app.size.width - _FRAME_WIDTH)[0]
        return " · ".join((trainer.mode.standings_title, trainer.task, *trainer.standing))

    @property
    def tips(self) -> Sequence[Tip]:
        back = [Tip("backspace", "Backspace", "Back")] if self.prompt.can_go_back else []
        return (*back, *_TIPS, Tip("g", "G", "Game"), replace(BACK_TIP, word="Menu"))

    @property
    def is_asking(self) -> bool:
        return True

    @property
    def takes_minus(self) -> bool:
        return "-" in self.prompt.question.unlisted

    @property
    def stage(self) -> object:
        return self.trainer.drill, self.prompt.question

    def scene(self) -> Scene[Any]:
        drill, asking, outcome = self.trainer.drill, self._asking, self.trainer.outcome
        return Scene(
            game=drill.game,
            view=drill.view,
            event=drill.moment.event,
            players=drill.moment.players,
            earlier=drill.earlier,
            settings=self.app.settings,
            slots=self._hands.slots,
            beat=Beat.REST,
            progress=1.0,
            question=asking.question if asking else None,
            choice=asking.choice if asking else None,
            size=self.app.size,
            hint=self._advice_on(outcome) if outcome else None,
            hint_text=self._comment_on(outcome) if outcome else drill.house_rules,
        )

    def advance(self, seconds: float) -> float | None:
        if self.app.demo:
            self.app.demo = False
            self.app.announce("Puzzles are yours to solve")
        return None

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene()
        self._board.draw(canvas, scene)
        self.prompt.draw(canvas)
        if outcome := self.trainer.outcome:
            bar, paper = canvas.prompt_bar, LIME if outcome.is_right else PINK
            canvas.text(bar.x + 1, bar.y, outcome.headline, BLACK, paper)
        self._stale_keys.drawn()

    def press(self, key: str) -> None:
        app, drill, now = self.app, self.trainer.drill, self.app.pressed_at
        if key == "esc":
            app.open("title")
        elif key in _LEDGERS:
            app.open(_LEDGERS[key], self.scene(), drill.view.rules)
        elif key == "l":
            app.open("rules", drill.game, drill.view.rules)
        elif key == "i":
            app.push(Notice(app, " ".join(drill.bidding)))
        elif key == "g":
            modes = [
                Entry(mode.standings_title, partial(start_puzzles, app, mode))
                for mode in modes_to_train()
            ]
            app.push(MenuDialog(app, "Puzzles", modes))
        elif key in ("left", "right", "tab", "backspace"):
            self.prompt.press(key)
        elif (self.prompt.can_go_back and key != "enter") or self._stale_keys.allows(key, now):
            self._stale_keys.used(key, now)
            self._answer(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "right":
            self.prompt.press("backspace")
        elif mouse.action != "left" or not self._stale_keys.is_seen:
            return
        elif isinstance(action, Pick):
            self._answer(action.key)
        elif isinstance(action, Slot) and action.seat == self.scene().asked_hand:
            if (outcome := self.trainer.outcome) and not outcome.is_right:
                self._answer(_AGAIN.key)
            self._answer(digit_key(action.index + 1))

    def close(self) -> None:
        self.trainer.close()
        self.app.catching_up.stop()

    def _ask(self) -> None:
        drill, self._hands = self.trainer.drill, Hands()
        self._hands.update(drill.view, autosort=True)
        self._asking: Prompt | None = None
        question = by_slot(questions_of(drill.game).question(drill.moment), self.scene())
        # Nothing starts selected, so that an Enter too many costs no rating.
        self._put(replace(question, start=None))
        self._asking = self.prompt

    def _put(self, question: Question) -> None:
        self.prompt = Prompt(question, self._answers.append, partial(self.app.sound, "refusal"))
        self._stale_keys.asked(self.app.clock, after_pause=False)

    def _answer(self, key: str) -> None:
        self.prompt.press(key)
        if not self._answers:
            return
        answer, trainer = self._answers.pop(), self.trainer
        if not trainer.outcome:
            outcome = trainer.answer(answer)
            self.app.sound("bid_made" if outcome.is_right else "bid_missed")
            choices = (_NEXT, _SHOW) if outcome.is_right else (_NEXT, _AGAIN, _SHOW)
            room = self.app.size.width - 4 - choices_width(Question("", choices))
            told, self._untold = _fitting([outcome.headline, *_sentences(outcome.result)], room)
            self._put(Question(told, choices))
        elif answer == _SHOW.answer:
            self._show(trainer.outcome.move)
        else:
            (trainer.next if answer == _NEXT.answer else trainer.try_again)()
            self._ask()

    def _show(self, move: Move) -> None:
        drill = self.trainer.drill
        if drill.advice:
            (advice, other), names = drill.compared(move), drill.moment.names
            self.app.open(
                "show me", drill.game, drill.view, advice, other, names, drill.reason(move)
            )
        else:
            self.app.announce("The coach is thinking...")

    def _advice_on(self, outcome: Answered) -> Decision | None:
        """Without its values if this quick search is at odds with the puzzle's long one."""
        drill = self.trainer.drill
        if not drill.advice:
            return None
        advice, other = drill.compared(outcome.move)
        return advice if loses(advice, other) else replace(advice, values=None)

    def _comment_on(self, outcome: Answered) -> str:
        drill = self.trainer.drill
        reason = drill.reason(outcome.move) or ""
        both = f"{reason} {drill.moral}"
        return both if len(both) <= LONGEST_REASON else reason


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!]) ", text.strip())


def _fitting(sentences: list[str], width: int) -> tuple[str, str]:
    """As many as fit, but at least one, and then the rest."""
    count = len(sentences)
    while count > 1 and len(" ".join(sentences[:count])) > width:
        count -= 1
    return " ".join(sentences[:count]), " ".join(sentences[count:])


def start_puzzles(app: App, mode: Mode | None = None, theme: str | None = None) -> None:
    def show(trainer: Trainer) -> None:
        app.show_only(PuzzleScreen(app, trainer))
        app.catching_up.start()  # The history may hold mistakes that have not been found yet.

    attempt(app, lambda: Trainer(app.profile, app.tasks, mode, theme), show)
