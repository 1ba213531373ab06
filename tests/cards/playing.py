"""Random games of every registered game, through nothing but the common protocol."""

import itertools
import random
from contextlib import suppress
from functools import cache

from hypothesis import settings
from hypothesis import strategies as st

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal
from oneonta_tui.cards.options import options_of
from oneonta_tui.games.euchre.rules.options import EuchreRules
from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log

REPEATABLE = settings(derandomize=True, database=None, deadline=None, max_examples=25)


def make_rules(game, chosen):
    with suppress(RuleError):
        return game.make_rules(chosen)
    return None


@cache
def all_rules(game):
    """Every setting that can be played. Of a long range of values, only the lowest few.

    House rules stay at their defaults: they have too many combinations, and are sampled instead.
    """
    declared = options_of(game.rules_type).items()
    options = {name: option for name, option in declared if not option.is_optional}
    values = [option.values[:10] for option in options.values()]
    choices = (dict(zip(options, each, strict=True)) for each in itertools.product(*values))
    return [rules for chosen in choices if (rules := make_rules(game, chosen))]


def poor_deal(rules, luck):
    """A Euchre deal that favours hands fit to throw in, which a fair shuffle seldom gives."""
    left = luck.sample(rules.pack, len(rules.pack))
    lowest = {24: "T9", 28: "98", 32: "87"}[rules.deck]
    hands = []
    for _ in range(12):
        ranks = luck.choice(["AT987", lowest])
        poor = [card for card in left if card[0] in ranks]
        if len(poor) >= 5 and rules.throw_in_claim(hand := tuple(luck.sample(poor, 5))):
            hands.append(hand)
            left = [card for card in left if card not in hand]
        if len(hands) == 3:
            break
    hands += [tuple(left.pop() for _ in range(5)) for _ in range(4 - len(hands))]
    return Deal(tuple(luck.sample(hands, 4)), left.pop())


def deal(seed, number, rules, dealer):
    if isinstance(rules, EuchreRules) and rules.throws_in_at(rules.throw_in) and number % 2:
        return poor_deal(rules, random.Random(f"{seed} {number}"))
    return dealing.deal(seed, number, rules, dealer)


def positions(game, rules, seed, most_deals=2):
    """The one growing log of a random game, after each deal and each move."""
    luck = random.Random(seed)
    dealer = dealing.first_dealer(seed, rules)
    log = Log(game, rules, dealer, deal(seed, 1, rules, dealer))
    while True:
        yield log
        state = log.state
        if state.to_move is not None:
            log.add_move(luck.choice(state.legal_moves()))
        elif state.winners or len(log.deals) == most_deals:
            return
        else:
            log.add_deal(deal(seed, len(log.deals) + 1, rules, state.next_dealer))


def played_out(game, rules, seed, most_deals=2):
    *_, log = positions(game, rules, seed, most_deals)
    return log


def tables(game):
    """A strategy for (rules, seed)."""
    return st.tuples(st.sampled_from(all_rules(game)), st.integers(0, 2**32))
