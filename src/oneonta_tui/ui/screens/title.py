"""The title menu."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from oneonta_tui.rules.registry import GAMES, MODES, Mode
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.keys import QUIT
from oneonta_tui.ui.screen import HELP_TIP, Screen, Tip
from oneonta_tui.ui.screens import title_art
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.menu import Entry, Menu
from oneonta_tui.ui.widgets.prompt import draw_status

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App


class TitleScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        games = [
            Entry(mode.title, partial(self._set_up, mode), mode.summary) for mode in MODES.values()
        ]
        self._menu = Menu(
            [
                *games,
                Entry("Learn to play", self._learn, "A guided game of about three minutes"),
                Entry("High scores", self._show_scores, "The ten best of each solitaire setting"),
                Entry("Options", self._show_options, "Your name, and how the table behaves"),
                Entry("Quit", app.quit, "Leave the table"),
            ]
        )

    @property
    def tips(self) -> Sequence[Tip]:
        return (Tip("down", "↑↓", "Choose"), Tip("enter", "Enter", "Go"), HELP_TIP)

    def draw(self, canvas: Canvas) -> None:
        title_art.draw_logo(canvas)
        for card, place in title_art.FAN:
            title_art.draw_fan_card(canvas, place, card)
        title_art.draw_credits(canvas)
        height = len(self._menu.entries) + 4
        area = Rect(47, 10 + (11 - height) // 2, 30, height)
        draw_window(canvas, area)
        self._menu.draw(canvas, area.inset(2, 2))
        draw_status(canvas, f"{self._menu.entry.note}.")
        if not self.app.settings.welcomed:
            pointer = f" New to the game? Press {len(MODES) + 1}. "
            canvas.centered(area, area.bottom - 1, pointer, BLACK, YELLOW)

    def press(self, key: str) -> None:
        if key == "esc":
            QUIT.act(self.app)
        else:
            self._menu.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._menu.click(action, mouse)

    def _set_up(self, mode: Mode) -> None:
        from oneonta_tui.ui.screens.setup import SetupScreen

        self.app.push(SetupScreen(self.app, mode))

    def _learn(self) -> None:
        from oneonta_tui.ui.screens.dialogs import MenuDialog

        first_modes = {mode.game: mode for mode in reversed(MODES.values())}
        entries = [
            Entry(game.title, partial(self._teach, first_modes[game])) for game in GAMES.values()
        ]
        self.app.push(MenuDialog(self.app, "Learn to play", entries))

    def _teach(self, mode: Mode) -> None:
        from oneonta_tui.ui.table.lesson import LessonScreen

        def play_for_real() -> None:
            self.app.show_only(self)
            self._set_up(mode)

        self.app.change_settings(welcomed=True)
        self.app.show_only(LessonScreen(self.app, mode.game, play_for_real))

    def _show_options(self) -> None:
        from oneonta_tui.ui.screens.options import OptionsScreen

        self.app.push(OptionsScreen(self.app))

    def _show_scores(self) -> None:
        from oneonta_tui.ui.screens.scores import ScoresScreen

        self.app.push(ScoresScreen(self.app))
