"""Drawing deals that fit what has been seen, each as often as the bids and play suggest."""

from collections.abc import Iterator

from oneonta_tui.cards.chance import draw
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.tricks import Play
from oneonta_tui.games.oneonta.bots.aims import contract
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.multiplayer.bits import Bits
from oneonta_tui.games.oneonta.bots.strength import Strength
from oneonta_tui.games.oneonta.rules.bids import Bid

# The odds that a seat holds a card, when playing it earlier would have suited its bid better.
UNUSED_WINNER = 0.7
UNUSED_LAST_WINNER = 0.4  # As the last to play, when it was sure to win.
UNUSED_LOSER = 0.25
UNSHED = 0.5  # Higher than the card with which it ducked, and as safe.

_FRESH_START = 64  # Deals between starts, since swaps alone may not reach every deal.
_MULTIPLIER, _INCREMENT, _WORD = 6364136223846793005, 1442695040888963407, 2**64 - 1


class Sampler:
    """Swaps two unseen cards at a time, and keeps each swap by its odds (Metropolis)."""

    def __init__(self, count: Count, bits: Bits, strength: Strength, seed: int) -> None:
        view = count.view
        self._luck = draw("deals", seed, len(view.tricks)) & _WORD
        seen = {
            *view.hand,
            *(card for seat in range(len(view.hands)) for card in view.played_by(seat)),
        }
        unseen = [card for card in bits.cards if card not in seen]
        self._bits = [bits.of[card] for card in unseen]
        self._worths = [strength.worth[card] for card in unseen]

        # The undealt cards take the place of the seat's own hand, which is known.
        self._me, self._hand = view.seat, bits.mask(view.hand)
        self._sizes = list(view.hand_sizes)
        self._sizes[view.seat] = len(unseen) - sum(rival.size for rival in count.rivals)
        self._card_odds = [[1.0] * len(unseen) for _ in view.hands]
        self._bid_odds: list[dict[int, float]] = [_BidOdds(strength, None) for _ in view.hands]
        self._played_worth = [0] * len(view.hands)
        for rival in count.rivals:
            odds = _odds_from_play(count, rival.seat)
            self._card_odds[rival.seat] = [odds.get(card, 0.0) for card in unseen]
            self._bid_odds[rival.seat] = _BidOdds(strength, view.bids[rival.seat])
            played = view.played_by(rival.seat)
            self._played_worth[rival.seat] = sum(map(strength.worth.__getitem__, played))

    def deals(self) -> Iterator[tuple[list[int], list[int]]]:
        """Without end: each seat's hand, and the strength that each other seat was dealt."""
        while True:
            holders = self._any_deal()
            strengths = self._played_worth.copy()
            for holder, worth in zip(holders, self._worths, strict=True):
                strengths[holder] += worth
            self._stir(holders, strengths, 8 * len(holders))
            for _ in range(_FRESH_START):
                self._stir(holders, strengths, 2 * len(holders))
                hands = [0] * len(strengths)
                for holder, bit in zip(holders, self._bits, strict=True):
                    hands[holder] |= bit
                hands[self._me] = self._hand
                yield hands, strengths.copy()

    def _stir(self, holders: list[int], strengths: list[int], swaps: int) -> None:
        luck, size = self._luck, len(holders)
        worths, card_odds, bid_odds = self._worths, self._card_odds, self._bid_odds
        for _ in range(swaps):
            luck = luck * _MULTIPLIER + _INCREMENT & _WORD
            first, second = (luck >> 48) % size, (luck >> 32 & 0xFFFF) % size
            one, other = holders[first], holders[second]
            if one == other or not (after := card_odds[one][second] * card_odds[other][first]):
                continue
            gain = worths[second] - worths[first]
            had, other_had = strengths[one], strengths[other]
            after *= bid_odds[one][had + gain] * bid_odds[other][other_had - gain]
            before = card_odds[one][first] * card_odds[other][second]
            before *= bid_odds[one][had] * bid_odds[other][other_had]
            if before * (luck >> 16 & 0xFFFF) < after * 0x10000:
                holders[first], holders[second] = other, one
                strengths[one], strengths[other] = had + gain, other_had - gain
        self._luck = luck

    def _any_deal(self) -> list[int]:
        """A holder for each unseen card, such that nobody holds a suit that it failed to follow."""
        held: list[list[int]] = [[] for _ in self._sizes]

        def place(card: int, tried: set[int]) -> bool:
            seats = [seat for seat, odds in enumerate(self._card_odds) if odds[card]]
            start = self._below(len(seats))
            seats = [seat for seat in seats[start:] + seats[:start] if seat not in tried]
            tried.update(seats)
            for seat in seats:
                if len(held[seat]) < self._sizes[seat]:
                    held[seat].append(card)
                    return True
            for seat in seats:
                for index, other in enumerate(held[seat]):
                    if place(other, tried):
                        held[seat][index] = card
                        return True
            return False

        for card in sorted(range(len(self._bits)), key=lambda _: self._below(2**16)):
            place(card, set())
        holder = {card: seat for seat, cards in enumerate(held) for card in cards}
        return [holder[card] for card in range(len(self._bits))]

    def _below(self, limit: int) -> int:
        self._luck = self._luck * _MULTIPLIER + _INCREMENT & _WORD
        return (self._luck >> 32) % limit


class _BidOdds(dict[int, float]):
    """The odds of one bid by the hand's strength, worked out on demand."""

    def __init__(self, strength: Strength, bid: Bid | None) -> None:
        self._strength = strength
        self._bid = bid

    def __missing__(self, worth: int) -> float:
        odds = self[worth] = self._strength.odds(self._bid, worth) if self._bid else 1.0
        return odds


def _odds_from_play(count: Count, seat: int) -> dict[Card, float]:
    """For each card that the seat may hold, how well holding it fits the cards that it chose."""
    view, ranking = count.view, count.ranking
    odds = dict.fromkeys(next(each.possible for each in count.rivals if each.seat == seat), 1.0)
    bid, won = contract(view, seat), 0

    def note(plays: tuple[Play, ...], left: int) -> None:
        turn = next((turn for turn, play in enumerate(plays) if play.seat == seat), 0)
        if not turn or (bid.is_null and won) or bid.target - won > left:
            return
        card, best = plays[turn].card, ranking.winning(plays[:turn]).card
        follows = ranking.suit(card) == ranking.suit(plays[0].card)
        wins, is_last = ranking.beats(card, best), turn == len(view.hands) - 1
        for other in count.in_suit(tuple(odds), card) if follows else odds:
            would_win = ranking.beats(other, best)
            if won < bid.target:
                if would_win and not wins:
                    odds[other] *= UNUSED_LAST_WINNER if is_last else UNUSED_WINNER
            elif wins and not would_win:
                odds[other] *= UNUSED_LOSER
            elif not would_win and ranking.height(other) > ranking.height(card):
                odds[other] *= UNSHED

    for played, trick in enumerate(view.tricks):
        note(trick.plays, view.rules.cards - played)
        won += trick.winner == seat
    note(view.trick, view.rules.cards - len(view.tricks))
    return odds
