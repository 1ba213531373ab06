"""Draws every hand of a deal face up, for two seats or for seven."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import SUIT_NAMES, Card, card_in
from oneonta_tui.cards.game import Move, State, View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.table.words import Words
from oneonta_tui.ui.art.cards import draw_back, draw_face, ink_of, pale_ink_of, stamp, use_pack
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.screens.ledger import latest_bids
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.hand_art import slot_place


def draw_hands(
    canvas: Canvas,
    area: Rect,
    state: State,
    move: Move | None,
    names: Sequence[str],
    faces: Sequence[str],
    words: Words,
) -> None:
    """The cards of the latest trick are marked where they lie, and earlier ones are dimmed."""
    view = state.view(0)
    use_pack(canvas, view.rules.pack)
    is_whole = not view.trick and view.tricks and move and card_in(move)
    plays = view.tricks[-1].plays if is_whole else view.trick
    marks = {
        play.card: "led" if at == 0 else ("2nd", "3rd", "4th", "5th", "6th", "7th")[at - 1]
        for at, play in enumerate(plays)
    }
    if is_whole:
        marks[view.ranking.winning(plays).card] = "WON"
    size, cells = _cells(canvas, area, len(names), view.rules.cards)
    for seat, (name, cell) in enumerate(zip(names, cells, strict=False)):
        y, pitch = cell.y, cell.height
        bids = words.bids_of(view, seat) if seat < len(faces) else []
        facts = [*bids, f"won {view.won[seat]}"] if view.trick or view.tricks else bids
        held = state.view(seat).hand
        cards = in_order([*held, *view.played_by(seat)], view.ranking)
        is_roomy = pitch > size.card_height
        about = ", ".join(facts)
        if is_roomy:
            spare = cell.width - size.card_width * view.rules.cards - 1
            scale = min(spare // PORTRAIT_WIDTH, size.card_height // PORTRAIT_HEIGHT)
            margin = PORTRAIT_WIDTH * scale + 1 if scale > 0 else 0
            block = cell.middle(margin + size.card_width * view.rules.cards, size.card_height + 1)
            left, y = block.x + margin, block.y
            canvas.spans(left + 1, y, [(clipped(name, 16), YELLOW), (f"  {about}", WHITE)])
            if margin and seat < len(faces):
                draw_portrait(canvas, block.x, y + 1, faces[seat], scale)
        else:
            left = cell.x + (22 if len(cards) < 9 or cell.width > 82 else 17)
            y += pitch > 2  # The blank row goes above, to keep the cards off the frame.
            canvas.text(cell.x, y, clipped(name, 16), YELLOW)
            canvas.text(cell.x, y + 1, latest_bids(facts, left - cell.x - 1), WHITE)
        if state.view(seat).is_blind and is_roomy:
            with canvas.drawing_at(size):
                for index in range(view.rules.cards):
                    draw_back(canvas, slot_place(size, (left, y + 1), index))
        elif state.view(seat).is_blind:
            canvas.text(left, y, "Face down, until trump is named", SILVER)
        for index, card in enumerate(cards):
            trump, mark = view.ranking.is_trump(card), marks.get(card, "")
            is_gone = card not in held and not mark
            if is_roomy:
                at = slot_place(size, (left, y + 1), index)
                with canvas.drawing_at(size):
                    draw_face(canvas, at, card, trump, is_gone)
                    if mark:
                        stamp(canvas, at, mark, YELLOW if mark == "WON" else AQUA)
            else:
                place = Rect(left + 6 * index, y, 5, max(pitch - 1, 1))
                _draw_small_face(canvas, place, card, view, is_gone)
                _draw_mark(canvas, Rect(place.x, y + max(place.height - 1, 1), 5), mark)


def _cells(canvas: Canvas, area: Rect, seats: int, cards: int) -> tuple[Size, list[Rect]]:
    """A cell for each seat, in as many columns as give the largest cards."""

    def laid_out(across: int) -> tuple[Size, list[Rect]]:
        width, height = area.width // across, area.height // -(-seats // across)
        size = canvas.size.fitting(
            lambda size: (
                size.card_width * cards < width - PORTRAIT_WIDTH * (size.step > 1)
                and size.card_height < height
            )
        )
        return size, [
            Rect(
                area.x + width * (seat % across), area.y + height * (seat // across), width, height
            )
            for seat in range(seats)
        ]

    most = max(area.width // (max(7 * cards + 2, 22 + 6 * cards)), 1)
    return max(
        map(laid_out, range(1, min(most, seats) + 1)),
        key=lambda each: (each[0].step, min(each[1][0].height, each[0].card_height + 1)),
    )


def draw_trump_line(canvas: Canvas, x: int, y: int, view: View, names: Sequence[str]) -> None:
    trump = (
        f"{SUIT_NAMES[view.ranking.trump].title()}s are trump *"
        if view.ranking.trump
        else "No trump suit" + ", and low wins" * view.ranking.low
        if view.is_trump_settled
        else "Trump is not made yet"
    )
    x = canvas.text(x, y, f"{clipped(names[view.dealer], 16)} dealt", SILVER)
    if view.turned:
        x = canvas.text(x, y, " and turned ", SILVER)
        x = canvas.text(x, y, view.card_label(view.turned), pale_ink_of(view.turned, canvas.look))
    canvas.text(x, y, f". {trump}", LIME)


def _draw_small_face(canvas: Canvas, area: Rect, card: Card, view: View, is_gone: bool) -> None:
    label = f"{view.card_label(card):<4}{'*' if view.ranking.is_trump(card) else ' '}"
    if is_gone:
        canvas.text(area.x, area.y, label, SILVER)
    else:
        canvas.fill(area, WHITE)
        canvas.text(area.x, area.y, label, ink_of(card, canvas.look))


def _draw_mark(canvas: Canvas, area: Rect, mark: str) -> None:
    if mark:
        canvas.text(area.x, area.y, f"{mark:^5}", BLACK, YELLOW if mark == "WON" else AQUA)
