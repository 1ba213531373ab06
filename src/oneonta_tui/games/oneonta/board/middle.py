"""The box between the turned card and the score sheet: the stakes of a bid, then the trick."""

from oneonta_tui.cards.deck import card_label
from oneonta_tui.cards.tricks import tricks_won
from oneonta_tui.games.oneonta.board import places, sheet
from oneonta_tui.games.oneonta.board.places import OneontaScene, seat_ink
from oneonta_tui.games.oneonta.questions import BidStep
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.words import bid_text, is_crowded, outcomes
from oneonta_tui.table.questions import Question
from oneonta_tui.text import signed
from oneonta_tui.ui.art.cards import Point, card_area, draw_gap, pale_ink_of
from oneonta_tui.ui.canvas import Canvas, Rect, Span, clipped
from oneonta_tui.ui.colors import LIME, PINK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.sizes import Size
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.trick_panel import draw_trick
from oneonta_tui.ui.widgets.boxes import draw_box

_TALLY_WIDTH = 30


def area(scene: OneontaScene) -> Rect:
    at = places.of(scene)
    if is_crowded(scene):
        return places.crowd_aside(at, len(scene.view.hands))
    band = at.band
    if at.spare:
        return band
    width = sheet.area_in_band(scene).x - 1 - band.x
    return Rect(band.x, band.y, width - _last_trick_width(at.size, width), band.height)


def _last_trick_width(size: Size, room: int) -> int:
    """It gets a box of its own if the trick in play can spare the room."""
    width = 2 * size.card_width + 5
    return width if room >= 2 * width + _TALLY_WIDTH else 0


def trick_place(scene: OneontaScene, position: int) -> Point:
    size, box = places.of(scene).size, area(scene)
    both = box.inset(1, 1).middle(2 * size.card_width + 3 + _TALLY_WIDTH, size.card_height + 1)
    return both.x + (size.card_width + 1) * position, both.y


def chat_areas(scene: OneontaScene) -> list[Rect]:
    """Over the other hand's backs, the portraits, the middle box, or the end of the score sheet."""
    at, view = places.of(scene), scene.view
    if len(view.hands) == 2:
        return [area(scene) if scene.is_scored else at.other.area]
    if view.bidding and view.legal:  # The stakes are then at the end of the sheet.
        return [at.other.area]
    return [Rect(at.band.right - 26, at.band.y, 26, at.band.height)]


def note_area(scene: OneontaScene) -> Rect:
    """Beside the trick, if the other hand must stay in view."""
    view = scene.view
    if not view.rules.exposed or view.bidding or view.scored is not None:
        return places.usual_note_area(scene)
    band, (x, _) = places.of(scene).band, trick_place(scene, 2)
    return Rect(x, band.y + 1, band.right - x, band.height - 1)


def draw(canvas: Canvas, scene: OneontaScene) -> None:
    box, view = area(scene), scene.view
    draw_box(canvas, box, LIME)
    has_last = bool(places.of(scene).spare)
    if not has_last and not is_crowded(scene):
        last = Rect(box.right + 1, box.y, sheet.area_in_band(scene).x - box.right - 2, box.height)
        if has_last := last.width > 0:
            draw_box(canvas, last, LIME)
            canvas.centered(last, last.y, " Last trick ", WHITE)
            draw_trick(canvas, view, scene.names, scene.previous_trick, last.inset(1, 1))
    if view.bidding:
        _draw_bidding(canvas, scene, box)
        return
    number = len(view.tricks) + (0 if scene.on_table and not view.trick else 1)
    canvas.centered(box, box.y, f" Trick {number} of {view.rules.cards} ", WHITE)
    if scene.beat is Beat.REST and view.to_move is not None:
        draw_gap(canvas, trick_place(scene, len(view.trick)), seat_ink(scene, view.to_move), "?")
        draw_owner(canvas, scene, view.to_move, len(view.trick))
    for seat, bid in enumerate(view.contracts):
        assert bid
        _draw_tally(canvas, scene, seat, bid, box)
    if number > 1 and not has_last:
        _draw_last_trick(canvas, scene, number - 2, box)


def draw_owner(canvas: Canvas, scene: OneontaScene, seat: int, position: int) -> None:
    card = card_area(canvas, trick_place(scene, position))
    canvas.centered(
        card, card.bottom, clipped(scene.names[seat], card.width), seat_ink(scene, seat)
    )


