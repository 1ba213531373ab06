"""A challenge, to and from its code.

Games, options, their values and characters go by their places in their lists. A new one must
therefore join the end of its list, where an older Oneonta knows it for a newer one.
"""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE
from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.cards.options import Option, Value, options_of
from oneonta_tui.play.challenge import spelling
from oneonta_tui.play.challenge.boards import Redeals
from oneonta_tui.play.challenge.spelling import BitReader, CodeError, clustered, fixed, small
from oneonta_tui.play.players import Player, against, against_computer
from oneonta_tui.registry import GAMES

T = TypeVar("T")

VERSION = 0
MOST_DEALS = 50
MOST_SEED_BITS = 256

_NEWER = "That code is from a newer Oneonta: upgrade Oneonta to play it"
_USUAL_SEED_BITS = 30
_LEVELS = (INTERMEDIATE, BEGINNER, EXPERT)
_SCORE_WIDTHS = (1, 2, 3, 4)


class Duplicate(Struct, frozen=True):
    """What is the same for everyone who plays these cards."""

    game: Game
    rules: Rules
    seed: int
    seat: int
    cast: tuple[str, ...]  # The characters, from the player's left.
    redeals: Redeals = ()  # Those of the first game on these cards.

    @property
    def players(self) -> Sequence[Player]:
        players = against(self.rules, self.cast)
        return (*players[-self.seat :], *players[: -self.seat])


class Challenge(Struct, frozen=True):
    cards: Duplicate
    scores: tuple[int, ...]  # The sender's, deal by deal.
    redeals: Redeals = ()  # Those of the sender's game.
    helped: bool = False  # By a hint, an undo or demo mode.


def encode(challenge: Challenge) -> str:
    cards = challenge.cards
    is_long = cards.seed >= 2**_USUAL_SEED_BITS
    differs = challenge.redeals != cards.redeals
    parts = (
        small(VERSION),
        small([*GAMES].index(cards.game.name), 1),
        _rules_bits(cards.rules),
        small(cards.seat),
        _cast_bits(cards),
        small(cards.seed.bit_length() - _USUAL_SEED_BITS if is_long else 0),
        fixed(cards.seed, max(cards.seed.bit_length(), _USUAL_SEED_BITS)),
        _list_bits(cards.redeals),
        fixed(differs, 1) + _list_bits(challenge.redeals) * differs,
        fixed(challenge.helped, 1),
        _scores_bits(challenge.scores),
    )
    return spelling.spell("".join(parts))


def decode(text: str) -> Challenge:
    """Raises CodeError."""
    bits = BitReader(spelling.read(text))
    if bits.small() != VERSION:
        raise CodeError(_NEWER)
    game = _known([*GAMES.values()], bits.small(1))
    rules = _read_rules(bits, game)
    seat, cast = bits.small(), _read_cast(bits, rules)
    seed = bits.fixed(_USUAL_SEED_BITS + bits.small())
    first_redeals = _read_list(bits)
    redeals = _read_list(bits) if bits.fixed(1) else first_redeals
    helped, scores = bool(bits.fixed(1)), _read_scores(bits)
    bits.end(seat < rules.players and len(scores) <= MOST_DEALS)
    return Challenge(
        Duplicate(game, rules, seed, seat, cast, first_redeals), scores, redeals, helped
    )


def _known(choices: Sequence[T], at: int) -> T:
    if at >= len(choices):
        raise CodeError(_NEWER)
    return choices[at]


def _list_bits(numbers: Sequence[int]) -> str:
    return small(len(numbers)) + "".join(small(number, 2) for number in numbers)


def _read_list(bits: BitReader) -> tuple[int, ...]:
    return tuple(bits.small(2) for _ in range(bits.small()))


def _others(option: Option, usual: Value) -> list[Value]:
    return [value for value in option.values if value != usual]


def _rules_bits(rules: Rules) -> str:
    """Only what differs from the defaults, so that an option costs nothing until it is used."""
    usual, bits, skipped = type(rules)(), "", 0
    for name, option in options_of(type(rules)).items():
        value, default = getattr(rules, name), getattr(usual, name)
        if value == default:
            skipped += 1
        else:
            bits += "1" + small(skipped, 1) + small(_others(option, default).index(value))
            skipped = 0
    return f"{bits}0"


def _read_rules(bits: BitReader, game: Game) -> Rules:
    options, usual = [*options_of(game.rules_type).items()], game.rules_type()
    chosen, at = {}, -1
    while bits.fixed(1):
        at += 1 + bits.small(1)
        name, option = _known(options, at)
        chosen[name] = _known(_others(option, getattr(usual, name)), bits.small())
    try:
        return game.make_rules(chosen)
    except RuleError:
        raise CodeError(_NEWER) from None


def _level_casts(rules: Rules) -> list[tuple[str, ...]]:
    tables = (against_computer(rules, level) for level in _LEVELS)
    return [tuple(each.character for each in table if each.character) for table in tables]


def _cast_bits(cards: Duplicate) -> str:
    if cards.cast in (usual := _level_casts(cards.rules)):
        return small(usual.index(cards.cast))
    places = (fixed([*CHARACTERS].index(name), 4) for name in cards.cast)
    return small(len(usual)) + "".join(places)


def _read_cast(bits: BitReader, rules: Rules) -> tuple[str, ...]:
    usual, at = _level_casts(rules), bits.small()
    if at != len(usual):
        return _known(usual, at)
    return tuple(_known([*CHARACTERS], bits.fixed(4)) for _ in range(rules.players - 1))


def _scores_bits(scores: Sequence[int]) -> str:
    folded = [2 * abs(score) - (score > 0) for score in scores]  # 0, 1, -1, 2 become 0, 1, 2, 3.
    ways = (
        fixed(at, 2) + "".join(clustered(each, width) for each in folded)
        for at, width in enumerate(_SCORE_WIDTHS)
    )
    return clustered(len(scores) - 1, 3) + min(ways, key=len)


def _read_scores(bits: BitReader) -> tuple[int, ...]:
    count, width = bits.clustered(3) + 1, _SCORE_WIDTHS[bits.fixed(2)]
    folded = (bits.clustered(width) for _ in range(count))
    return tuple((each + 1) // 2 if each % 2 else -each // 2 for each in folded)
