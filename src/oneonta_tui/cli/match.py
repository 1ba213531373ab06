"""`oneonta match`: computer players play whole games, with no screen."""

import json
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from oneonta_tui.bots.bot import DEFAULT_LEVEL, LEVELS, bot_for
from oneonta_tui.cards.game import Rules
from oneonta_tui.cli.command import Command, Parser, UsageError, parse_seed
from oneonta_tui.cli.game import add_all_rule_options, chosen_mode, chosen_rules
from oneonta_tui.cli.match_report import as_json, as_text
from oneonta_tui.cli.output import say, warn
from oneonta_tui.play.dealing import new_seed
from oneonta_tui.play.match import Played, Scorecard, play_match
from oneonta_tui.play.records import Record, encode
from oneonta_tui.registry import MODES
from oneonta_tui.text import counted, listed, printable, quoted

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
        type=_parse_games,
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


def _parse_games(text: str) -> int:
    if text.isdecimal() and len(text) < 20 and 1 <= int(text) <= _MOST_GAMES:
        return int(text)
    raise ArgumentTypeError(f"must be a whole number from 1 to {_MOST_GAMES:,}, not {quoted(text)}")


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

    games = options.games or _DEFAULT_SETS * rules.players
    if games % rules.players:
        warn(f"--games is no multiple of {rules.players}, so luck does not cancel in the last set")
    seed = new_seed() if options.seed is None else options.seed
    match = play_match(mode.game, rules, seed, [bot_for(mode.game, each) for each in levels], games)
    scorecard = Scorecard(rules.players)
    try:
        _play(match, games, scorecard, levels, options)
    except KeyboardInterrupt:
        warn(f"stopped after {scorecard.games:,} of {counted(games, 'game')}")
        raise
    except _RecordsError as error:
        warn(f"{printable(options.records)}: it cannot be written ({error})")
        return 1
    finally:
        if scorecard.games and options.json:
            say(json.dumps(as_json(mode, rules, seed, levels, scorecard, games)))
        elif scorecard.games:
            say(as_text(mode, seed, levels, scorecard))
    return 0


class _RecordsError(Exception):
    """The file of records takes no more."""


def _play(
    match: Iterator[Played],
    games: int,
    scorecard: Scorecard,
    levels: list[str],
    options: Namespace,
) -> None:
    try:
        with ExitStack() as stack:
            file = None
            if options.records is not None:
                file = stack.enter_context(Path(options.records).open("w", encoding="utf-8"))
            advance = _progress(stack, games, options.ascii)
            for played in match:
                scorecard.add(played)
                if file:
                    file.write(_record(played, levels) + "\n")
                    file.flush()
                advance()
    except OSError as error:
        if options.records is None:
            raise
        raise _RecordsError(error.strerror) from None


def _progress(stack: ExitStack, games: int, ascii_only: bool) -> Callable[[], object]:
    if sys.stderr is None or not sys.stderr.isatty():
        return lambda: None

    from tqdm import tqdm

    bar = tqdm(total=games, unit="game", leave=False, ascii=ascii_only or None)
    return stack.enter_context(bar).update


def _record(played: Played, levels: list[str]) -> str:

    seated = [level for _, level in sorted(zip(played.seats, levels, strict=True))]
    return json.dumps({**json.loads(encode(Record(played.log, played.seed))), "levels": seated})


COMMAND = Command("match", "Let computer players play each other", _add_options, _run, "GAME")
