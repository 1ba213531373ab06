"""One command for each way to start a game."""

from argparse import SUPPRESS, BooleanOptionalAction, Namespace
from collections.abc import Mapping
from functools import partial
from textwrap import fill

from msgspec.structs import replace

from oneonta_tui.bots.bot import DEFAULT_LEVEL, LEVELS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Option, Value, options_of
from oneonta_tui.cli.command import Command, Parser, UsageError, parse_seed, ungrouped
from oneonta_tui.cli.output import warn
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import GAMES
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.house_rules import HouseRules
from oneonta_tui.table.houses import Houses
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.text import listed, quoted


def add_rule_options(parser: Parser, mode: Mode, title: str = "rules") -> None:
    """A flag for each rule option. Those that the mode settles are known but not listed."""
    group = parser.add_argument_group(title)
    defaults, offered = mode.rules({}), mode.options
    if mode.presets and not parser.knows("--house"):
        names = ", ".join(preset.name.lower() for preset in mode.presets)
        text = f"Start from {names}, or rules that you have saved. Other flags change them."
        group.add_argument("--house", metavar="NAME", help=text)
    for name in options_of(mode.game.rules_type):
        flag = "--" + name.replace("_", "-")
        if parser.knows(flag):
            group.description = f"{flag}: {_describe(offered[name], getattr(defaults, name))}"
            group.description = fill(group.description, 77)
            continue  # Two games may share an option's name.
        default = getattr(defaults, name)
        text = _describe(offered[name], default) if name in offered else SUPPRESS
        if isinstance(default, bool):
            group.add_argument(flag, action=BooleanOptionalAction, help=text)
        else:
            metavar = "N" if isinstance(default, int) else "WORD"
            group.add_argument(flag, type=_parse_value, metavar=metavar, help=text)


def add_all_rule_options(parser: Parser, modes: Mapping[str, Mode]) -> None:
    """For a command that is told its game by name. A game with several modes lists every option."""
    for game in GAMES.values():
        if own := [mode for mode in modes.values() if mode.game is game]:
            mode = own[0] if len(own) == 1 else replace(own[0], fixed={})
            add_rule_options(parser, mode, f"rules of {game.title}")


def chosen_mode(options: Namespace, command: str, modes: Mapping[str, Mode]) -> Mode:
    names = listed([*modes], "or")
    if options.file is None:
        raise UsageError(f"{command} needs a GAME: {names}")
    if (mode := modes.get(options.file.lower())) is None:
        raise UsageError(f"GAME must be {names}, not {quoted(options.file)}")
    for game in GAMES.values():
        for name in options_of(game.rules_type):
            if (
                name not in options_of(mode.game.rules_type)
                and getattr(options, name, None) is not None
            ):
                raise UsageError(f"--{name.replace('_', '-')} is not an option of {mode.name}")
    return mode


def chosen_rules(options: Namespace, mode: Mode) -> Rules:
    given = {name: getattr(options, name) for name in options_of(mode.game.rules_type)}
    flags = {name: value for name, value in given.items() if value is not None}
    house = getattr(options, "house", None)
    try:
        return mode.rules(flags if house is None else {**_house_options(mode, house), **flags})
    except (RuleError, RefusedError) as error:
        raise UsageError(str(error)) from None


def _house_options(mode: Mode, name: str) -> Mapping[str, Value]:
    if not mode.presets:
        raise UsageError(f"--house is not an option of {mode.name}")
    houses = Houses(HouseRules(user_home(warn)), mode)
    if not (house := houses.find(name)):
        names = listed([each.name.lower() for each in houses.all], "or")
        raise UsageError(f"--house must be {names}, not {quoted(name)}")
    return mode.changes(houses.rules_of(house))


def _describe(option: Option, default: Value) -> str:
    if isinstance(default, bool):
        return f"{option.help} {option.show(default)} by default."
    values = option.describe_values()
    return f"{option.help} Takes {values}; {default} by default."


def _parse_value(text: str) -> Value:
    """The rules judge the value, so that a flag and a record are refused in the same words."""
    text = ungrouped(text)
    try:
        return int(text)
    except ValueError:
        return text.lower().replace("-", "_").replace(" ", "_") if text[:1].isalpha() else text


def _add_options(mode: Mode, parser: Parser) -> None:
    add_rule_options(parser, mode)
    parser.add_argument(
        "--seed", type=parse_seed, metavar="N", help="deal the same cards for the same N (unranked)"
    )
    if not mode.is_solitaire:
        parser.add_argument(
            "--level",
            type=str.lower,
            choices=LEVELS,
            metavar="LEVEL",
            help=f"how well the computer plays: {', '.join(LEVELS)}",
        )
    add_screen_options(parser)


def _run(mode: Mode, options: Namespace) -> int:
    rules = chosen_rules(options, mode)

    players = against_computer(rules, getattr(options, "level", None) or DEFAULT_LEVEL)
    return show_screen(options, NewGame(mode.game, rules, options.seed, players))


def command_for(mode: Mode) -> Command:
    return Command(mode.name, mode.summary, partial(_add_options, mode), partial(_run, mode))
