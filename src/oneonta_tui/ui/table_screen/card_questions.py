"""Questions that are answered with a card, in any game."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.deck import Card, card_in, card_name
from oneonta_tui.cards.game import View
from oneonta_tui.table.questions import Choice, NotOnOffer, Question, digit_key, questions_of
from oneonta_tui.ui.table_screen.scene import Scene, Slot


def by_slot(question: Question, scene: Scene[Any]) -> Question:
    """A card's key is its place in the hand. Every other digit says why it will not do."""
    if question.hand is None:
        return question
    view, why_not = scene.view, questions_of(scene.game).why_not
    moves = {card_in(str(choice.answer)): choice.answer for choice in question.choices}
    choices = []
    refusals = {digit_key(n): f"There is no card {n}. Which card?" for n in range(1, 11)}
    for number, card in enumerate(scene.slots[question.hand], 1):
        if card in moves:
            choices.append(Choice(digit_key(number), moves[card]))
        elif card in view.hands[question.hand]:
            refusals[digit_key(number)] = why_not(view, card)
        else:
            refusals[digit_key(number)] = f"Card {number} was played. Which card?"
    return replace(
        question,
        choices=tuple(choices),
        unlisted={key: NotOnOffer(reason) for key, reason in refusals.items()},
        start=_first_selection(view, choices) if scene.settings.automouse else None,
    )


def _first_selection(view: View, choices: list[Choice]) -> int:
    """The lowest card that follows suit, else the first. It is a habit, and never a hint."""
    ranking, moves = view.ranking, [str(choice.answer) for choice in choices]
    cards = [card_in(move) or move for move in moves]
    if cards != moves:  # A discard must not start on the best trump.
        return cards.index(min(cards, key=lambda c: (ranking.is_trump(c), ranking.height(c))))
    if view.trick and ranking.suit(cards[0]) == ranking.suit(view.trick[0].card):
        return cards.index(min(cards, key=ranking.height))
    return 0


def which_card_goes_where(seat: int, slots: Sequence[Card], held: Sequence[Card]) -> Question:
    """For sorting by hand. The answer is the slot to move from and the slot to move to."""

    def where(source: int) -> Question:
        places = tuple(
            Choice(digit_key(at + 1), (Slot(seat, source), Slot(seat, at)))
            for at in range(len(slots))
        )
        text = f"Move the {card_name(slots[source])} to where?"
        return Question(text, places, start=source, topic=Slot(seat, source), hand=seat)

    cards = tuple(
        Choice(digit_key(at + 1), where(at)) for at, card in enumerate(slots) if card in held
    )
    return Question("Sorting: move which card?", cards, hand=seat)
