"""What any table says while cards are dealt and played."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.cards.deck import card_label
from oneonta_tui.table.words import Tone, words_of
from oneonta_tui.ui.art.cards import pale_ink_of
from oneonta_tui.ui.canvas import Canvas, Span, clipped
from oneonta_tui.ui.colors import AQUA, LIME, PINK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene

_INKS = {
    Tone.PLAIN: WHITE,
    Tone.QUIET: SILVER,
    Tone.GOOD: LIME,
    Tone.BAD: PINK,
    Tone.OWN: YELLOW,
    Tone.OTHER: AQUA,
}


def status(scene: Scene[Any]) -> str:
    """What is going on, while nothing is asked."""
    words = words_of(scene.game)
    if scene.is_scored:
        return words.standing(scene)
    if scene.beat is Beat.DEAL:
        return scene.dealing()
    if scene.on_table:
        return scene.playing(scene.on_table) if scene.winner is None else scene.winning()
    heard = "" if scene.view.to_move is None else words.last_word(scene)
    return f"{heard} {words.next_turn(scene)}".strip()


def deal_result(scene: Scene[Any]) -> list[Sequence[Span]]:
    lines = words_of(scene.game).deal_result(scene)
    return [[(text, _INKS[tone]) for text, tone in line] for line in lines]


def draw_last_trick(canvas: Canvas, scene: Scene[Any], x: int, y: int) -> None:
    """In two rows. With no delay, this is the only sight of it."""
    if (
        trick := scene.view.tricks[-1]
        if scene.is_scored and scene.view.tricks
        else scene.previous_trick
    ):
        canvas.text(x, y, f"Last trick: {clipped(scene.names[trick.winner], 10)}", SILVER)
        cards = [
            (f"{card_label(play.card)} ", pale_ink_of(play.card, canvas.look))
            for play in trick.plays
        ]
        canvas.spans(x, y + 1, cards)
