"""What the commands that open the screen share."""

from argparse import ArgumentTypeError, Namespace
from contextlib import suppress
from typing import Any

from oneonta_tui.cli.command import Parser
from oneonta_tui.frontends.launch import Launch, Start
from oneonta_tui.storage.settings import DELAYS
from oneonta_tui.text import quoted

_LONGEST_DELAY = round(DELAYS[-1])


def add_screen_options(parser: Parser) -> None:
    parser.add_argument(
        "--delay",
        type=_parse_delay,
        metavar="SECONDS",
        help=f"the pause between moves, from 0 (no animation) to {_LONGEST_DELAY}",
    )
    parser.add_argument("--demo", action="store_true", help="let the computer play your hand")


def show_screen(options: Namespace, start: Start = None) -> int:
    if options.plain:
        from oneonta_tui.frontends.plain.launch import launch_plain as launch
    else:
        from oneonta_tui.frontends.terminal.launch import launch
    overrides: dict[str, bool | float] = {}
    if options.no_sound:
        overrides["sound"] = False
    if getattr(options, "encrypted_only", False):
        overrides["encrypted_only"] = True
    if options.delay is not None:
        overrides["delay"] = options.delay
    return launch(
        Launch(
            color=options.color,
            ascii=options.ascii,
            mouse=not options.no_mouse,
            intro=not options.no_intro,
            demo=options.demo,
            overrides=overrides,
            start=start,
            equip_host=_equip_host,
        )
    )


def _equip_host(host: Any, profile: Any) -> None:
    from oneonta_tui.frontends.ssh.hosting import answer_ssh
    from oneonta_tui.frontends.web.hosting import answer_web

    answer_ssh(host, profile)
    answer_web(host)


def _parse_delay(text: str) -> float:
    with suppress(ValueError):
        seconds = float(text.replace(",", "."))
        if 0 <= seconds <= _LONGEST_DELAY:
            return abs(seconds)  # Not -0.0.
    raise ArgumentTypeError(f"must be from 0 to {_LONGEST_DELAY} seconds, not {quoted(text)}")
