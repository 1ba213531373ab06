"""How Euchre asks for a bid, a discard or a card."""

from oneonta_tui.cards.deck import LARGE_JOKER, SUIT_NAMES, SUITS, Hand, card_in
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import KITTY_SIZE
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words.bids import (
    CALL_NAMES,
    CALL_SIGNS,
    EuchreMoment,
    last_word,
    order_verb,
    the_cards,
)
from oneonta_tui.table.questions import (
    BACK,
    Choice,
    NotOnOffer,
    Question,
    which_card,
    which_card_to_play,
    why_not_card,
)

_DUTIES = {
    Phase.NAME: "You must first name trump.",
    Phase.THROW_IN: "You must first choose: throw in or keep.",
    Phase.DISCARD: "You must discard.",
    Phase.GIVE: "You must give your partner a card.",
    Phase.DEFEND: "You must first choose: defend, or defend alone.",
}


def question(moment: EuchreMoment) -> Question:
    view = moment.view
    if view.phase is Phase.NAME:
        suits = tuple(_call(key, moves.name(s), s) for key, s in zip("1234", SUITS, strict=True))
        return Question("Name trump, unseen:", suits, recaps=("You turned the joker.", "Joker!"))
    if view.phase is Phase.THROW_IN:
        text = f"{view.rules.throw_in_claim(view.hand)}: you may ask for a new deal. Throw it in?"
        return _are_you_sure(text, moves.THROW_IN, moves.KEEP)
    if view.phase is Phase.DISCARD:
        how = "are given" if view.gift else "pick up"
        text = f"You {how} {the_cards(view, [view.gift or view.turned])}. Discard which card?"
        return which_card(view, view.seat, text)
    if view.phase is Phase.GIVE:
        choices = tuple(Choice("", move) for move in view.legal)
        text = "Your partner is alone. Give which card, your best?"
        return Question(text, choices, hand=view.seat, wants_best=True)
    if view.phase is Phase.DEFEND:
        text = "Defend without your partner, for 4 points if you euchre them?"
        return _are_you_sure(text, moves.alone(moves.DEFEND), moves.DEFEND)
    if view.phase is Phase.ORDER:
        return _first_round(view)
    if view.phase is Phase.CALL:
        return _second_round(view)
    return which_card_to_play(moment, last_word(moment))


def why_not(view: EuchreView, move: Move) -> str:
    if view.phase is Phase.PLAY:
        return why_not_card(view, move)
    if view.phase in _DUTIES:
        card = card_in(move) if view.phase in (Phase.DISCARD, Phase.GIVE) else None
        return why_not_card(view, card) if card and card not in view.hand else _DUTIES[view.phase]
    if view.turned == LARGE_JOKER and not move.startswith(moves.ORDER):
        return "You must take the joker."
    if move.startswith(moves.UNDER):
        return _why_not_under(view)
    if move == moves.PASS:
        return "You are stuck."
    made = view.made_by(move)
    return _why_not_call(view, move, made) if made else "You must bid or pass."


def _why_not_call(view: EuchreView, move: Move, made: str) -> str:
    rules, is_first_round = view.rules, view.phase is Phase.ORDER
    if is_first_round and not move.startswith(moves.ORDER):
        return "In this round you may only pass or order."
    if not is_first_round and made == view.turned[1]:
        return f"{CALL_NAMES[made].title()} were turned down."
    if moves.is_alone(move) and not rules.has_loners:
        return f"Nobody may go alone {'at this table' if rules.has_partners else 'without teams'}."
    if made in moves.WITHOUT_TRUMP:
        return f"This table does not play {CALL_NAMES[made]}."
    if moves.alone(move) in view.legal:
        return "As the dealer's partner, go alone."
    name = SUIT_NAMES[made]
    return f"You need a {name} to do that." if is_first_round else f"You hold no {name}."


def _why_not_under(view: EuchreView) -> str:
    if not view.rules.going_under:
        return "Nobody may go under at this table."
    if view.phase is not Phase.ORDER:
        return "It is too late to go under."
    if view.went_under is not None:
        return "The kitty has been taken."
    return f"It takes three of your {_low_ranks(view)}."


