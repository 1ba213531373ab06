"""The page's files and pictures. A name is only ever looked up, and never becomes a path."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from aiohttp import web

from oneonta_tui.frontends.web.art import picture

PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def file_response(name: str, request: web.BaseRequest) -> web.Response:
    if found := _files().get(name or "index.html"):
        text, kind = found
    elif name.startswith("art/") and (svg := picture(name[4:].removesuffix(".svg"))):
        text, kind = svg, "image/svg+xml"
    else:
        return web.Response(status=404, text="There is no such page. Check the host's link.")
    tag = f'"{sha256(text.encode()).hexdigest()[:16]}"'
    # The script must match the program, which may be upgraded. An old picture does no harm.
    headers = {"ETag": tag, "Cache-Control": "no-cache" if found else "max-age=3600"}
    if tag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    return web.Response(text=text, content_type=kind, headers=headers)


@cache
def _files() -> dict[str, tuple[str, str]]:
    return {
        each.name: (each.read_text("utf-8"), _TYPES[each.suffix])
        for each in PAGE.iterdir()
        if each.suffix in _TYPES
    }
