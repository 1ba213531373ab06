"""Questions that are answered with a card, in any game."""

from typing import Any

from oneonta_tui.rules.cards import card_name
from oneonta_tui.ui.table.scene import Pickable, Scene, Slot
from oneonta_tui.ui.widgets.prompt import Choice, Question, Refusal, digit_key


def which_card(scene: Scene[Any], seat: int, text: str) -> Question:
    """Asks for a legal card from `seat`'s hand. Every other digit says why it will not do."""
    view = scene.view
    choices = []
    refusals = {digit_key(n): Refusal(f"There is no card {n}. Which card?") for n in range(1, 11)}
    for number, card in enumerate(scene.slots[seat], 1):
        key = digit_key(number)
        if card in view.legal:
            choices.append(Choice(key, card))
        elif card in view.hands[seat]:
            led = view.ranking.suit_name(view.trick[0].card)
            refusals[key] = Refusal(f"{led.title()}s were led: you must play a {led}.")
        else:
            refusals[key] = Refusal(f"Card {number} was played. Which card?")
    return Question(text, tuple(choices), refusals, topic=Pickable(seat))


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
