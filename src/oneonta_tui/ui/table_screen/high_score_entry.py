"""A finished solitaire's place in the high scores, and the player's name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oneonta_tui.cards.game import Rules, View
from oneonta_tui.coach.review import Account
from oneonta_tui.play.seat import Seat
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.scores import Score
from oneonta_tui.text import LONGEST_NAME
from oneonta_tui.ui.canvas import Canvas, Rect, Span
from oneonta_tui.ui.colors import AQUA, BLACK, SILVER, YELLOW
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.score_table import draw_score_table

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App

_NAMELESS = "Player"
_SCORES_WIDTH = 41


class Placing:
    """A finished solitaire on the high scores. The score is stored before the name is asked."""

    def __init__(self, app: "App", rules: Rules, seat: Seat, view: View, game_id: str) -> None:
        self._app = app
        self._rules = rules
        self._unranked = [*seat.unranked]
        self._score: Score | None = None
        if not self._unranked:
            name = app.settings.name or _NAMELESS
            self._score = app.profile.scores.add(self._rules, name, view.points[view.seat], game_id)
        self._table = app.profile.scores.table(self._rules)
        is_new_name = self._score in self._table and not app.settings.name
        self.name_field = TextField(LONGEST_NAME, _NAMELESS) if is_new_name else None

    @classmethod
    def of(cls, app: "App", seat: Seat, view: View, game_id: str) -> "Placing | None":
        """None for a game that has no high scores."""
        rules = seat.rules
        return cls(app, rules, seat, view, game_id) if mode_of(seat.game, rules).scoring else None

    def rate(self, account: Account) -> None:
        if self._score in self._table and self._score and self._score.skill is None:
            self._score = self._app.profile.scores.rate(
                self._rules, self._score, account.skill, account.luck
            )
            self._table = self._app.profile.scores.table(self._rules)

    @property
    def lines(self) -> Sequence[Sequence[Span]]:
        if self._unranked:
            return [[(f"Not ranked: {self._unranked[0].value}.", SILVER)]]
        if self._score not in self._table:
            return [[("Not among the ten best this time.", SILVER)]]
        place = self._table.index(self._score) + 1
        is_record = place == 1 and len(self._table) > 1
        return [
            [("A new high score!" if is_record else f"Place {place} in the high scores.", AQUA)]
        ]

    @property
    def is_typing(self) -> bool:
        return bool(self.name_field and self.name_field.text != _NAMELESS)

    def press(self, key: str) -> None:
        """While the name is asked. If none is typed, it is asked again next time."""
        assert self.name_field
        if key == "enter" and self.is_typing:
            self.sign(self.name_field.text)
        if key in ("enter", "esc"):
            self.name_field = None
        else:
            self.name_field.press(key)

    def sign(self, name: str) -> None:
        assert self._score
        self._app.change_settings(name=name)
        self._score = self._app.profile.scores.rename(self._rules, self._score, name)
        self._table = self._app.profile.scores.table(self._rules)

    def draw_table(self, canvas: Canvas, area: Rect) -> Rect:
        """Takes the right of `area`, and returns what is left."""
        table = Rect(area.right - _SCORES_WIDTH, area.y, _SCORES_WIDTH, area.height)
        draw_score_table(canvas, table, self._table, self._score)
        return Rect(area.x, area.y, area.width - _SCORES_WIDTH - 1, area.height)

    def draw_name_question(self, canvas: Canvas) -> None:
        assert self.name_field
        x = draw_status(canvas, "Your name for the high scores?")
        x = self.name_field.draw(canvas, x + 1, canvas.prompt_bar.y) + 1
        end = canvas.text(x, canvas.prompt_bar.y, " OK ", BLACK, YELLOW)
        canvas.target(Rect(x, canvas.prompt_bar.y, end - x), Key("enter"))
