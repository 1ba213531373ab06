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
from oneonta_tui.text import sentence_case


class BidStep(Enum):
    KIND = auto()
    TRICKS = auto()
    STAKE = auto()
    DOUBLE = auto()


# On an AZERTY keyboard the 6 types a minus, so whoever repeats it may be after six tricks.
_SIGN_AGAIN = NotOnOffer("A null! Backspace undoes it.")


def question(moment: OneontaMoment) -> Question:
    view = moment.view
    if view.bidding:
        return _which_kind(view.rules, last_word(moment))
    if view.to_move == DUMMY and view.is_solitaire:
        return which_card(view, DUMMY, "Lead for the dummy: which card?")
    return which_card_to_play(moment, last_word(moment))


def why_not(view: OneontaView, move: Move) -> str:
    if not view.bidding:
        return why_not_card(view, move)
    if find_card(move):
        return "You must bid first."
    return f"{sentence_case(view.rules.why_not_bid(move))}."


def _which_kind(rules: OneontaRules, heard: str) -> Question:
    tricks, stake = _how_much(rules, 1), _how_much(rules, -1)
    shortcuts = {choice.key: choice.answer for choice in tricks.choices[2:]}
    return Question(
        "Your bid?",
        (
            Choice("1", tricks, "Take tricks"),
            Choice("2", _doubting_two(stake, tricks), "Take none"),
        ),
        {
            **tricks.unlisted,
            **shortcuts,
            "+": tricks,
            "-": replace(stake, unlisted={**stake.unlisted, "-": _SIGN_AGAIN}),
        },
        topic=BidStep.KIND,
        recaps=(heard,),
    )


def _how_much(rules: OneontaRules, sign: int) -> Question:
    most = rules.cards if sign > 0 else -rules.top_null.amount
    choices = [
        Choice(digit_key(size), Bid(sign * size).move, "is ten" if size == 10 else "")
        for size in range(1, most + 1)
    ]
    if Bid(sign * most, doubled=True).move in rules.bids:
        choices[-1] = replace(choices[-1], answer=_whether_double(sign * most))
    limit = "The highest bid is" if most == rules.cards else "A null's stake is capped at"
    too_many = NotOnOffer(f"{limit} {most}.")
    null = "No tricks." if most < 10 else "Null."  # Ten choices leave little room.
    return Question(
        "How many tricks?" if sign > 0 else f"{null} Stake how many points?",
        tuple(choices),
        {digit_key(size): too_many for size in range(most + 1, 11)},
        start=0 if sign > 0 else None,  # Or 2 and Enter, meant as two tricks, would be a null.
        topic=BidStep.TRICKS if sign > 0 else BidStep.STAKE,
    )


def _doubting_two(stake: Question, tricks: Question) -> Question:
    """Since 3 bids three tricks, 2 and 2 again may well be meant as two."""
    if len(stake.choices) < 2:
        return stake
    one, two, *more = stake.choices
    doubt = Question(
        "That is a null. Take no tricks?",
        (Choice("y", two.answer, "Stake 2"), Choice("n", tricks.choices[1].answer, "Bid 2 tricks")),
        start=None,
        topic=BidStep.KIND,
        is_grave=True,
    )
    return replace(stake, choices=(one, replace(two, answer=doubt), *more))


def _whether_double(amount: int) -> Question:
    plain, doubled = Bid(amount), Bid(amount, doubled=True)
    return Question(
        f"Double {plain.move}, to win or lose {doubled.stake}?",
        (Choice("y", doubled.move), Choice("n", plain.move)),
        start=1,
        topic=BidStep.DOUBLE,
    )
