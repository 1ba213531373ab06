"""The `oneonta` command."""

import gc
import sys

from oneonta_tui import __version__

BAD_USAGE = 2
# As a shell reports death by SIGINT and by SIGPIPE.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(argv: list[str] | None = None) -> int:
    # At the usual 700, the collector would comb through each module as it is imported.
    gc.set_threshold(20_000)
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(words: list[str]) -> int:
    # Imported here so that a Ctrl-C during start-up is caught too.
    from oneonta_tui.causes import is_broken_pipe
    from oneonta_tui.cli.arguments import help_text, parse
    from oneonta_tui.cli.command import UsageError
    from oneonta_tui.cli.output import OutputError, say, warn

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
