"""Plays the games of `oneonta match`, and gives the result for programs or for people."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from msgspec import to_builtins

from oneonta_tui.bots.bot import bot_for
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import as_written
from oneonta_tui.causes import cause
from oneonta_tui.cli.output import say, warn
from oneonta_tui.play.dealing import new_seed
from oneonta_tui.play.match import Estimate, Played, Scorecard, play_match
from oneonta_tui.play.records import Record, encode
from oneonta_tui.text import counted, printable

_COLUMN = 27


def run_match(mode: Mode, rules: Rules, levels: list[str], games: int, options: Namespace) -> int:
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
            say(json.dumps(_as_json(mode, rules, seed, levels, scorecard, games)))
        elif scorecard.games:
            say(_as_text(mode, seed, levels, scorecard))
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
        raise _RecordsError(cause(error)) from None


def _progress(stack: ExitStack, games: int, ascii_only: bool) -> Callable[[], object]:
    if sys.stderr is None or not sys.stderr.isatty():
        return lambda: None

    from tqdm import tqdm

    bar = tqdm(total=games, unit="game", leave=False, ascii=ascii_only or None)
    return stack.enter_context(bar).update


def _record(played: Played, levels: list[str]) -> str:
    seated = [level for _, level in sorted(zip(played.seats, levels, strict=True))]
    return json.dumps({**json.loads(encode(Record(played.log, played.seed))), "levels": seated})


def _as_json(
    mode: Mode, rules: Rules, seed: int, levels: list[str], scorecard: Scorecard, games: int
) -> dict[str, object]:
    players = []
    for player, level in enumerate(levels):
        result = {
            "level": level,
            "wins": scorecard.wins[player],
            "points": scorecard.points(player),
        }
        if len(levels) > 1:
            result["lead"] = scorecard.lead(player)
        players.append(to_builtins(result))
    return {
        "game": mode.name,
        "rules": as_written(rules),
        "seed": seed,
        "games": scorecard.games,
        "sets": scorecard.sets,
        "deals": scorecard.deals,
        "interrupted": scorecard.games < games,
        "players": players,
    }


def _as_text(mode: Mode, seed: int, levels: list[str], scorecard: Scorecard) -> str:
    played = counted(scorecard.games, "game")
    if len(levels) == 1:
        rows = [f"{'':16}Points per deal", f"  {levels[0]:<14}{_shown(scorecard.points(0))}"]
    else:
        played += f" in {counted(scorecard.sets, 'set')}"
        rows = [f"{'':16}{'Wins':>7}  {'Points per deal':<{_COLUMN}}Lead over the opponents"]
        rows += [
            f"  {level:<14}{scorecard.wins[player]:>7}  "
            f"{_shown(scorecard.points(player)):<{_COLUMN}}{_shown(scorecard.lead(player))}"
            for player, level in enumerate(levels)
        ]
    note = "The brackets are 95% intervals."
    if scorecard.sets < 2:
        note = f"A 95% interval needs more than {counted(len(levels), 'game')}."
    heading = f"{mode.name}: {played}, {counted(scorecard.deals, 'deal')}, seed {seed}"
    return "\n".join([heading, "", *rows, "", note])


def _shown(estimate: Estimate) -> str:
    if estimate.interval is None:
        return f"{estimate.mean:+z.2f}"
    low, high = estimate.interval
    return f"{estimate.mean:+z.2f} ({low:+z.2f} to {high:+z.2f})"
