"""From what the command line asked for to the screen that begins it."""

from oneonta_tui.frontends.launch import Challenged, Launch, Puzzles, Replay, TodaysDeal
from oneonta_tui.net.plans import Hosting, Joining
from oneonta_tui.ui.app import App


def open_first_screen(app: App, wanted: Launch) -> None:
    """Raises LinkError if a table cannot be hosted."""
    start = wanted.start
    if start is None or isinstance(start, Joining):
        app.open("intro" if wanted.intro and not start else "title")
    app.demo = wanted.demo
    if isinstance(start, TodaysDeal):
        app.open("daily", start.mode)
    elif isinstance(start, Challenged) and start.challenge:
        app.open("challenge", start.challenge)
    elif isinstance(start, Challenged):
        app.open("title")
        app.open("challenge code")
    elif isinstance(start, Puzzles):
        app.open("puzzles", start.mode, start.theme)
    elif isinstance(start, Replay):
        app.open("replay", start.record)
    elif isinstance(start, Hosting | Joining):
        app.open("host" if isinstance(start, Hosting) else "join", start)
    elif start:
        app.open("table", start)
