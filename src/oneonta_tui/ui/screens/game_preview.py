"""A kept game at a glance: who plays, the score by deals, and the player's own last hand."""

from oneonta_tui.cards.sorting import in_order
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.records import Record
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.art.cards import draw_face, use_pack
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, BLUE, GREY, RED, WHITE, YELLOW
from oneonta_tui.ui.layout import above
from oneonta_tui.ui.screens.ledger import latest_bids
from oneonta_tui.ui.screens.title_art import draw_overlap
from oneonta_tui.ui.widgets.boxes import draw_panel

_MARGIN = 4


def draw_preview(canvas: Canvas, area: Rect, record: Record, own_face: str) -> None:
    log, word = record.log, record.log.game.deal_word
    players = (record.players or against_computer(log.rules))[: log.rules.players]
    column = (area.width - _MARGIN) // len(players)
    scale = min((column - 1) // PORTRAIT_WIDTH, max(area.height // 14, 1))
    faces, area = above(area, PORTRAIT_HEIGHT * scale, 0)
    size = canvas.size.fitting(
        lambda size: (
            size.card_width * log.rules.cards <= area.width and size.card_height <= area.height // 3
        )
    )
    sheet, hand = above(area, area.height - size.card_height - 2)
    draw_panel(canvas, sheet, "", WHITE)
    first = max(len(log.deals) - sheet.height + 1, 0)
    views = [deal.latest.view(record.seat) for deal in log.deals[first:]]
    for y, view in enumerate(views, sheet.y + 1):
        canvas.right(sheet.x + _MARGIN - 1, y, str(view.shown_number)[-3:], GREY)
    for seat, player in enumerate(players):
        place = Rect(sheet.x + _MARGIN + column * seat, faces.y, column, faces.height)
        is_own = seat == record.seat
        if scale:
            face = place.middle(PORTRAIT_WIDTH * scale, faces.height)
            draw_portrait(canvas, face.x, face.y, own_face if is_own else player.portrait, scale)
        canvas.centered(
            place, sheet.y, clipped("You" if is_own else player.name, column - 1), YELLOW
        )
        for y, view in enumerate(views, sheet.y + 1):
            points, bids = view.points[seat], words_of(log.game).bids_of(view, seat)
            text = f"{latest_bids(bids, 9):<9} won {view.won[seat]:<2}" if column >= 22 else ""
            line = place.middle(len(text) + 5, 1)
            canvas.text(line.x, y, text, BLACK)
            canvas.right(line.right, y, str(points), RED if points < 0 else BLUE)
    view = log.deals[-1].opening.view(record.seat)
    cards = in_order(view.hand, view.ranking)
    pitch = min(size.card_width, (hand.width - size.card_width) // max(len(cards) - 1, 1))
    row = hand.middle(pitch * (len(cards) - 1) + size.card_width, hand.height)
    unseen = " are face down" * view.is_blind
    canvas.centered(hand, hand.y, f"Your cards in {word} {view.shown_number}{unseen}", WHITE)
    use_pack(canvas, view.rules.pack)
    with canvas.drawing_at(size):
        for at, card in enumerate(cards):
            x, y = row.x + pitch * at, row.y + 1
            draw_face(canvas, (x, y), card, view.ranking.is_trump(card))
            if at and pitch < size.card_width:
                draw_overlap(canvas, x, range(y, y + size.card_height))
