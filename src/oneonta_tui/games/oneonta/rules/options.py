"""Oneonta's rule options, and the deck that follows from them."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import structs

from oneonta_tui.cards.deck import JOKERS, RANKS, SUITS, Hand, top_ranks
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.options import ON_OFF, Option, choose

_FEWEST_RANKS = 5
_FULL_DECK = len(JOKERS) + len(SUITS) * len(RANKS)


class OneontaRules(Rules, frozen=True, kw_only=True):
    turns_a_card = True
    players: Annotated[int, Option("Players", range(1, 8), "How many sit at the table.")] = 1
    cards: Annotated[
        int,
        Option("Cards in each hand", range(7, 11), "That is also how many tricks a round has."),
    ] = 9
    rounds: Annotated[
        int, Option("Rounds", range(1, 11), "How many deals make a partie, or whole game.")
    ] = 5
    doubling: Annotated[
        bool,
        Option(
            "Top bid may double",
            ON_OFF,
            "A bid of every trick, or the highest null, may be for twice the points.",
        ),
    ] = True
    exposed: Annotated[
        bool,
        Option(
            "Dummy's cards face up",
            ON_OFF,
            "An exposed dummy: after your bid you see its cards and choose its leads.",
        ),
    ] = False
    open_hands: Annotated[
        bool,
        Option(
            "See opponent's cards",
            ON_OFF,
            "You see the computer's hand. It never sees yours.",
            applies=lambda rules: rules.players == 2,
        ),
    ] = False

    @property
    def solitaire(self) -> bool:
        return self.players == 1

    @property
    def seats(self) -> int:
        return max(self.players, 2)

    @property
    def most_cards(self) -> int:
        """The largest hand that leaves a card to turn up."""
        return (_FULL_DECK - 1) // self.seats

    @property
    def pack(self) -> Hand:
        suited_cards = self.seats * self.cards + 1 - len(JOKERS)
        ranks = -(-suited_cards // len(SUITS))
        return (*JOKERS, *top_ranks(max(ranks, _FEWEST_RANKS)))


def make_rules(chosen: Mapping[str, object]) -> OneontaRules:
    return _checked(choose(OneontaRules, chosen))


def fit_rules(chosen: Mapping[str, object]) -> OneontaRules:
    rules = choose(OneontaRules, chosen)
    if "cards" not in chosen:
        rules = structs.replace(rules, cards=min(rules.cards, rules.most_cards))
    return _checked(rules)


def _checked(rules: OneontaRules) -> OneontaRules:
    if rules.exposed and not rules.solitaire:
        raise RuleError(f"exposed is for solitaire only, not for {rules.players} players")
    if rules.open_hands and rules.players != 2:
        raise RuleError(f"open_hands is for two players only, not for {rules.players}")
    if rules.cards > rules.most_cards:
        raise RuleError(
            f"{rules.players} players can have at most {rules.most_cards} cards each "
            f"from a deck of {_FULL_DECK}, not {rules.cards}"
        )
    return rules
