"""One game, played in lines."""

from contextlib import suppress
from typing import Any, NoReturn

from msgspec.structs import asdict

from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.dialogue import Dialogue, name_in
from oneonta_tui.frontends.plain.moves import MoveQuestion
from oneonta_tui.frontends.plain.narrator import Narrator
from oneonta_tui.frontends.plain.speech import sentence
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Update
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import mode_of
from oneonta_tui.table.autosave import AutosavedTable, Unfinished
from oneonta_tui.table.news import DailyResult, News, Weighed
from oneonta_tui.table.opening import open_table
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import Moment

_HELP = (
    "Answer with a number from the list, or in words, such as king of hearts.",
    "Press Enter alone to hear the choices again. These words work at any question.",
    "Hand: your cards, and the trump.",
    "Trick: the cards on the table. Tricks: those that are finished.",
    "Score: everyone's bids, tricks and points. Rules: this game's options.",
    "Hint: the coach's move. Review: what your last finished deal gave away.",
    "Undo: take back your last move.",
    "Menu or quit: leave the game, which is kept for later.",
)


class _TakenBack(BaseException):
    """The question no longer stands."""


class Leaving(BaseException):
    """The player has asked for the menu."""


class Sitting:
    def __init__(self, dialogue: Dialogue, table: Table) -> None:
        self._table = table
        self._game = table.game
        self._narrator = Narrator(table.game)
        self._is_weighed = False
        self._say = dialogue.say
        self._dialogue = dialogue.offering(
            {
                "hand": self._tell_hands,
                "trick": lambda: self._say(telling.trick(self._now)),
                "tricks": lambda: self._say(*telling.tricks(self._now)),
                "score": lambda: self._say(*telling.score(self._now)),
                "rules": self._tell_rules,
                "hint": self._hint,
                "review": self._review,
                "undo": self._undo,
                "help": lambda: self._say(*_HELP),
                "menu": leave,
            },
            self._tell,
        )

    async def play(self) -> bool:
        """Returns whether the player wants another game."""
        try:
            while not self._table.view.winners:
                with suppress(_TakenBack):
                    await self._take_turn()
            await self._wind_up()
            return await self._dialogue.confirm(self._table.closing_question)
        except Leaving:
            return False
        finally:
            self._dialogue.say_later(self._parting_words())

    @property
    def _now(self) -> Moment[Any]:
        return self._table.moment(self._table.latest)

    def _tell(self) -> None:
        table, lines = self._table, []
        while table.updates:
            lines += self._words_for(table.updates.popleft())
        while table.news:
            lines += self._report(table.news.popleft())
        self._say(*lines)

    def _words_for(self, update: Update) -> list[str]:
        lines = self._narrator.tell(self._table.moment(update))
        if update.view.winners and (results := self._table.results):
            lines += [results.ranking, "The coach is weighing your play."]
        return lines

    def _report(self, news: News) -> list[str]:
        if isinstance(news, Weighed):
            self._is_weighed = True
            return [telling.luck_and_skill(news.account)]
        if isinstance(news, DailyResult):
            return ["Here are the lines to share.", *news.text.splitlines()]
        return [sentence(news.text)]

    async def _take_turn(self) -> None:
        table, dialogue = self._table, self._dialogue
        await dialogue.until(lambda: table.view.legal or table.view.scored is not None)
        view = table.view
        if view.legal and dialogue.in_demo:
            table.move((await dialogue.result_of(table.demo_move(view))).move, by_computer=True)
        elif view.legal:
            table.move(await MoveQuestion(self._now).ask(dialogue))
        elif not view.winners:
            question = f"Deal {self._game.deal_word} {view.number + 1}?"
            if not (dialogue.in_demo or await dialogue.confirm(question)):
                leave()
            table.next_deal()

    async def _wind_up(self) -> None:
        results = self._table.results
        await self._dialogue.until(lambda: self._is_weighed or not results)
        question = "Your name for the high scores? Type it, or no."
        if results and results.wants_name and (name := await self._dialogue.ask(question, name_in)):
            results.sign(name)

    def _parting_words(self) -> str:
        table, word = self._table, self._game.game_word
        if table.view.winners or not isinstance(table, AutosavedTable):
            return ""
        if table.is_safe:
            return f"The {word} is kept. Choose Continue on the menu to go on with it."
        return f"The {word} could not be kept."

    def _tell_hands(self) -> None:
        self._say(telling.turned(self._table.view), *telling.hands(self._now))

    def _tell_rules(self) -> None:
        rules = self._table.seat.rules
        in_force = telling.in_force(mode_of(self._game, rules).options, asdict(rules))
        self._say(" ".join(map(sentence, in_force.values())))

    async def _hint(self) -> None:
        if await self._dialogue.insist(self._table.hint):
            coaching = self._table.coaching
            await self._dialogue.until(lambda: coaching.hint or not coaching.is_hinting)

    async def _undo(self) -> None:
        if await self._dialogue.insist(self._table.undo):
            self._say("Your last move is taken back.")
            raise _TakenBack

    async def _review(self) -> None:
        view = self._table.view
        number = view.number - (view.scored is None)
        review = self._table.review(number)
        self._say(f"Review of {self._game.deal_word} {number}.")
        await self._dialogue.until(lambda: review.account)
        assert review.account
        self._say(*telling.review(review, self._game), telling.luck_and_skill(review.account))


async def play_alone(dialogue: Dialogue, start: NewGame | Record | Unfinished) -> None:
    table = open_table(dialogue.profile, dialogue.tasks, start)
    try:
        while await Sitting(dialogue, table).play():
            table.close()
            table = table.rematch()
    finally:
        table.close()


def leave() -> NoReturn:
    raise Leaving
