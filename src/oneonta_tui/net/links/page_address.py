"""Where a browser finds the page."""

import re
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from oneonta_tui.net.links.addresses import ip_version, parse_address
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.text import quoted

USUAL_PORTS = {"http": 80, "https": 443}
_LONGEST_URL = 200
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


def parse_public_url(text: str) -> str:
    """As a browser would spell it, and ending in a slash. Raises LinkError."""
    try:
        parts = urlsplit(text.strip())
        place = parse_address(parts.netloc, USUAL_PORTS[parts.scheme])
        name = place.address.encode("idna").decode().lower()
    except (ValueError, KeyError, LinkError):
        raise LinkError(
            f"must be a link such as https://example.org/cards, not {quoted(text)}"
        ) from None
    path = parts.path.rstrip("/")
    if parts.query or parts.fragment or not _PATH.fullmatch(path):
        raise LinkError(f"must end in a path of letters, digits and - _ . ~, unlike {quoted(text)}")
    url = f"{origin_of(parts.scheme, name, place.port)}{path}/"
    if len(url) > _LONGEST_URL:
        raise LinkError(f"must be at most {_LONGEST_URL} characters")
    return url


def origin_of(scheme: str, name: str, port: int) -> str:
    name = f"[{name}]" if ":" in name else name
    return f"{scheme}://{name}" + f":{port}" * (port != USUAL_PORTS[scheme])


def page_link(route: Route, outside: Route, code: str) -> str:
    """Empty if no browser is let in. A browser sends nobody what follows the `#`."""
    url = route.public_url or f"{origin_of('http', outside.address, outside.port)}/"
    is_refused = route.encrypted_only and not (route.proxies and url.startswith("https:"))
    if is_refused or not (route.is_tcp and route.web):
        return ""
    return f"{url}#{quote(code, safe='')}" if code else url


def is_local_link(link: str) -> bool:
    """Whether its address is one that the internet does not reach."""
    address = urlsplit(link).hostname or ""
    return bool(ip_version(address)) and not ip_address(address).is_global


def plain_http_words(link: str) -> str:
    return "It is plain HTTP, which is not encrypted." if link.startswith("http:") else ""
