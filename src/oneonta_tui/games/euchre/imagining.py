"""Likely deals of Euchre that fit a view."""

from collections.abc import Iterator
from itertools import count, islice

from msgspec.structs import replace

from oneonta_tui.bots.bot import finish
from oneonta_tui.bots.imagined import Imagined, cards_played, replayed
from oneonta_tui.cards.chance import draw, shuffled
from oneonta_tui.cards.deck import Card, Hand
from oneonta_tui.cards.game import Deal
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.games.euchre.bots.bits import CARD, bits_of
from oneonta_tui.games.euchre.bots.expert.sampling import Sampler, share_out
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.state import start
from oneonta_tui.games.euchre.rules.view import EuchreView

_DRAWS, _KEPT = 96, 12  # In one batch of the expert's sampler.
_TRIES = 12  # For a deal on which club players would have bid as these did.


def imagine(view: EuchreView, seed: int) -> Iterator[Imagined | None]:
    in_play = view.phase in (Phase.PLAY, Phase.DISCARD)
    return (_fitting_the_play if in_play else _fitting_the_bids)(view, seed)


def _fitting_the_play(view: EuchreView, seed: int) -> Iterator[Imagined | None]:
    sampler, card = Sampler(view, state_of(view), seed), CARD[trump_of(view)]
    for batch in count():
        layouts = [layout for layout, _ in share_out(finish(sampler.draw(_DRAWS)), _KEPT)]
        for *masks, discard in shuffled(layouts, "layouts", seed, batch):
            held = [tuple(card[bit] for bit in bits_of(mask)) for mask in masks]
            yield _line(view, held, card.get(discard))


def _fitting_the_bids(view: EuchreView, seed: int) -> Iterator[Imagined | None]:
    for drawn in count():
        tried: list[tuple[int, Imagined]] = []
        while len(tried) < _TRIES and all(surprises for surprises, _ in tried):
            yield None
            seed = draw("bids", seed, drawn)
            stock = iter(shuffled(unseen(view), seed))
            held = [hand or tuple(islice(stock, view.rules.cards)) for hand in view.hands]
            if _could_have_bid(view, held):
                line = _line(view, held, None)
                tried.append((_surprises(view, line), line))
        yield min(tried, key=lambda each: each[0])[1]


def _could_have_bid(view: EuchreView, held: list[Hand]) -> bool:
    if view.maker is None or not view.rules.need_suit or view.maker == view.seat:
        return True
    return any(card[1] == view.ranking.trump for card in held[view.maker])


def _surprises(view: EuchreView, line: Imagined) -> int:
    state, surprises = line.opening, 0
    for move in line.moves:
        if state.to_move not in (None, view.seat):
            theirs = state.view(state.to_move or 0)
            assert isinstance(theirs, EuchreView)
            surprises += club_move(theirs) != move
        state = state.after(move)
    return surprises


def _line(view: EuchreView, held: list[Hand], discard: Card | None) -> Imagined:
    held[view.seat] = view.hand
    hands = [(*view.played_by(seat), *hand) for seat, hand in enumerate(held)]
    if view.picked_up:
        six = (*hands[view.dealer], *filter(None, [discard]))
        hands[view.dealer] = tuple(card for card in six if card != view.turned)
    deal = Deal(tuple(hands), view.turned)
    opening = replace(start(view.rules, view.dealer, deal), number=view.number, points=view.points)
    made = [*(said.move for said in view.bids), *([moves.discard(discard)] if discard else [])]
    return replayed(view, deal, opening, [*made, *cards_played(view)])
