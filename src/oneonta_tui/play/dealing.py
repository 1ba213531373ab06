"""From a game's seed to its cards. A change here would change every numbered game."""

import secrets

from oneonta_tui.cards.chance import draw, shuffled
from oneonta_tui.cards.game import Deal, Game, Rules
from oneonta_tui.play.log import Log


def new_seed() -> int:
    """Short enough to read out to a friend."""
    return secrets.randbelow(10**9)


def secret_seed() -> int:
    """Too long to be found by trying every seed against the cards in one's hand."""
    return secrets.randbits(128)


def first_dealer(seed: int, rules: Rules) -> int:
    return draw("dealer", seed) % rules.players


def deal(seed: int, number: int | str, rules: Rules, dealer: int) -> Deal:
    """Deal `number`, from 1, or a spare one by its name."""
    return rules.lay_out(shuffled(rules.pack, "deal", seed, number), dealer)


def first_log(game: Game, rules: Rules, seed: int) -> Log:
    dealer = first_dealer(seed, rules)
    return Log(game, rules, dealer, deal(seed, 1, rules, dealer))


def bot_seed(seed: int, number: int | str, seat: int) -> int:
    """A bot's own luck in one deal. It is a hash, and never the seed of the cards."""
    return draw("bot", seed, number, seat) % 2**32
