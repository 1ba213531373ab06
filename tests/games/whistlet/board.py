from oneonta_tui.ui.art.cards import draw_back
from oneonta_tui.ui.canvas import Rect
from oneonta_tui.ui.colors import WHITE
from oneonta_tui.ui.table_screen.hand_art import draw_advice, draw_hand, slot_place
from oneonta_tui.ui.table_screen.panels import draw_panels, totals_panel
from oneonta_tui.ui.table_screen.plan import plan_for
from oneonta_tui.ui.table_screen.trick_art import draw_played


def plan(scene):
    def needs(size):
        return max(24 + scene.view.rules.cards * size.card_width, 78), 3 * size.card_height + 5

    return plan_for(scene.size, needs, (24, 9), 1)


def draw(canvas, scene):
    view, at = scene.view, plan(scene)
    size, table = at.size, at.table
    left = table.middle(view.rules.cards * size.card_width, 1).x
    with canvas.drawing_at(size):
        draw_panels(
            canvas, scene, at.spare, totals_panel([*zip(scene.names, range(2), strict=True)])
        )
        for seat, name in enumerate(scene.names):
            row = (left, table.bottom - size.card_height - 1 if seat == view.seat else table.y)
            slots = [slot_place(size, row, index) for index in range(view.rules.cards)]
            canvas.text(2, row[1] + 2, f"{name[:6]}: {scene.total(seat)}", WHITE)
            if seat == view.seat:
                draw_hand(canvas, scene, seat, slots, numbered=True)
            else:
                for slot in slots[: view.hand_sizes[seat]]:
                    draw_back(canvas, slot)
            trick = table.middle(2 * size.card_width, size.card_height)
            for index, play in enumerate(scene.on_table):
                if play.seat == seat:
                    place = slot_place(size, (trick.x, trick.y), index)
                    draw_played(canvas, scene, play, row, place, place)
    if scene.hint:
        draw_advice(
            canvas, Rect(table.x, table.y + size.card_height, table.width, 3), scene.hint_text
        )


def result_area(scene):
    table = plan(scene).table
    return Rect(table.x + 1, table.bottom - 8, table.width - 2, 8)


def chat_areas(scene):
    table = plan(scene).table
    return [Rect(table.x + 1, table.y, table.width - 2, 3)]
