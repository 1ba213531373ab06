"""A question with numbered or lettered answers, for keys and mouse alike."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.table.questions import BACK, Choice, NotOnOffer, Question
from oneonta_tui.ui.canvas import Canvas, Rect, clipped, width_of
from oneonta_tui.ui.colors import AQUA, BLACK, PINK, WHITE, YELLOW
from oneonta_tui.ui.events import Mouse


def _face(choice: Choice) -> str:
    return choice.label or choice.key.upper()


def _width(choice: Choice) -> int:
    return len(_face(choice)) + 3 + (width_of(choice.meaning) + 2 if choice.meaning else 0)


def choices_width(question: Question) -> int:
    return sum(map(_width, question.choices))


class Pick(Struct, frozen=True):
    """The click target of a choice."""

    key: str


_SHORTENINGS: tuple[Callable[[Choice], str], ...] = (
    lambda choice: choice.meaning,
    lambda choice: choice.brief if len(choice.brief) == 1 else choice.meaning,
    lambda choice: choice.brief or choice.meaning,
    lambda choice: choice.brief,
)


class Prompt:
    """A question being asked, with the follow-ups that led to the present one."""

    def __init__(
        self,
        question: Question,
        answered: Callable[[Any], None],
        refused: Callable[[], None] = lambda: None,
    ) -> None:
        self.first = self.question = question
        self.selected = question.start
        self.refusal = ""
        self._answered = answered
        self._refused = refused
        self._trail: list[tuple[Question, int | None]] = []
        self.wanted: object = None

    @property
    def choice(self) -> Choice | None:
        return None if self.selected is None else self.question.choices[self.selected]

    @property
    def can_go_back(self) -> bool:
        return bool(self._trail)

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything."""
        choices = self.question.choices
        keys = [choice.key for choice in choices]
        self.refusal = ""
        if key in ("left", "right", "tab"):
            step = -1 if key == "left" else 1
            at = min(step, 0) if self.selected is None else self.selected + step
            self.selected = at % len(choices)
        elif key in keys:
            self.selected = keys.index(key)
            self._take(choices[self.selected].answer)
        elif key == "enter" and self.choice:
            self._take(self.choice.answer)
        elif key in self.question.unlisted:
            self._take(self.question.unlisted[key])
        elif key == "backspace" and self._trail:
            self.question, self.selected = self._trail.pop()
        else:
            return False
        return True

    def opens_follow_up(self, key: str) -> bool:
        answers = {choice.key: choice.answer for choice in self.question.choices}
        return isinstance(answers.get(key, self.question.unlisted.get(key)), Question)

    def key_for_blank(self, mouse: Mouse) -> str | None:
        """What a click on nothing means: left is yes, and right is no or else back."""
        keys = [choice.key for choice in self.question.choices]
        if mouse.action == "left" and self.question.is_grave:
            return None
        if mouse.action == "left":
            return next((key for key in ("y", "enter") if key in keys), None)
        return "n" if "n" in keys else "backspace"

    def point_at(self, answer: object) -> None:
        """Select the choice that leads to this answer, here and in the follow-ups."""
        self.wanted = answer
        self.selected = self.question.way_to(answer, otherwise=self.selected)

    def restart(self) -> None:
        while self._trail:
            self.press("backspace")

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self._refused()

    def draw(self, canvas: Canvas) -> None:
        room = canvas.prompt_bar.width - 2 - choices_width(self._fitted(canvas))
        told = (f"{recap} {self.question.text}".strip() for recap in self.question.recaps)
        asked = next((text for text in told if width_of(text) <= room), self.question.text)
        text = clipped(self.refusal or asked, room)
        x = draw_status(canvas, text, PINK if self.refusal else WHITE)
        self.draw_choices(canvas, x + 1, canvas.prompt_bar.y)

    def draw_choices(self, canvas: Canvas, x: int, y: int) -> None:
        for at, choice in enumerate(self._fitted(canvas).choices):
            is_selected = at == self.selected
            ends = "[]" if is_selected and canvas.look.mono else "  "
            chip = ends[0] + _face(choice) + ends[1]
            end = canvas.text(x, y, chip, BLACK, YELLOW if is_selected else AQUA)
            if choice.meaning:
                canvas.text(end + 1, y, choice.meaning, WHITE)
            canvas.target(Rect(x, y, _width(choice) - 1), Pick(choice.key))
            x += _width(choice)

    def _fitted(self, canvas: Canvas) -> Question:
        """The fullest wording that fits: signs for words, then initials, then none at all."""
        question = self.question
        room = canvas.prompt_bar.width - 2 - width_of(self.refusal or question.text)
        for shorten in _SHORTENINGS[: None if self.refusal else -1]:
            choices = (replace(each, meaning=shorten(each)) for each in question.choices)
            fitted = replace(question, choices=tuple(choices))
            if choices_width(fitted) <= room:
                break
        return fitted

    def _take(self, answer: object) -> None:
        if isinstance(answer, NotOnOffer):
            self.refuse(answer.reason)
        elif answer is BACK:
            self.press("backspace")
        elif isinstance(answer, Question):
            self._trail.append((self.question, self.selected))
            self.question, self.selected = answer, answer.way_to(self.wanted, answer.start)
        else:
            self._answered(answer)


def draw_status(canvas: Canvas, text: str, ink: int = WHITE) -> int:
    """Write in the prompt bar. Returns the next column."""
    bar = canvas.prompt_bar
    canvas.fill(bar, BLACK)
    return canvas.text(bar.x + 1, bar.y, clipped(text, bar.width - 2), ink)
