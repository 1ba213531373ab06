"""Table talk. It depends on the deal's number and its public score, and never on a card."""

from oneonta_tui.cards.game import View
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, LIME
from oneonta_tui.ui.personas import PERSONAS
from oneonta_tui.ui.table_screen.scene import Scene


def draw_bubble(canvas: Canvas, x: int, y: int, said: str, paper: int = LIME) -> None:
    if said:
        canvas.text(x, y, f" {said} ", BLACK, paper)


def table_talk(scene: Scene[View], seat: int) -> str:
    view, character = scene.view, scene.players[seat].character
    if not character or not scene.settings.table_talk:
        return ""
    persona = PERSONAS[character]
    if not scene.is_scored or not view.scored:
        return persona.greeting if view.number == 1 and not view.tricks and not view.trick else ""
    talkers = [at for at, player in enumerate(scene.players) if player.character]
    # One voice at a time, but everyone has a word at the end.
    if not any(view.scored) or not (view.winners or seat == talkers[view.number % len(talkers)]):
        return ""
    is_pleased = seat in view.winners if view.winners else view.scored[seat] == max(view.scored)
    lines = persona.pleased if is_pleased else persona.vexed
    return lines[view.number // len(talkers) % len(lines)]
