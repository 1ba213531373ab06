"""The coach's words: one plain sentence for a reason."""

from collections.abc import Sequence
from enum import Enum

from oneonta_tui.cards.deck import card_label
from oneonta_tui.coach.reason import Reason, Usual
from oneonta_tui.games.euchre.reasons import Aim, Choice, Follow, Lead
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import move_words
from oneonta_tui.text import percent, sentence_case

_MOVES = {
    Usual.ONLY_MOVE: "there is no other choice",
    Usual.FOR_THE_GAME: "fewer points, but a better chance to win the game",
    Choice.BREAKS_RULE: "against the rule of thumb, but clearly best here",
    Choice.SOUND: "the sound move, and no other is clearly better",
    Choice.KEEP: "this hand is better than a new deal",
    Choice.THROW_IN: "this hand is worse than a new deal",
    Choice.PASS: "with this hand, bidding earns less than leaving it to the others",
    Choice.VOID_SUIT: "then you can trump that suit",
    Choice.LEAST_MISSED: "you will miss it least",
}
_CARDS = {
    Usual.ALL_THE_SAME: "every card comes to the same",
    Choice.SETTLED: "the points of this hand are settled, so any card will do",
    Lead.FORCE_RUFF: "it may be trumped, but that costs one",
    Lead.CASH: "the best of its suit; cash it",
    Lead.SAFEST: "the lead that risks least",
    Lead.FOES_TRUMPLESS: "they are out of trumps and must discard",
    Lead.TOP_TRUMP: "the top trump, to draw theirs",
    Lead.DRAW_TRUMPS: "lead trumps, to draw theirs",
    Lead.SPEND_TRUMP: "make them spend a trump",
    Follow.OVERTAKE: "take over from {ally}",
    Follow.RUFF: "trump in, to take the trick",
    Follow.WIN: "go for the trick",
    Follow.ALLY_WINS: "{ally} is winning it",
    Follow.HOLD_UP: "save your winner for later",
    Follow.GUESS: "you cannot win; what to keep is a guess",
    Follow.CANNOT_WIN: "you cannot win, so let it go",
}
_ODDS: dict[Enum, str] = {
    Aim.MAKE: " Chance to make it: {}.",
    Aim.EUCHRE: " Chance of a euchre: {}.",
    Aim.MARCH: " Chance of all five: {}.",
    Aim.STOP_MARCH: " Chance of a trick: {}.",
    Aim.SURE_TO_MAKE: " You are sure to make it.",
}


def sentence(view: EuchreView, reason: Reason, names: Sequence[str]) -> str:
    why, odds = reason.why, reason.odds
    chance = percent(odds.chance, odds.exact) if odds else ""
    if why in _CARDS:
        ally = "your partner" if view.rules.teams else "another defender"
        said = f"{card_label(reason.move)}: {_CARDS[why].format(ally=ally)}."
        tail = _ODDS[odds.aim].format(chance) if odds else ""
        return said + tail if len(said + tail) <= 76 else said
    words = sentence_case(move_words(view, reason.move))
    if why is not Usual.MOST_POINTS:
        return f"{words}: {_MOVES[why]}."
    aim = "all five tricks, worth 4," if odds and odds.aim is Aim.MARCH else "making it"
    return f"{words}: your chance of {aim} is {chance}." if odds else f"{words}."
