"""How Euchre asks for a bid, a discard or a card."""

from oneonta_tui.cards.deck import SUIT_NAMES, SUITS, card_in, card_label
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import EuchreMoment, last_word, order_verb
from oneonta_tui.table.questions import (
    BACK,
    Choice,
    NotOnOffer,
    Question,
    which_card,
    which_card_to_play,
    why_not_card,
)


def question(moment: EuchreMoment) -> Question:
    view = moment.view
    if view.phase is Phase.THROW_IN:
        claim = view.rules.throw_in_claim(view.hand)
        choices = (Choice("y", moves.THROW_IN), Choice("n", moves.KEEP))
        return Question(
            f"{claim}: you may ask for a new deal. Throw it in?", choices, start=1, is_grave=True
        )
    if view.phase is Phase.DISCARD:
        text = f"You pick up the {card_label(view.turned)}. Discard which card?"
        return which_card(view, view.seat, text)
    if view.phase is Phase.ORDER:
        return _first_round(view)
    if view.phase is Phase.CALL:
        return _second_round(view)
    return which_card_to_play(moment, last_word(moment))


def why_not(view: EuchreView, move: Move) -> str:
    if view.phase is Phase.THROW_IN:
        return "You must first choose: throw in or keep."
    if view.phase is Phase.DISCARD:
        card = card_in(move)
        return why_not_card(view, card) if card and card not in view.hand else "You must discard."
    if view.phase is Phase.PLAY:
        return why_not_card(view, move)
    if move == moves.PASS:
        return "You are stuck."
    if not (suit := moves.suit_made(move, view.turned)):
        return "You must bid or pass."
    name, is_first_round = SUIT_NAMES[suit], view.phase is Phase.ORDER
    if is_first_round and not move.startswith(moves.ORDER):
        return "In this round you may only pass or order."
    if not is_first_round and suit == view.turned[1]:
        return f"{name.title()}s were turned down."
    if moves.is_alone(move) and not view.rules.teams:
        return "Nobody may go alone without teams."
    return f"You need a {name} to do that." if is_first_round else f"You hold no {name}."


def _offer(view: EuchreView, text: str, choices: list[tuple[Choice, Move]]) -> Question:
    """Each choice comes with the move that it needs. It keeps its number whatever is on offer."""
    listed = tuple(choice for choice, move in choices if move in view.legal)
    barred = {choice.key: move for choice, move in choices if move not in view.legal}
    return Question(text, listed, {key: NotOnOffer(why_not(view, barred[key])) for key in barred})


def _first_round(view: EuchreView) -> Question:
    suit = SUIT_NAMES[view.turned[1]]
    lone = moves.alone(moves.ORDER)
    sure = Question(
        f"Play {suit}s without your partner?",
        (Choice("y", lone), Choice("n", BACK)),
        start=1,
        is_grave=True,
    )
    choices = [
        (Choice("1", moves.PASS, "Pass"), moves.PASS),
        (Choice("2", moves.ORDER, order_verb(view, view.seat).capitalize()), moves.ORDER),
    ]
    if view.rules.teams:
        choices.append((Choice("3", sure, "Go alone"), lone))
    text = f"Make {suit}s trump?" if moves.ORDER in view.legal else f"You hold no {suit}."
    return _offer(view, text, choices)


def _second_round(view: EuchreView) -> Question:
    suits = [suit for suit in SUITS if suit != view.turned[1]]

    def calls(alone: bool) -> list[tuple[Choice, Move]]:
        offers = []
        for key, suit in zip("234", suits, strict=True):
            move = moves.alone(moves.call(suit)) if alone else moves.call(suit)
            offers.append((Choice(key, move, f"{SUIT_NAMES[suit].title()}s"), move))
        return offers

    choices = [(Choice("1", moves.PASS, "Pass"), moves.PASS), *calls(False)]
    if lone := next(filter(moves.is_alone, view.legal), None):
        which = _offer(
            view, "Alone in which suit?", [(Choice("1", BACK, "Back"), lone), *calls(True)]
        )
        choices.append((Choice("5", which, "Alone"), lone))
    text = "Name trump?" if moves.PASS in view.legal else "Stuck! Name trump:"
    return _offer(view, text, choices)