def _draw_tally(canvas: Canvas, scene: OneontaScene, seat: int, bid: Bid, box: Rect) -> None:
    won = tricks_won(scene.decided, len(scene.view.hands))[seat]
    (column, top), ink = trick_place(scene, 2), seat_ink(scene, seat)
    y = top + (canvas.size.card_height - 5) // 2 + (0 if seat == scene.view.seat else 3)
    column += 1 + min(canvas.size.step, 2)
    solitaire = scene.view.rules.solitaire
    room = box.right - 2 - column
    name = clipped(scene.names[seat], max(room - len(" bid -10x2"), 6))
    canvas.spans(column, y, [(name, ink), (f" bid {bid_text(bid)}", WHITE)])
    # Blocks that touch cannot be counted.
    gap = " " if solitaire or len(f"won {won}") + 2 * max(won, bid.target) <= room else ""
    pips: list[Span] = [
        (f"won {won} ", WHITE),
        (f"■{gap}" * min(won, bid.target), ink),
        (f"·{gap}" * (bid.target - won), WHITE),
        (f"x{gap}" * (won - bid.target), PINK),
    ]
    x = column
    for text, pip_ink in pips:
        x = canvas.text(x, y + 1, text[: max(box.right - 2 - x, 0)], pip_ink)
    if solitaire and not scene.is_scored:
        left = scene.view.rules.cards - len(scene.decided)
        canvas.text(column, y + 3, *_goal(bid, won, left))


def _goal(bid: Bid, won: int, tricks_left: int) -> Span:
    if bid.target == 0:
        return ("The null is lost.", PINK) if won else ("Lose every trick.", LIME)
    if won >= bid.target:
        return "Bid made: lose the rest.", LIME
    if won + tricks_left < bid.target:
        return "The bid is out of reach.", PINK
    return f"Need {bid.target - won} more, with {tricks_left} left.", LIME


def _draw_last_trick(canvas: Canvas, scene: OneontaScene, index: int, box: Rect) -> None:
    trick = scene.view.tricks[index]
    cards = [
        (f"{card_label(play.card)} ", pale_ink_of(play.card, canvas.look)) for play in trick.plays
    ]
    winner = clipped(scene.names[trick.winner], 8)
    spans = [(f" Trick {index + 1}: ", SILVER), *cards, (f"{winner} won ", SILVER)]
    width = sum(len(text) for text, _ in spans)
    canvas.spans(box.x + (box.width - width) // 2, box.bottom - 1, spans)


def _draw_bidding(canvas: Canvas, scene: OneontaScene, box: Rect) -> None:
    step = scene.question.topic if scene.question else None
    inside = box.inset((box.width - 31) // 2, (box.height - 6) // 2)
    if not isinstance(step, BidStep) or step is BidStep.KIND:
        canvas.centered(box, box.y, " Bidding ", WHITE)
        if scene.beat is not Beat.DEAL:
            _draw_kinds(canvas, inside, scene.view.rules.null_cap)
        return
    bid = _selected_bid(scene)
    canvas.centered(box, box.y, " The stakes ", WHITE)
    canvas.text(inside.x, inside.y, f"Bid {bid_text(bid)}, and take", SILVER)
    canvas.right(inside.right, inside.y, "Points", SILVER)
    for y, (text, points) in enumerate(outcomes(bid, scene.view.rules.cards), inside.y + 2):
        canvas.text(inside.x, y, text, WHITE)
        canvas.right(inside.right, y, signed(points), YELLOW if points > 0 else PINK)


def _draw_kinds(canvas: Canvas, inside: Rect, null_cap: int) -> None:
    lines: list[list[Span]] = [
        [("Take tricks", YELLOW), (": say how many, and", WHITE)],
        [("try to win exactly that many.", WHITE)],
        [],
        [("Take none", YELLOW), (": a null. Stake points", WHITE)],
        [("that you will lose every trick.", WHITE)],
        [(f"The stake is capped at {null_cap}.", SILVER)] if null_cap else [],
    ]
    for y, spans in enumerate(lines, inside.y):
        canvas.spans(inside.x, y, spans)


def _selected_bid(scene: OneontaScene) -> Bid:
    assert scene.question
    answer = (scene.choice or scene.question.choices[0]).answer
    while isinstance(answer, Question):  # To the bid that the key stands for, undoubled.
        answer = answer.choices[-1 if answer.topic is BidStep.DOUBLE else 0].answer
    return scene.view.rules.bids[str(answer)]
