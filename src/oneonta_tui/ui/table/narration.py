"""What any table says while cards are dealt and played."""

from typing import Any

from oneonta_tui.rules.cards import card_label, card_name
from oneonta_tui.ui.art.cards import pale_ink_of
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import SILVER
from oneonta_tui.ui.table.playback import Beat
from oneonta_tui.ui.table.scene import Scene


def play_status(scene: Scene[Any]) -> str:
    """Nothing while the table is bare."""
    view = scene.view
    if scene.beat is Beat.DEAL:
        return f"{scene.does(view.dealer, 'deal')}."
    if scene.winner is not None:
        card = view.ranking.winning(scene.on_table).card
        return f"{scene.does(scene.winner, 'win')} the trick with the {card_name(card)}."
    if not scene.on_table:
        return ""
    play = scene.on_table[-1]
    verb = "lead" if len(scene.on_table) == 1 else "play"
    return f"{scene.does(play.seat, verb)} the {card_name(play.card)}."


def draw_last_trick(canvas: Canvas, scene: Scene[Any], x: int, y: int) -> None:
    """In two rows. With no delay, this is the only sight of it."""
    if (
        trick := scene.view.tricks[-1]
        if scene.is_scored and scene.view.tricks
        else scene.previous_trick
    ):
        canvas.text(x, y, f"Last trick: {scene.names[trick.winner][:10]}", SILVER)
        cards = [
            (f"{card_label(play.card)} ", pale_ink_of(play.card, canvas.look))
            for play in trick.plays
        ]
        canvas.spans(x, y + 1, cards)
