"""The terminal's portraits and court cards, as SVG."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from oneonta_tui.cards.deck import JOKERS, Card
from oneonta_tui.ui.art.courts import court_pixels
from oneonta_tui.ui.art.portraits import known_portrait, portrait_pixels
from oneonta_tui.ui.colors import rgb_of

_FACE_SCALE = 3
_COURT_SIZE = 19, 26
# On a court card, what is not painted shows the suit's colour, which the page chooses.
_COURT_PAINTS = {
    ".": "#fffdf6",
    "b": "#27459c",
    "f": "#ffd7af",
    "g": "#6c6c6c",
    "k": "#111",
    "l": "#2f8f3a",
    "n": "#875f00",
    "o": "#d78700",
    "p": "#ff9d9d",
    "q": "#d7875f",
    "r": "#c01020",
    "s": "#bcbcbc",
    "w": "#fff",
    "y": "#f4c430",
}
_FIGURES = ("K", "Q", "J", "joker")


def face_url(portrait: str) -> str:
    return f"art/{known_portrait(portrait).replace('+', '-')}.svg"


def court_url(card: Card) -> str:
    figure = "joker" if card in JOKERS else card[0]
    return f"art/{figure}.svg" if figure in _FIGURES else ""


def picture(name: str) -> str | None:
    """What is at `art/NAME.svg`."""
    name = name.replace("-", "+")
    return _picture(name) if name in _FIGURES or name == known_portrait(name) else None


@lru_cache(maxsize=64)
def _picture(name: str) -> str:
    if name in _FIGURES:
        return _svg(court_pixels(name, *_COURT_SIZE), _COURT_PAINTS)
    rows, paints = portrait_pixels(name, _FACE_SCALE)
    return _svg(rows, {key: "#" + bytes(rgb_of(paint)).hex() for key, paint in paints.items()})


def _svg(rows: Sequence[str], paints: Mapping[str, str]) -> str:
    strokes: dict[str, str] = defaultdict(str)
    for y, row in enumerate(rows):
        x = 0
        for key, run in groupby(row):
            length = len([*run])
            strokes[key] += f"M{x} {y}h{length}v1h-{length}z"
            x += length
    paths = (f'<path fill="{paints[key]}" d="{d}"/>' for key, d in strokes.items() if key in paints)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(rows[0])} {len(rows)}" '
        f'shape-rendering="crispEdges">{"".join(paths)}</svg>'
    )
