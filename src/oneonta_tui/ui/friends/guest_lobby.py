"""The lobby of everyone but the owner: it calls, and then watches the table being set."""

from textwrap import wrap

from msgspec.structs import asdict

from oneonta_tui.cards.game import Rules
from oneonta_tui.net.roll_call import seat_code_words, watcher_status
from oneonta_tui.net.visit import Visit
from oneonta_tui.registry import mode_of
from oneonta_tui.table.houses import Houses
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.friends.lobby import LobbyScreen, draw_news
from oneonta_tui.ui.screens.title_art import draw_crest
from oneonta_tui.ui.widgets.boxes import middle
from oneonta_tui.ui.widgets.prompt import draw_status


class GuestLobby(LobbyScreen):
    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app, visit)
        self._visit = visit
        self._shown: Rules | None = None

    def advance(self, seconds: float) -> float | None:
        self._move_on(is_for_owner=False)
        return None

    def draw(self, canvas: Canvas) -> None:
        visit = self._visit
        if visit.game and visit.rules:
            mode = mode_of(visit.game, visit.rules).shared
            self.title = visit.game.title.upper()
            if self._shown != visit.rules:
                self._shown = visit.rules
                self._house = Houses(self.app.profile.house_rules, mode).name_of(visit.rules)
                self._form.fill(mode.in_force(visit.rules), asdict(visit.rules))
            area = self._draw_table(canvas, mode, visit.rules)
            news = watcher_status(visit) or "You are in."
            news = visit.trouble or f"{news} Waiting for the host to start."
            draw_news(canvas, area, "", news, seat_code_words(visit))
            draw_status(canvas, self._form.help)
        else:
            lines = wrap(visit.trouble or f"{visit.status}...", 60)
            area = middle(canvas, 64, max(len(lines), 2))
            draw_crest(canvas, area)
            for y, line in enumerate(lines, area.y):
                canvas.centered(area, y, line, WHITE)
        self._chat.draw(canvas, self._letters)

    def _press(self, key: str) -> None:
        if key == "esc":
            self.app.open("title")
        elif self._form.options:
            self._form.press(key)
