"""Random games of every registered game, through nothing but the common protocol."""

import itertools
import random
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st

from oneonta_tui.play import dealing
from oneonta_tui.play.log import Log
from oneonta_tui.rules.errors import RuleError
from oneonta_tui.rules.options import options_of

REPEATABLE = settings(derandomize=True, database=None, deadline=None, max_examples=25)


def make_rules(game, chosen):
    with suppress(RuleError):
        return game.make_rules(chosen)
    return None


def all_rules(game):
    """Every setting that can be played. Of a long range of values, only the lowest few."""
    options = options_of(game.rules_type)
    values = [option.values[:10] for option in options.values()]
    choices = (dict(zip(options, each, strict=True)) for each in itertools.product(*values))
    return [rules for chosen in choices if (rules := make_rules(game, chosen))]


def positions(game, rules, seed, most_deals=2):
    """The one growing log of a random game, after each deal and each move."""
    luck = random.Random(seed)
    dealer = dealing.first_dealer(seed, rules)
    log = Log(game, rules, dealer, dealing.deal(seed, 1, rules, dealer))
    while True:
        yield log
        state = log.state
        if state.to_move is not None:
            log.add_move(luck.choice(state.legal_moves()))
        elif state.winners or len(log.deals) == most_deals:
            return
        else:
            log.add_deal(dealing.deal(seed, len(log.deals) + 1, rules, state.next_dealer))


def played_out(game, rules, seed, most_deals=2):
    *_, log = positions(game, rules, seed, most_deals)
    return log


def tables(game):
    """A strategy for (rules, seed)."""
    return st.tuples(st.sampled_from(all_rules(game)), st.integers(0, 2**32))
