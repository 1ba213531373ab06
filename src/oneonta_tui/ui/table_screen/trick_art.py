"""Cards on their way: from the deck to the hands, and from a hand to the trick's winner."""

from typing import Any

from oneonta_tui.cards.tricks import Play
from oneonta_tui.ui.art.cards import Point, between, draw_back, draw_face, stamp
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import YELLOW
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene

_CARDS_IN_FLIGHT = 3


def deal_flights(scene: Scene[Any], cards: int) -> tuple[list[int], list[tuple[int, int, float]]]:
    """While dealing: each seat's cards so far, and (seat, slot, progress) of those in flight."""
    if scene.beat is not Beat.DEAL:
        return [], []
    seats = len(scene.view.hands)
    counts, flights = [0] * seats, []
    clock = scene.progress * (seats * cards + _CARDS_IN_FLIGHT)
    for turn in range(seats * cards):
        seat, progress = (scene.view.dealer + 1 + turn) % seats, (clock - turn) / _CARDS_IN_FLIGHT
        if progress >= 1:
            counts[seat] += 1
        elif progress > 0:
            flights.append((seat, turn // seats, progress))
    return counts, flights


def draw_played(
    canvas: Canvas, scene: Scene[Any], play: Play, origin: Point, place: Point, pile: Point
) -> bool:
    """One card of the trick on show. Returns whether it lies still in its place."""
    if scene.beat is Beat.SWEEP:
        draw_back(canvas, between(place, pile, scene.progress))
        return False
    is_flying = scene.beat is Beat.FLY and play is scene.on_table[-1]
    at = between(origin, place, scene.progress) if is_flying else place
    draw_face(canvas, at, play.card, scene.view.ranking.is_trump(play.card))
    if play.seat == scene.winner:
        stamp(canvas, at, "WON", YELLOW)
    return not is_flying
