"""The frame around every screen, and the legend under it."""

from collections.abc import Sequence

from oneonta_tui.ui import colors
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import WIDTH, Canvas, Rect, clipped, width_of
from oneonta_tui.ui.colors import AQUA, BLACK, FELT, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Key
from oneonta_tui.ui.keys import BINDINGS, FASTER, SLOWER
from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.widgets.boxes import DOUBLE, draw_box

_TITLE_WIDTH = len(Screen.title)
# Line and paper for each of the border setting's values.
_BORDERS = {
    "blue": (AQUA, colors.BLUE),
    "cyan": (WHITE, colors.CYAN),
    "red": (YELLOW, colors.RED),
    "magenta": (WHITE, colors.MAGENTA),
    "brown": (YELLOW, colors.BROWN),
    "grey": (WHITE, colors.GREY),
    "black": (colors.LIME, BLACK),
}


def draw_frame(canvas: Canvas, border: str) -> None:
    line, paper = _BORDERS[border]
    frame = Rect(0, 0, canvas.width, canvas.height - 1)
    canvas.fill(frame, paper)
    draw_box(canvas, frame, line, DOUBLE)
    canvas.fill(frame.inset(1, 1), FELT)


def draw_labels(canvas: Canvas, app: App, base: Screen, top: Screen) -> None:
    """`base` is the screen that fills the frame; the tips are those of the one on top."""
    line, paper = _BORDERS[app.settings.border]
    ways_back = () if base.is_for_others else app.ways_back()
    *labels, barest = _labels(base.title, ways_back, app.party.exposure if app.party else "")
    room = canvas.width - 12
    kept = width_of("".join(barest if app.announcement else labels[-1]))
    heading = clipped(app.announcement or base.heading, room - max(kept, _TITLE_WIDTH))
    fitting = (each for each in labels if width_of("".join(each) + heading) <= room)
    title, notes = next(fitting, barest)
    canvas.spans(2, 0, [("╡ ", line), (title, YELLOW), (notes, WHITE), (" ╞", line)], paper)
    if heading:
        x = canvas.text(canvas.width - 6 - width_of(heading), 0, "╡", line, paper)
        style = (BLACK, YELLOW) if app.announcement else (WHITE, paper)
        canvas.text(canvas.text(x, 0, f" {heading} ", *style), 0, "╞", line, paper)
    _draw_tips(canvas, top, line, paper)
    _draw_legend(canvas, app, top)


def _labels(title: str, ways_back: Sequence[str], exposure: str) -> list[tuple[str, str]]:
    """A title and its notes, the fullest first. Only a long announcement leaves just the last.

    A guest's way back never goes, since a server that is killed can say no more.
    """
    if not (ways_back or exposure):
        return [(title, "")] * 2
    ways = ways_back or [""]
    parts = [*((way, exposure) for way in ways), (ways[-1], exposure and "Not encrypted")]
    notes = [" · ".join(filter(None, each)) for each in parts]
    barest = ("", ways[-1]) if ways_back else (title, "")
    return [(f"{title} · ", notes[0]), *(("", each) for each in notes), barest]


def _draw_tips(canvas: Canvas, screen: Screen, line: int, paper: int) -> None:
    if not (tips := screen.tips):
        return
    y = canvas.height - 2
    width = sum(len(tip.label) + len(tip.word) + 3 for tip in tips) + 2
    x = canvas.text((canvas.width - width) // 2, y, "╡", line, paper)
    for tip in tips:
        end = canvas.spans(x, y, [(f" {tip.label} ", YELLOW), (f"{tip.word} ", WHITE)], paper)
        canvas.target(Rect(x, y, end - x), Key(tip.key))
        x = end
    canvas.text(x, y, "╞", line, paper)


def _draw_legend(canvas: Canvas, app: App, screen: Screen) -> None:
    y = canvas.height - 1
    words = [binding.word(app) for binding in BINDINGS]
    delay = app.settings.delay
    speed = f" {delay:.1f} s" if delay == round(delay, 1) else f" {delay:.2f}s"
    width = sum(len(b.key) + len(word) + 2 for b, word in zip(BINDINGS, words, strict=True))
    margin = int(width + 2 + len(speed) <= canvas.width - 2)
    x = margin
    for binding, word in zip(BINDINGS, words, strict=True):
        start = canvas.text(x, y, f"{binding.key.upper()} ", YELLOW)
        end = canvas.text(start, y, word, SILVER)
        if (at := word.lower().rfind(binding.letter)) >= 0:
            canvas.text(start + at, y, word[at], AQUA)
        canvas.target(Rect(x, y, end - x), Key(binding.key))
        x = end + 1 + min((canvas.width - WIDTH) // 10, 6)
    if not screen.is_paced:
        return
    x = canvas.width - margin - 2 - len(speed)
    canvas.spans(x, y, [("↑↓", YELLOW), (speed, WHITE)])
    canvas.target(Rect(x - 1, y, 2), Key(FASTER))
    canvas.target(Rect(x + 1, y, 2), Key(SLOWER))
