"""What the table says about a game of Oneonta."""

from collections.abc import Sequence
from typing import TypeAlias

from oneonta_tui.play.seat import Moved
from oneonta_tui.rules.cards import SUIT_NAMES
from oneonta_tui.rules.oneonta.bids import Bid
from oneonta_tui.rules.oneonta.options import OneontaRules
from oneonta_tui.rules.oneonta.view import OneontaView
from oneonta_tui.rules.tricks import clockwise
from oneonta_tui.text import counted, signed
from oneonta_tui.ui.canvas import Span
from oneonta_tui.ui.colors import AQUA, LIME, PINK, SILVER, WHITE, YELLOW
from oneonta_tui.ui.table.narration import play_status
from oneonta_tui.ui.table.scene import Scene

OneontaScene: TypeAlias = Scene[OneontaView]


def is_crowded(scene: OneontaScene) -> bool:
    return scene.view.rules.players > 2


def seat_ink(scene: OneontaScene, seat: int) -> int:
    return YELLOW if seat == scene.view.seat else AQUA


def role(rules: OneontaRules, seat: int) -> str:
    return "Opponent" if rules.players == 2 else f"Opponent {seat}"


def heading(scene: OneontaScene) -> tuple[str, str]:
    view = scene.view
    mode = "Solitaire" if view.rules.solitaire else "Against the computer"
    if sum(not player.character for player in scene.players[: view.rules.players]) > 1:
        mode = "With friends"
    if view.number > view.rules.rounds:
        return mode, f"Round {view.number}, to break the tie"
    return mode, f"Round {view.number} of {view.rules.rounds}"


def bid_text(bid: Bid) -> str:
    return bid.move if bid.amount else "0"


def bids_of(view: OneontaView, seat: int) -> str:
    bid = view.contracts[seat]
    return f"bid {bid_text(bid)}" if bid else ""


def last_bid(scene: OneontaScene) -> str:
    """The bid that was just made, if one was."""
    event, view = scene.event, scene.view
    if not isinstance(event, Moved) or view.trick or view.tricks:
        return ""
    if all(bid and bid.amount == 0 for bid in view.contracts):
        return "All nulls: each trick costs 1."
    if not (bid := view.bids[event.seat]):
        return ""
    said = f"a null of {bid.stake}" if bid.is_null else bid_text(bid)
    return f"{scene.does(event.seat, 'bid')} {said}."


def status(scene: OneontaScene) -> str:
    view = scene.view
    if scene.is_scored:
        return standing(scene)
    if told := play_status(scene):
        return told
    assert view.to_move is not None
    turn = f"{scene.does(view.to_move, 'bid' if view.bidding else 'lead')} next."
    return f"{last_bid(scene)} {turn}".strip()


def score_sum(bid: Bid, took: int) -> str:
    """How a round's points come about: `Bid 4, took 6: 4 - 2 = 2`."""
    points = bid.score(took)
    if bid.amount == 0:
        return f"Bid 0, took {took}: {signed(points)}"
    size = abs(bid.amount)
    start = f"{'Null' if bid.is_null else 'Bid'} {size}, took {took}: "
    if bid.doubled:
        return f"{start}{points // 2} x 2 = {points}"
    if not bid.is_made(took) or took == bid.target:
        return start + signed(points)
    return f"{start}{size} - {took - size} = {points}"


def _score_reason(bid: Bid, took: int) -> str:
    if bid.amount == 0:
        return "All nulls, so each trick costs 1."
    if bid.is_null:
        return "Any trick loses the stake." if took else "No tricks: the stake is won."
    if took < bid.amount:
        return "Too few tricks lose the bid."
    return "Exactly right!" if took == bid.amount else "Each extra trick costs 1."


def deal_result(scene: OneontaScene) -> Sequence[Sequence[Span]]:
    view = scene.view
    lines: list[list[Span]] = []
    for seat, bid in enumerate(view.contracts):
        assert bid
        took = view.won[seat]
        name = [] if view.rules.solitaire else [(f"{scene.names[seat]}  ", seat_ink(scene, seat))]
        points = bid.score(took)
        ink = LIME if points > 0 else PINK if points < 0 else WHITE
        lines += [[], [*name, (score_sum(bid, took), ink)], [(_score_reason(bid, took), SILVER)]]
    return lines[1::3] if is_crowded(scene) else lines[1:]


def deal_summary(view: OneontaView) -> str:
    bid = view.contracts[view.seat]
    assert bid
    trump = (
        f"{SUIT_NAMES[view.ranking.trump].title()}s were" if view.ranking.trump else "No suit was"
    )
    return f"Bid {bid_text(bid)}, took {view.won[view.seat]}. {trump} trump."


def deal_sound(view: OneontaView) -> str:
    bid = view.contracts[view.seat]
    return "bid_made" if bid and bid.is_made(view.won[view.seat]) else "bid_missed"


def standing(scene: OneontaScene) -> str:
    view = scene.view
    if view.rules.solitaire:
        return f"Total {signed(view.points[0])} after {counted(view.number, 'round')}."
    best_other = max(clockwise(view.seat, len(view.points))[1:], key=view.points.__getitem__)
    shown = (view.seat, best_other)
    totals = ", ".join(f"{scene.names[seat]} {signed(view.points[seat])}" for seat in shown)
    return f"{totals}. A tie-break is due." if view.number >= view.rules.rounds else f"{totals}."


def verdict(scene: OneontaScene) -> str:
    view = scene.view
    if view.rules.solitaire:
        return f"Final score: {signed(view.points[0])}"
    high, low = sorted(view.points, reverse=True)[:2]
    end = "!" if view.seat in view.winners else "."
    return f"{scene.does(view.winners[0], 'win')} the partie, {high} to {low}{end}"