def _low_ranks(view: EuchreView) -> str:
    higher, lower = tuple(view.rules.low_ranks)
    return f"{lower}s and {higher.replace('T', '10')}s"


def _are_you_sure(text: str, yes: Move, no: object, topic: object = None) -> Question:
    return Question(text, (Choice("y", yes), Choice("n", no)), start=1, topic=topic, is_grave=True)


def _call(key: str, move: Move, made: str) -> Choice:
    return Choice(key, move, CALL_NAMES[made].capitalize(), brief=CALL_SIGNS[made])


def _offer(view: EuchreView, text: str, choices: list[tuple[Choice, Move]]) -> Question:
    """Each choice comes with the move that it needs. It keeps its number whatever is on offer."""
    listed = tuple(choice for choice, move in choices if move in view.legal)
    barred = {choice.key: move for choice, move in choices if move not in view.legal}
    return Question(text, listed, {key: NotOnOffer(why_not(view, barred[key])) for key in barred})


def _first_round(view: EuchreView) -> Question:
    suit = SUIT_NAMES[view.ranking.trump or view.turned[1]]
    lone = moves.alone(moves.ORDER)
    choices = [
        (Choice("1", moves.PASS, "Pass"), moves.PASS),
        (Choice("2", moves.ORDER, order_verb(view, view.seat).capitalize()), moves.ORDER),
    ]
    if view.rules.has_loners:
        sure = _are_you_sure(f"Play {suit}s without your partner?", lone, BACK)
        choices.append((Choice("3", sure, "Go alone"), lone))
    if view.rules.going_under:
        swaps = [move for move in view.legal if move.startswith(moves.UNDER)]
        low = tuple(card for card in view.hand if any(card in swap for swap in swaps))
        which = _going_under(view, low, low if len(swaps) == 1 else ())
        choices.append((Choice("4", which, "Go under"), swaps[0] if swaps else moves.UNDER))
    if view.turned == LARGE_JOKER:
        text = f"{suit.title()}s it is. The joker is yours:"
    elif moves.ORDER in view.legal:
        text = f"Make {suit}s trump?"
    else:
        text = f"Make {suit}s trump, alone?" if lone in view.legal else f"You hold no {suit}."
    return _offer(view, text, choices)


def _going_under(view: EuchreView, low: Hand, chosen: Hand) -> Question:
    """One card at a time. Each question's topic is the cards chosen so far."""
    if len(chosen) == KITTY_SIZE:
        move = moves.under(chosen)
        text = f"Swap {the_cards(view, move.split()[1:])} for the three in the kitty?"
        return _are_you_sure(text, move, BACK, chosen)
    choices = tuple(
        Choice(card, _going_under(view, low, (*chosen, card))) for card in low if card not in chosen
    )
    barred = {
        card: NotOnOffer(
            "That one is chosen. Go back to change it."
            if card in chosen
            else f"Only {_low_ranks(view)} may go under."
        )
        for card in view.hand
        if card in chosen or card not in low
    }
    text = f"Three cards go under. Which is the {('first', 'second', 'third')[len(chosen)]}?"
    return Question(text, choices, barred, topic=chosen, hand=view.seat)


def _second_round(view: EuchreView) -> Question:
    suits = [suit for suit in SUITS if suit != view.turned[1]]
    others = view.rules.calls_without_trump
    keys = "23467" if view.rules.has_loners else "23456"

    def calls(alone: bool) -> list[tuple[Choice, Move]]:
        offers = []
        for key, made in zip(keys, (*suits, *others), strict=False):
            move = moves.alone(moves.call(made)) if alone else moves.call(made)
            offers.append((_call(key, move, made), move))
        return offers

    choices = [(Choice("1", moves.PASS, "Pass"), moves.PASS), *calls(False)]
    if lone := next(filter(moves.is_alone, view.legal), None):
        text = "Alone in what?" if others else "Alone in which suit?"
        which = _offer(view, text, [(Choice("1", BACK, "Back"), lone), *calls(True)])
        choices.insert(1 + len(suits), (Choice("5", which, "Alone"), lone))
    text = "Name trump?" if moves.PASS in view.legal else "Stuck! Name trump:"
    return _offer(view, text, choices)
