"""How Oneonta asks for a bid or a card."""

from enum import Enum, auto

from msgspec.structs import replace

from oneonta_tui.cards.deck import find_card
from oneonta_tui.cards.game import Move
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.view import DUMMY, OneontaView
from oneonta_tui.games.oneonta.words import OneontaMoment, last_word
from oneonta_tui.table.questions import (
    Choice,
    NotOnOffer,
    Question,
    digit_key,
    which_card,
    which_card_to_play,
    why_not_card,
)


class BidStep(Enum):
    KIND = auto()
    TRICKS = auto()
    STAKE = auto()
    DOUBLE = auto()


def question(moment: OneontaMoment) -> Question:
    view = moment.view
    if view.bidding:
        return _which_kind(view.rules, last_word(moment))
    if view.to_move == DUMMY and view.is_solitaire:
        return which_card(view, DUMMY, "Lead for the dummy: which card?")
    return which_card_to_play(moment, last_word(moment))


def why_not(view: OneontaView, move: Move) -> str:
    most = view.rules.cards
    if not view.bidding:
        return why_not_card(view, move)
    if find_card(move):
        return "You must bid first."
    if not move.endswith("x2"):
        return f"Bids run from +1 to +{most} and from -1 to -{most}."
    return (
        f"Only +{most} and -{most} may be doubled." if view.rules.doubling else "Doubling is off."
    )


def _which_kind(rules: OneontaRules, heard: str) -> Question:
    tricks, stake = _how_much(rules, 1), _how_much(rules, -1)
    shortcuts = {choice.key: choice.answer for choice in tricks.choices[2:]}
    return Question(
        "Your bid?",
        (Choice("1", tricks, "Take tricks"), Choice("2", stake, "Take none")),
        {**tricks.unlisted, **shortcuts, "+": tricks, "-": stake},
        topic=BidStep.KIND,
        recaps=(heard,),
    )


def _how_much(rules: OneontaRules, sign: int) -> Question:
    most = rules.cards
    choices = [
        Choice(digit_key(size), Bid(sign * size).move, "is ten" if size == 10 else "")
        for size in range(1, most + 1)
    ]
    if rules.doubling:
        choices[-1] = replace(choices[-1], answer=_whether_double(sign * most))
    too_many = NotOnOffer(f"The highest bid is {most}.")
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
