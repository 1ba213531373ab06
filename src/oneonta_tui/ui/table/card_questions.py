"""Questions that are answered with a card, in any game."""

from collections.abc import Callable
from typing import Any

from oneonta_tui.rules.cards import Card, card_in, card_name
from oneonta_tui.rules.game import Move, View
from oneonta_tui.text import sentence_case
from oneonta_tui.ui.table.scene import Pickable, Scene, Slot
from oneonta_tui.ui.widgets.prompt import Choice, Question, Refusal, digit_key


def which_card(
    scene: Scene[Any], seat: int, text: str, move_of: Callable[[Card], Move] = str
) -> Question:
    """Asks for a legal card from `seat`'s hand. Every other digit says why it will not do."""
    view = scene.view
    choices = []
    refusals = {digit_key(n): Refusal(f"There is no card {n}. Which card?") for n in range(1, 11)}
    for number, card in enumerate(scene.slots[seat], 1):
        key = digit_key(number)
        if move_of(card) in view.legal:
            choices.append(Choice(key, move_of(card)))
        elif card in view.hands[seat]:
            led = view.ranking.suit_name(view.trick[0].card)
            reason = f"{led.title()}s were led: you must play a {led}."
            if card[1] == view.trick[0].card[1] and view.ranking.is_trump(card):
                reason = f"That {card_name(card)} is a trump now. Play a {led}."
            refusals[key] = Refusal(reason)
        else:
            refusals[key] = Refusal(f"Card {number} was played. Which card?")
    start = _first_selection(view, choices) if scene.settings.automouse else None
    return Question(text, tuple(choices), refusals, start, Pickable(seat))


def _first_selection(view: View, choices: list[Choice]) -> int:
    """The lowest card that follows suit, else the first. It is a habit, and never a hint."""
    ranking, moves = view.ranking, [str(choice.answer) for choice in choices]
    cards = [card_in(move) or move for move in moves]
    if cards != moves:  # A discard must not start on the best trump.
        return cards.index(min(cards, key=lambda c: (ranking.is_trump(c), ranking.height(c))))
    if view.trick and ranking.suit(cards[0]) == ranking.suit(view.trick[0].card):
        return cards.index(min(cards, key=ranking.height))
    return 0


def which_card_to_play(scene: Scene[Any], heard: str = "") -> Question:
    """`heard` is what was just said, and is repeated before a lead if there is room."""
    view = scene.view
    if view.trick:
        lead = view.trick[0]
        if view.ranking.suit(view.legal[0]) != view.ranking.suit(lead.card):
            duty = "Play any card:"
        else:
            duty = "Play a trump:" if view.ranking.is_trump(lead.card) else "Follow suit:"
        name = card_name(lead.card)
        long, short = (
            f"{scene.does(lead.seat, 'lead')} the {name}. {duty}",
            f"{sentence_case(name)} led. {duty}",
        )
    else:
        short = "Your lead: which card?"
        long = f"{heard} {short}".strip()
    fits = len(long) + 4 * len(view.legal) <= scene.size.width - 4
    return which_card(scene, view.seat, long if fits else short)


def which_card_goes_where(scene: Scene[Any], seat: int) -> Question:
    """For sorting by hand. The answer is the slot to move from and the slot to move to."""
    slots = scene.slots[seat]

    def where(source: int) -> Question:
        places = tuple(
            Choice(digit_key(at + 1), (Slot(seat, source), Slot(seat, at)))
            for at in range(len(slots))
        )
        text = f"Move the {card_name(slots[source])} to where?"
        return Question(text, places, start=source, topic=Pickable(seat, Slot(seat, source)))

    cards = tuple(
        Choice(digit_key(at + 1), where(at))
        for at, card in enumerate(slots)
        if card in scene.view.hands[seat]
    )
    return Question("Sorting: move which card?", cards, topic=Pickable(seat))
