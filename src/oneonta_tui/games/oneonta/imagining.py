"""Likely deals of Oneonta that fit a view, and who plays them out."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.bots.imagined import Imagined, cards_played, replayed
from oneonta_tui.cards.chance import shuffled
from oneonta_tui.cards.deck import Hand
from oneonta_tui.cards.game import Deal
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.expert import expert
from oneonta_tui.games.oneonta.bots.intermediate import intermediate
from oneonta_tui.games.oneonta.bots.multiplayer.bits import Bits
from oneonta_tui.games.oneonta.bots.multiplayer.sampling import Sampler
from oneonta_tui.games.oneonta.bots.strength import Strength
from oneonta_tui.games.oneonta.rules.state import start
from oneonta_tui.games.oneonta.rules.view import DUMMY, OneontaView


def imagine(view: OneontaView, seed: int) -> Iterator[Imagined | None]:
    order = clockwise(view.first_bidder, view.rules.players)
    bids = [bid.move for seat in order if (bid := view.bids[seat])]
    for held in (_with_dummy if view.is_solitaire else _with_rivals)(view, seed):
        hands = tuple((*view.played_by(seat), *hand) for seat, hand in enumerate(held))
        deal = Deal(hands, view.turned)
        opening = replace(
            start(view.rules, view.dealer, deal),
            number=view.number,
            points=view.points,
            first_bidder=view.first_bidder,
            to_move=view.first_bidder,
        )
        yield replayed(view, deal, opening, [*bids, *cards_played(view)])


def play_on(view: OneontaView, seed: int) -> Thinking[Decision]:
    """The expert, wherever it is quick enough to play many deals."""
    return (expert if view.rules.players <= 2 else intermediate)(view, seed)


def _with_dummy(view: OneontaView, seed: int) -> Iterator[list[Hand]]:
    for drawn in count():
        stock = shuffled(unseen(view), "dummy", seed, drawn)
        yield [view.hand, view.hands[DUMMY] or tuple(stock[: view.hand_sizes[DUMMY]])]


def _with_rivals(view: OneontaView, seed: int) -> Iterator[list[Hand]]:
    counted = Count(view, seed)
    bits = Bits(counted)
    for masks, _ in Sampler(counted, bits, Strength(view), seed).deals():
        yield [
            shown or tuple(card for card in bits.cards if bits.of[card] & mask)
            for shown, mask in zip(view.hands, masks, strict=True)
        ]
