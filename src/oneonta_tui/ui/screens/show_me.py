"""Show me: a likely deal played out after the best move and after another, side by side."""

from collections.abc import Sequence

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.table.coaching.show_me import CAVEAT, NothingToShow, Showing, show
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, wrapped
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, SHOW_ME_TIP, Screen, Tip
from oneonta_tui.ui.screens.show_me_art import draw_showing
from oneonta_tui.ui.widgets.boxes import draw_window, middle
from oneonta_tui.ui.widgets.prompt import draw_status

_STEP_TIPS = Tip("left", "←", "Back a trick"), Tip("right", "→", "Next trick")
_MOUSE_KEYS = {"left": "right", "right": "esc", "wheel_down": "right", "wheel_up": "left"}


class ShowMeScreen(Screen):
    heading = "Show me"
    closing_keys = ("esc", "enter", SHOW_ME_TIP.key)
    mouse_keys = _MOUSE_KEYS

    def __init__(
        self,
        app: App,
        game: Game,
        view: View,
        advice: Decision,
        other: Move | None,
        names: Sequence[str],
        proven: str = "",
    ) -> None:
        super().__init__(app)
        self.title = game.title.upper()
        self._view, self._names, self._words = view, names, words_of(game)
        self._showing: Showing | NothingToShow | None = None
        self._trick = self._first = self._last = len(view.tricks)  # The latest on show.
        self._due: float | None = None  # The next one, until the player takes over.
        self._thinking = self._think(show(game, view, advice, other, names, proven))
        app.tasks.start(self._thinking)

    @property
    def tips(self) -> Sequence[Tip]:
        return (*_STEP_TIPS, BACK_TIP) if self._last > self._first else (BACK_TIP,)

    def advance(self, seconds: float) -> float | None:
        if self._due is not None and self.app.clock >= self._due:
            self._trick += 1
            self._play_on()
        return None if self._due is None else self._due - self.app.clock

    def draw(self, canvas: Canvas) -> None:
        if isinstance(showing := self._showing, Showing):
            draw_showing(canvas, showing, self._view, self._names, self._words, self._trick)
            draw_status(canvas, f"{CAVEAT} They part at ►.")
            return
        lines = wrapped(showing.text if showing else "The coach is dealing the unseen cards...", 62)
        area = middle(canvas, 68, len(lines) + 4)
        draw_window(canvas, area)
        for y, line in enumerate(lines, area.y + 2):
            canvas.centered(area, y, line, WHITE)

    def press(self, key: str) -> None:
        at = self._trick
        steps = {"left": at - 1, "right": at + 1, " ": at + 1, "home": 0, "end": self._last}
        if key in steps:
            self._trick, self._due = min(max(steps[key], self._first), self._last), None
        else:
            super().press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and isinstance(action, int):
            self._trick, self._due = action, None
        else:
            super().click(action, mouse)

    def close(self) -> None:
        self._thinking.close()

    def _think(self, thinking: Thinking[Showing | NothingToShow]) -> Thinking[None]:
        showing = self._showing = yield from thinking
        if isinstance(showing, Showing):
            tricks = max(len(way.final.tricks) for way in (showing.best, showing.other))
            self._last = max(tricks - 1, self._first)
            if not self.app.settings.delay:
                self._trick = self._last
            self._play_on()

    def _play_on(self) -> None:
        has_more = self._trick < self._last
        self._due = self.app.clock + self.app.settings.delay if has_more else None
