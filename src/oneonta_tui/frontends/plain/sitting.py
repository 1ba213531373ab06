"""One game, played in lines."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from oneonta_tui.cards.game import Move
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.coaching import TableCoach
from oneonta_tui.frontends.plain.dialogue import (
    YES_OR_NO,
    Dialogue,
    Lapsed,
    Requests,
    name_in,
    quit_now,
    text_in,
)
from oneonta_tui.frontends.plain.forms import rules_aloud
from oneonta_tui.frontends.plain.moves import MoveQuestion
from oneonta_tui.frontends.plain.narrator import Narrator
from oneonta_tui.frontends.plain.options import change_options
from oneonta_tui.frontends.plain.sheets import tell_sheet
from oneonta_tui.frontends.plain.speech import sentence
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Update
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.autosave import AutosavedTable, Unfinished
from oneonta_tui.table.news import ClaimOffer, DailyResult, News, Weighed
from oneonta_tui.table.opening import open_table
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.saves import free_name
from oneonta_tui.table.solo import SoloTable
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import Moment

_HELP = (
    "Answer in words, such as king of hearts. Where there is a list, its number will do.",
    "Press Enter alone to hear the question again. These words work at any question.",
    "Hand: your cards, and the trump.",
    "Trick: the cards on the table. Tricks: those that are finished.",
    "Score: everyone's bids, tricks and points. Rules: this game's options.",
    "Unseen: the cards that you have not yet seen. Options: your settings.",
    "Review, or review partner: what the last finished deal gave away.",
    "Show me: a likely deal played both ways, after a review or a hint.",
    "Claim: play out a deal that is decided. Forced: have forced cards played for you, or not.",
    "Challenge: a finished game's code for a friend. Compare: your deals beside your rival's.",
)
_HELP_ALONE = (
    "Hint: the coach's move. Hint or why, and a move: that move beside the best.",
    "Undo: take back your last move.",
    "Save, or save and a name: keep a copy of the game as it stands.",
)


class Leaving(BaseException):
    """Back to the menu."""


class Sitting:
    def __init__(self, dialogue: Dialogue, table: Table) -> None:
        self._table = table
        self._game = table.game
        self._narrator = Narrator(table.game)
        self._is_weighed = False
        self._say = dialogue.say
        self._is_cut_short = False  # By the host.
        self._is_abandoned = False
        self._dialogue = dialogue.offering(self._requests(), self._tell)

    async def play(self) -> bool:
        """Returns whether the player wants another game."""
        try:
            while not self._table.view.winners:
                with suppress(Lapsed):
                    await self._take_turn()
                if self._is_cut_short:
                    return True
            await self._wind_up()
            return await self._dialogue.confirm(self._table.closing_question)
        except Leaving:
            return False
        finally:
            self._dialogue.say_later(self._parting_words())

    def _coached(self, request: Callable[..., object]) -> Callable[..., object]:
        return lambda *typed: request(self._dialogue, *typed)

    def _requests(self) -> Requests:
        coach = TableCoach(self._table)
        return {
            **looks(self._say, self._table.profile, lambda: self._now),
            **dict.fromkeys(("hint", "hint ", "why", "why "), self._coached(coach.hint)),
            **dict.fromkeys(("show", "show "), self._coached(coach.show)),
            **dict.fromkeys(("review", "review "), self._coached(coach.review)),
            **dict.fromkeys(("challenge", "compare"), self._tell_sheet),
            "claim": self._claim,
            "forced": self._switch_forced_cards,
            "undo": self._undo,
            "save": self._ask_to_save,
            "save ": self._save,
            "options": lambda: change_options(self._dialogue),
            "help": lambda: self._say(*self._help()),
            "menu": partial(self._leave, leave),
            "quit": partial(self._leave, quit_now),
            "abandon": partial(self._leave, leave, must_ask=True),
        }

    def _help(self) -> list[str]:
        return [*_HELP, self._leaving_help(), *(() if self._table.no_help else _HELP_ALONE)]

    def _leaving_help(self) -> str:
        if isinstance(self._table, AutosavedTable):
            return "Menu or quit: leave the game, which is kept for later. Abandon: give it up."
        return "Menu or quit: leave the game, which is not kept."

    async def _wait(self, is_done: Callable[[], object]) -> None:
        await self._dialogue.until(is_done)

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
        if self._is_cut_short:
            raise Lapsed

    def _words_for(self, update: Update) -> list[str]:
        lines = self._narrator.tell(self._table.moment(update))
        if update.view.winners and (results := self._table.results):
            lines += [results.ranking, "The coach is weighing your play."]
        return lines

    def _report(self, news: News) -> list[str]:
        if isinstance(news, Weighed):
            self._is_weighed = True
            return telling.luck_and_skill(news.account)
        if isinstance(news, DailyResult):
            comparison = self._table.comparison(self._table.view)
            words = comparison.in_full if comparison else []
            return [*map(sentence, words), *self._dialogue.share(news.text)]
        return [sentence(news.text)]

    async def _take_turn(self) -> None:
        table = self._table
        await self._wait(
            lambda: not table.is_answered and (table.view.legal or table.view.scored is not None)
        )
        view = table.view

        def check() -> None:
            if table.view != view:
                raise Lapsed

        dialogue = self._dialogue.offering({}, check)
        if view.legal:
            try:
                table.move(await self._choose_move(dialogue), by_computer=dialogue.in_demo)
            except RefusedError as refusal:
                self._say(sentence(str(refusal)))
        elif not view.winners:
            await self._tell_comparison()
            question = f"Deal {self._game.deal_word} {view.next_shown_number}?"
            if dialogue.in_demo or await dialogue.confirm(question):
                table.next_deal()
            else:
                await self._leave(leave)

    async def _choose_move(self, dialogue: Dialogue) -> Move:
        view = self._table.view
        if dialogue.in_demo:
            return (await dialogue.result_of(self._table.demo_move(view))).move
        if move := self._table.shortcuts.automatic_move:
            return move
        if offer := self._table.shortcuts.offer():
            is_claim = isinstance(offer, ClaimOffer)
            way = "claim to play it out" if is_claim else "forced to have such cards played for you"
            self._say(f"{offer.text}. Type {way}.")
        if self._table.profile.settings.unseen:
            self._say(telling.unseen(view))
        return await MoveQuestion(self._now).ask(dialogue)

    async def _tell_comparison(self) -> None:
        table = self._table
        if table.has_rival:
            await self._wait(lambda: table.comparison(table.view) or not self._dialogue.tasks.busy)
            if comparison := table.comparison(table.view):
                self._say(sentence(comparison.latest), sentence(comparison.standing))

    def _tell_sheet(self) -> None:
        tell_sheet(self._dialogue, self._table.sheet(self._table.view))

    async def _wind_up(self) -> None:
        results = self._table.results
        await self._wait(lambda: self._is_weighed or not results)
        if results and not self._table.has_rival:
            self._say("Type challenge for a code that deals a friend these cards.")
        elif isinstance(self._table, SoloTable) and self._table.session.challenge:
            with suppress(RefusedError):  # Its record was changed, and has no code.
                self._tell_sheet()
        question = "Your name for the high scores? Type it, or no."
        if results and results.wants_name and (name := await self._dialogue.ask(question, name_in)):
            results.sign(name)

    def _parting_words(self) -> str:
        table, word = self._table, self._game.game_word
        if table.view.winners or not isinstance(table, AutosavedTable):
            return ""
        if self._is_abandoned:
            return f"The {word} is abandoned."
        if table.is_safe:
            return f"The {word} is kept. Choose Continue on the menu to go on with it."
        return f"The {word} could not be kept."

    async def _leave(self, go: Callable[[], None], must_ask: bool = False) -> None:
        """The words menu and quit already answer that the game is to be kept, if it can be."""
        question = self._table.leaving_question() if must_ask else self._table.leaving_warning()
        if question:
            if all(choice.meaning for choice in question.choices):
                choices = [(choice.meaning, choice.answer) for choice in question.choices]
                answer = await self._dialogue.choose(f"{question.text} What now?", choices)
            else:
                answer = await self._dialogue.confirm(question.text) or None
            if answer is None:
                return
            if not answer:
                self._table.abandon()
                self._is_abandoned = True
        go()

    async def _ask_to_save(self) -> None:
        if not isinstance(self._table, SoloTable):
            raise RefusedError(Why.NOT_SAVABLE)
        free = free_name(self._table.profile.games, self._game)
        question = f"Save it as {free}? Type yes, another name, or no."
        name = await self._dialogue.ask(question, text_in)
        if name and YES_OR_NO.get(name.lower(), True):
            await self._save(free if name.lower() in YES_OR_NO else name)

    async def _save(self, name: str) -> None:
        if await self._dialogue.insist(partial(self._table.save, name)):
            self._say(f"Saved as {name}.")

    async def _undo(self) -> None:
        if await self._dialogue.insist(self._table.undo):
            self._say("Your last move is taken back.")
            raise Lapsed

    def _claim(self) -> None:
        self._table.shortcuts.claim()
        raise Lapsed

    def _switch_forced_cards(self) -> None:
        self._say(sentence(self._table.shortcuts.switch_forced_cards()))
        raise Lapsed


async def play_alone(dialogue: Dialogue, start: NewGame | Record | Unfinished) -> None:
    table = open_table(dialogue.profile, dialogue.tasks, start)
    try:
        while await Sitting(dialogue, table).play():
            table.close()
            table = table.rematch()
    finally:
        table.close()


def looks(say: Callable[..., None], profile: Profile, now: Callable[[], Moment[Any]]) -> Requests:
    """The requests that only tell how the game stands."""

    def tell_rules() -> None:
        rules = now().view.rules
        say(rules_aloud(profile, mode_of(now().game, rules), rules))

    return {
        "hand": lambda: say(telling.turned(now().view), *telling.hands(now())),
        "trick": lambda: say(telling.trick(now())),
        "tricks": lambda: say(*telling.tricks(now())),
        "score": lambda: say(*telling.score(now())),
        "unseen": lambda: say(telling.unseen(now().view)),
        "rules": tell_rules,
    }


def leave() -> NoReturn:
    raise Leaving
