"""What a host sends to friends: the lines to type, and the key to check."""

from oneonta_tui.net.host import Host
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, WHITE, YELLOW
from oneonta_tui.ui.dialogs import Notice
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.screen import Tip

KEY_TIP = Tip("f", "F", "Fingerprint")


def draw_invitation(canvas: Canvas, area: Rect, host: Host, news: str) -> None:
    """In three rows."""
    canvas.fill(area, WHITE)
    if host.ssh_invitation:
        _draw_both_ways(canvas, area, host)
        hint = f"{KEY_TIP.label} shows your fingerprint."
        if len(news) + len(hint) < area.width:
            x = area.x + (area.width - len(news) - len(hint) - 1) // 2
            x = canvas.text(x, area.y + 2, f"{news} ", BLACK)
            canvas.text(x, area.y + 2, hint, BLUE)
            canvas.target(Rect(x, area.y + 2, len(hint)), Key(KEY_TIP.key))
            return
    else:
        how = "Your friends type this, or choose Play with friends:"
        if not host.route.is_tcp:
            how = "Your friend types this with their own DEVICE, or chooses Other links:"
        canvas.centered(area, area.y, how, BLACK)
        line = clipped(f" {host.invitation} ", area.width)
        canvas.centered(area, area.y + 1, line, BLACK, YELLOW)
    canvas.centered(area, area.y + 2, clipped(news, area.width), BLACK)


def _draw_both_ways(canvas: Canvas, area: Rect, host: Host) -> None:
    ways = {"Your friends type ": host.ssh_invitation, "or, with Oneonta, ": host.invitation}
    width, margin = max(map(len, ways.values())) + 2, max(map(len, ways))
    if width + margin > area.width:
        margin = 0  # A long address needs the room more.
    x = area.x + max(area.width - width - margin, 0) // 2
    for y, (words, line) in enumerate(ways.items(), area.y):
        canvas.text(x, y, words[:margin], BLACK)
        canvas.text(x + margin, y, clipped(f" {line} ".ljust(width), area.width), BLACK, YELLOW)


def show_fingerprint(app: App, host: Host) -> None:
    if host.fingerprint:
        words = "The first time, ssh asks your friends to trust a key.\nIt should be this one:"
        app.push(Notice(app, f"{words}\n{host.fingerprint()}"))
