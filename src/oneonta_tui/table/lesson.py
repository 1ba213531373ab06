"""A table that teaches: it takes only the lesson's move, and keeps only that it was finished."""

from enum import Enum

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.coach.review import Review
from oneonta_tui.play.lesson import Lesson, LessonSession
from oneonta_tui.play.seat import Update
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.questions import Choice, Question
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.table import Table
from oneonta_tui.table.training.course import course_of
from oneonta_tui.table.words import words_of

AS_GOOD = "Good thinking: that is just as good. But this lesson goes on another way."


class Onward(Enum):
    """Where to go from a finished lesson."""

    NEXT = "Next lesson"
    GAME = "Real game"
    PUZZLES = "Puzzles"
    LESSONS = "All lessons"


class LessonTable(Table):
    no_help = Why.IN_A_LESSON

    def __init__(self, game: Game, lesson: Lesson, profile: Profile, tasks: Tasks) -> None:
        session = LessonSession(game, lesson, tasks.start)
        super().__init__(session.sit(0), profile, tasks, "")
        self.lesson = lesson
        self.steps = session.steps
        self.mode = mode_of(game, self.seat.rules)
        lessons = course_of(game).lessons
        number = lessons.index(lesson) + 1
        self.heading = f"Lesson {number} of {len(lessons)} · {lesson.title}"
        self.following = lessons[number] if number < len(lessons) else None
        self._has_moved = False  # A lesson that was only watched is not done.
        profile.change_settings(welcomed=True)
        self._begin()
        session.go_on()

    def question_after_deal(self) -> Question:
        ways = [way for way in Onward if self.following or way is not Onward.NEXT]
        return Question(
            "Well done!" if self.following else "That was the last lesson!",
            tuple(Choice(str(key), way, way.value) for key, way in enumerate(ways, 1)),
        )

    def why_not(self, move: Move) -> str:
        """Nothing for the lesson's own move."""
        step = self.steps[self.view]
        return "" if move == step.move else step.fault_of(move) or AS_GOOD

    def move(self, move: Move, serial: int | None = None, by_computer: bool = False) -> None:
        if move in self.view.legal and move != (wanted := self.steps[self.view].move):
            words = words_of(self.game).move_words(self.view, wanted)
            raise RefusedError(Why.NOT_THE_LESSONS_MOVE, detail=words)
        self._has_moved |= move in self.view.legal and not by_computer
        super().move(move, serial, by_computer)

    def next_deal(self) -> None:
        """There is none, even for a demo."""

    def demo_move(self, view: View) -> Thinking[Decision]:
        yield
        return Decision(self.steps[view].move)

    def review(self, number: int) -> Review:
        raise RefusedError(Why.IN_A_LESSON)

    def _take(self, update: Update) -> None:
        # With no shortcuts either: the learner makes each move.
        self.latest, self.is_answered = update, False
        if update.view.scored is not None and self._has_moved:
            self.profile.lessons.add(self.game.name, self.lesson.name)
