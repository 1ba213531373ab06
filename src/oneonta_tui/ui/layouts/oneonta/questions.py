"""How Oneonta asks for a bid or a card."""

from enum import Enum, auto

from msgspec.structs import replace

from oneonta_tui.rules.oneonta.bids import Bid
from oneonta_tui.rules.oneonta.options import OneontaRules
from oneonta_tui.rules.oneonta.view import DUMMY
from oneonta_tui.ui.layouts.oneonta.words import OneontaScene, last_bid
from oneonta_tui.ui.table.card_questions import which_card, which_card_to_play
from oneonta_tui.ui.widgets.prompt import Choice, Question, Refusal, digit_key


class BidStep(Enum):
    KIND = auto()
    TRICKS = auto()
    STAKE = auto()
    DOUBLE = auto()


def question(scene: OneontaScene) -> Question:
    view = scene.view
    if view.bidding:
        return _which_kind(view.rules, last_bid(scene))
    if view.to_move == DUMMY and view.is_solitaire:
        return which_card(scene, DUMMY, "Lead for the dummy: which card?")
    return which_card_to_play(scene, last_bid(scene))


def _which_kind(rules: OneontaRules, heard: str) -> Question:
    tricks, stake = _how_much(rules, 1), _how_much(rules, -1)
    shortcuts = {choice.key: choice.answer for choice in tricks.choices[2:]}
    return Question(
        f"{heard} Your bid?".strip(),
        (Choice("1", tricks, "Take tricks"), Choice("2", stake, "Take none")),
        {**tricks.unlisted, **shortcuts, "+": tricks, "-": stake},
        topic=BidStep.KIND,
    )


def _how_much(rules: OneontaRules, sign: int) -> Question:
    most = rules.cards
    choices = [
        Choice(digit_key(size), Bid(sign * size).move, "is ten" if size == 10 else "")
        for size in range(1, most + 1)
    ]
    if rules.doubling:
        choices[-1] = replace(choices[-1], answer=_whether_double(sign * most))
    too_many = Refusal(f"The highest bid is {most}.")
    return Question(
        "How many tricks?" if sign > 0 else "Stake how many points?",
        tuple(choices),
        {digit_key(size): too_many for size in range(most + 1, 11)},
        topic=BidStep.TRICKS if sign > 0 else BidStep.STAKE,
    )


def _whether_double(amount: int) -> Question:
    plain, doubled = Bid(amount), Bid(amount, doubled=True)
    return Question(
        f"Double {plain.move}, to win or lose {doubled.stake}?",
        (Choice("y", doubled.move), Choice("n", plain.move)),
        start=1,
        topic=BidStep.DOUBLE,
    )
