"""Euchre's fourth trick by brute force: one deal at a time, from the rules and none of the bots."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, count
from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.scoring import hand_points
from oneonta_tui.games.euchre.rules.state import start
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.play.dealing import deal

Hands: TypeAlias = dict[int, tuple[Card, ...]]


def endings(seed: int) -> Iterator[EuchreView]:
    """Choices at the fourth trick, under mixed rules and scores, after some odd bids and cards."""
    luck = Random(seed)
    for number in count(1):
        rules = EuchreRules(
            teams=luck.random() < 0.7,
            deck=luck.choice((24, 28, 32)),
            need_suit=luck.random() < 0.5,
            alone_needs=luck.choice((3, 5)),
            all_pass=luck.choice(("stick", "next_dealer")),
        )
        state = start(rules, number % SEATS, deal(seed, number, rules, number % SEATS))
        totals = [luck.randrange(rules.target) for _ in range(SEATS)]
        state = replace(state, points=tuple(totals[rules.side(seat)] for seat in range(SEATS)))
        while state.to_move is not None:
            view = state.view(state.to_move)
            if view.phase is Phase.PLAY and len(view.hand) == len(view.legal) == 2:
                yield view
            state = state.after(luck.choice(view.legal) if luck.random() < 0.2 else club_move(view))


def legal_deals(view: EuchreView) -> Iterator[Hands]:
    tricks = [*(trick.plays for trick in view.tricks), view.trick]
    seen = {*view.hand, view.discard, *(play.card for plays in tricks for play in plays)}
    unseen = [c for c in view.rules.pack if c not in seen and (view.picked_up or c != view.turned)]
    suit = view.ranking.suit
    voids = {
        (p.seat, suit(t[0].card)) for t in tricks for p in t if suit(p.card) != suit(t[0].card)
    }

    def dealing(hands: Hands, seats: list[int], stock: list[Card]) -> Iterator[Hands]:
        if not seats:
            if _could_have_called(view, hands, stock):
                yield hands
            return
        seat, *later = seats
        allowed = [card for card in stock if (seat, suit(card)) not in voids]
        allowed = [card for card in allowed if card != view.turned or seat == view.dealer]
        for held in combinations(allowed, view.hand_sizes[seat]):
            yield from dealing({**hands, seat: held}, later, [c for c in stock if c not in held])

    others = [seat for seat in range(SEATS) if seat not in (view.seat, *view.seats_out)]
    return dealing({view.seat: view.hand}, others, unseen)


def _could_have_called(view: EuchreView, hands: Hands, buried: list[Card]) -> bool:
    is_stuck = view.rules.all_pass == "stick" and len(view.bids) == 2 * SEATS
    if not view.rules.need_suit or is_stuck or view.maker in (None, view.seat):
        return True
    assert view.maker is not None
    dealt = [*hands[view.maker], *view.played_by(view.maker)]
    if view.maker == view.dealer and view.picked_up and view.turned not in buried:
        dealt += buried  # Any one of them may be its discard.
    return any(card[1] == view.ranking.trump and card != view.turned for card in dealt)


def wins(view: EuchreView, deals: list[Hands]) -> Counter[Card]:
    """For each card, the deals on which it scores better than the other with all cards face up."""
    assert view.maker is not None
    maker, ranking = view.maker, view.ranking
    makers = {seat for seat in range(SEATS) if view.rules.side(seat) == view.rules.side(maker)}
    points = [hand_points(view.rules, maker, view.alone, tricks)[maker] for tricks in range(6)]

    def after(hands: Hands, trick: tuple[Play, ...], seat: int, card: Card, made: int) -> int:
        hands = {**hands, seat: tuple(other for other in hands[seat] if other != card)}
        trick = (*trick, Play(seat, card))
        seat = next(at % SEATS for at in count(seat + 1) if at % SEATS in hands)
        if len(trick) == len(hands):
            seat, trick = ranking.winning(trick).seat, ()
            made += seat in makers
        if not hands[seat]:
            return points[made]
        led = ranking.suit(trick[0].card) if trick else None
        legal = [other for other in hands[seat] if ranking.suit(other) == led] or hands[seat]
        return (max if seat in makers else min)(after(hands, trick, seat, c, made) for c in legal)

    made = sum(trick.winner in makers for trick in view.tricks)
    better: Counter[Card] = Counter()
    for hands in deals:
        scores = {card: after(hands, view.trick, view.seat, card, made) for card in view.legal}
        if len(set(scores.values())) > 1:
            better[(max if view.seat in makers else min)(scores, key=scores.__getitem__)] += 1
    return better
