"""Euchre's fourth trick by brute force: one deal at a time, from the rules and none of the bots."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, count
from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.scoring import winners_at
from oneonta_tui.games.euchre.rules.state import start
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.play.dealing import deal

Hands: TypeAlias = dict[int, tuple[Card, ...]]


def classic_rules(luck: Random) -> EuchreRules:
    return EuchreRules(
        teams=luck.random() < 0.7,
        deck=luck.choice((24, 28, 32)),
        need_suit=luck.random() < 0.5,
        alone_needs=luck.choice((3, 5)),
        all_pass=luck.choice(("stick", "next_dealer")),
    )


def house_rules(luck: Random) -> EuchreRules:
    return EuchreRules(
        all_pass="stick",
        players=luck.choice((2, 3, 3, 4, 4)),
        joker=luck.random() < 0.3,
        no_trump=luck.choice(("off", "high_low")),
        defend_alone=luck.choice(("off", "always")),
        partners_best=luck.random() < 0.3,
        going_under=luck.random() < 0.3,
        lead=luck.choice(("dealer_left", "loner_left", "maker")),
        super_euchre=luck.random() < 0.3,
        hands=luck.choice((0, 0, 8)),
    )


def endings(
    seed: int, any_rules: Callable[[Random], EuchreRules] = classic_rules
) -> Iterator[EuchreView]:
    """Choices at the fourth trick, under mixed rules and scores, after some odd bids and cards."""
    luck = Random(seed)
    for number in count(1):
        rules = any_rules(luck)
        dealer = number % rules.seats
        totals = [luck.randrange(rules.target) for _ in range(SEATS)]
        state = replace(
            start(rules, dealer, deal(seed, number, rules, dealer)),
            points=tuple(totals[rules.side(seat)] for seat in range(rules.seats)),
            hands_played=max(rules.hands - 1, 0),
        )
        while state.to_move is not None:
            view = state.view(state.to_move)
            if view.phase is Phase.PLAY and len(view.hand) == len(view.legal) == 2:
                yield view
            state = state.after(luck.choice(view.legal) if luck.random() < 0.2 else club_move(view))


def legal_deals(view: EuchreView) -> Iterator[Hands]:
    tricks = [*(trick.plays for trick in view.tricks), view.trick]
    seen = {*view.hand, view.discard, view.gift_discard, *view.put_under}
    seen.update(play.card for plays in tricks for play in plays)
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

    others = [seat for seat in range(view.rules.seats) if seat not in (view.seat, *view.seats_out)]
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


def _result(view: EuchreView, made: int) -> tuple[int, int]:
    """For the mover: the game won, lost or going on, and then the points gained or given up."""
    assert view.maker is not None
    scored = view.points_if(made)
    totals = [total + gain for total, gain in zip(view.points, scored, strict=True)]
    winners = winners_at(view.rules, totals, view.hands_played + 1, view.points)
    fate = 0 if not winners else 1 if view.seat in winners else -1
    return fate, scored[view.seat] or -max(scored)


def wins(view: EuchreView, deals: list[Hands]) -> Counter[Card]:
    """For each card, the deals on which it does better than the other with all cards face up.

    The others play for the tricks of their side, and the mover for the game.
    """
    assert view.maker is not None
    maker, ranking = view.maker, view.ranking
    seats, side = view.rules.seats, view.rules.side
    makers = {seat for seat in range(seats) if side(seat) == side(maker)}
    results = [_result(view, tricks) for tricks in range(6)]

    def after(hands: Hands, trick: tuple[Play, ...], seat: int, card: Card, made: int) -> int:
        hands = {**hands, seat: tuple(other for other in hands[seat] if other != card)}
        trick = (*trick, Play(seat, card))
        seat = next(at % seats for at in count(seat + 1) if at % seats in hands)
        if len(trick) == len(hands):
            seat, trick = ranking.winning(trick).seat, ()
            made += seat in makers
        if not hands[seat]:
            return made
        led = ranking.suit(trick[0].card) if trick else None
        legal = [other for other in hands[seat] if ranking.suit(other) == led] or hands[seat]
        return (max if seat in makers else min)(after(hands, trick, seat, c, made) for c in legal)

    made = sum(trick.winner in makers for trick in view.tricks)
    better: Counter[Card] = Counter()
    for hands in deals:
        scores = {c: results[after(hands, view.trick, view.seat, c, made)] for c in view.legal}
        if len(set(scores.values())) > 1:
            better[max(scores, key=scores.__getitem__)] += 1
    return better
