"""The title menu. Each screen behind it is imported only when it is chosen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from oneonta_tui.cards.mode import Mode
from oneonta_tui.registry import GAMES, MODES, has_part
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.table.descriptions import describe
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import BLACK, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.keys import QUIT
from oneonta_tui.ui.screen import HELP_TIP, Screen, Tip
from oneonta_tui.ui.screens import title_art
from oneonta_tui.ui.screens.dialogs import MenuDialog
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.menu import Entry, Menu
from oneonta_tui.ui.widgets.prompt import draw_status

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App


class TitleScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._learning = Entry("Learn to play", self._learn, "A guided game of about three minutes")
        self._entries = [
            *(
                Entry(mode.title, partial(self._set_up, mode), mode.summary)
                for mode in MODES.values()
            ),
            Entry(
                "Daily deal", self._play_daily, "One solitaire partie, the same for everyone today"
            ),
            Entry("Play with friends", self._find_friends, "Over a network, a cable or a modem"),
            self._learning,
            Entry("Scores and games", self._look_back, "High scores, standings, history and saves"),
            Entry("Options", self._show_options, "Your name, and how the table looks and behaves"),
            Entry("Quit", app.quit, "Leave the table"),
        ]
        self._menu = Menu(self._entries)
        self.uncovered()

    @property
    def tips(self) -> Sequence[Tip]:
        return (Tip("down", "↑↓", "Choose"), Tip("enter", "Enter", "Go"), HELP_TIP)

    def uncovered(self) -> None:
        """The list of games may have been changed from the screen above."""
        chosen, entries = self._menu.entry, [*self._entries]
        left = [
            file
            for folder in (Folder.UNFINISHED, Folder.TICKETS)
            for file in self.app.profile.games.files(folder)[:1]
        ]
        if left:
            entries.insert(0, self._way_back(max(left, key=lambda file: file.changed)))
        is_returning = self in self.app.screens and chosen in entries
        self._menu = Menu(entries)
        self._menu.selected = entries.index(chosen) if is_returning else 0

    def draw(self, canvas: Canvas) -> None:
        title_art.draw_logo(canvas)
        for card, place in title_art.FAN:
            title_art.draw_fan_card(canvas, place, card)
        title_art.draw_credits(canvas)
        height = len(self._menu.entries) + 2
        area = Rect(47, 9 + (13 - height) // 2, 30, height)
        draw_window(canvas, area)
        self._menu.draw(canvas, area.inset(2, 1))
        draw_status(canvas, f"{self._menu.entry.note}.")
        if not self.app.settings.welcomed:
            pointer = f" New to the game? Press {self._entries.index(self._learning) + 1}. "
            canvas.centered(area, area.bottom - 1, pointer, BLACK, YELLOW)

    def press(self, key: str) -> None:
        if key == "esc":
            QUIT.act(self.app)
        else:
            self._menu.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._menu.click(action, mouse)

    def _way_back(self, file: GameFile) -> Entry:
        if file.folder is Folder.TICKETS:
            return Entry("Continue", self._rejoin, "Your seat at a friend's table", "c")
        about = describe(file)
        note = ", ".join(filter(None, (about.kind, about.place, about.score)))
        return Entry("Continue", partial(self._continue, file), note, "c")

    def _rejoin(self) -> None:
        from oneonta_tui.ui.friends.joining import rejoin_table

        rejoin_table(self.app)

    def _continue(self, file: GameFile) -> None:
        from oneonta_tui.ui.screens.games import GamesScreen
        from oneonta_tui.ui.table_screen.opening import continue_game

        # Another unfinished game may lie behind one that is damaged or in use.
        if (
            not continue_game(self.app, file)
            and len(self.app.profile.games.files(Folder.UNFINISHED)) > 1
        ):
            self.app.push(GamesScreen(self.app))

    def _set_up(self, mode: Mode) -> None:
        from oneonta_tui.ui.screens.setup import SetupScreen

        self.app.push(SetupScreen(self.app, mode))

    def _play_daily(self) -> None:
        from oneonta_tui.ui.table_screen.opening import start_daily

        start_daily(self.app)

    def _find_friends(self) -> None:
        from oneonta_tui.ui.friends.menu import FriendsMenu

        FriendsMenu(self.app).show()

    def _learn(self) -> None:
        first_modes = {mode.game: mode for mode in reversed(MODES.values())}
        entries = [
            Entry(game.title, partial(self._teach, first_modes[game]))
            for game in GAMES.values()
            if has_part(game, "lesson")
        ]
        self.app.push(MenuDialog(self.app, "Learn to play", entries))

    def _teach(self, mode: Mode) -> None:
        from oneonta_tui.ui.table_screen.lesson import LessonScreen

        def play_for_real() -> None:
            self.app.show_only(self)
            self._set_up(mode)

        self.app.change_settings(welcomed=True)
        self.app.show_only(LessonScreen(self.app, mode.game, play_for_real))

    def _look_back(self) -> None:
        from oneonta_tui.ui.screens.games import GamesScreen, HistoryScreen
        from oneonta_tui.ui.screens.scores import ScoresScreen
        from oneonta_tui.ui.screens.standings import StandingsScreen

        screens = {
            "High scores": ScoresScreen,
            "Standings": StandingsScreen,
            "History": HistoryScreen,
            "Open a game": GamesScreen,
        }
        entries = [Entry(label, partial(self._show, kind)) for label, kind in screens.items()]
        self.app.push(MenuDialog(self.app, "Scores and games", entries))

    def _show_options(self) -> None:
        from oneonta_tui.ui.screens.options import OptionsScreen

        self._show(OptionsScreen)

    def _show(self, kind: type[Screen]) -> None:
        self.app.push(kind(self.app))
