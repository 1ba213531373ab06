"""`oneonta host` and `oneonta join`."""

from argparse import ArgumentTypeError, Namespace

from msgspec.structs import replace

from oneonta_tui.cards.mode import Mode
from oneonta_tui.cli.command import Command, Parser, UsageError, whole_number
from oneonta_tui.cli.game import add_all_rule_options, chosen_mode, chosen_rules
from oneonta_tui.cli.listening import add_listening_options, listening_route
from oneonta_tui.cli.output import warn
from oneonta_tui.cli.screen import add_screen_options, show_screen
from oneonta_tui.net.links.addresses import parse_address
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.plans import Hosting, Joining
from oneonta_tui.registry import MODES
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.phone_book import PhoneBook
from oneonta_tui.text import listed, quoted


def _modes() -> dict[str, Mode]:
    return {name: mode for name, mode in MODES.items() if not mode.is_solitaire}


def parse_code(text: str) -> str:
    code = "".join(text.upper().split())
    if not (0 < len(code) <= 20 and code.isascii() and code.isprintable()):
        raise ArgumentTypeError(f"must be 1 to 20 letters or digits, not {quoted(text)}")
    return code


def add_encryption_option(parser: Parser) -> None:
    parser.add_argument(
        "--encrypted-only", action="store_true", help="refuse any link that is not encrypted"
    )


def _add_shared_options(parser: Parser) -> None:
    parser.add_argument("--name", default="", metavar="NAME", help="what the others call you")
    parser.add_argument("--code", type=parse_code, metavar="CODE", help="the table's code")
    parser.add_argument(
        "--serial", default="", metavar="DEVICE", help="play over a null-modem cable"
    )
    parser.add_argument(
        "--modem", default="", metavar="DEVICE", help="play over a modem: answer a call"
    )
    parser.add_argument(
        "--dial", default="", metavar="NUMBER", help="with --modem, call this number or name"
    )
    parser.add_argument(
        "--baud",
        type=whole_number(50, 4_000_000),
        default=0,
        metavar="N",
        help="the cable's or modem's speed",
    )
    add_encryption_option(parser)
    add_screen_options(parser)


def _add_host_options(parser: Parser) -> None:
    parser.description = f"Open a table for friends to join. GAME is {listed([*_modes()], 'or')}."
    add_listening_options(parser)
    parser.add_argument("--no-ssh", action="store_true", help="do not answer ssh")
    parser.add_argument(
        "--start-at",
        type=whole_number(1, 7),
        default=0,
        metavar="N",
        help="start once N people, you included, are seated",
    )
    _add_shared_options(parser)
    add_all_rule_options(parser, _modes())


def _serial_route(options: Namespace, tcp_flags: bool) -> Route | None:
    """The cable or the modem, if one was asked for."""
    if options.serial and options.modem:
        raise UsageError("give --serial or --modem, not both")
    if options.dial and not options.modem:
        raise UsageError("--dial needs --modem DEVICE")
    if not (options.serial or options.modem):
        if options.baud:
            raise UsageError("--baud needs --serial or --modem")
        return None
    if options.encrypted_only:
        raise UsageError("a cable or a modem is not encrypted, so --encrypted-only refuses it")
    if tcp_flags:
        raise UsageError("a cable or a modem takes no address or port")
    number = options.dial
    if any(char.isalpha() for char in number):
        known = {each.name.casefold(): each.number for each in PhoneBook(user_home(warn)).entries()}
        number = known.get(number.casefold(), number)
    return Route(serial=options.serial, modem=options.modem, dial=number, baud=options.baud)


def _host(options: Namespace) -> int:
    mode = chosen_mode(options, "host", _modes())
    if "players" in mode.limits and options.players is None and options.start_at > 1:
        options.players = options.start_at
    rules = chosen_rules(options, mode)
    for name in mode.peeking:
        if getattr(rules, name):
            flag = "--" + name.replace("_", "-")
            raise UsageError(f"{flag} would show you a friend's cards, so a host cannot use it")
    if options.start_at > rules.players:
        raise UsageError(
            f"--start-at {options.start_at} is more than the table's {rules.players} seats"
        )

    if options.encrypted_only and options.no_ssh:
        raise UsageError("--no-ssh turns encryption off, so --encrypted-only would let nobody in")
    route = listening_route(options)
    tcp_flags = route != Route(web=route.web) or options.port is not None
    route = _serial_route(options, tcp_flags) or replace(route, ssh=not options.no_ssh)
    wanted = Hosting(
        mode=mode,
        rules=rules,
        route=route,
        code=options.code or "",
        name=options.name,
        start_at=options.start_at,
    )
    try:
        return show_screen(options, wanted)
    except LinkError as error:
        warn(str(error))
        return 1


def _join(options: Namespace) -> int:
    route = _serial_route(options, options.file is not None)
    try:
        route = route or (parse_address(options.file) if options.file else None)
    except LinkError as error:
        raise UsageError(str(error)) from None

    return show_screen(options, Joining(route, options.code or "", options.name))


COMMANDS = [
    Command("host", "Open a table for friends to join", _add_host_options, _host, "GAME"),
    Command(
        "join",
        "Join a friend's table, or list those nearby",
        _add_shared_options,
        _join,
        "[ADDRESS]",
    ),
]
