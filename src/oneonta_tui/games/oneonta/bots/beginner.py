"""A learner: it looks at its own cards and the trick on the table, and remembers nothing."""

from collections.abc import Iterable

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.chance import shuffled
from oneonta_tui.cards.deck import JOKERS, SUITS, Card
from oneonta_tui.cards.tricks import OWN_SUIT
from oneonta_tui.games.oneonta.bots.aims import short_by
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.view import OneontaView

TIMID_NULL = -2


def beginner(view: OneontaView, seed: int) -> Thinking[Decision]:
    yield
    return Decision(_bid(view).move if view.bidding else _card(view, seed))


def _bid(view: OneontaView) -> Bid:
    """A trick for each ace and joker. Small trumps and the other bids go unnoticed."""
    winners = sum(card in JOKERS or card[0] == "A" for card in view.hand)
    return Bid(winners or max(TIMID_NULL, view.rules.top_null.amount))


def _card(view: OneontaView, seed: int) -> Card:
    """Grab tricks with the biggest card, and only then think about losing the rest."""
    cards = _lowest_first(view, view.legal, seed)
    is_hungry = short_by(view, view.seat) > 0
    if view.to_move != view.seat:  # The exposed dummy's lead.
        return cards[0] if is_hungry else cards[-1]
    if not view.trick:
        return cards[-1] if is_hungry else cards[0]
    best = view.ranking.winning(view.trick).card
    # Ducking with the lowest card leaves the high ones to win tricks that nobody wants.
    return cards[-1] if is_hungry and view.ranking.beats(cards[-1], best) else cards[0]


def _lowest_first(view: OneontaView, cards: Iterable[Card], seed: int) -> list[Card]:
    ranking = view.ranking
    suits = shuffled(SUITS + OWN_SUIT, "suits", seed)
    return sorted(
        cards,
        key=lambda card: (
            ranking.is_trump(card),
            ranking.height(card),
            suits.index(ranking.suit(card)),
        ),
    )
