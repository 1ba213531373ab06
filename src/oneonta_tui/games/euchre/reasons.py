"""The coach's words: one plain sentence on why a move is best."""

from collections.abc import Mapping

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.card_advice import explain_card
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.view import EuchreView, Phase
from oneonta_tui.games.euchre.words import move_words
from oneonta_tui.text import percent, sentence_case


def explain(view: EuchreView, advice: Decision) -> str:
    move, values = advice.move, advice.values or {}
    words = sentence_case(move_words(view, move))
    if len(view.legal) == 1:
        return f"{words}: there is no other choice."
    if values and (surprise := _surprise(view, move, values)):
        return f"{words}: {surprise}."
    odds = percent(advice.chances[move], advice.exact) if advice.chances else ""
    if view.phase is Phase.THROW_IN:
        return (
            f"{words}: this hand is {'better' if move == moves.KEEP else 'worse'} than a new deal."
        )
    if move == moves.PASS:
        return "Pass: with this hand, bidding earns less than leaving it to the others."
    if moves.is_alone(move) and advice.marches:
        march = percent(advice.marches[move], advice.exact)
        return f"{words}: your chance of all five tricks, worth 4, is {march}."
    if view.phase in (Phase.ORDER, Phase.CALL):
        return f"{words}: your chance of making it is {odds}." if odds else f"{words}."
    if view.phase is Phase.DISCARD:
        suit = view.ranking.suit(move[-2:])
        is_last = sum(view.ranking.suit(card) == suit for card in view.hand) == 1
        return (
            f"{words}: {'then you can trump that suit' if is_last else 'you will miss it least'}."
        )
    return explain_card(view, advice)


def _surprise(view: EuchreView, move: Move, values: Mapping[Move, float]) -> str:
    """Why the move is not the one with the most points, or not one that a club player allows."""
    # Imported late, so that the first frame does not wait for the expert.
    from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves

    decent = decent_moves(view)
    # A partner's convention may cost a hair; more than that needs a reason.
    shown_above = [other for other in values if round(values[other], 1) > round(values[move], 1)]
    richer = [other for other in shown_above if values[other] > values[move] + 0.05]
    if any(other in decent or moves.is_alone(other) for other in richer):
        return "fewer points, but a better chance to win the game"
    if move not in decent and not moves.suit_made(move, view.turned):
        return "against the rule of thumb, but clearly best here"
    return "the sound move, and no other is clearly better" if richer else ""
