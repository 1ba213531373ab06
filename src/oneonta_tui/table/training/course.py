"""Where a learner stands in each game's course of lessons."""

from oneonta_tui.cards.game import Game
from oneonta_tui.play.lesson import Course, Lesson
from oneonta_tui.registry import GAMES, has_part, part_of
from oneonta_tui.storage.profile import Profile


def course_of(game: Game) -> Course:
    course: Course = part_of(game, "lesson").COURSE
    return course


class Studies:
    """As they stood when it was made."""

    def __init__(self, profile: Profile) -> None:
        self.games = [game for game in GAMES.values() if has_part(game, "lesson")]
        self._done = profile.lessons.done()

    @property
    def is_newcomer(self) -> bool:
        return not any(map(self.count_done, self.games))

    @property
    def game(self) -> Game:
        """The one last studied, or else the first."""
        studied = [game for name in self._done for game in self.games if game.name == name]
        return studied[-1] if studied else self.games[0]

    def is_done(self, game: Game, lesson: Lesson) -> bool:
        return lesson.name in self._done.get(game.name, ())

    def count_done(self, game: Game) -> int:
        return sum(self.is_done(game, lesson) for lesson in course_of(game).lessons)

    def next_up(self, game: Game) -> Lesson:
        """The first lesson that is not done, or else the first of all."""
        return min(course_of(game).lessons, key=lambda lesson: self.is_done(game, lesson))
