"""The lessons: sittings at which each question comes with its note."""

from contextlib import closing, suppress
from functools import partial
from typing import NoReturn

from oneonta_tui.cards.game import Game, Move
from oneonta_tui.cards.mode import Mode
from oneonta_tui.frontends.launch import Puzzles
from oneonta_tui.frontends.plain.dialogue import Dialogue, Lapsed, Requests
from oneonta_tui.frontends.plain.sitting import Leaving, Sitting
from oneonta_tui.frontends.plain.speech import sentence, spoken
from oneonta_tui.play.lesson import Lesson
from oneonta_tui.play.seat import Update
from oneonta_tui.table.lesson import LessonTable, Onward
from oneonta_tui.table.training.course import Studies, course_of
from oneonta_tui.text import listed


class _Switching(BaseException):
    """To a game's next lesson, or with none to the list."""

    def __init__(self, game: Game | None) -> None:
        self.game = game


class _Lesson(Sitting):
    _table: LessonTable

    async def follow(self) -> Onward:
        table = self._table
        self._say(sentence(table.heading))
        while True:
            await self._wait(lambda: table.view in table.steps)
            if table.view.scored is not None:
                question = table.question_after_deal()
                ways = [(way.value, way) for way in Onward if question.way_to(way) is not None]
                return await self._dialogue.choose(f"{question.text} What now?", ways)
            with suppress(Lapsed):
                await self._take_turn()

    def _requests(self) -> Requests:
        return {
            **super()._requests(),
            **{game.name: partial(_switch, game) for game in Studies(self._table.profile).games},
            "lessons": partial(_switch, None),
            "hint": lambda: self._say(self._note(self._table.latest)),
        }

    def _help(self) -> list[str]:
        return [*super()._help(), "Hint: the teacher's last words again. Lessons: choose another."]

    async def _choose_move(self, dialogue: Dialogue) -> Move:
        move = await super()._choose_move(dialogue)
        self._say(self._aloud(self._table.why_not(move)))
        return move

    def _words_for(self, update: Update) -> list[str]:
        return [*super()._words_for(update), self._note(update)]

    def _note(self, update: Update) -> str:
        step = self._table.steps.get(update.view)
        return self._aloud(step.note) if step else ""

    def _aloud(self, text: str) -> str:
        return spoken(course_of(self._game).aloud(text))


async def learn(dialogue: Dialogue) -> Mode | Puzzles | None:
    """Returns what the learner goes on to: a real game in that mode, puzzles, or neither."""
    studies = Studies(dialogue.profile)
    chosen = None
    if studies.is_newcomer:
        chosen = studies.game, studies.next_up(studies.game)
        others = listed([*(game.name for game in studies.games[1:]), "lessons"], "or")
        dialogue.say(f"For another lesson, type {others}. Hint says the teacher's words again.")
    while chosen := chosen or await _choose_lesson(dialogue):
        game, lesson = chosen
        try:
            with closing(LessonTable(game, lesson, dialogue.profile, dialogue.tasks)) as table:
                way = await _Lesson(dialogue, table).follow()
        except Leaving:
            break
        except _Switching as to:
            chosen = (to.game, Studies(dialogue.profile).next_up(to.game)) if to.game else None
            continue
        if way is Onward.GAME:
            return table.mode
        if way is Onward.PUZZLES:
            return Puzzles(table.mode)
        chosen = (game, table.following) if way is Onward.NEXT and table.following else None
    return None


async def _choose_lesson(dialogue: Dialogue) -> tuple[Game, Lesson] | None:
    studies = Studies(dialogue.profile)
    games = [
        (f"{game.title}, {studies.count_done(game)} of {len(course_of(game).lessons)} done", game)
        for game in studies.games
    ]
    while game := await dialogue.choose("Learn which game?", [*games, ("Back", None)]):
        lessons = [
            (each.title + ", done" * studies.is_done(game, each), each)
            for each in course_of(game).lessons
        ]
        if lesson := await dialogue.choose("Which lesson?", [*lessons, ("Back", None)]):
            return game, lesson
    return None


def _switch(game: Game | None) -> NoReturn:
    raise _Switching(game)
