"""How Euchre asks for a bid, a discard or a card."""

from oneonta_tui.rules.cards import SUIT_NAMES, SUITS, card_label
from oneonta_tui.rules.euchre import moves
from oneonta_tui.rules.euchre.view import EuchreView, Phase
from oneonta_tui.ui.layouts.euchre.words import EuchreScene, last_word, order_verb
from oneonta_tui.ui.table.card_questions import which_card, which_card_to_play
from oneonta_tui.ui.widgets.prompt import BACK, Choice, Question, Refusal


def question(scene: EuchreScene) -> Question:
    view = scene.view
    if view.phase is Phase.THROW_IN:
        claim = view.rules.throw_in_claim(view.hand)
        choices = (Choice("y", moves.THROW_IN), Choice("n", moves.KEEP))
        return Question(
            f"{claim}: you may ask for a new deal. Throw it in?", choices, start=1, is_grave=True
        )
    if view.phase is Phase.DISCARD:
        text = f"You pick up the {card_label(view.turned)}. Discard which card?"
        return which_card(scene, view.seat, text, moves.discard)
    if view.phase is Phase.ORDER:
        return _first_round(view)
    if view.phase is Phase.CALL:
        return _second_round(view)
    return which_card_to_play(scene, last_word(scene))


def _offer(view: EuchreView, text: str, choices: list[tuple[Choice, str, str]]) -> Question:
    """Each choice comes with the move that it needs, and the reason if that is not legal.

    A choice keeps its number when the ones before it are not on offer.
    """
    listed = tuple(choice for choice, move, _ in choices if move in view.legal)
    refused = {choice.key: Refusal(why) for choice, move, why in choices if move not in view.legal}
    return Question(text, listed, refused)


def _first_round(view: EuchreView) -> Question:
    suit = SUIT_NAMES[view.turned[1]]
    lone = moves.alone(moves.ORDER)
    sure = Question(
        f"Play {suit}s without your partner?",
        (Choice("y", lone), Choice("n", BACK)),
        start=1,
        is_grave=True,
    )
    lacking = f"You need a {suit} to do that."
    choices = [
        (Choice("1", moves.PASS, "Pass"), moves.PASS, ""),
        (Choice("2", moves.ORDER, order_verb(view, view.seat).capitalize()), moves.ORDER, lacking),
    ]
    if view.rules.teams:
        choices.append((Choice("3", sure, "Go alone"), lone, lacking))
    text = f"Make {suit}s trump?" if moves.ORDER in view.legal else f"You hold no {suit}."
    return _offer(view, text, choices)


def _second_round(view: EuchreView) -> Question:
    suits = [suit for suit in SUITS if suit != view.turned[1]]

    def calls(alone: bool) -> list[tuple[Choice, str, str]]:
        offers = []
        for key, suit in zip("234", suits, strict=True):
            move = moves.alone(moves.call(suit)) if alone else moves.call(suit)
            name = SUIT_NAMES[suit]
            offers.append((Choice(key, move, f"{name.title()}s"), move, f"You hold no {name}."))
        return offers

    choices = [(Choice("1", moves.PASS, "Pass"), moves.PASS, "You are stuck."), *calls(False)]
    if lone := next(filter(moves.is_alone, view.legal), None):
        which = _offer(
            view, "Alone in which suit?", [(Choice("1", BACK, "Back"), lone, ""), *calls(True)]
        )
        choices.append((Choice("5", which, "Alone"), lone, ""))
    return _offer(
        view, "Name trump?" if moves.PASS in view.legal else "Stuck! Name trump:", choices
    )
