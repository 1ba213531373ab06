"""Questions that are answered with a card, in any game."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.deck import Card, find_card
from oneonta_tui.cards.game import View
from oneonta_tui.table.questions import Choice, NotOnOffer, Question, digit_key, questions_of
from oneonta_tui.ui.table_screen.scene import Scene, Slot


def by_slot(question: Question, scene: Scene[Any]) -> Question:
    """A card's key is its place in the hand. Every other digit says why it will not do."""

    def numbered(answer: object) -> object:
        return by_slot(answer, scene) if isinstance(answer, Question) else answer

    if question.hand is None:
        choices = [replace(each, answer=numbered(each.answer)) for each in question.choices]
        return replace(question, choices=tuple(choices))
    view, why_not = scene.view, questions_of(scene.game).why_not
    answers = {choice.card: choice.answer for choice in question.choices}
    choices, cards = [], []
    refusals: dict[str, object] = {
        digit_key(n): NotOnOffer(f"There is no card {n}. Which card?") for n in range(1, 11)
    }
    for number, card in enumerate(scene.slots[question.hand], 1):
        key = digit_key(number)
        if card in answers:
            choices.append(Choice(key, numbered(answers[card])))
            cards.append(card)
        elif card in view.hands[question.hand]:
            refusals[key] = question.unlisted.get(card) or NotOnOffer(why_not(view, card))
        else:
            refusals[key] = NotOnOffer(f"Card {number} was played. Which card?")
    start = _first_selection(view, question, cards) if scene.settings.automouse else None
    return replace(question, choices=tuple(choices), unlisted=refusals, start=start)


def _first_selection(view: View, question: Question, cards: list[Card]) -> int:
    """The lowest card that follows suit, else the first. It is a habit, and never a hint."""
    ranking = view.ranking
    if not find_card(view.legal[0]):  # A discard must not start on the best trump.
        pick = max if question.wants_best else min
        return cards.index(pick(cards, key=lambda c: (ranking.is_trump(c), ranking.height(c))))
    if view.trick and ranking.suit(cards[0]) == ranking.suit(view.trick[0].card):
        return cards.index(min(cards, key=ranking.height))
    return 0


def which_card_goes_where(view: View, seat: int, slots: Sequence[Card]) -> Question:
    """For sorting by hand. The answer is the slot to move from and the slot to move to."""

    def where(source: int) -> Question:
        places = tuple(
            Choice(digit_key(at + 1), (Slot(seat, source), Slot(seat, at)))
            for at in range(len(slots))
        )
        text = f"Move the {view.card_name(slots[source])} to where?"
        return Question(text, places, start=source, topic=Slot(seat, source), hand=seat)

    held = view.hands[seat] or ()
    cards = tuple(
        Choice(digit_key(at + 1), where(at)) for at, card in enumerate(slots) if card in held
    )
    return Question("Sorting: move which card?", cards, hand=seat)
