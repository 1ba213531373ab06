"""The review of a finished deal: each decision beside the best one."""

from collections.abc import Sequence

from oneonta_tui.coach.review import Review, Verdict, summed
from oneonta_tui.play.records import Record
from oneonta_tui.table.coaching import review_words
from oneonta_tui.table.coaching.reviews import Reviews
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import AQUA, WHITE
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.screen import BACK_TIP, SHOW_ME_TIP, Screen, Tip
from oneonta_tui.ui.screens import review_art, review_sheet
from oneonta_tui.ui.screens.trick_grid import draw_trick_grid
from oneonta_tui.ui.table_screen.hand_art import draw_advice
from oneonta_tui.ui.widgets.menu import WHEEL_KEYS
from oneonta_tui.ui.widgets.prompt import Pick, Prompt, draw_status

# While the coach still thinks, its verdicts are shown as they come.
_POLL_SECONDS = 0.1


class ReviewScreen(Screen):
    def __init__(
        self,
        app: App,
        reviews: Reviews,
        seat: int,
        names: Sequence[str],
        finished: int,
        onward: Prompt | None = None,
        number: int | None = None,
    ) -> None:
        """Opens at deal `number`, or the last. `onward` is the question between deals."""
        super().__init__(app)
        self._reviews, self._game = reviews, reviews.game
        self.title = self._game.title.upper()
        self._own_seat = self._seat = seat
        self._names = names
        self._onward = onward
        self._words = words_of(self._game)
        self._finished, self._number = finished, number or finished
        self._partner = review_words.partner(self._review.final)
        self._chosen: int | None = None
        self._all_hands = self._explains_luck = False
        self._comment: tuple[Verdict, str] | None = None
        reviews.catch_up(finished, seat)

    @property
    def heading(self) -> str:
        game, accounts = self._game, self._reviews.accounts(self._finished, self._seat)
        here = review_words.percentage(self._review.account)
        whole = review_words.percentage(summed(accounts)) if accounts and self._finished > 1 else ""
        figures = [here, whole and f"{game.game_word} {whole}"]
        accuracy = f" · Accuracy {', '.join(filter(None, figures))}" * any(figures)
        return f"Review · {game.deal_word.title()} {self._review.final.shown_number}{accuracy}"

    @property
    def tips(self) -> Sequence[Tip]:
        tips = [Tip("down", "↑↓", "Move")]
        if self._finished > 1:
            tips.append(Tip("left", "←→", self._game.deal_word.title()))
        tips += [SHOW_ME_TIP, Tip("a", "A", "One hand" if self._all_hands else "All hands")]
        if self._partner is not None:
            tips.append(Tip("p", "P", "Partner" if self._seat == self._own_seat else "You"))
        return (*tips, Tip("l", "L", "Luck"), BACK_TIP)

    @property
    def _review(self) -> Review:
        return self._reviews.of(self._number, self._seat)

    @property
    def _selected(self) -> int:
        """Until the player chooses, the decision that cost most."""
        costs = [
            (verdict.given_away, review_words.is_doubted(verdict))
            for verdict in self._review.verdicts
        ] or [(0.0, False)]
        return costs.index(max(costs)) if self._chosen is None else self._chosen

    @property
    def _verdict(self) -> Verdict | None:
        verdicts = self._review.verdicts
        return verdicts[self._selected] if self._selected < len(verdicts) else None

    def advance(self, seconds: float) -> float | None:
        is_done = self._review.account and not self._reviews.is_busy
        return None if is_done else _POLL_SECONDS

    def draw(self, canvas: Canvas) -> None:
        review, verdict, names, words = self._review, self._verdict, self._names, self._words
        places = review_art.places_for(canvas, review.final)
        if self._all_hands:
            review_art.draw_all_hands(canvas, places.top, review, words, names)
        else:
            with canvas.drawing_at(places.size):
                rest = review_art.draw_own_hand(canvas, places.top, review, verdict, names)
            if verdict:
                review_art.draw_moment(canvas, rest, verdict, review.final, words, names)
        if verdict:
            review_art.draw_caption(canvas, verdict, review.final, words, names)
        who = names[self._seat]
        review_sheet.draw_sheet(canvas, places.sheet, review, words, self._selected, who)
        review_sheet.draw_account(canvas, places.account, review, self._seat == self._own_seat)
        canvas.target(places.account, Key("l"))
        if places.tricks:
            trick = len(verdict.view.tricks) if verdict and verdict.is_card else None
            draw_trick_grid(canvas, places.tricks, review.final, names, trick)
        if self._explains_luck:
            draw_advice(canvas, places.comment, review_words.LUCK_AND_SKILL, AQUA)
        elif verdict and review.account:
            draw_advice(canvas, places.comment, self._comment_on(verdict), WHITE)
        if self._seat != self._own_seat:
            draw_status(canvas, f"Each move is judged by what {who} could know at the time.")
        elif self._onward:
            self._onward.draw(canvas)
        else:
            draw_status(canvas, "Each move is judged by what you could know at the time.")

    def press(self, key: str) -> None:
        onward = self._onward
        self._explains_luck = key == "l" and not self._explains_luck
        if key in ("up", "down"):
            last = max(len(self._review.verdicts) - 1, 0)
            self._chosen = min(max(self._selected + (-1 if key == "up" else 1), 0), last)
        elif key in ("left", "right"):
            step = -1 if key == "left" else 1
            self._number = (self._number - 1 + step) % self._finished + 1
            self._chosen = None
        elif key == "a":
            self._all_hands = not self._all_hands
        elif key == "p" and self._partner is not None:
            self._seat = self._partner if self._seat == self._own_seat else self._own_seat
            self._chosen = None
        elif key == SHOW_ME_TIP.key and (shown := self._verdict):
            self.app.open(
                "show me", self._game, shown.view, shown.fair_advice, shown.move, self._names
            )
        elif onward and key in ("y", "n", "enter") and self._seat == self._own_seat:
            self.dismiss()
            onward.press(key)
        elif key in ("esc", "r", "enter"):
            self.dismiss()

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "right":
            self.dismiss()
        elif mouse.action != "left":
            if mouse.action in WHEEL_KEYS:
                self.press(WHEEL_KEYS[mouse.action])
        elif isinstance(action, Pick):
            self.press(action.key)
        elif isinstance(action, int) and action < len(self._review.verdicts):
            self._chosen, self._explains_luck = action, False

    def _comment_on(self, verdict: Verdict) -> str:
        if self._chosen is None and not (verdict.given_away or review_words.is_doubted(verdict)):
            return f"Flawless: nothing was given away. {review_words.LUCK_AND_SKILL}"
        if not self._comment or self._comment[0] is not verdict:
            self._comment = verdict, review_words.comment(verdict, self._names)
        return self._comment[1]


class RecordReviewScreen(ReviewScreen):
    """With no table, the reviews are its own to stop."""

    def close(self) -> None:
        self._reviews.stop()


def review_record(app: App, record: Record, number: int = 1) -> Screen | None:
    log = record.log
    finished = len(log.deals) - (log.state.to_move is not None)
    if number > finished:
        app.announce(f"This {log.game.deal_word} was not finished, so it has no review")
        return None
    reviews, names = Reviews.of_log(log, app.tasks), review_words.names_in(record)
    return RecordReviewScreen(app, reviews, record.seat, names, finished, number=number)
