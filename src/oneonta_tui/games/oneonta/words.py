"""What the table says about a game of Oneonta."""

from collections.abc import Sequence
from typing import TypeAlias

from oneonta_tui.cards.deck import SUIT_NAMES, card_name, find_card
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.play.seat import Moved
from oneonta_tui.table.words import Moment, Phrase, Tone
from oneonta_tui.text import counted, signed

OneontaMoment: TypeAlias = Moment[OneontaView]


def is_crowded(moment: OneontaMoment) -> bool:
    return moment.view.rules.players > 2


def role(rules: OneontaRules, seat: int) -> str:
    return "Opponent" if rules.players == 2 else f"Opponent {seat}"


def heading(moment: OneontaMoment) -> tuple[str, str]:
    view = moment.view
    mode = "Solitaire" if view.rules.solitaire else "Against the computer"
    if sum(not player.character for player in moment.players[: view.rules.players]) > 1:
        mode = "With friends"
    if view.number > view.rules.rounds:
        return mode, f"Round {view.number}, to break the tie"
    return mode, f"Round {view.number} of {view.rules.rounds}"


def bid_text(bid: Bid) -> str:
    """The one way in which a bid is written: as it is typed, and as records spell it."""
    return bid.move if bid.amount else "0"


def outcomes(bid: Bid, cards: int) -> list[tuple[str, int]]:
    """What may be taken after this bid, and the points for it."""
    if bid.is_null:
        return [("no trick at all", bid.score(0)), ("one trick or more", bid.score(1))]
    size = bid.amount
    over = [(f"{size + 1}, which is one too many", bid.score(size + 1))] if size < cards else []
    under = f"fewer than {size}" if size > 1 else "no trick at all"
    return [(f"exactly {counted(size, 'trick')}", bid.score(size)), *over, (under, bid.score(0))]


def bids_of(view: OneontaView, seat: int) -> list[str]:
    bid = view.contracts[seat]
    return [f"bid {bid_text(bid)}"] if bid else []


def last_word(moment: OneontaMoment) -> str:
    """The bid that was just made, if one was."""
    event, view = moment.event, moment.view
    if not isinstance(event, Moved) or view.trick or view.tricks:
        return ""
    if all(bid and bid.amount == 0 for bid in view.contracts):
        return "All nulls: each trick costs 1."
    if not (bid := view.bids[event.seat]):
        return ""
    return f"{moment.does(event.seat, 'bid')} {bid_text(bid)}{', a null' if bid.is_null else ''}."


def next_turn(moment: OneontaMoment) -> str:
    view = moment.view
    assert view.to_move is not None
    return f"{moment.does(view.to_move, 'bid' if view.bidding else 'lead')} next."


def score_sum(bid: Bid, took: int) -> str:
    """How a round's points come about: `Bid +4, took 6: 4 - 2 = 2`."""
    points = bid.score(took)
    size = abs(bid.amount)
    start = f"Bid {bid_text(bid)}, took {took}: "
    if bid.doubled:
        return f"{start}{points // 2} x 2 = {points}"
    if not bid.is_made(took) or took == bid.target:
        return start + signed(points)
    return f"{start}{size} - {took - size} = {points}"


def _score_reason(bid: Bid, took: int) -> str:
    if bid.amount == 0:
        return "All nulls, so each trick costs 1."
    if bid.is_null:
        return "Any trick loses a null." if took else "No tricks: the null is won."
    if took < bid.amount:
        return "Too few tricks lose the bid."
    return "Exactly right!" if took == bid.amount else "Each extra trick costs 1."


def deal_result(moment: OneontaMoment) -> Sequence[Sequence[Phrase]]:
    view = moment.view
    lines: list[list[Phrase]] = []
    for seat, bid in enumerate(view.contracts):
        assert bid
        took = view.won[seat]
        whose = Tone.OWN if seat == view.seat else Tone.OTHER
        name = [] if view.rules.solitaire else [(f"{moment.names[seat]}  ", whose)]
        points = bid.score(took)
        tone = Tone.GOOD if points > 0 else Tone.BAD if points < 0 else Tone.PLAIN
        lines += [
            [],
            [*name, (score_sum(bid, took), tone)],
            [(_score_reason(bid, took), Tone.QUIET)],
        ]
    return lines[1::3] if is_crowded(moment) else lines[1:]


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


def standing(moment: OneontaMoment) -> str:
    view = moment.view
    if view.rules.solitaire:
        return f"Total {signed(view.points[0])} after {counted(view.number, 'round')}."
    best_other = max(clockwise(view.seat, len(view.points))[1:], key=view.points.__getitem__)
    shown = (view.seat, best_other)
    totals = ", ".join(f"{moment.names[seat]} {signed(view.points[seat])}" for seat in shown)
    return f"{totals}. A tie-break is due." if view.number >= view.rules.rounds else f"{totals}."


def verdict(moment: OneontaMoment) -> str:
    view = moment.view
    if view.rules.solitaire:
        return f"Final score: {signed(view.points[0])}"
    high, low = sorted(view.points, reverse=True)[:2]
    end = "!" if view.seat in view.winners else "."
    return f"{moment.does(view.winners[0], 'win')} the partie, {high} to {low}{end}"


def move_words(view: OneontaView, move: Move) -> str:
    return f"play the {card_name(move)}" if find_card(move) else f"bid {move}"
