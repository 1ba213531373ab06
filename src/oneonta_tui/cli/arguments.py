"""From the words of the command line to a command and its options."""

import os
from argparse import SUPPRESS, Namespace, RawDescriptionHelpFormatter

from oneonta_tui.cli import (
    analyze,
    challenge,
    daily,
    friends,
    game,
    match,
    open_file,
    puzzles,
    scores,
    serve,
    title,
    train,
)
from oneonta_tui.cli.command import Command, Parser, UsageError
from oneonta_tui.cli.dos_flags import long_flags, readings
from oneonta_tui.registry import MODES
from oneonta_tui.text import listed, quoted

_OVERVIEW = """\
{summary}.

commands:
{commands}

With no command the menu opens. 'oneonta COMMAND --help' lists more options."""

_FLAGS_HELP = """\
flags, before or after a command:
  S, --no-sound    start with the sound off
  M, --mono        use no colour
  C, --color       use colour, even if NO_COLOR is set
  D, --no-mouse    leave the mouse to the terminal
  *, --no-intro    skip the start-up show
  --ascii          draw with plain ASCII
  --plain          play in lines of text, for screen readers and pipes

The letters work in either case, and as MS, -ms, -s -m or /S/M. Some shells
refuse a bare star, so quote it as '-*' or write --no-intro."""

_EXAMPLES = """\
examples:
  oneonta '-*' -s                      the menu, with no show and no sound"""


def commands() -> dict[str, Command]:
    return {
        command.name: command
        for command in [
            *map(game.command_for, MODES.values()),
            daily.COMMAND,
            challenge.COMMAND,
            train.COMMAND,
            *friends.COMMANDS,
            serve.COMMAND,
            *open_file.COMMANDS,
            puzzles.COMMAND,
            analyze.COMMAND,
            match.COMMAND,
            scores.COMMAND,
        ]
    }


def parse(words: list[str]) -> tuple[Command, Namespace]:
    """Raises UsageError, for the likeliest reading, if no reading of the words makes sense."""
    parsers = {
        command.name: _parser(command) for command in [title.command(), *commands().values()]
    }
    errors = []
    for reading in readings(words):
        try:
            return _parse_reading(reading, parsers)
        except UsageError as error:
            errors.append(error)
    raise errors[0]


def help_text(command: Command) -> str:
    parser = _parser(command)
    parser.epilog = _FLAGS_HELP
    if not command.name:
        rows = [f"  {f'{c.name} {c.file}':<17}{c.summary}" for c in commands().values()]
        parser.description = _OVERVIEW.format(summary=command.summary, commands="\n".join(rows))
        parser.epilog += f"\n\n{_EXAMPLES}"
        for mode in MODES.values():
            parser.epilog += f"\n  oneonta {mode.name} {mode.example}" if mode.example else ""
    return parser.format_help().rstrip()


def _parser(command: Command) -> Parser:
    usage = ["oneonta", command.name or "[COMMAND]", command.file, "[OPTIONS] [FLAGS]"]
    parser = Parser(
        prog="oneonta",
        usage=" ".join(filter(None, usage)),
        description=f"{command.summary}.",
        formatter_class=lambda prog: RawDescriptionHelpFormatter(prog, 2, 30, 79),
        add_help=False,
        allow_abbrev=False,
    )
    command.add_options(parser)
    parser.add_argument("-h", "--help", action="store_true", help="show this help")
    parser.add_argument("--version", action="store_true", help="show the version")
    for flag in ("--no-sound", "--no-mouse", "--no-intro", "--ascii", "--plain"):
        parser.add_argument(flag, action="store_true", help=SUPPRESS)
    parser.add_argument("--mono", dest="color", action="store_false", default=None, help=SUPPRESS)
    parser.add_argument("--color", "--colour", action="store_true", default=None, help=SUPPRESS)
    return parser


def _parse_reading(words: list[str], parsers: dict[str, Parser]) -> tuple[Command, Namespace]:
    words, literal = _join_values(words, parsers)
    plain = [word for word in words if not long_flags(word) and not _is_option(word)]
    command = title.command()
    if plain:
        name = plain.pop(0)
        command = _command(name)
        position = words.index(name)
        del words[position]
        if "FILE" in command.file and not plain and not literal:
            plain = _file_among_flags(words[position:], needed=command.file == "FILE")
        for word in plain:
            words.remove(word)
    parser = parsers[command.name]
    flags = [flag for word in words for flag in long_flags(word) or [word]]
    for flag in flags:
        _check_known(flag.partition("=")[0], command, parsers)
    options = parser.parse_args(flags)
    options.ascii |= options.plain
    options.file = _file(command, plain + literal, options)
    return command, options


def _join_values(words: list[str], parsers: dict[str, Parser]) -> tuple[list[str], list[str]]:
    """Tie each value to its option, so it cannot pass for a flag; split off what follows `--`."""
    joined = []
    rest = iter(words)
    for word in rest:
        if word == "--":
            break
        if any(parser.takes_value(word) for parser in parsers.values()):
            value = next(rest, "--")
            word = f"{word}={value}"
        if word.startswith("--") and word.partition("=")[2] == "--":
            raise UsageError(f"{quoted(word.partition('=')[0])} needs a value")
        joined.append("--help" if word in ("/?", "-?") else word)
    return joined, list(rest)


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != "-"


def _command(name: str) -> Command:
    if name.lower() in commands():
        return commands()[name.lower()]
    if os.path.isfile(name):  # noqa: PTH113 - pathlib raises on an overlong name
        raise UsageError(f"{quoted(name)} is a file, not a command: put 'open' before it")
    raise UsageError(f"unknown command or flag {quoted(name)} (try 'oneonta --help')")


def _file_among_flags(words: list[str], needed: bool) -> list[str]:
    """A FILE such as `cd` reads as flags, so the disk decides."""
    candidates = [word for word in words if long_flags(word)]
    files = [word for word in candidates if os.path.isfile(word)]  # noqa: PTH113
    if needed:
        files += [word for word in candidates if word.isalpha()]
    return files[:1]


def _check_known(flag: str, command: Command, parsers: dict[str, Parser]) -> None:
    if parsers[command.name].knows(flag):
        return
    if owners := [name for name in commands() if parsers[name].knows(flag)]:
        given = f", not {command.name}" if command.name else ""
        raise UsageError(f"{flag} needs the command {listed(owners, 'or')}{given}")
    raise UsageError(f"unknown flag {quoted(flag)} (try 'oneonta --help')")


def _file(command: Command, given: list[str], options: Namespace) -> str | None:
    kind = command.file.strip("[]")
    if kind == "CODE" and given:
        return " ".join(given)  # Its groups may be typed with spaces.
    if len(given) > 1 and kind:
        raise UsageError(f"{command.name} takes one {kind}, so {quoted(given[1])} is one too many")
    if given and not command.file:
        raise UsageError(f"unknown flag {quoted(given[0])} (try 'oneonta --help')")
    if not given and command.file == "FILE" and not (options.help or options.version):
        raise UsageError(f"{command.name} needs a FILE")
    if given == [""]:
        raise UsageError(f"the name of the {kind} is empty")
    return given[0] if given else None
