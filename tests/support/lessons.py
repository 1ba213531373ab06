"""The lessons, for tests that go through them all."""

import pytest

from oneonta_tui.play.lesson import LessonSession
from oneonta_tui.registry import GAMES
from oneonta_tui.table.training.course import course_of

LESSONS = {
    lesson.name: (game, lesson) for game in GAMES.values() for lesson in course_of(game).lessons
}
each_lesson = pytest.mark.parametrize(("game", "lesson"), LESSONS.values(), ids=LESSONS)


def steps_of(game, lesson):
    """By the learner's view. The last is the closing note."""
    return LessonSession(game, lesson, lambda _: None).steps


def noted(lesson):
    return [step for step in lesson.steps if step.note]
