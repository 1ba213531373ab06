"""`oneonta match`: computer players play whole games, with no screen."""

from argparse import ArgumentTypeError, Namespace

from oneonta_tui.bots.bot import DEFAULT_LEVEL, LEVELS
from oneonta_tui.cards.game import Rules
from oneonta_tui.cli.command import Command, Parser, UsageError, parse_seed, whole_number
from oneonta_tui.cli.game import add_all_rule_options, chosen_mode, chosen_rules
from oneonta_tui.registry import MODES
from oneonta_tui.text import counted, listed, quoted

_DEFAULT_SETS = 10
_MOST_GAMES = 1_000_000


def _add_options(parser: Parser) -> None:
    parser.description = (
        f"Let computer players play whole games. GAME is {listed([*MODES], 'or')}.\n"
        "Each set of deals is played again with the players moved round, so that the\n"
        "luck of the cards cancels."
    )
    parser.add_argument(
        "--levels",
        type=_parse_levels,
        default=[DEFAULT_LEVEL],
        metavar="LEVEL,...",
        help=f"one for each player, repeated if too few: {listed([*LEVELS], 'or')} "
        f"(default {DEFAULT_LEVEL})",
    )
    parser.add_argument(
        "--games",
        type=whole_number(1, _MOST_GAMES),
        metavar="N",
        help=f"how many games in all (default {_DEFAULT_SETS} for each player)",
    )
    parser.add_argument("--seed", type=parse_seed, metavar="N", help="the same N, the same match")
    parser.add_argument("--records", metavar="FILE", help="write each game to FILE, as one line")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")
    add_all_rule_options(parser, MODES)


def _parse_levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise ArgumentTypeError(f"each must be {listed([*LEVELS], 'or')}, not {quoted(level)}")
    return levels


def _levels(given: list[str], rules: Rules) -> list[str]:
    if len(given) > rules.players:
        raise UsageError(f"--levels names {len(given)} for {counted(rules.players, 'player')}")
    return [given[player % len(given)] for player in range(rules.players)]


def _run(options: Namespace) -> int:
    mode = chosen_mode(options, "match", MODES)
    rules = chosen_rules(options, mode)
    levels = _levels(options.levels, rules)
    if options.records == "":
        raise UsageError("--records needs the name of a file")

    from oneonta_tui.cli.match_run import run_match  # Its statistics are slow to import.

    return run_match(mode, rules, levels, options.games or _DEFAULT_SETS * rules.players, options)


COMMAND = Command("match", "Let computer players play each other", _add_options, _run, "GAME")
