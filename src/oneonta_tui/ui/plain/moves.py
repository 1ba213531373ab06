"""Asks for a move with the layout's own question, and takes it by number, spelling or words."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from oneonta_tui.play.seat import Changed
from oneonta_tui.rules.cards import card_in, find_card
from oneonta_tui.rules.errors import RuleError
from oneonta_tui.rules.game import Move, State, View
from oneonta_tui.ui.plain.dialogue import YES_OR_NO, Dialogue, WrongAnswerError, meant, numbered
from oneonta_tui.ui.plain.speech import card_words, sentence, spelled, spoken
from oneonta_tui.ui.table.scene import Pickable, Scene, layout_for
from oneonta_tui.ui.widgets.prompt import BACK, Question, Refusal, digit_key

_TEN = digit_key(10)
_SECOND_PERSON = {" does": " do", " was": " were", " holds": " hold"}


class MoveQuestion:
    def __init__(self, scene: Scene[Any], state: State) -> None:
        """`state` is only asked why a move is not legal."""
        # With no event, the layout does not repeat what has just been told.
        self._scene = replace(scene, event=Changed())
        self._state = state
        self._view: View = scene.view
        self._layout = layout_for(scene.game)
        self._first = self._layout.question(self._scene)

    def ask(self, dialogue: Dialogue) -> Move:
        trail = [self._first]
        while True:
            question = trail[-1]
            answer = dialogue.ask(
                self._text(question),
                partial(self._understand, question),
                numbered(_labels(question)),
            )
            if isinstance(answer, Question):
                trail.append(answer)
            elif answer is BACK:
                trail = trail[:-1] or trail
            else:
                return str(answer)

    def _text(self, question: Question) -> str:
        # In a trick, all but the last sentence names the lead, which has been told.
        text = sentence(question.text.rpartition(". ")[2] if self._view.trick else question.text)
        if _is_yes_or_no(question):
            return f"{text} Yes or no?"
        if not _labels(question):
            keys = [*_answers(question)]
            return f"{text} From {keys[0]} to {keys[-1]}, or back."
        if text.endswith("?"):
            return text
        return f"{text} {'Which card?' if _is_for_card(question) else 'Which will it be?'}"

    def _understand(self, question: Question, line: str) -> object:
        answer = self._by_key(question, line.lower().rstrip(".!")) or self._by_words(question, line)
        if isinstance(answer, Refusal):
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
        if not _labels(question):
            key = spelled(key)  # The number is an amount, so it may be a word.
        if key.isdigit() and key not in answers:
            return Refusal("No choice has that number.")
        return answers.get(key)

    def _by_words(self, question: Question, line: str) -> object:
        view = self._view
        if not (_is_for_card(question) and spelled(line).isdigit()):  # There, `nine` is a rank.
            for text in (line, spelled(line)):
                with suppress(RuleError):
                    return self._checked(self._scene.game.parse_move(text))
        if key := meant(line, _labels(question)):
            return _answers(question)[key]
        if move := meant(line, {move: self._layout.move_words(view, move) for move in view.legal}):
            return move
        example = spoken(self._layout.move_words(view, view.legal[0]))
        return Refusal(f'That is not on offer. Type a number, or words such as "{example}".')

    def _checked(self, move: Move) -> Move | Refusal:
        for legal in self._view.legal:
            if move in (legal, card_in(legal)):
                return legal
        topic = self._first.topic
        if isinstance(topic, Pickable) and (card := find_card(move)):
            if card not in (self._view.hands[topic.seat] or ()):
                return Refusal(f"The {card_words(card)} is not in this hand.")
            key = digit_key(self._scene.slots[topic.seat].index(card) + 1)
            if isinstance(refusal := self._first.unlisted.get(key), Refusal):
                return refusal
        reason = "that cannot be done now"
        try:
            self._state.after(move)
        except RuleError as error:
            reason = str(error).partition(": ")[2] or reason
        return Refusal(sentence(_to_the_player(reason)))


def _to_the_player(reason: str) -> str:
    """The rules speak of `seat 0`, and of an option by its name in a record."""
    reason = re.sub(
        rf"seat \d({'|'.join(_SECOND_PERSON)})?",
        lambda found: "you" + _SECOND_PERSON.get(found[1], ""),
        reason,
    )
    return re.sub(r"\w+_\w+ is on and ", "", reason)


def _is_for_card(question: Question) -> bool:
    return isinstance(question.topic, Pickable)


def _is_yes_or_no(question: Question) -> bool:
    return [choice.key for choice in question.choices] == ["y", "n"]


def _as_typed(key: str) -> str:
    return "10" if key == _TEN else key


def _answers(question: Question) -> dict[str, object]:
    """Cards are numbered afresh each time: a listener cannot see the gaps in a hand."""
    if _is_for_card(question):
        return {str(number): each.answer for number, each in enumerate(question.choices, 1)}
    return {_as_typed(choice.key): choice.answer for choice in question.choices}


def _labels(question: Question) -> dict[str, str]:
    """Empty where the keys speak for themselves."""
    if _is_for_card(question):
        moves = _answers(question).items()
        return {key: card_words(card_in(str(move)) or "") for key, move in moves}
    if all(choice.meaning for choice in question.choices):
        return {choice.key: choice.meaning for choice in question.choices}
    return {}
