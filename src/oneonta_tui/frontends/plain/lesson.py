"""A lesson: a sitting at which each question comes with its note."""

from contextlib import closing

from oneonta_tui.cards.game import Game
from oneonta_tui.frontends.plain.dialogue import Dialogue, Requests
from oneonta_tui.frontends.plain.sitting import Sitting
from oneonta_tui.frontends.plain.speech import spoken
from oneonta_tui.play.seat import Update
from oneonta_tui.table.lesson import LessonTable


class _Lesson(Sitting):
    _table: LessonTable

    def _requests(self) -> Requests:
        return {**super()._requests(), "hint": lambda: self._say(self._note(self._table.latest))}

    def _words_for(self, update: Update) -> list[str]:
        return [*super()._words_for(update), self._note(update)]

    def _note(self, update: Update) -> str:
        step = self._table.steps.get(update.view)
        return spoken(self._table.lesson.aloud(step.note)) if step else ""


async def learn(dialogue: Dialogue, game: Game) -> bool:
    """Returns whether the learner wants a real game."""
    dialogue.say("In this lesson, hint says the teacher's last words again.")
    with closing(LessonTable(game, dialogue.profile, dialogue.tasks)) as table:
        return await _Lesson(dialogue, table).play()
