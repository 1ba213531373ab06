from oneonta_tui.coach.advice import explain
from oneonta_tui.ui.art.cards import draw_back
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.table_screen.hand_art import draw_advice, draw_hand, slot_place
from oneonta_tui.ui.table_screen.trick_art import draw_played


def draw(canvas, scene):
    view, size = scene.view, scene.size
    for seat, name in enumerate(scene.names):
        row = (18, size.height - size.card_height - 4 if seat == view.seat else 2)
        canvas.text(2, row[1] + 2, f"{name[:10]}: {scene.total(seat)}", WHITE)
        if seat == view.seat:
            draw_hand(canvas, scene, seat, row, numbered=True)
        else:
            for at in range(view.hand_sizes[seat]):
                draw_back(canvas, slot_place(size, row, at))
        for at, play in enumerate(scene.on_table):
            if play.seat == seat:
                place = slot_place(size, (21, 4 + size.card_height), at)
                draw_played(canvas, scene, play, row, place, place)
    if scene.hint:
        draw_advice(canvas, 2 + size.card_height, explain(scene.game, view, scene.hint))


def result_area(size):
    return Rect(2, size.height - 11, size.width - 4, 9)
