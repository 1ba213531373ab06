"""The coach's words: one plain sentence on why a move is best."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.rules.cards import SUIT_NAMES, SUIT_SYMBOLS, Card, card_label, find_card
from oneonta_tui.rules.euchre import moves
from oneonta_tui.rules.euchre.options import SEATS
from oneonta_tui.rules.euchre.view import EuchreView, Phase
from oneonta_tui.rules.game import Move
from oneonta_tui.text import percent, sentence_case
from oneonta_tui.ui.layouts.euchre.words import order_verb


def move_words(view: EuchreView, move: Move) -> str:
    verb, *rest = move.split()
    if find_card(move):
        return f"play the {card_label(move)}"
    if verb == moves.DISCARD:
        return f"discard the {card_label(rest[0])}"
    words = {"order": order_verb(view, view.seat), "throw": "throw it in", "keep": "keep it"}.get(
        verb, verb
    )
    if verb == "call":
        words = f"call {SUIT_NAMES[rest[0]]}s"
    return f"{words} alone" if moves.is_alone(move) else words


def move_label(move: Move) -> str:
    verb, *rest = move.split()
    if verb == moves.DISCARD:
        return f"drop {card_label(rest[0])}"
    suit = f" {SUIT_SYMBOLS[rest[0]]}" if verb == "call" else ""
    return f"alone{suit}" if moves.is_alone(move) else f"call{suit}" if suit else move


def explain(view: EuchreView, advice: Decision) -> str:
    move, values = advice.move, advice.values or {}
    words = sentence_case(move_words(view, move))
    if len(view.legal) == 1:
        return f"{words}: there is no other choice."
    # A partner's convention may cost a hair; more than that is for the sake of the game.
    if values and values[move] < max(values.values()) - 0.05:
        return f"{words}: not the most points, but the likeliest win."
    odds = percent(advice.chances[move], advice.exact) if advice.chances else ""
    if view.phase is Phase.THROW_IN:
        return (
            f"{words}: this hand is {'better' if move == moves.KEEP else 'worse'} than a new deal."
        )
    if move == moves.PASS:
        return "Pass: with this hand, bidding earns less than leaving it to the others."
    if view.phase in (Phase.ORDER, Phase.CALL):
        return f"{words}: your chance of making it is {odds}." if odds else f"{words}."
    if view.phase is Phase.DISCARD:
        suit = view.ranking.suit(move[-2:])
        is_last = sum(view.ranking.suit(card) == suit for card in view.hand) == 1
        return (
            f"{words}: {'then you can trump that suit' if is_last else 'you will miss it least'}."
        )
    reason = (
        "every card comes to the same" if len(set(values.values())) == 1 else _reason(view, move)
    )
    sentence = f"{card_label(move)}: {reason}."
    tail = _odds_of_success(view, advice)
    return sentence + tail if len(sentence + tail) <= 76 else sentence


def _odds_of_success(view: EuchreView, advice: Decision) -> str:
    if not advice.chances or view.maker is None:
        return ""
    chance = advice.chances[advice.move]
    if view.is_ally(view.maker):
        return f" Chance to make it: {percent(chance, advice.exact)}."
    return f" Chance of a euchre: {percent(1 - chance, advice.exact)}."


def _reason(view: EuchreView, card: Card) -> str:
    ranking = view.ranking
    if not view.trick:
        gone = {*view.hand, *(played for seat in range(SEATS) for played in view.played_by(seat))}
        higher = [
            c
            for c in view.rules.pack
            if ranking.suit(c) == ranking.suit(card) and ranking.beats(c, card)
        ]
        if ranking.is_trump(card):
            is_ours = view.maker is not None and view.is_ally(view.maker)
            return "lead trumps, to draw theirs" if is_ours else "a trump lead costs least here"
        return (
            "the best of its suit; cash it"
            if gone.issuperset(higher)
            else "the lead that risks least"
        )
    best = ranking.winning(view.trick)
    if ranking.beats(card, best.card):
        if view.is_ally(best.seat):
            return "take over from your partner"
        is_ruff = ranking.is_trump(card) and not ranking.is_trump(view.trick[0].card)
        return "trump in, to take the trick" if is_ruff else "go for the trick"
    if view.is_ally(best.seat):
        return "your partner is winning it"
    can_win = any(ranking.beats(other, best.card) for other in view.legal)
    return "save your winner for later" if can_win else "you cannot win, so spare this one"
