"""The title menu."""

from functools import partial

from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.table.daily.calendar import favourite
from oneonta_tui.table.descriptions import describe
from oneonta_tui.table.progress.ladder import current_ladder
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
    tips = (
        Tip("down", "↑↓", "Choose"),
        Tip("enter", "Enter", "Go"),
        Tip("p", "P", "Progress"),
        HELP_TIP,
        Tip("esc", "Esc", "Quit"),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._learning = Entry(
            "Learn to play", partial(app.open, "learn"), "Short lessons, a minute or two each"
        )
        self._menu = Menu([self._learning])
        self.uncovered()
        app.catching_up.start()

    def close(self) -> None:
        self.app.catching_up.stop()

    def uncovered(self) -> None:
        """The screen above may have changed the list of games."""
        chosen = self._menu.entry.label if self in self.app.screens else ""
        self._revision = self.app.catching_up.revision
        self._entries = self._usual_entries()
        entries = [*self._entries]
        if left := self.app.profile.games.files(Folder.UNFINISHED, Folder.TICKETS):
            entries.insert(0, self._way_back(left[0]))
        elif self.app.usher and any(each.is_own for each in self.app.usher.listings()):
            back = partial(self.app.open, "tables")
            entries.insert(0, Entry("Continue", back, "Your seat at a table is waiting", "c"))
        self._menu = Menu(entries)
        labels = [entry.label for entry in entries]
        self._menu.selected = labels.index(chosen) if chosen in labels else 0

    def advance(self, seconds: float) -> float | None:
        if self._revision != self.app.catching_up.revision:  # Old wins may have moved the ladder.
            self.uncovered()
        return None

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
        elif key == "p":
            self.app.open("progress")
        else:
            self._menu.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._menu.click(action, mouse)

    def _usual_entries(self) -> list[Entry]:
        """No more than ten: each has a digit, and with Continue they fill the smallest window."""
        app = self.app

        def opens(label: str, route: str, note: str, *arguments: object, aside: str = "") -> Entry:
            return Entry(label, partial(app.open, route, *arguments), note, aside=aside)

        daily, ladder = favourite(app.profile), current_ladder(app.profile)
        climbing = f"{ladder.mode.game.title}: {ladder.standing}"
        company = opens("Play with friends", "friends", "Over a network, a cable or a modem")
        if app.usher:
            company = opens("Play with friends", "tables", "Join a table here, watch, or open one")
        return [
            *(opens(mode.title, "setup", mode.summary, mode) for mode in MODES.values()),
            opens("Daily deal", "dailies", daily.summary, aside=daily.badge),
            opens(
                "Ladder", "ladder", climbing, aside=f"next: {ladder.next}" if ladder.next else "won"
            ),
            opens("Puzzles", "puzzles", "Find the best play, and meet your own mistakes again"),
            company,
            self._learning,
            Entry("Scores and games", self._look_back, "Progress, scores, past days and saves"),
            opens("Options", "options", "Your name, and how the table looks and behaves"),
        ]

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

    def _look_back(self) -> None:
        routes = {
            "High scores": "high scores",
            "Standings": "standings",
            "History": "history",
            "Open a game": "saved games",
            "Progress": "progress",
            "Daily calendar": "calendar",
        }
        entries = [Entry(label, partial(self.app.open, name)) for label, name in routes.items()]
        self.app.push(MenuDialog(self.app, "Scores and games", entries))


def show_title(app: App) -> None:
    app.demo = False
    app.quit()  # First, so that the menu finds the game that is left.
    app.push(TitleScreen(app))
