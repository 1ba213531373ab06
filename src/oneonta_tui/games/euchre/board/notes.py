"""What is written around the hand: a hint, the unseen cards, or which cards win."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import SUIT_NAMES, card_label
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.board import places
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import move_label
from oneonta_tui.text import decimal
from oneonta_tui.ui.canvas import Canvas, Rect, wrapped
from oneonta_tui.ui.colors import AQUA, BLACK, FELT, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene
from oneonta_tui.ui.table_screen.unseen_panel import draw_unseen

_VALUES_KEY = ("Cards show the", "points expected.", "~ means about.")
_VALUES_WIDTH, _UNSEEN_WIDTH = 23, 21


def draw_notes(canvas: Canvas, scene: Scene[EuchreView], with_unseen: bool) -> None:
    view, at = scene.view, places.of(scene)
    slots = places.hand_slots(at, view.hand_sizes[view.seat] + len(view.played_by(view.seat)))
    top, right, aside = slots[0][1], slots[-1][0] + at.size.card_width, at.aside
    is_free = right <= aside.x or top >= aside.bottom  # Or the card picked up lies there.
    if scene.hint or scene.hint_text:
        box = _draw_hint(canvas, scene, scene.hint, right)
        is_free = is_free and (box.bottom <= aside.y or box.y >= aside.bottom)
    if with_unseen and is_free:
        x = min(aside.x, max(right + 1, aside.right - _UNSEEN_WIDTH))
        draw_unseen(canvas, Rect(x, aside.y, aside.right - x, aside.height), view)
    elif with_unseen:  # In one line, where the last trick is told.
        canvas.fill(Rect(at.trump.x, at.trump.bottom + 2, at.trump.width), FELT)
        draw_unseen(canvas, Rect(at.table.x, at.trump.bottom + 1, at.table.width), view)
    elif is_free and scene.hint and scene.hint.values and _has_values_on_cards(scene):
        lines = _VALUES_KEY[: 2 if scene.hint.exact else 3]
        for y, line in enumerate(lines, aside.bottom - 3):
            canvas.text(aside.x, y, line, LIME)
    elif is_free and not scene.hint and view.is_trump_settled and scene.beat is not Beat.DEAL:
        _draw_ranking(canvas, view, aside)


def bid_values_area(scene: Scene[EuchreView]) -> Rect | None:
    """Where a hint lists what each bid is worth, if one does."""
    hint, at = scene.hint, places.of(scene)
    if not (hint and hint.values) or scene.view.phase in (Phase.DISCARD, Phase.GIVE, Phase.PLAY):
        return None
    (x, y), height = places.kitty(at), max(1 + len(_rows(hint)), 5)
    y += (at.size.card_height - height) // 2
    return Rect(x + at.size.card_width + 2, y, _VALUES_WIDTH, height)


def _draw_hint(
    canvas: Canvas, scene: Scene[EuchreView], hint: Decision | None, hand_end: int
) -> Rect:
    """Returns where its words are."""
    view, at = scene.view, places.of(scene)
    if hint and (area := bid_values_area(scene)):
        _draw_bid_values(canvas, view, hint, area)
    room = at.advice
    is_beside = room.bottom > at.hand[1]
    x = max(room.x, hand_end) if is_beside else room.x
    width = room.right - x
    lines = [(line, YELLOW) for line in wrapped(scene.hint_text, width - 2)]
    height = max(len(lines), room.height * is_beside)
    if hint and hint.values and _has_values_on_cards(scene):
        key = wrapped(" ".join(_VALUES_KEY[: 2 if hint.exact else 3]), width - 2)
        if (spare := height - len(lines) - len(key)) >= 0:
            lines += [(line, LIME) for line in [""] * spare + key]
    box = Rect(x, room.bottom - height, width, height)
    canvas.fill(box, BLACK)
    for y, (line, ink) in enumerate(lines, box.y + (height - len(lines)) // 2):
        canvas.text(x + 1, y, line, ink)
    return box


def _has_values_on_cards(scene: Scene[EuchreView]) -> bool:
    return scene.asked_hand is not None and scene.view.phase is not Phase.ORDER


def _draw_ranking(canvas: Canvas, view: EuchreView, area: Rect) -> None:
    ranking, has_joker = view.ranking, view.rules.joker
    if ranking.trump:
        right, left = map(card_label, ranking.promoted[-2:])
        tops = (
            f"Joker, then {right}," if has_joker else f"{right} is highest,",
            f"then {left}: it is",
        )
        lines = ["  marks a trump.", *tops, f"now a {SUIT_NAMES[ranking.trump]}."]
    else:
        lines = ["No bowers. The", f"{'lowest' if ranking.low else 'highest'} of the"]
        lines += ["suit led wins,", "or the joker."] if has_joker else ["suit led wins."]
        lines += ["Aces are worst."] * (ranking.low and not has_joker)
    for y, line in enumerate(lines, area.y + 1):
        canvas.text(area.x, y, line, LIME)
    if ranking.trump:
        canvas.text(area.x, area.y + 1, "*", BLACK, YELLOW)


def _rows(hint: Decision) -> list[Move]:
    """A lone bid shares a row with its plain one. Only the best way to go under has one."""
    values = hint.values or {}
    swaps = [move for move in values if move.startswith(moves.UNDER)]
    best = [hint.move] if hint.move in swaps else sorted(swaps, key=values.__getitem__)[-1:]
    bids = dict.fromkeys(move.removesuffix(" alone") for move in values if move not in swaps)
    return [*bids, *best]


def _draw_bid_values(canvas: Canvas, view: EuchreView, hint: Decision, area: Rect) -> None:
    values = hint.values or {}
    canvas.fill(area, BLACK)
    canvas.text(area.x + 1, area.y, "Points" if hint.exact else "Points, est.", SILVER)
    for y, move in enumerate(_rows(hint), area.y + 1):
        canvas.text(area.x + 1, y, move_label(view, move), AQUA)
        for end, each in ((area.right - 8, move), (area.right - 1, f"{move} alone")):
            if each in values:
                style = (BLACK, YELLOW) if each == hint.move else (WHITE, BLACK)
                canvas.right(end, y, decimal(values[each], 2), *style)
    if any(move.endswith("alone") for move in values):
        canvas.right(area.right - 1, area.y, "alone", SILVER)
