"""One game, played in lines at a table that is never drawn.

The table keeps the journal, the high scores, the history and the standings, as it always does.
"""

from contextlib import suppress
from typing import NoReturn

from oneonta_tui.cards.options import options_of
from oneonta_tui.coach.advice import explain
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.dialogue import YES_OR_NO, Dialogue, WrongAnswerError
from oneonta_tui.frontends.plain.moves import MoveQuestion
from oneonta_tui.frontends.plain.narrator import Narrator
from oneonta_tui.frontends.plain.speech import sentence, sentence_of
from oneonta_tui.play.rewinding import last_choice
from oneonta_tui.play.seat import Unranked
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.text import clean_name
from oneonta_tui.ui.table_screen.keeping import Keeping
from oneonta_tui.ui.table_screen.screen import TableScreen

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


class _Leaving(BaseException):
    pass


class Sitting:
    def __init__(self, table: TableScreen, dialogue: Dialogue) -> None:
        assert isinstance(table.custody, Keeping)
        self._table = table
        self._session = table.custody.session
        self._game = table.seat.game
        self._narrator = Narrator(self._game)
        self._say = dialogue.say
        self._dialogue = dialogue.offering(
            {
                "hand": self._tell_hands,
                "trick": lambda: self._say(telling.trick(table.scene())),
                "tricks": lambda: self._say(*telling.tricks(table.scene())),
                "score": lambda: self._say(*telling.score(table.scene())),
                "rules": self._tell_rules,
                "hint": self._hint,
                "review": self._review,
                "undo": self._undo,
                "help": lambda: self._say(*_HELP),
                "menu": _leave,
            }
        )

    def play(self) -> bool:
        """Returns whether the player wants another game."""
        table = self._table
        with suppress(_Leaving):
            self._catch_up(self._narrator.tell(table.scene(), table.playback.update))
            while not table.playback.view.winners:
                with suppress(_TakenBack):
                    self._take_turn()
                self._catch_up([])
            self._wind_up()
            return self._dialogue.confirm(table.custody.closing_question)
        return False

    def _catch_up(self, lines: list[str]) -> None:
        """Tell all that happens until the table has a question."""
        table = self._table
        while True:
            for update in table.seat.updates:
                lines += self._narrator.tell(table.scene(), update)
            table.advance(0)  # Before a word is said, so that a lost listener loses no result.
            self._say(*lines)
            lines = []
            if not table.seat.updates:
                if table.prompt:
                    return
                self._dialogue.think()

    def _take_turn(self) -> None:
        table, view = self._table, self._table.playback.view
        if view.legal:
            table.submit(MoveQuestion(table.scene()).ask(self._dialogue))
        elif self._dialogue.confirm(f"Deal {self._game.deal_word} {view.number + 1}?"):
            table.ask_for_deal()
        else:
            _leave()

    def _wind_up(self) -> None:
        table, app = self._table, self._table.app
        if table.placing:
            self._say(*map(sentence_of, table.placing.lines))
        self._say("The coach is weighing your play.")
        while app.tasks.busy:
            self._dialogue.think()
        table.advance(0)
        if account := table.coaching.account:
            self._say(telling.luck_and_skill(account))
        if app.farewell:
            self._say("Here are the lines to share.", *app.farewell.splitlines())
            app.farewell = ""
        if table.placing and table.placing.name_field:
            question = "Your name for the high scores? Type it, or no."
            if name := self._dialogue.ask(question, _name_in):
                table.placing.sign(name)

    def _tell_hands(self) -> None:
        scene = self._table.scene()
        self._say(telling.turned(scene.view), *telling.hands(scene))

    def _tell_rules(self) -> None:
        rules = self._table.seat.rules
        options = mode_of(self._game, rules).options
        values = {name: getattr(rules, name) for name in options_of(self._game.rules_type)}
        self._say(" ".join(map(sentence, telling.in_force(options, values).values())))

    def _hint(self) -> None:
        table, view = self._table, self._table.playback.view
        if not view.legal:
            self._say("Hints are for your own turn.")
        elif self._gives_up_rank(Unranked.HINT, "with hints", "Give the hint?"):
            advice = self._dialogue.result_of(table.advise(view))
            self._say(sentence(explain(self._game, view, advice)))

    def _undo(self) -> None:
        view = self._table.playback.view
        moves = last_choice(self._session.log.deals[-1], view.seat)
        if view.winners:
            self._say(f"The {self._game.game_word} is over, so nothing can be taken back.")
        elif moves is None:
            self._say(f"There is nothing to take back in this {self._game.deal_word}.")
        elif self._gives_up_rank(Unranked.REPLAY, "with a move taken back", "Go back anyway?"):
            self._session.rewind(moves)
            self._say("Your last move is taken back.")
            raise _TakenBack

    def _gives_up_rank(self, reason: Unranked, how: str, question: str) -> bool:
        seat = self._table.seat
        is_free = reason in seat.unranked or (reason is Unranked.HINT and seat.unranked)
        if not is_free:
            self._say(f"A {self._game.game_word} {how} is not ranked.")
            # Asked for again from here, either would only nest the same question.
            dialogue = self._dialogue.offering(dict.fromkeys(("hint", "undo"), lambda: None))
            if not dialogue.confirm(question):
                return False
        seat.forfeit_rank(reason)
        return True

    def _review(self) -> None:
        view, word = self._table.playback.view, self._game.deal_word
        number = view.number - (view.scored is None)
        if not number:
            self._say(f"The review comes after the {word}.")
            return
        self._say(f"Review of {word} {number}.")
        review = self._table.coaching.review_of(number)
        while not review.account:
            self._dialogue.think()
        self._say(*telling.review(review, self._game), telling.luck_and_skill(review.account))


def parting_words(table: TableScreen) -> str:
    """What has become of a game that is left unfinished."""
    word = table.seat.game.game_word
    if any(
        file.name == table.custody.game_id
        for file in table.app.profile.games.files(Folder.UNFINISHED)
    ):
        return f"The {word} is kept. Choose Continue on the menu to go on with it."
    return "" if table.playback.view.winners else f"The {word} could not be kept."


def _name_in(line: str) -> str:
    if line.lower() in ("n", "no"):
        return ""
    if line.lower() in YES_OR_NO or not line.isprintable() or "\ufffd" in line:
        raise WrongAnswerError("That will not do as a name.")
    return clean_name(line)


def _leave() -> NoReturn:
    raise _Leaving
