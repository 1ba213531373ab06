"""A puzzle on its game's own board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.game import Move
from oneonta_tui.cards.mode import Mode
from oneonta_tui.table.questions import Choice, Question, digit_key, questions_of
from oneonta_tui.table.training.trainer import Answered, Trainer, modes_to_train
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, clipped, wrapped
from oneonta_tui.ui.colors import BLACK, LIME, PINK, SILVER, WHITE
from oneonta_tui.ui.dialogs import MenuDialog, Notice, attempt
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, SHOW_ME_TIP, Screen, Tip
from oneonta_tui.ui.table_screen.card_questions import by_slot
from oneonta_tui.ui.table_screen.hands import Hands
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene, Slot, board_of
from oneonta_tui.ui.table_screen.stale_keys import StaleKeys
from oneonta_tui.ui.widgets.boxes import draw_box
from oneonta_tui.ui.widgets.menu import Entry
from oneonta_tui.ui.widgets.prompt import Pick, Prompt

_NEXT = Choice("enter", "next", "Next", "Enter")
_AGAIN = Choice("a", "again", "Try again")
_SHOW = Choice(SHOW_ME_TIP.key, "show", SHOW_ME_TIP.word)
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
        self._ask()

    @property
    def heading(self) -> str:
        trainer = self.trainer
        return " · ".join((trainer.mode.short_title, trainer.task, *trainer.standing))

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
        drill, asking = self.trainer.drill, self._asking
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
        )

    def advance(self, seconds: float) -> float | None:
        if self.app.demo:
            self.app.demo = False
            self.app.announce("Puzzles are yours to solve")
        return None

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene()
        self._board.draw(canvas, scene)
        if outcome := self.trainer.outcome:
            self._draw_note(canvas, scene, outcome)
        self.prompt.draw(canvas)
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
            modes = [Entry(m.short_title, partial(start_puzzles, app, m)) for m in modes_to_train()]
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
            self._put(Question(outcome.headline, choices))
        elif answer == _SHOW.answer:
            self._show(trainer.outcome.move)
        else:
            (trainer.next if answer == _NEXT.answer else trainer.try_again)()
            self._ask()

    def _show(self, move: Move) -> None:
        drill = self.trainer.drill
        if drill.advice:
            self.app.open(
                "show me", drill.game, drill.view, *drill.compared(move), drill.moment.names
            )
        else:
            self.app.announce("The coach is thinking...")

    def _draw_note(self, canvas: Canvas, scene: Scene[Any], outcome: Answered) -> None:
        area, ink = self._board.note_area(scene), LIME if outcome.is_right else PINK
        reason = self.trainer.drill.reason(outcome.move) or "The coach is thinking..."
        lines = [(line, WHITE) for line in wrapped(reason, area.width - 4)]
        area = replace(area, height=max(area.height, len(lines) + 2))
        moral = [(line, SILVER) for line in wrapped(self.trainer.drill.moral, area.width - 4)]
        if len(lines) + len(moral) <= area.height - 2:
            lines += moral
        canvas.fill(area, BLACK)
        draw_box(canvas, area, ink)
        canvas.target(area, None)
        canvas.centered(area, area.y, clipped(f" {outcome.result} ", area.width - 2), BLACK, ink)
        for y, (line, line_ink) in enumerate(lines, area.y + (area.height - len(lines)) // 2):
            canvas.text(area.x + 2, y, line, line_ink)
        about = clipped(f" {self.trainer.about} ", area.width - 2)
        canvas.centered(area, area.bottom - 1, about, SILVER)


def start_puzzles(app: App, mode: Mode | None = None, theme: str | None = None) -> None:
    def show(trainer: Trainer) -> None:
        app.show_only(PuzzleScreen(app, trainer))
        app.catching_up.start()  # The history may hold mistakes that have not been found yet.

    attempt(app, lambda: Trainer(app.profile, app.tasks, mode, theme), show)
