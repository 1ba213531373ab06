"""The `oneonta` command."""

import gc
import sys

INTERRUPTED = 130  # As a shell reports death by SIGINT.


def main(argv: list[str] | None = None) -> int:
    # At the usual 700, the collector would comb through each module as it is imported.
    gc.set_threshold(20_000)
    try:
        # Imported here so that a Ctrl-C during start-up is caught too.
        from oneonta_tui.cli.running import run

        return run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
