"""Cards as the page draws them."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.cards import deck
from oneonta_tui.cards.game import View
from oneonta_tui.cards.tricks import Play
from oneonta_tui.frontends.plain.speech import card_words
from oneonta_tui.frontends.web.art import court_url
from oneonta_tui.frontends.web.screen import Card, CardRow


def drawn(view: View, card: deck.Card, **more: Any) -> Card:
    is_trump = view.is_trump_settled and view.ranking.is_trump(card)
    return _card(card, view.rules.pack, is_trump=is_trump, **more)


def fan() -> CardRow:
    """For the top of a first screen."""
    cards = [_card(card, deck.JOKERS) for card in ("AS", "KH", "QC", "JD", deck.LARGE_JOKER)]
    return CardRow("", cards, is_fan=True)


def _card(card: deck.Card, pack: deck.Hand, **more: Any) -> Card:
    if card in deck.JOKERS:
        rank, suit, ink = deck.card_label(card, pack), "", card
    else:
        rank, suit, ink = deck.rank_label(card), deck.SUIT_SYMBOLS[card[1]], card[1]
    return Card(rank, suit, ink, card_words(card, pack), court_url(card), **more)


def whole_trick(view: View, plays: Sequence[Play], names: Sequence[str], label: str) -> CardRow:
    best = view.ranking.winning(plays)
    cards = [drawn(view, p.card, caption=names[p.seat], is_marked=p == best) for p in plays]
    return CardRow(label, cards)
