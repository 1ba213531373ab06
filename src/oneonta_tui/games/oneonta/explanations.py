"""The coach's words: one plain sentence for a reason."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import card_name
from oneonta_tui.coach.reason import Reason, Usual
from oneonta_tui.games.oneonta.reasons import Aim, Follow, Lead, Spoil
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.games.oneonta.words import move_words
from oneonta_tui.text import percent, sentence_case

_CARDS = {
    Spoil.BID_IS_LOST: "your bid is gone, so make theirs harder",
    Lead.FOR_DUMMY: "this lead keeps your best score in reach",
    Lead.CASH: "the top of its suit; cash it",
    Lead.SHED_WINNER: "get this winner over with",
    Lead.EXIT: "try to give the lead away",
    Lead.DRAW_TRUMPS: "draw their trumps first",
    Lead.SHED_LOSER: "lose this one while you can",
    Follow.WIN_NEEDED: "go for a trick that you need",
    Follow.WIN_FORCED: "any card wins, so shed this danger",
    Follow.WIN_EARLY: "a trick here pays off",
    Follow.DUCK: "duck, and keep safer cards for later",
    Follow.HOLD_UP: "let it go; your tricks come later",
    Follow.SPARE: "it is the best to spare",
}
_ALONE = {**_CARDS, Follow.WIN_EARLY: "a trick now saves more later"}


def sentence(view: OneontaView, reason: Reason, names: Sequence[str]) -> str:
    move, why, odds = reason.move, reason.why, reason.odds
    chance = percent(odds.chance, odds.exact) if odds else ""
    if why is Usual.ONLY_MOVE:
        return f"The {card_name(move)} is the only card that may be played."
    if why is Usual.FOR_THE_GAME:
        words = sentence_case(move_words(view, move))
        return f"{words}: fewer points, but a better chance to win the partie."
    if why is Usual.MOST_POINTS:
        if odds and odds.aim is Aim.NULL:
            return f"Bid {move}, a null: your chance of losing every trick is {chance}."
        return f"Bid {move}: no bid earns more, and your chance of making it is {chance}."
    tail = f" Chance of your bid: {chance}." if odds else ""
    if why is Usual.ALL_THE_SAME:
        return f"Every card comes to the same here.{tail}"
    said = f"{sentence_case(card_name(move))}: {(_ALONE if view.is_solitaire else _CARDS)[why]}."
    return said + tail if len(said + tail) <= 76 else said
