"""The flags that say where `host` and `serve` listen, and how the outside knows them."""

from argparse import ArgumentTypeError, Namespace
from ipaddress import ip_network

from oneonta_tui.cli.command import Parser, UsageError, whole_number
from oneonta_tui.net.links.addresses import parse_address
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.links.page_address import parse_public_url
from oneonta_tui.text import quoted


def add_listening_options(parser: Parser) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, 65_535),
        metavar="N",
        help="listen on this port; 0 picks a free one",
    )
    parser.add_argument("--bind", default="", metavar="ADDRESS", help="listen on this address only")
    parser.add_argument(
        "--public-address",
        type=_public_address,
        default="",
        metavar="ADDRESS",
        help="show friends this name or address, with :PORT if that differs too",
    )
    parser.add_argument("--no-web", action="store_true", help="do not answer browsers")
    parser.add_argument(
        "--public-url",
        type=_public_url,
        default="",
        metavar="URL",
        help="where browsers find the page, behind a proxy or a tunnel",
    )
    parser.add_argument(
        "--trusted-proxy",
        type=_proxy,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe what the proxy at this IP address says of a browser",
    )


def listening_route(options: Namespace) -> Route:
    url, proxies = options.public_url, tuple(options.trusted_proxy)
    if options.no_web and (url or proxies):
        flag = "--public-url" if url else "--trusted-proxy"
        raise UsageError(f"{flag} is for the page, which --no-web turns off")
    if options.encrypted_only and url.startswith("http:"):
        raise UsageError("--encrypted-only refuses plain HTTP, so --public-url must be https")
    if options.encrypted_only and url and not proxies:
        raise UsageError("--encrypted-only lets browsers in only through a --trusted-proxy")
    return Route(
        options.bind.strip("[]"),
        Route().port if options.port is None else options.port,
        public=options.public_address,
        web=not options.no_web,
        public_url=url,
        proxies=proxies,
    )


def _public_address(text: str) -> str:
    try:
        if text:
            parse_address(text)
    except LinkError:
        raise ArgumentTypeError(
            f"must be an address such as cards.example.org or 203.0.113.5:2222, not {quoted(text)}"
        ) from None
    return text.strip()


def _public_url(text: str) -> str:
    try:
        return text and parse_public_url(text)
    except LinkError as error:
        raise ArgumentTypeError(str(error)) from None


def _proxy(text: str) -> str:
    try:
        return str(ip_network(text.strip().strip("[]"), strict=False))
    except ValueError:
        raise ArgumentTypeError(
            f"must be an IP address such as 127.0.0.1 or 172.17.0.0/16, not {quoted(text)}"
        ) from None
