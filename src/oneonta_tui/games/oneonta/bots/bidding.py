"""Choosing a bid. Falling short costs far more than an overtrick, so it leans low."""

from math import floor

from msgspec import Struct

from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.null_chance import null_chance, suits_a_null
from oneonta_tui.games.oneonta.bots.trick_estimate import Outlook, outlook, sure_tricks
from oneonta_tui.games.oneonta.rules.bids import Bid


class Temper(Struct, frozen=True):
    """How boldly to bid at one kind of table. The figures come from trial games."""

    reach: float  # The bid lies this far from the hand's fewest tricks towards its most,
    margin: float  # plus this many, rounded down.
    # Against one other hand: with fewer forced tricks than this to expect it bids a null,
    null_below: float = 0.0
    all_in_below: float = 0.0  # and below this it stakes all that it may.


HIDDEN_DUMMY = Temper(0.7, 0.0, 0.85, 0.85)
EXPOSED_DUMMY = Temper(0.9, 0.1, 1.6, 1.6)
TWO_HANDED = Temper(0.4, 0.5, 0.6, 0.25)
FULL_TABLE = Temper(1.0, 0.3)

SLAM_DOUBT = 0.3  # Double a bid for every trick when no more than this is expected to get away.
PER_TRICK_HEARD = 0.2  # What each trick that a lone rival bids beyond its share takes off.
AGAINST_NULL = 0.5  # A lone rival who wants no tricks leaves this many more.


def choose_bid(count: Count) -> Bid:
    rules = count.view.rules
    temper = _temper(count)
    worth = outlook(count, count.hand)
    sure = sure_tricks(count, count.hand)
    if rules.players > 2 and suits_a_null(null_chance(count), rules):
        return rules.top_null
    # Only the exposed dummy can be made to lead in the order that suits a null.
    risk = worth.least if rules.exposed else worth.forced
    if not sure and risk < temper.null_below:
        if risk < temper.all_in_below:
            return rules.top_null
        return Bid(-1)
    tricks = worth.least + temper.reach * (worth.most - worth.least) + temper.margin
    if rules.cards - worth.most <= SLAM_DOUBT:
        return Bid(rules.cards, doubled=rules.doubling)
    return Bid(min(max(floor(tricks + _heard(count, worth)), sure, 1), rules.cards - 1))


def _temper(count: Count) -> Temper:
    rules = count.view.rules
    if rules.solitaire:
        return EXPOSED_DUMMY if rules.exposed else HIDDEN_DUMMY
    return TWO_HANDED if rules.players == 2 else FULL_TABLE


def _heard(count: Count, worth: Outlook) -> float:
    """Tricks to add for what the only other player has bid."""
    view = count.view
    bid = view.bids[count.rivals[0].seat] if view.rules.players == 2 else None
    if bid is None:
        return 0.0
    if bid.is_null:
        return AGAINST_NULL
    # Its bid is believed only a little: it may be wild, and the cards are mostly known.
    surprise = view.rules.cards - (worth.least + worth.most) / 2 - bid.amount
    return PER_TRICK_HEARD * max(min(surprise, 2), -2)
