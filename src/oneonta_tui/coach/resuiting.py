"""The same position in other suits, so that the idea is remembered and not the card."""

from collections.abc import Mapping
from itertools import permutations, zip_longest
from typing import TypeAlias

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import JOKERS, RANKS, SUITS, Suit, card_in
from oneonta_tui.cards.game import Deal, Move, Rules
from oneonta_tui.play.log import Log

Swap: TypeAlias = Mapping[Suit, Suit]

_COLOURS = ({"S", "C"}, {"H", "D"})


def swaps_for(rules: Rules) -> list[Swap]:
    """Each changes every suit and keeps the pack. Suits of a colour stay paired, for bowers."""
    every: list[Swap] = [dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS)]
    return [
        swap
        for swap in every
        if all(old != new for old, new in swap.items())
        and {swap[suit] for suit in _COLOURS[0]} in _COLOURS
        and {swapped(card, swap) for card in rules.pack} == {*rules.pack}
    ] or every[:1]


def swapped(move: Move, swap: Swap) -> Move:
    """A card, or a move with cards or a suit among its words."""
    words = [
        word[0] + swap[word[1]] if card_in(word) and word not in JOKERS else swap.get(word, word)
        for word in move.split()
    ]
    if len(words) > 2 and all(map(card_in, words[1:])):
        # Several cards are written in one order: by rank, and then by suit.
        words[1:] = sorted(words[1:], key=lambda c: (RANKS.index(c[0]), SUITS.index(c[1])))
    return " ".join(words)


def swapped_log(log: Log, swap: Swap) -> Log:
    first, *later = [_swapped_deal(each.deal, swap) for each in log.deals]
    changed = Log(log.game, log.rules, log.first_dealer, first)
    for logged, following in zip_longest(log.deals, later):
        for move in logged.moves:
            changed.add_move(swapped(move, swap))
        if following:
            changed.add_deal(following)
    return changed


def _swapped_deal(deal: Deal, swap: Swap) -> Deal:
    *hands, kitty = (tuple(swapped(c, swap) for c in held) for held in (*deal.hands, deal.kitty))
    turned = deal.turned and swapped(deal.turned, swap)
    return replace(deal, hands=tuple(hands), turned=turned, kitty=kitty)


def swapped_advice(advice: Decision, swap: Swap) -> Decision:
    by_move = {
        name: {swapped(move, swap): value for move, value in table.items()}
        for name in advice.__struct_fields__
        if isinstance(table := getattr(advice, name), Mapping)
    }
    return replace(advice, move=swapped(advice.move, swap), **by_move)
