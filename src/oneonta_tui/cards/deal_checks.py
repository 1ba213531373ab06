"""Whether a deal could have been dealt. Each check raises RuleError with the reason."""

from itertools import chain

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal, Rules, State
from oneonta_tui.cards.options import describe_value


def check_dealer(rules: Rules, dealer: int) -> None:
    if dealer not in range(rules.players):
        allowed = "0" if rules.players == 1 else f"a seat from 0 to {rules.players - 1}"
        raise RuleError(f"first_dealer must be {allowed}, not {describe_value(dealer)}")


def check_deal(rules: Rules, deal: Deal, dealer: int) -> None:
    deck = rules.pack
    model = rules.lay_out(deck, dealer)
    if len(deal.hands) != len(model.hands):
        raise RuleError(f"there must be {len(model.hands)} hands, not {len(deal.hands)}")
    for seat, (hand, due) in enumerate(zip(deal.hands, model.hands, strict=True)):
        if len(hand) != len(due):
            raise RuleError(f"seat {seat} must be dealt {len(due)} cards, not {len(hand)}")
    if (deal.turned is None) != (model.turned is None):
        raise RuleError(f"this game turns up {'a' if model.turned else 'no'} card")
    if len(deal.kitty) != len(model.kitty):
        raise RuleError(f"the kitty must have {len(model.kitty)} cards, not {len(deal.kitty)}")
    undealt = set(deck)
    for card in chain(*deal.hands, [] if deal.turned is None else [deal.turned], deal.kitty):
        if card not in undealt:
            fault = "is dealt twice" if card in deck else f"is not in the {len(deck)}-card deck"
            raise RuleError(f"{card} {fault}")
        undealt.remove(card)


def check_deal_is_due(state: State) -> None:
    if state.to_move is not None:
        raise RuleError("the deal before it is not finished")
    if state.winners:
        raise RuleError("the game was already over")
