"""Likely deals of Euchre that fit a view."""

from collections.abc import Iterator

from msgspec.structs import replace

from oneonta_tui.bots.dealing_unseen import resumed
from oneonta_tui.bots.imagined import Imagined, cards_played, replayed
from oneonta_tui.cards.deck import LARGE_JOKER
from oneonta_tui.cards.game import Deal, Move
from oneonta_tui.games.euchre.bots.expert.hidden_cards import Dealer, Hidden
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.state import start
from oneonta_tui.games.euchre.rules.view import EuchreView


def imagine(view: EuchreView, seed: int) -> Iterator[Imagined | None]:
    return (_line(view, hidden) if hidden else None for hidden in Dealer(view, seed).deals())


def _line(view: EuchreView, hidden: Hidden) -> Imagined:
    hands = hidden.bid_with[:]
    if view.went_under is not None:
        kept = (card for card in hands[view.went_under] if card not in hidden.kitty)
        hands[view.went_under] = (*kept, *hidden.put_under)
    deal = Deal(tuple(hands), view.turned, hidden.kitty)
    opening = resumed(start(view.rules, view.dealer, deal), view)
    opening = replace(opening, hands_played=view.hands_played)
    return replayed(view, deal, opening, [*_talk(view, hidden), *cards_played(view)])


def _talk(view: EuchreView, hidden: Hidden) -> list[Move]:
    """The moves before the first lead."""
    talk = [said.move for said in view.bids]
    if view.went_under is not None:
        talk.insert(
            (view.went_under - view.dealer - 1) % len(view.hands), moves.under(hidden.put_under)
        )
    if view.turned == LARGE_JOKER and view.ranking.trump:
        talk.insert(0, moves.name(view.ranking.trump))
    exchanges = (
        (moves.discard, hidden.discard),
        (moves.give, hidden.gift),
        (moves.discard, hidden.gift_discard),
    )
    talk += [move(card) for move, card in exchanges if card]
    return talk + [said.move for said in view.defences]
