"""What a hand that may be thrown in is worth if it is kept, from whole hands played out."""

from math import fsum, sqrt
from random import Random

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.euchre.bots.bits import CARD, PACK, bits_of, mask
from oneonta_tui.games.euchre.bots.expert.outcomes import Appraisal, Prospect, Stakes, mix
from oneonta_tui.games.euchre.bots.expert.sampling import (
    KINSHIP,
    Layout,
    Sampler,
    draw_cards,
    share_out,
)
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.bots.playout import play_out
from oneonta_tui.games.euchre.bots.view_to_bits import position_of, state_of, trump_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.state import EuchreState
from oneonta_tui.games.euchre.rules.view import EuchreView

_DEALS = 400


def throw_in_prospects(view: EuchreView, seed: int) -> Thinking[Appraisal]:
    stakes = Stakes(view)
    endings: list[Prospect] = []
    for layout, shares in (yield from _layouts(view, seed)):
        yield
        endings += [_ending(_state(view, layout).after(moves.KEEP), stakes)] * shares
    worth = mix([1 / _DEALS] * _DEALS, (ending.worth for ending in endings))
    strays = [ending.worth.points - worth.points for ending in endings]
    error = sqrt(fsum(stray * stray for stray in strays)) / _DEALS
    error *= 1 if view.maker is None else KINSHIP
    prospects = {
        moves.KEEP: Prospect(worth, sum(ending.chance for ending in endings) / _DEALS),
        moves.THROW_IN: Prospect(stakes.thrown_in(), 0.0, exact=True),
    }
    return Appraisal(prospects, lambda first, second: error * (first != second))


def _layouts(view: EuchreView, seed: int) -> Thinking[list[tuple[Layout, int]]]:
    """Laid out by trump, or until there is one by the turned suit."""
    if view.maker is not None:
        weights = yield from Sampler(view, state_of(view), seed).draw(2 * _DEALS)
        return list(share_out(weights, _DEALS))
    random, suit = Random(seed).random, view.turned[1]
    unseen = bits_of(PACK[view.rules.deck] & ~mask((*view.hand, view.turned), suit))
    layouts = []
    for _ in range(_DEALS):
        yield
        pool = unseen[:]
        hands = [draw_cards(pool, HAND_SIZE, random) for _ in range(SEATS - 1)]
        hands.insert(view.seat, mask(view.hand, suit))
        layouts.append((tuple(hands), 1))
    return layouts


def _state(view: EuchreView, layout: Layout) -> EuchreState:
    card = CARD[view.ranking.trump or view.turned[1]]
    hands = tuple(tuple(card[bit] for bit in bits_of(hand)) for hand in layout[:SEATS])
    to_come = clockwise(view.dealer + 1, SEATS)[position_of(view) :]
    claims = [seat for seat in to_come if view.rules.throw_in_claim(hands[seat])]
    return EuchreState(
        rules=view.rules,
        number=view.number,
        dealer=view.dealer,
        turned=view.turned,
        hands=hands,
        points=view.points,
        phase=Phase.THROW_IN,
        to_move=view.seat,
        to_ask=tuple(seat for seat in claims if seat not in view.seats_out),
        bids=view.bids,
        ranking=view.ranking,
        maker=view.maker,
        alone=view.alone,
    )


def _ending(state: EuchreState, stakes: Stakes) -> Prospect:
    while state.to_move is not None and state.phase is not Phase.PLAY:
        state = state.after(club_move(state.view(state.to_move)))
    if state.to_move is None:
        return Prospect(stakes.passed_out() if state.thrown_by is None else stakes.thrown_in(), 0.0)
    view = state.view(state.dealer)
    play = state_of(view)
    play.hands = [mask(hand, trump_of(view)) for hand in state.hands]
    tricks = play_out(play)
    is_made = tricks >= tricks_needed(state.rules, state.alone)
    return Prospect(stakes.played(play.maker, state.alone, tricks), float(is_made))
