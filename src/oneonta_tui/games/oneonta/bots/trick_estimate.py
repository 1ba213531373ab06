"""How many tricks a hand is worth, counted suit by suit."""

from functools import lru_cache
from itertools import combinations
from math import comb, fsum, prod
from operator import gt

from msgspec import Struct

from oneonta_tui.cards.deck import Card, Hand
from oneonta_tui.cards.tricks import Ranking
from oneonta_tui.games.oneonta.bots.counting import Count, Rival

Heights = tuple[int, ...]  # One suit of a hand, lowest first.

# At a full table: the share of its chance that a card keeps for each higher card still out.
TRUMP_SURVIVAL = 0.62
PLAIN_SURVIVAL = 0.4
RUFFING = 0.7  # How often a player who could trump a plain suit does.


class Outlook(Struct, frozen=True):
    least: float  # Tricks to expect when ducking all that can be ducked.
    most: float  # And when taking all that can be taken.
    forced: float  # And when ducking against a rival who leads each suit from the bottom.


def outlook(count: Count, hand: Hand) -> Outlook:
    """For some of the seat's cards, lowest first."""
    if len(count.rivals) == 1:
        return against_one(count.ranking, hand, count.rivals[0])
    chances = [chance_in_a_crowd(count, hand, card) for card in hand]
    # A likely winner is hard to lose on purpose, and a long shot is easy.
    least = fsum(chance * chance for chance in chances)
    return Outlook(least, fsum(chances), least)


def against_one(ranking: Ranking, hand: Hand, rival: Rival) -> Outlook:
    """Pair the cards of each suit with the rival's. Trumps left over win whatever happens."""
    suits = []
    for suit, is_trump in {ranking.suit(card): ranking.is_trump(card) for card in hand}.items():
        mine, theirs = (
            tuple(ranking.height(card) for card in cards if ranking.suit(card) == suit)
            for cards in (hand, rival.possible)
        )
        suits.append(_suit_outlook(mine, theirs, is_trump, len(rival.possible), rival.size))
    return Outlook(
        fsum(suit.least for suit in suits),
        fsum(suit.most for suit in suits),
        fsum(suit.forced for suit in suits),
    )


def sure_tricks(count: Count, hand: Hand) -> int:
    """The trumps that win even if every trump still out is played to stop one."""
    mine, theirs = (
        tuple(count.ranking.height(card) for card in cards if count.ranking.is_trump(card))
        for cards in (hand, count.outstanding)
    )
    return len(mine) - _most_wins(theirs, mine)


def _most_wins(mine: Heights, theirs: Heights) -> int:
    wins = 0
    for height in mine:
        if wins < len(theirs) and height > theirs[wins]:
            wins += 1
    return wins


@lru_cache(maxsize=4096)
def _suit_outlook(
    mine: Heights, theirs: Heights, is_trump: bool, possible: int, size: int
) -> Outlook:
    """The mean over all that the rival may hold in the suit, with `size` of `possible` cards."""
    least = most = forced = 0
    for length in range(min(len(theirs), size) + 1):
        ways = comb(possible - len(theirs), size - length)
        rounds = min(len(mine), length)
        spare = len(mine) - rounds if is_trump else 0
        for held in combinations(theirs, length) if ways else ():
            least += ways * (spare + rounds - _most_wins(held, mine))
            most += ways * (spare + _most_wins(mine, held))
            forced += ways * (spare + sum(map(gt, mine, held)))
    hands = comb(possible, size)
    return Outlook(least / hands, most / hands, forced / hands)


def chance_in_a_crowd(count: Count, hand: Hand, card: Card) -> float:
    suit = count.in_suit(hand, card)
    own_higher = len(suit) - 1 - suit.index(card)
    if count.ranking.is_trump(card):
        # The hand's higher trumps draw some of the threats first, but seldom the last.
        threats = count.above(card)
        return prod([TRUMP_SURVIVAL] * max(threats - own_higher, min(threats, 1)), start=1.0)
    chance = prod([PLAIN_SURVIVAL] * count.above(card), start=1.0)
    for rival in count.rivals:
        length = len(count.in_suit(rival.possible, card))
        runs_out = fsum(rival.holds(held, length) for held in range(own_higher + 1))
        has_trump = 1 - rival.lacks(sum(map(count.ranking.is_trump, rival.possible)))
        chance *= 1 - runs_out * has_trump * RUFFING
    return chance
