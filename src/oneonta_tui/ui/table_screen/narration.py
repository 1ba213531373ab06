"""What any table says while cards are dealt and played."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.table.words import Tone, words_of
from oneonta_tui.ui.art.cards import pale_ink_of
from oneonta_tui.ui.canvas import Canvas, Span, clipped, width_of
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
    inked: list[Sequence[Span]] = [[(text, _INKS[tone]) for text, tone in line] for line in lines]
    is_roll = all(len(line) == 2 and line[0][1] in (Tone.OWN, Tone.OTHER) for line in lines)
    return _in_columns(inked) if is_roll else inked


def _in_columns(lines: Sequence[Sequence[Span]]) -> list[Sequence[Span]]:
    widths = [max(width_of(text) for text, _ in column) for column in zip(*lines, strict=True)]
    return [
        [
            (text + " " * (width - width_of(text)), ink)
            for (text, ink), width in zip(line, widths, strict=True)
        ]
        for line in lines
    ]


def draw_last_trick(canvas: Canvas, scene: Scene[Any], x: int, y: int) -> None:
    """In two rows. With no delay, this is the only sight of it."""
    if trick := scene.last_trick:
        canvas.text(x, y, f"Last trick: {clipped(scene.names[trick.winner], 10)}", SILVER)
        cards = [
            (f"{scene.view.card_label(play.card)} ", pale_ink_of(play.card, canvas.look))
            for play in trick.plays
        ]
        canvas.spans(x, y + 1, cards)
