"""The list of lessons: a page for each game, which shows what is done."""

from functools import partial

from oneonta_tui.cards.game import Game
from oneonta_tui.play.lesson import Lesson
from oneonta_tui.table.training.course import Studies, course_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.menu import Entry, Menu

_WIDTH = 60


class LessonsScreen(Screen):
    floats = True
    tips = (Tip("down", "↑↓", "Choose"), Tip("right", "←→", "Game"), BACK_TIP)

    def __init__(self, app: App, game: Game | None = None) -> None:
        super().__init__(app)
        self._studies = Studies(app.profile)
        self._turn_to(game or self._studies.game)

    def draw(self, canvas: Canvas) -> None:
        longest = max(len(course_of(game).lessons) for game in self._studies.games)
        rows = 2 * longest - 1 if canvas.height >= 2 * longest + 18 else longest
        area = middle(canvas, _WIDTH, rows + 9)
        draw_window(canvas, area, "Learn to play")
        self._draw_tabs(canvas, area)
        height = len(self._menu.entries) if rows == longest else rows
        self._menu.draw(canvas, Rect(area.x + 3, area.y + 4, area.width - 6, height))
        canvas.centered(area, area.bottom - 4, f"{self._menu.entry.note}.", WHITE)
        canvas.centered(area, area.bottom - 2, "←→ Game   Enter Begin   Esc Back", SILVER)

    def press(self, key: str) -> None:
        games = self._studies.games
        if key in ("left", "right"):
            step = 1 if key == "right" else -1
            self._turn_to(games[(games.index(self._game) + step) % len(games)])
        else:
            super().press(key)
            self._menu.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "right":
            self.dismiss()
        elif isinstance(action, Game) and mouse.action == "left":
            self._turn_to(action)
        else:
            self._menu.click(action, mouse)

    def _turn_to(self, game: Game) -> None:
        lessons = course_of(game).lessons
        self._game = game
        self._menu = Menu([self._entry(lesson) for lesson in lessons])
        self._menu.selected = lessons.index(self._studies.next_up(game))

    def _entry(self, lesson: Lesson) -> Entry:
        mark = "done" if self._studies.is_done(self._game, lesson) else ""
        begin = partial(self.app.open, "lesson", self._game, lesson)
        return Entry(f"{lesson.title:<{_WIDTH - 17}}{mark}", begin, lesson.summary)

    def _draw_tabs(self, canvas: Canvas, area: Rect) -> None:
        games = self._studies.games
        width = (area.width - 6) // len(games)
        for at, game in enumerate(games):
            tab = Rect(area.x + 3 + at * width, area.y + 2, width)
            count = f"{self._studies.count_done(game)} of {len(course_of(game).lessons)}"
            label = f"{game.title}: {count}"
            if game is self._game:
                canvas.fill(tab, YELLOW)
                canvas.centered(tab, tab.y, f"[{label}]" if canvas.look.mono else label, BLACK)
            else:
                canvas.centered(tab, tab.y, label, WHITE)
            canvas.target(tab, game)


def learn(app: App) -> None:
    """A newcomer has nothing to choose yet."""
    studies = Studies(app.profile)
    if studies.is_newcomer:
        app.open("lesson", studies.game, studies.next_up(studies.game))
        if others := [game.title for game in studies.games[1:]]:
            app.announce(f"Here for {' or '.join(others)}? Press A", seconds=8)
    else:
        app.open("lessons")
