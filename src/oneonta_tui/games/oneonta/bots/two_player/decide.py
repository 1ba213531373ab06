"""Valuing each move in every hand that the other player may hold, with best play after it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.oneonta.bots.aims import contract
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.strength import TRICK, Strength
from oneonta_tui.games.oneonta.bots.tally import MoveTally
from oneonta_tui.games.oneonta.bots.two_player.patterns import flipped
from oneonta_tui.games.oneonta.bots.two_player.solutions import Solutions, load
from oneonta_tui.games.oneonta.bots.two_player.stakes import Stakes
from oneonta_tui.games.oneonta.bots.two_player.worlds import CERTAIN, Spread, suit_order, worlds
from oneonta_tui.games.oneonta.rules.bids import Bid, contracts
from oneonta_tui.games.oneonta.rules.state import first_leader
from oneonta_tui.games.oneonta.rules.view import OneontaView

SLIP = 0.4  # The odds of a hand in which a card that the rival played was a mistake.
# The odds of an answering bid, by the points that it gives away. The last holds from there on.
ANSWER_ODDS = (1.0, 0.7, 0.45, 0.28, 0.16, 0.09, 0.05, 0.03, 0.01)
LIKELY_ANSWER = 0.2  # Bids that suit the rival's hand less than this are not expected.


def weigh_two_player(count: Count, tally: MoveTally) -> Thinking[bool]:
    """Fills in the tally, and says whether it is exact."""
    table = yield from load()
    weigh = _weigh_bids if count.view.bidding else _weigh_cards
    return (yield from weigh(count, table, tally))


def _weigh_cards(count: Count, table: Solutions, tally: MoveTally) -> Thinking[bool]:
    view = count.view
    me, left = view.seat, len(view.hand)
    stakes = Stakes(table, [contract(view, seat) for seat in (0, 1)], me, view.rules.cards)
    order, mine = suit_order(count), frozenset((*view.hand, *view.played_by(me)))
    won = view.won[me]
    weights: Counter[tuple[int, ...]] = Counter()
    positions = set()
    for world in worlds(count, mine, Strength(view)):
        yield
        spread = Spread(order, mine, world.theirs)
        slips = sum(_slips(view, spread, stakes))
        suits = spread.patterns(from_my_side=not view.trick)
        spots = [spread.spot(card) for card in view.legal]
        if view.trick:
            lead = spread.spot(view.trick[0].card)
            grades = [stakes.after_reply(suits, lead, spot, 1 - me, won, left) for spot in spots]
        else:
            grades = [stakes.after_lead(suits, spot, me, won, left) for spot in spots]
        weight = world.weight * CERTAIN
        for _ in range(slips):
            weight = int(weight * SLIP)
        weights[tuple(grades)] += weight
        positions.add(suits)
    for graded, weight in weights.items():
        for card, grade in zip(view.legal, graded, strict=True):
            tally.add(card, weight, stakes.scores[grade], stakes.made[grade])
    # With more than a card to come, equal results in different worlds may need different play.
    return len(weights) == 1 and (len(positions) == 1 or left - bool(view.trick) <= 1)


def _slips(view: OneontaView, spread: Spread, stakes: Stakes) -> Iterator[bool]:
    """Plays the finished tricks off the spread. Was each card of the rival's a mistake there?"""
    me, won, left = view.seat, 0, view.rules.cards

    def is_slip(plays: tuple[Play, ...]) -> bool:
        leader = plays[0].seat
        suits = spread.patterns(from_my_side=leader == me)
        lead = spread.spot(plays[0].card)
        if leader == me:
            made = stakes.after_reply(suits, lead, spread.spot(plays[1].card), me, won, left)
            best = stakes.after_lead(suits, lead, me, won, left)
        else:
            made = stakes.after_lead(suits, lead, leader, won, left)
            best = stakes.before_lead(suits, leader, won, left)
        return bool(stakes.margins[made] > stakes.margins[best])

    for trick in view.tricks:
        yield is_slip(trick.plays)
        for play in trick.plays:
            spread.remove(play.card)
        won, left = won + (trick.winner == me), left - 1
    if view.trick:
        yield is_slip(view.trick)


def _weigh_bids(count: Count, table: Solutions, tally: MoveTally) -> Thinking[bool]:
    view = count.view
    me, cards, heard = view.seat, view.rules.cards, view.bids[1 - view.seat]
    bids = list(view.rules.bids.values())
    order, mine, strength = suit_order(count), frozenset(view.hand), Strength(view)

    # For bidding, a world is its power with each seat on lead, and what the rival thinks of it.
    weights: Counter[tuple[int, int, int]] = Counter()
    for world in worlds(count, mine, strength):
        yield
        suits = Spread(order, mine, world.theirs).patterns(from_my_side=me == 0)
        halves = 0 if heard else round(world.strength * 2 / TRICK)
        weights[table.number(suits), table.number(flipped(suits)), halves] += world.weight

    @cache
    def answers(halves: int) -> list[tuple[Bid, float]]:
        if heard:
            return [(heard, 1.0)]
        odds = [(bid, strength.odds(bid, halves * TRICK / 2)) for bid in bids]
        best = max(each for _, each in odds)
        return [(bid, each) for bid, each in odds if each >= LIKELY_ANSWER * best]

    for bid in bids:
        plays: dict[Bid, tuple[Stakes, int]] = {}
        ends: Counter[tuple[Bid, int]] = Counter()
        for (*powers, halves), weight in weights.items():
            yield
            results = []
            for answer, odds in answers(halves):
                if answer not in plays:
                    both = (answer, bid) if me else (bid, answer)
                    leader = first_leader(both, view.points, view.dealer)
                    plays[answer] = Stakes(table, contracts(both), me, cards), leader
                stakes, leader = plays[answer]
                grade = stakes.grade(powers[leader], leader, 0, cards)
                results.append((stakes.margins[grade], answer, grade, odds))
            least = min(result[0] for result in results)
            shares = [
                int(CERTAIN * odds * ANSWER_ODDS[min(margin - least, len(ANSWER_ODDS) - 1)])
                for margin, _, _, odds in results
            ]
            whole = sum(shares)
            for (_, answer, grade, _), share in zip(results, shares, strict=True):
                ends[answer, grade] += weight * share // whole
        for (answer, grade), weight in ends.items():
            stakes = plays[answer][0]
            tally.add(bid.move, weight, stakes.scores[grade], stakes.made[grade])
    return heard is not None and view.hands[1 - me] is not None
