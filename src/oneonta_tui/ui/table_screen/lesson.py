"""The table screen while it teaches: it says what to do and why, and waits for that move."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.game import Game, Move
from oneonta_tui.registry import MODES
from oneonta_tui.table.lesson import LessonTable
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, WHITE, YELLOW
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.table_screen.narration import deal_result
from oneonta_tui.ui.table_screen.result import draw_centered_lines, panel_in
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.screen import TableScreen
from oneonta_tui.ui.widgets.boxes import draw_box, draw_panel


class LessonScreen(TableScreen):
    table: LessonTable
    _has_begun = False

    @property
    def heading(self) -> str:
        part = f" · Part {self.playback.view.number} of {self.table.chapters}"
        return "Learn to play" + (part if self.table.chapters > 1 else "")

    @property
    def tips(self) -> Sequence[Tip]:
        return [tip for tip in super().tips if tip.key != "r"]

    def play_again(self) -> None:
        self.app.open("title")
        self.app.open("setup", next(m for m in MODES.values() if m.game is self.table.game))

    def submit(self, move: Move) -> None:
        try:
            self.table.move(move)
        except RefusedError as refusal:
            assert self.prompt
            self.prompt.restart()
            self.prompt.point_at(self.table.steps[self.table.view].move)
            self.prompt.refuse(str(refusal))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        step = self.table.steps.get(self.playback.view)
        if step and self.playback.caught_up:
            area = self.board.note_area(self.scene())
            canvas.fill(area, BLACK)
            draw_box(canvas, area, YELLOW)
            canvas.target(area, None)
            lines = wrap(step.note, area.width - 4)
            for y, line in enumerate(lines, area.y + (area.height - len(lines)) // 2):
                canvas.text(area.x + 2, y, line, WHITE)

    def advance(self, seconds: float) -> float | None:
        wait = super().advance(seconds)
        step = self.table.steps.get(self.playback.view)
        if not self._has_begun:  # What comes before the first note is skipped.
            self._has_begun = bool(step)
            self.playback.hurry()
        if step and step.move and self.prompt and self.prompt.wanted != step.move:
            self.prompt.point_at(step.move)
        return wait if self._has_begun else 0

    def draw_score(self, canvas: Canvas, scene: Scene[Any]) -> None:
        lines, free = deal_result(scene), self.board.result_area(scene)
        area = replace(panel_in(free, len(lines) + 3), y=free.y)
        draw_panel(canvas, area, f"{self.table.game.deal_word.title()} {scene.view.number}")
        draw_centered_lines(canvas, area, area.y + 2, lines)


def start_lesson(app: App, game: Game) -> None:
    app.show_only(LessonScreen(app, LessonTable(game, app.profile, app.tasks)))
