"""Who a request is from, whether it is meant for us, and what a browser may do with the answer."""

import re
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web
from msgspec import Struct

from oneonta_tui.net.links.addresses import ip_version, parse_address
from oneonta_tui.net.links.link import LinkError, Route

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "Server": "Oneonta",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
}
_PLACE = re.compile(r"([\w.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", re.ASCII)
# No stranger can own one of these names, and so point it at us from the internet.
_HOME_NAME = re.compile(r"[^.]+|.+\.(local|localhost|lan|internal|home\.arpa)")


class Peer(Struct, frozen=True):
    address: str  # The browser's, if a trusted proxy has given it.
    is_encrypted: bool = False


class WebGuard:
    def __init__(self, route: Route) -> None:
        url = urlsplit(route.public_url)
        self.prefix = url.path or "/"
        self._origin = f"{url.scheme}://{url.netloc}" if route.public_url else ""
        self._names = {url.hostname, _name_in(route.public)} - {"", None}
        self._proxies = [*map(ip_network, route.proxies)]
        self._is_encrypted_only = route.encrypted_only

    def _is_proxy(self, address: str) -> bool:
        return bool(ip_version(address)) and any(ip_address(address) in n for n in self._proxies)

    def peer_of(self, request: web.BaseRequest) -> Peer:
        address = (request.remote or "").removeprefix("::ffff:")
        if not self._is_proxy(address):
            return Peer(address)
        # Each proxy adds its own caller at the end. What comes before that is the caller's word.
        callers = _listed(request, "X-Forwarded-For")
        while self._is_proxy(address) and callers and ip_version(callers[-1]):
            address = callers.pop().removeprefix("::ffff:")
        return Peer(address, _listed(request, "X-Forwarded-Proto")[-1:] == ["https"])

    def refusal(self, request: web.BaseRequest, peer: Peer) -> tuple[int, str] | None:
        """A status, and what to do about it."""
        if not self._knows(_place_of(request)):
            return 421, (
                "This table does not go by that name. Use the link on the host's screen, "
                "or ask the host to give this one with --public-url."
            )
        if self._is_encrypted_only and not peer.is_encrypted:
            return 403, (
                "This table takes only encrypted links, and this one is plain HTTP. "
                "Ask the host for an https link, or come by ssh."
            )
        if request.method not in ("GET", "HEAD") or request.body_exists:
            return 400, "Nothing can be sent here."
        return None

    def is_own_page(self, request: web.BaseRequest, peer: Peer) -> bool:
        """A browser always names the page that opens a WebSocket. Any other program could lie."""
        place, origin = _place_of(request), request.headers.get("Origin")
        own = [f"https://{place}", self._origin] + [f"http://{place}"] * (not peer.is_encrypted)
        return origin is None or origin.lower() in filter(None, own)

    def headers(self, request: web.BaseRequest) -> dict[str, str]:
        # Older Safari does not count a page's own WebSocket as 'self'.
        place = _place_of(request)
        origins = [self._origin, f"http://{place}" if self._knows(place) else ""]
        sockets = "".join(f" ws{each[4:]}" for each in origins if each and "[" not in each)
        return {**_HEADERS, "Content-Security-Policy": _POLICY.format(sockets=sockets)}

    def _knows(self, place: str) -> bool:
        name = _name_in(place) if _PLACE.fullmatch(place) else ""
        return bool(ip_version(name) or _HOME_NAME.fullmatch(name) or name in self._names)


def _place_of(request: web.BaseRequest) -> str:
    return request.headers.get("Host", "").lower()


def _name_in(place: str) -> str:
    try:
        return parse_address(place).address.removesuffix(".").encode("idna").decode().lower()
    except (LinkError, UnicodeError):
        return ""


def _listed(request: web.BaseRequest, header: str) -> list[str]:
    lines = request.headers.getall(header, [])
    return [each.strip().lower() for line in lines for each in line.split(",")]
