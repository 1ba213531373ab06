"""Carries out a command line, and gives its exit status."""

from oneonta_tui import __version__
from oneonta_tui.causes import is_broken_pipe
from oneonta_tui.cli.arguments import help_text, parse
from oneonta_tui.cli.command import UsageError
from oneonta_tui.cli.output import OutputError, say, warn

BAD_USAGE = 2
BROKEN_PIPE = 141  # As a shell reports death by SIGPIPE.


def run(words: list[str]) -> int:
    try:
        command, options = parse(words)
        if not (options.help or options.version):
            return command.run(options)
        say(help_text(command) if options.help else f"oneonta {__version__}")
    except UsageError as error:
        warn(str(error))
        return BAD_USAGE
    except OutputError as error:
        if is_broken_pipe(error.__cause__):
            return BROKEN_PIPE
        warn(f"the output cannot be written ({error})")
        return 1
    return 0
