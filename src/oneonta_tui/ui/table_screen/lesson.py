"""The table screen while it teaches: it says what to do and why, and waits for that move."""

from collections.abc import Sequence
from functools import partial
from textwrap import wrap
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.play.lesson import Lesson
from oneonta_tui.table.lesson import LessonTable, Onward
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, PINK, WHITE, YELLOW
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.narration import deal_result
from oneonta_tui.ui.table_screen.result import draw_centered_lines, panel_in
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.boxes import draw_box, draw_panel
from oneonta_tui.ui.widgets.menu import Entry

_LESSONS_TIP, _NOTE_TIP = Tip("a", "A", "All lessons"), Tip("h", "H", "The note again")


class LessonScreen(TableScreen):
    table: LessonTable
    _has_begun = False
    _fault: tuple[View, str] | None = None  # What was wrong with the last try at this view.

    @property
    def heading(self) -> str:
        return self.table.heading

    @property
    def own_tips(self) -> Sequence[Tip]:
        return (_NOTE_TIP, _LESSONS_TIP) if self._shown_fault else (_LESSONS_TIP,)

    @property
    def own_entries(self) -> Sequence[Entry]:
        return (Entry("All lessons (A)", partial(self.press, _LESSONS_TIP.key)),)

    @property
    def tips(self) -> Sequence[Tip]:
        return [tip for tip in super().tips if tip.key != "r"]

    @property
    def _shown_fault(self) -> str:
        return self._fault[1] if self._fault and self._fault[0] == self.playback.view else ""

    def scene(self) -> Scene[Any]:
        return replace(super().scene(), is_lesson=True)

    def press(self, key: str) -> None:
        if key == _LESSONS_TIP.key:
            self.app.open("lessons", self.table.game)
        elif key == _NOTE_TIP.key and self._shown_fault:
            self._fault = None
        else:
            super().press(key)

    def play_again(self) -> None:
        self.app.open("title")
        self.app.open("setup", self.table.mode)

    def submit(self, move: Move) -> None:
        try:
            self.table.move(move)
        except RefusedError as refusal:
            assert self.prompt
            self._fault = self.table.view, self.table.why_not(move)
            self.prompt.restart()
            self.prompt.point_at(self.table.steps[self.table.view].move)
            self.prompt.refuse(str(refusal))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        step = self.table.steps.get(self.playback.view)
        if step and self.playback.caught_up:
            area = self.board.note_area(self.scene())
            canvas.fill(area, BLACK)
            draw_box(canvas, area, PINK if self._shown_fault else YELLOW)
            canvas.target(area, None)
            lines = wrap(self._shown_fault or step.note, area.width - 4)
            for y, line in enumerate(lines, area.y + (area.height - len(lines)) // 2):
                canvas.text(area.x + 2, y, line, WHITE)

    def advance(self, seconds: float) -> float | None:
        wait = super().advance(seconds)
        step = self.table.steps.get(self.playback.view)
        if not self._has_begun:  # What comes before the first note is skipped.
            self._has_begun = bool(step)
            self.playback.hurry()
        if step and not step.move:
            self.app.demo = False
        if step and step.move and self.prompt and self.prompt.wanted != step.move:
            self.prompt.point_at(step.move)
        return wait if self._has_begun else 0

    def draw_score(self, canvas: Canvas, scene: Scene[Any]) -> None:
        lines, free = deal_result(scene), self.board.result_area(scene)
        area = replace(panel_in(free, len(lines) + 3), y=free.y)
        draw_panel(canvas, area, self.table.lesson.title)
        draw_centered_lines(canvas, area, area.y + 2, lines)

    def _answered(self, answer: Move | Onward | bool | None) -> None:
        if not isinstance(answer, Onward):
            super()._answered(answer)
        elif answer is Onward.NEXT:
            self.app.open("lesson", self.table.game, self.table.following)
        elif answer is Onward.GAME:
            self.play_again()
        elif answer is Onward.PUZZLES:
            self.app.open("title")
            self.app.open("puzzles", self.table.mode)
        else:
            self.press(_LESSONS_TIP.key)


def start_lesson(app: App, game: Game, lesson: Lesson) -> None:
    app.show_only(LessonScreen(app, LessonTable(game, lesson, app.profile, app.tasks)))
