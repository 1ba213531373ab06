"""Puts a game's question, and its follow-ups, as buttons and cards to tap."""

from functools import partial
from typing import Any

from oneonta_tui.cards import deck
from oneonta_tui.cards.game import Move
from oneonta_tui.frontends.web.presenter import Actions
from oneonta_tui.frontends.web.screen import Button
from oneonta_tui.table.questions import BACK, Choice, NotOnOffer, Question, digit_key, questions_of
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.text import sentence_case

_KEY_WORDS = {"y": "Yes", "n": "No", digit_key(10): "10"}


class Asking:
    """Of the table's latest update."""

    def __init__(self, table: Table) -> None:
        self._table, self.update = table, table.latest
        self._trail = [questions_of(table.game).question(table.moment(self.update))]
        self._path: list[str] = []

    @property
    def question(self) -> Question:
        return self._trail[-1]

    def buttons(self, offers: Actions) -> list[Button]:
        question, buttons = self.question, []
        is_worded = all(choice.meaning for choice in question.choices)
        for choice in question.choices if question.hand is None else ():
            key = choice.label or _KEY_WORDS.get(choice.key, choice.key)
            label = choice.meaning if is_worded else key
            if choice.brief in deck.SUIT_SYMBOLS.values():
                label = f"{choice.brief} {label}"
            # A grave question is itself the second look.
            confirm = "" if question.is_grave and self._path else self._confirm(choice)
            buttons.append(Button(self._offer(offers, choice), label, confirm=confirm))
        if self._path and all(choice.answer is not BACK for choice in question.choices):
            buttons.append(Button(self._offer(offers, Choice("back", BACK)), "Back", "quiet"))
        return buttons

    def about_card(self, offers: Actions, seat: int, card: deck.Card) -> dict[str, Any]:
        """What the question adds to a card in a hand."""
        question = self.question
        is_marked = isinstance(question.topic, tuple) and card in question.topic
        if question.hand != seat:
            return {"is_marked": is_marked}
        if choice := next((each for each in question.choices if each.card == card), None):
            return {"id": self._offer(offers, choice), "confirm": self._confirm(choice)}
        barred = question.unlisted.get(card)
        if isinstance(barred, NotOnOffer):
            return {"why_not": barred.reason, "is_marked": is_marked}
        return {"why_not": questions_of(self._table.game).why_not(self.update.view, card)}

    def _offer(self, offers: Actions, choice: Choice) -> str:
        key = choice.key or choice.card
        name = " ".join(
            ["move", self._table.game_id[:6], str(self.update.serial), *self._path, key]
        )
        return offers.add(name, partial(self._answer, key, choice.answer))

    def _confirm(self, choice: Choice) -> str:
        if not isinstance(choice.answer, Move):
            return ""
        return sentence_case(words_of(self._table.game).move_words(self.update.view, choice.answer))

    def _answer(self, key: str, answer: object) -> None:
        if isinstance(answer, Question):
            self._trail.append(answer)
            self._path.append(key)
        elif isinstance(answer, Move):
            self._table.move(answer, self.update.serial)
        elif answer is BACK and self._path:
            del self._trail[-1], self._path[-1]
