"""The table while it teaches: it says what to do and why, and waits for that move."""

from collections.abc import Callable, Sequence
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.play.lesson import LessonSession
from oneonta_tui.registry import part_of
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, WHITE, YELLOW
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.custody import Custody
from oneonta_tui.ui.table_screen.narration import deal_result
from oneonta_tui.ui.table_screen.result import draw_centered_lines, panel_in
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.boxes import draw_box, draw_panel

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App


class LessonScreen(TableScreen):
    def __init__(self, app: "App", game: Game, play_for_real: Callable[[], None]) -> None:
        lesson = part_of(game, "lesson").LESSON
        session = LessonSession(game, lesson, app.tasks.start)
        self._steps = session.steps
        self._has_begun = False
        self._pointed: object = None
        self._chapters = len(lesson.chapters)
        custody = Custody(play_for_real)
        custody.closing_question = "That is the whole game. Play for real?"
        super().__init__(app, session.sit(0), custody)
        session.go_on()

    @property
    def heading(self) -> str:
        part = f" · Part {self.playback.view.number} of {self._chapters}"
        return "Learn to play" + (part if self._chapters > 1 else "")

    @property
    def tips(self) -> Sequence[Tip]:
        return [tip for tip in super().tips if tip.key not in ("h", "r")]

    def advise(self, view: View) -> Thinking[Decision]:
        yield
        return Decision(self._steps[view].move)

    def submit(self, move: Move) -> None:
        wanted = self._steps[self.playback.view].move
        if move == wanted:
            super().submit(move)
        elif self.prompt:
            self.prompt.restart()
            self.prompt.point_at(wanted)
            self.prompt.refuse(f"This time, {self.words.move_words(self.playback.view, wanted)}.")

    def press(self, key: str) -> None:
        if key in ("h", "r"):
            self.app.announce("The coach joins you in a real game")
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        step = self._steps.get(self.playback.view)
        if step and self.playback.caught_up:
            area = self.board.note_area(canvas.size, self.playback.view)
            canvas.fill(area, BLACK)
            draw_box(canvas, area, YELLOW)
            canvas.target(area, None)
            lines = wrap(step.note, area.width - 4)
            for y, line in enumerate(lines, area.y + (area.height - len(lines)) // 2):
                canvas.text(area.x + 2, y, line, WHITE)

    def keep_score(self, view: View) -> None:
        """A lesson is neither reviewed nor ranked. What comes before its first note is skipped."""
        if not self._has_begun:
            self._has_begun = view in self._steps
            self.playback.hurry()

    def advance(self, seconds: float) -> float | None:
        wait = super().advance(seconds)
        step = self._steps.get(self.playback.view)
        if step and step.move and self.prompt is not self._pointed and self.prompt:
            self._pointed = self.prompt
            self.prompt.point_at(step.move)
        return wait if self._has_begun else 0

    def draw_score(self, canvas: Canvas, scene: Scene[Any]) -> None:
        lines, free = deal_result(scene), self.board.result_area(canvas.size)
        area = replace(panel_in(free, len(lines) + 3), y=free.y)
        draw_panel(canvas, area, f"{self.seat.game.deal_word.title()} {scene.view.number}")
        draw_centered_lines(canvas, area, area.y + 2, lines)
