"""A table that teaches: it takes only the lesson's move, and keeps and ranks nothing."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.coach.review import Review
from oneonta_tui.play.lesson import Lesson, LessonSession
from oneonta_tui.play.seat import Update
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import part_of
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of


class LessonTable(Table):
    closing_question = "That is the whole game. Play for real?"
    no_help = Why.IN_A_LESSON

    def __init__(self, game: Game, profile: Profile, tasks: Tasks) -> None:
        lesson: Lesson = part_of(game, "lesson").LESSON
        session = LessonSession(game, lesson, tasks.start)
        super().__init__(session.sit(0), profile, tasks, "")
        self.lesson = lesson
        self.steps = session.steps
        self.chapters = len(lesson.chapters)
        profile.change_settings(welcomed=True)
        self._begin()
        session.go_on()

    def move(self, move: Move, serial: int | None = None, by_computer: bool = False) -> None:
        if move in self.view.legal and move != (wanted := self.steps[self.view].move):
            words = words_of(self.game).move_words(self.view, wanted)
            raise RefusedError(Why.NOT_THE_LESSONS_MOVE, detail=words)
        super().move(move, serial, by_computer)

    def demo_move(self, view: View) -> Thinking[Decision]:
        yield
        return Decision(self.steps[view].move)

    def review(self, number: int) -> Review:
        raise RefusedError(Why.IN_A_LESSON)

    def _take(self, update: Update) -> None:
        # With no shortcuts either: the learner makes each move.
        self.latest, self.is_answered = update, False
