"""What a host sends to friends: the lines to type, and the key to check."""

from oneonta_tui.net.host import Host
from oneonta_tui.net.links.page_address import plain_http_words
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, WHITE, YELLOW
from oneonta_tui.ui.dialogs import Notice
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.friends.qr_screen import QR_TIP
from oneonta_tui.ui.screen import Tip

KEY_TIP = Tip("f", "F", "Fingerprint")
_HINTS = {QR_TIP: " R shows a QR code.", KEY_TIP: " F shows your fingerprint."}


def invitation_height(host: Host) -> int:
    return max(len(_ways(host)) + 1, 3)


def draw_invitation(canvas: Canvas, area: Rect, host: Host, news: str) -> None:
    canvas.fill(area, WHITE)
    if len(ways := _ways(host)) > 1:
        _draw_ways(canvas, area, ways)
    else:
        how = "Your friends type this, or choose Play with friends:"
        if not host.route.is_tcp:
            how = "Your friend types this with their own DEVICE, or chooses Other links:"
        canvas.centered(area, area.y, how, BLACK)
        line = clipped(f" {host.invitation} ", area.width)
        canvas.centered(area, area.y + 1, line, BLACK, YELLOW)
    _draw_news(canvas, area, news, host_tips(host))


def host_tips(host: Host) -> list[Tip]:
    return [QR_TIP] * bool(host.page_link) + [KEY_TIP] * bool(host.fingerprint)


def phone_words(link: str) -> str:
    """One line of a narrow window."""
    words = f"Phones{' (plain HTTP)' if plain_http_words(link) else ''}: {link} "
    hint = _HINTS[QR_TIP]
    return words + hint if len(words + hint) <= 76 else f"For phones,{hint}"


def _ways(host: Host) -> list[tuple[str, str]]:
    """Each with the words that lead to it."""
    ways = [("Your friends type", host.ssh_invitation or host.invitation)]
    if host.ssh_invitation:
        ways.append(("or, with Oneonta,", host.invitation))
    if link := host.page_link:
        ways.append(("Phones (plain HTTP)" if plain_http_words(link) else "Phones open", link))
    return ways


def _draw_ways(canvas: Canvas, area: Rect, ways: list[tuple[str, str]]) -> None:
    width = max(len(line) for _, line in ways) + 2
    margin = max(len(words) for words, _ in ways) + 1
    if width + margin > area.width:
        margin, width = 0, area.width  # A long address needs the room more.
    x = area.x + max(area.width - width - margin, 0) // 2
    for y, (words, line) in enumerate(ways, area.y):
        if plain_http_words(line) and not margin:
            line += "  plain HTTP"
        if len(line) + 2 > area.width and "://" in line:  # Half a link is no use.
            line = f"The link for phones is too long for this line. {QR_TIP.label} shows it."
        canvas.right(x + margin - 1, y, words * bool(margin), BLACK)
        canvas.text(x + margin, y, clipped(f" {line} ".ljust(width), area.width), BLACK, YELLOW)


def _draw_news(canvas: Canvas, area: Rect, news: str, tips: list[Tip]) -> None:
    """The news comes first, and then as many keys as fit."""
    line = clipped(news, area.width)
    hints: dict[str, str] = {}
    for tip in tips:
        if len(line + "".join(hints.values()) + _HINTS[tip]) <= area.width:
            hints[tip.key] = _HINTS[tip]
    y = area.bottom - 1
    x = area.x + (area.width - len(line + "".join(hints.values()))) // 2
    x = canvas.text(x, y, line, BLACK)
    for key, hint in hints.items():
        canvas.target(Rect(x, y, len(hint)), Key(key))
        x = canvas.text(x, y, hint, BLUE)


def show_fingerprint(app: App, host: Host) -> None:
    if host.fingerprint:
        words = "The first time, ssh asks your friends to trust a key.\nIt should be this one:"
        app.push(Notice(app, f"{words}\n{host.fingerprint()}"))
