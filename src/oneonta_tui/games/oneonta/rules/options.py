"""Oneonta's rule options, and the deck that follows from them."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import structs

from oneonta_tui.cards.deck import JOKERS, RANKS, SUITS, Hand, top_ranks
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Move, Rules
from oneonta_tui.cards.options import ON_OFF, Option, Value, choose
from oneonta_tui.games.oneonta.rules.bids import Bid, all_bids

_FEWEST_RANKS = 5
_FULL_DECK = len(JOKERS) + len(SUITS) * len(RANKS)
_CAPS = range(11)  # All are below the least doubled stake.
# By the number of players. `bench.null_cap` measures them.
_PROPOSED_CAPS = {4: 4, 5: 3, 6: 2, 7: 1}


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
    null_cap: Annotated[
        int,
        Option(
            "Cap on a null's stake",
            _CAPS,
            "No null is doubled or for more points, so nulls cannot swamp a big table.",
            applies=lambda rules: rules.players > 2,
            names=("Off", *map(str, _CAPS[1:])),
            is_optional=True,
        ),
    ] = 0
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
    def bids(self) -> dict[Move, Bid]:
        return all_bids(self.cards, self.doubling, self.null_cap)

    @property
    def top_null(self) -> Bid:
        """The one with the highest stake."""
        return next(reversed(self.bids.values()))

    def why_not_bid(self, move: Move) -> str:
        most, deepest = self.cards, -self.top_null.amount
        if self.null_cap and move.startswith("-") and (deepest < most or move.endswith("x2")):
            plain = f"the highest null is -{deepest}, and it may not be doubled"
            return f"a null's stake is capped at {self.null_cap}: {plain}"
        if not move.endswith("x2"):
            nulls = f"and from -1 to -{deepest}" if deepest > 1 else "and the only null is -1"
            return f"bids run from +1 to +{most} {nulls}"
        if not self.doubling:
            return "doubling is off"
        return f"only +{most}{'' if self.null_cap else f' and -{most}'} may be doubled"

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


def proposed_rules(chosen: Mapping[str, Value]) -> dict[str, Value]:
    return {"null_cap": _PROPOSED_CAPS.get(int(chosen["players"]), 0)}


def _checked(rules: OneontaRules) -> OneontaRules:
    if rules.exposed and not rules.solitaire:
        raise RuleError(f"exposed is for solitaire only, not for {rules.players} players")
    if rules.open_hands and rules.players != 2:
        raise RuleError(f"open_hands is for two players only, not for {rules.players}")
    if rules.null_cap and rules.players < 3:
        raise RuleError(f"null_cap is for three or more players, not for {rules.players}")
    if rules.cards > rules.most_cards:
        raise RuleError(
            f"{rules.players} players can have at most {rules.most_cards} cards each "
            f"from a deck of {_FULL_DECK}, not {rules.cards}"
        )
    return rules
