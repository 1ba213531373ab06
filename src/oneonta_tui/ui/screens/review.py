"""The review of a finished deal: each decision beside the best one."""

from collections.abc import Sequence

from oneonta_tui.coach.advice import explain
from oneonta_tui.coach.review import Review, Verdict
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, clipped
from oneonta_tui.ui.colors import WHITE, YELLOW
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens import review_art
from oneonta_tui.ui.screens.trick_grid import draw_trick_grid
from oneonta_tui.ui.widgets.menu import WHEEL_KEYS
from oneonta_tui.ui.widgets.prompt import Pick, Prompt, draw_status

# While the coach still thinks, its verdicts are shown as they come.
_POLL_SECONDS = 0.1


class ReviewScreen(Screen):
    def __init__(
        self, app: App, table: Table, names: Sequence[str], finished: int, onward: Prompt | None
    ) -> None:
        """Opens at deal `finished`. `onward` is the question between deals, to answer from here."""
        super().__init__(app)
        self.title = table.game.title.upper()
        self._table = table
        self._names = names
        self._onward = onward
        self._words = words_of(table.game)
        self._finished = self._number = finished
        self._chosen: int | None = None
        self._all_hands = False

    @property
    def heading(self) -> str:
        return f"Review · {self._table.game.deal_word.title()} {self._number}"

    @property
    def tips(self) -> Sequence[Tip]:
        deals = (
            [Tip("left", "←→", self._table.game.deal_word.title())] if self._finished > 1 else []
        )
        hands = Tip("a", "A", "Your hand" if self._all_hands else "All hands")
        return (Tip("down", "↑↓", "Decision"), *deals, hands, BACK_TIP)

    @property
    def _review(self) -> Review:
        return self._table.review(self._number)

    @property
    def _selected(self) -> int:
        """Until the player chooses, the decision that cost most."""
        costs = [verdict.given_away for verdict in self._review.verdicts] or [0.0]
        return costs.index(max(costs)) if self._chosen is None else self._chosen

    def advance(self, seconds: float) -> float | None:
        return None if self._review.account else _POLL_SECONDS

    def draw(self, canvas: Canvas) -> None:
        review, selected = self._review, self._selected
        verdict = review.verdicts[selected] if review.verdicts else None
        names = self._names
        places = review_art.places_for(canvas, review.final)
        if self._all_hands:
            review_art.draw_all_hands(canvas, places.top, review, self._words, names)
        else:
            with canvas.drawing_at(places.size):
                rest = review_art.draw_own_hand(canvas, places.top, review, verdict)
            if verdict:
                review_art.draw_moment(canvas, rest, verdict, review.final, self._words, names)
        review_art.draw_sheet(canvas, places.sheet, review, self._words, selected)
        review_art.draw_account(canvas, places.account, review)
        if places.tricks:
            trick = len(verdict.view.tricks) if verdict and verdict.is_card else None
            draw_trick_grid(canvas, places.tricks, review.final, names, trick)
        if verdict and review.account:
            lead, sentence = self._comment(verdict)
            spans = [(lead, YELLOW), (clipped(sentence, canvas.width - 4), WHITE)]
            canvas.spans(2, canvas.stage.bottom - 1, spans)
        if self._onward:
            self._onward.draw(canvas)
        else:
            draw_status(canvas, "Each move is judged by what you could know at the time.")

    def press(self, key: str) -> None:
        onward = self._onward
        if key in ("up", "down"):
            last = max(len(self._review.verdicts) - 1, 0)
            self._chosen = min(max(self._selected + (-1 if key == "up" else 1), 0), last)
        elif key in ("left", "right"):
            step = -1 if key == "left" else 1
            self._number = (self._number - 1 + step) % self._finished + 1
            self._chosen = None
        elif key == "a":
            self._all_hands = not self._all_hands
        elif onward and key in ("y", "n", "enter"):
            self.dismiss()
            onward.press(key)
        elif key in ("esc", "r", "enter"):
            self.dismiss()

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "right":
            self.dismiss()
        elif mouse.action != "left":
            self.press(WHEEL_KEYS.get(mouse.action, ""))
        elif isinstance(action, Pick):
            self.press(action.key)
        elif isinstance(action, int) and action < len(self._review.verdicts):
            self._chosen = action

    def _comment(self, verdict: Verdict) -> tuple[str, str]:
        if self._chosen is None and not verdict.given_away:
            return "Flawless: ", "you gave nothing away."
        return "", explain(self._table.game, verdict.view, verdict.fair_advice)
