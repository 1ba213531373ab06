"""Cards as the page draws them."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.cards import deck
from oneonta_tui.cards.game import View
from oneonta_tui.cards.tricks import Play
from oneonta_tui.frontends.plain.speech import card_words
from oneonta_tui.frontends.web.art import court_url
from oneonta_tui.frontends.web.screen import Card, Cards


def drawn(view: View, card: deck.Card, **more: Any) -> Card:
    if card in deck.JOKERS:
        rank, suit, ink = view.card_label(card), "★", card
    else:
        rank, suit, ink = deck.rank_label(card), deck.SUIT_SYMBOLS[card[1]], card[1]
    is_trump = view.is_trump_settled and view.ranking.is_trump(card)
    name = card_words(card, view.rules.pack)
    return Card(rank, suit, ink, name, court_url(card), is_trump=is_trump, **more)


def whole_trick(view: View, plays: Sequence[Play], names: Sequence[str], label: str) -> Cards:
    best = view.ranking.winning(plays)
    cards = [drawn(view, p.card, caption=names[p.seat], is_marked=p == best) for p in plays]
    return Cards(label, cards)
