"""The title menu."""

from functools import partial

from oneonta_tui.registry import GAMES, MODES, has_part
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.table.descriptions import describe
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, YELLOW
from oneonta_tui.ui.dialogs import MenuDialog
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.keys import QUIT
from oneonta_tui.ui.screen import HELP_TIP, Screen, Tip
from oneonta_tui.ui.screens import title_art
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.menu import Entry, Menu
from oneonta_tui.ui.widgets.prompt import draw_status


class TitleScreen(Screen):
    tips = (Tip("down", "↑↓", "Choose"), Tip("enter", "Enter", "Go"), HELP_TIP)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._learning = Entry("Learn to play", self._learn, "A guided game of about three minutes")

        def opens(label: str, route: str, note: str, *arguments: object) -> Entry:
            return Entry(label, partial(app.open, route, *arguments), note)

        self._entries = [
            *(opens(mode.title, "setup", mode.summary, mode) for mode in MODES.values()),
            opens("Daily deal", "daily", "One solitaire partie, the same for everyone today"),
            opens("Play with friends", "friends", "Over a network, a cable or a modem"),
            self._learning,
            Entry("Scores and games", self._look_back, "High scores, standings, history and saves"),
            opens("Options", "options", "Your name, and how the table looks and behaves"),
            Entry("Quit", app.quit, "Leave the table"),
        ]
        self._menu = Menu(self._entries)
        self.uncovered()

    def uncovered(self) -> None:
        """The list of games may have been changed from the screen above."""
        chosen, entries = self._menu.entry, [*self._entries]
        if left := self.app.profile.games.files(Folder.UNFINISHED, Folder.TICKETS):
            entries.insert(0, self._way_back(left[0]))
        is_returning = self in self.app.screens and chosen in entries
        self._menu = Menu(entries)
        self._menu.selected = entries.index(chosen) if is_returning else 0

    def draw(self, canvas: Canvas) -> None:
        places = title_art.title_places(canvas)
        title_art.draw_logo(canvas, places.logo)
        title_art.draw_fan(canvas, places.fan)
        title_art.draw_credits(canvas, places)
        rows = self._menu.height_in(places.menu.height - 3)
        margin = 2 if rows > len(self._menu.entries) and places.menu.height > rows + 6 else 1
        area = places.menu.middle(places.menu.width, rows + 2 * margin)
        draw_window(canvas, area)
        self._menu.draw(canvas, area.inset(2, margin))
        draw_status(canvas, f"{self._menu.entry.note}.")
        if not self.app.settings.welcomed and self.app.screens[-1] is self:
            pointer = f" New to the game? Press {self._entries.index(self._learning) + 1}. "
            canvas.centered(places.fan.area, places.fan.area.y - 2, pointer, BLACK, YELLOW)

    def press(self, key: str) -> None:
        if key == "esc":
            QUIT.act(self.app)
        else:
            self._menu.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._menu.click(action, mouse)

    def _way_back(self, file: GameFile) -> Entry:
        if file.folder is Folder.TICKETS:
            return Entry(
                "Continue", partial(self.app.open, "rejoin"), "Your seat at a friend's table", "c"
            )
        about = describe(file)
        score, company = (
            about.score and f"score {about.score}",
            about.company and f"with {about.company}",
        )
        note = ", ".join(filter(None, (about.kind, about.place, score, company)))
        return Entry("Continue", partial(self._continue, file), note, "c")

    def _continue(self, file: GameFile) -> None:
        self.app.open("continue", file)
        # Another unfinished game may lie behind one that is damaged or in use.
        if self in self.app.screens and len(self.app.profile.games.files(Folder.UNFINISHED)) > 1:
            self.app.open("saved games")

    def _learn(self) -> None:
        app = self.app
        taught = [game for game in GAMES.values() if has_part(game, "lesson")]
        entries = [Entry(game.title, partial(app.open, "lesson", game)) for game in taught]
        app.push(MenuDialog(app, "Learn to play", entries))

    def _look_back(self) -> None:
        routes = {
            "High scores": "high scores",
            "Standings": "standings",
            "History": "history",
            "Open a game": "saved games",
        }
        entries = [Entry(label, partial(self.app.open, name)) for label, name in routes.items()]
        self.app.push(MenuDialog(self.app, "Scores and games", entries))


def show_title(app: App) -> None:
    app.demo = False
    app.quit()  # First, so that the menu finds the game that is left.
    app.push(TitleScreen(app))
