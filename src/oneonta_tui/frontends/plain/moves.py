"""Asks for a move with the game's own question, and takes it by number, spelling or words."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Move, View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.frontends.plain.dialogue import (
    YES_OR_NO,
    Dialogue,
    WrongAnswerError,
    meant,
    numbered,
)
from oneonta_tui.frontends.plain.speech import card_words, sentence, spelled, spoken
from oneonta_tui.table.questions import BACK, NotOnOffer, Question, digit_key, questions_of
from oneonta_tui.table.words import Moment, words_of

_TEN = digit_key(10)


class MoveQuestion:
    def __init__(self, moment: Moment[Any]) -> None:
        self._game = moment.game
        self._view: View = moment.view
        self._words = words_of(moment.game)
        self._first = self._in_order(questions_of(moment.game).question(moment))

    async def ask(self, dialogue: Dialogue) -> Move:
        trail = [self._first]
        while True:
            question = trail[-1]
            answer = await dialogue.ask(
                self._text(question),
                partial(self._understand, question),
                numbered(self._labels(question)),
            )
            if isinstance(answer, Question):
                trail.append(self._in_order(answer))
            elif answer is BACK:
                trail = trail[:-1] or trail
            else:
                return str(answer)

    def move_in(self, line: str) -> Move:
        """A whole move in one line. Raises WrongAnswerError."""
        answer = self._understand(self._first, line)
        if not isinstance(answer, str):  # Its key would only lead to another question.
            answer = self._by_words(self._first, line)
        if not isinstance(answer, str):
            example = spoken(self._words.move_words(self._view, self._view.legal[-1]))
            raise WrongAnswerError(f'Name a whole move, such as "{example}".')
        return answer

    def _in_order(self, question: Question) -> Question:
        if question.hand is None:
            return question
        cards = in_order(self._view.hands[question.hand] or (), self._view.ranking)
        choices = sorted(question.choices, key=lambda choice: cards.index(choice.card))
        return replace(question, choices=tuple(choices))

    def _labels(self, question: Question) -> dict[str, str]:
        """Empty where the keys speak for themselves."""
        if _is_for_card(question):
            cards = (card_words(each.card, self._view.rules.pack) for each in question.choices)
            return {str(number): card for number, card in enumerate(cards, 1)}
        if all(choice.meaning for choice in question.choices):
            return {choice.key: choice.meaning for choice in question.choices}
        return {}

    def _text(self, question: Question) -> str:
        text = sentence(question.text)
        if _is_yes_or_no(question):
            return f"{text} Yes or no?"
        if not self._labels(question):
            keys = [*_answers(question)]
            return f"{text} From {keys[0]} to {keys[-1]}, or back."
        if text.endswith("?"):
            return text
        return f"{text} {'Which card?' if _is_for_card(question) else 'Which will it be?'}"

    def _understand(self, question: Question, line: str) -> object:
        answer = self._by_key(question, line.lower().rstrip(".!")) or self._by_words(question, line)
        if isinstance(answer, NotOnOffer):
            raise WrongAnswerError(spoken(answer.reason))
        return answer

    def _by_key(self, question: Question, key: str) -> object:
        answers = _answers(question)
        if key == "back":
            return BACK
        if _is_yes_or_no(question) and key in YES_OR_NO:
            return answers["y" if YES_OR_NO[key] else "n"]
        if not _is_for_card(question):
            answers = {_as_typed(key): each for key, each in question.unlisted.items()} | answers
        if not self._labels(question):
            key = spelled(key)  # The number is an amount, so it may be a word.
        if key.isdigit() and key not in answers:
            return NotOnOffer("No choice has that number.")
        return answers.get(key)

    def _by_words(self, question: Question, line: str) -> object:
        view = self._view
        if not (_is_for_card(question) and spelled(line).isdigit()):  # There, `nine` is a rank.
            for text in (line, spelled(line)):
                with suppress(RuleError):
                    return self._checked(question, self._game.parse_move(text))
        if key := meant(line, self._labels(question)):
            return _answers(question)[key]
        if move := meant(line, {move: self._words.move_words(view, move) for move in view.legal}):
            return move
        example = spoken(self._words.move_words(view, view.legal[0]))
        return NotOnOffer(f'That is not on offer. Type a number, or words such as "{example}".')

    def _checked(self, question: Question, move: Move) -> object:
        if _is_for_card(question):
            by_card = {**question.unlisted, **{each.card: each.answer for each in question.choices}}
            if move in by_card:
                return by_card[move]
        for legal in self._view.legal:
            if move in (legal, card_in(legal)):
                return legal
        return NotOnOffer(questions_of(self._game).why_not(self._view, move))


def _is_for_card(question: Question) -> bool:
    return question.hand is not None


def _is_yes_or_no(question: Question) -> bool:
    return [choice.key for choice in question.choices] == ["y", "n"]


def _as_typed(key: str) -> str:
    return "10" if key == _TEN else key


def _answers(question: Question) -> dict[str, object]:
    """Cards are numbered afresh each time: a listener cannot see the gaps in a hand."""
    if _is_for_card(question):
        return {str(number): each.answer for number, each in enumerate(question.choices, 1)}
    return {_as_typed(choice.key): choice.answer for choice in question.choices}
