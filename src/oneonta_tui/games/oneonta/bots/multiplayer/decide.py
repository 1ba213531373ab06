"""Valuing each move on the same sampled deals: by playouts, and near the end by search."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.oneonta.bots.aims import contract, is_worth_a_risk
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.multiplayer.bits import Bits
from oneonta_tui.games.oneonta.bots.multiplayer.ending import Ending, Tricks
from oneonta_tui.games.oneonta.bots.multiplayer.later_bids import LaterBids
from oneonta_tui.games.oneonta.bots.multiplayer.playout import Playout
from oneonta_tui.games.oneonta.bots.multiplayer.sampling import Sampler
from oneonta_tui.games.oneonta.bots.strength import Strength
from oneonta_tui.games.oneonta.bots.tally import MoveTally, is_deciding, margin, partie_worth
from oneonta_tui.games.oneonta.rules.bids import ZERO, Bid, contracts
from oneonta_tui.games.oneonta.rules.state import first_leader

# The effort of one decision, in cards played out. Other work is counted at what it costs in those.
EFFORT = 330_000
SWAP_COST = 3  # For each unseen card, to draw a deal.
TALLY_COST = 4
PLAYOUT_COST = 12  # To start one and to score it.
NODE_COST = 6  # Enough to search twice: for points, and for the partie.
MOST_DEALS = 600
# The most cards in hand at which the rest is searched, by the number of players.
SEARCH_FROM = {3: 3, 4: 3, 5: 2, 6: 2, 7: 2}


def weigh_multiplayer(count: Count, tally: MoveTally, seed: int) -> Thinking[bool]:
    """Fills in the tally, and says whether it is exact."""
    weighing = _Weighing(count, tally, seed)
    yield
    view = count.view
    if view.bidding:
        yield from weighing.bids()
        return False
    equals = _equal_cards(count)
    cards = list(dict.fromkeys(equals.values()))
    is_ending = len(view.hand) <= SEARCH_FROM[view.rules.players]
    yield from weighing.search(cards) if is_ending else weighing.play_out(cards)
    tally.share(equals)
    return len(view.hand) == 1 and _last_trick_is_settled(count)


class _Weighing:
    def __init__(self, count: Count, tally: MoveTally, seed: int) -> None:
        view = self._view = count.view
        self._tally = tally
        self._bits = bits = Bits(count)
        self._strength = Strength(view)
        self._playout = Playout(bits, self._strength)
        self._deals = Sampler(count, bits, self._strength, seed).deals()
        gone = bits.mask(play.card for trick in view.tricks for play in trick.plays)
        self._live = bits.mask(bits.cards) ^ gone
        self._deal_cost = SWAP_COST * (self._live.bit_count() - len(view.hand))
        self._contracts = [contract(view, seat) for seat in range(view.rules.players)]
        self._leader = view.trick[0].seat if view.trick else view.seat
        self._begun = [bits.of[play.card] for play in view.trick]
        self._results: dict[Tricks, tuple[list[int], list[bool]]] = {}

    def bids(self) -> Thinking[None]:
        view, me, playout = self._view, self._view.seat, self._playout
        rules = view.rules
        # Bids for as many tricks are played alike, but a high null is attacked harder than a low.
        alike: dict[tuple[int, bool], list[Bid]] = {}
        for bid in rules.bids.values():
            is_prize = bid.is_null and is_worth_a_risk(bid, rules.players)
            alike.setdefault((bid.target, is_prize), []).append(bid)
        groups = [alike[kind] for kind in sorted(alike)]
        effort, later = 0, LaterBids(rules, self._bits, self._strength)
        for hands, dealt in islice(self._deals, MOST_DEALS):
            bids = [
                bid or later.of(hand, worth)
                for bid, hand, worth in zip(view.bids, hands, dealt, strict=True)
            ]
            strengths = playout.strengths(hands)
            is_hopeless = False
            for group in groups:
                bids[me] = group[0]
                standing = contracts(bids)
                if not is_hopeless:
                    leader = first_leader(bids, view.points, view.dealer)
                    won = playout.run(
                        hands.copy(),
                        strengths.copy(),
                        standing,
                        [0] * len(hands),
                        self._live,
                        leader,
                        (),
                    )
                    scores, made = _scores(standing, won), _made(standing, won)
                    effort += rules.cards * rules.players + 2 * PLAYOUT_COST
                    # Short although it led and tried for every trick: a higher bid does no better.
                    is_hopeless = leader == me and won[me] < group[0].target - 1
                for bid in group:
                    scored = ZERO if standing[me] == ZERO else bid
                    scores[me], made[me] = scored.score(won[me]), scored.is_made(won[me])
                    self._tally.add(bid.move, 1, scores, made)
                yield
            effort += self._deal_cost + TALLY_COST * len(view.legal)
            if effort >= EFFORT:
                return

    def play_out(self, cards: Sequence[Card]) -> Thinking[None]:
        view, playout, won = self._view, self._playout, self._view.won
        each = len(view.hand) * view.rules.players + PLAYOUT_COST
        deals = min(EFFORT // (self._deal_cost + each * len(cards)), MOST_DEALS)
        openings = [[*self._begun, self._bits.of[card]] for card in cards]
        for hands, _ in islice(self._deals, deals):
            self._take_back(hands)
            strengths = playout.strengths(hands)
            for card, begun in zip(cards, openings, strict=True):
                end = playout.run(
                    hands.copy(),
                    strengths.copy(),
                    self._contracts,
                    list(won),
                    self._live,
                    self._leader,
                    begun,
                )
                self._add(card, tuple(end), tuple(end))
            yield

    def search(self, cards: Sequence[Card]) -> Thinking[None]:
        view, won, seats = self._view, self._view.won, range(self._view.rules.players)

        @cache
        def for_points(end: Tricks) -> list[int]:
            scores = _scores(self._contracts, end)
            return [margin(scores, seat) for seat in seats]

        @cache
        def for_the_partie(end: Tricks) -> list[int]:
            scores = _scores(self._contracts, end)
            return [partie_worth(view.points, scores, seat) for seat in seats]

        points, partie = Ending(self._bits, for_points), Ending(self._bits, for_the_partie)
        for drawn, (hands, _) in enumerate(islice(self._deals, MOST_DEALS), 1):
            self._take_back(hands)
            for card in cards:
                position = hands, won, self._leader, [*self._begun, self._bits.of[card]]
                end = points.search(*position)
                partie_end = partie.search(*position) if is_deciding(view) else end
                self._add(card, end, partie_end)
                yield
            # Only the search for points counts, so that the values do not depend on the score.
            if NODE_COST * points.nodes + drawn * self._deal_cost >= EFFORT:
                return

    def _take_back(self, hands: list[int]) -> None:
        for play, card in zip(self._view.trick, self._begun, strict=True):
            hands[play.seat] |= card

    def _add(self, card: Card, end: Tricks, partie_end: Tricks) -> None:
        bids = self._contracts
        if end not in self._results:
            self._results[end] = _scores(bids, end), _made(bids, end)
        scores, made = self._results[end]
        partie_scores = scores if partie_end == end else _scores(bids, partie_end)
        self._tally.add(card, 1, scores, made, partie_scores)


def _scores(bids: Sequence[Bid], won: Sequence[int]) -> list[int]:
    return list(map(_score, bids, won))


def _made(bids: Sequence[Bid], won: Sequence[int]) -> list[bool]:
    return list(map(Bid.is_made, bids, won))


_score = cache(Bid.score)  # There are only a few hundred pairs of a bid and its tricks.


def _equal_cards(count: Count) -> dict[Card, Card]:
    """For each legal card, the first that is no different: it touches, or its suit is a twin."""
    view, ranking = count.view, count.ranking
    table = [play.card for play in view.trick]
    live = count.ordered({*view.hand, *count.outstanding, *table})

    def role(card: Card) -> tuple[int, ...]:
        if card in table:
            return (-1, table.index(card))
        return tuple(rival.seat for rival in count.rivals if card in rival.possible)

    firsts: dict[object, Card] = {}
    equals = {}
    for card in count.ordered(view.legal):
        suit = count.in_suit(live, card)
        others_below = sum(other not in view.hand for other in suit[: suit.index(card)])
        likeness = ranking.is_trump(card), tuple(map(role, suit)), others_below
        equals[card] = firsts.setdefault(likeness, card)
    return equals


def _last_trick_is_settled(count: Count) -> bool:
    """Whether no card that is still to come can take it."""
    view, ranking = count.view, count.ranking
    best = ranking.winning([*view.trick, Play(view.seat, view.hand[0])]).card
    to_come = [card for rival in count.rivals if rival.size for card in rival.possible]
    return not any(ranking.beats(card, best) for card in to_come)
