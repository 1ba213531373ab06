"""Bids and throw-ins, by counting tricks. Each list of facts starts with the weightiest."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import SUITS, Card, Hand, Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.reasons.facts import Bid, Count, EuchreFact
from oneonta_tui.games.euchre.reasons.outlook import high_to_low, outranking
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import SAME_COLOUR, hand_points, ranking_for
from oneonta_tui.games.euchre.rules.view import EuchreView

_LONG = 3


class Trial:
    """The hand as it would be with a suit as trump."""

    def __init__(self, view: EuchreView, suit: Suit) -> None:
        self.suit, self.ranking = suit, ranking_for(suit)
        is_taken = suit == view.turned[1]
        is_mine = is_taken and view.seat == view.dealer
        seen = view.hand if is_taken and not is_mine else (*view.hand, view.turned)
        self.out = high_to_low(self.ranking, (c for c in view.rules.pack if c not in seen))
        self.hand = high_to_low(self.ranking, seen if is_mine else view.hand)
        if is_mine:
            dropped = min(reversed(self.hand), key=self._worth)
            self.hand = tuple(card for card in self.hand if card != dropped)
        self.trumps = tuple(filter(self.ranking.is_trump, self.hand))
        side = self.hand[len(self.trumps) :]
        self.losers = tuple(card for card in side if self.over(card))
        self._aces = tuple(card for card in side if not self.over(card))
        if len(self.trumps) < _LONG:
            # A second round of a suit is trumped, unless the trumps can be drawn first.
            self._aces = tuple(c for c in self._aces if not outranking(self.ranking, c, side))

    def over(self, card: Card) -> Hand:
        return outranking(self.ranking, card, self.out)

    def _worth(self, card: Card) -> tuple[bool, bool, bool]:
        """The dealer drops a side loser, and by choice a lone one."""
        suits = [*map(self.ranking.suit, self.hand)]
        is_trump = self.ranking.is_trump(card)
        return is_trump, not self.over(card), suits.count(self.ranking.suit(card)) > 1

    @property
    def count(self) -> Count:
        # Each higher trump can capture only one of these.
        spare = (held - len(self.over(card)) for held, card in enumerate(self.trumps, 1))
        sure = max([0, *spare])
        likely = (len(self.trumps) - sure) // 2 + len(self._aces)
        return Count(self.suit, self.trumps, self._aces, sure, likely)


def counts(view: EuchreView, move: Move, other: Move) -> tuple[Count, ...]:
    if view.phase is Phase.THROW_IN:
        suits = view.ranking.trump or SUITS
        return (max((Trial(view, suit).count for suit in suits), key=lambda c: c.strength),)
    made = dict.fromkeys(moves.suit_made(bid, view.turned) for bid in (move, other))
    return tuple(Trial(view, suit).count for suit in made if suit)


def setting(view: EuchreView) -> EuchreFact | None:
    if view.phase is Phase.THROW_IN:
        if view.maker is None:
            return None
        kind = Bid.MADE_BY_US if view.is_ally(view.maker) else Bid.MADE_BY_FOE
        return EuchreFact(kind, view.turned, seat=view.maker)
    return None if moves.PASS in view.legal else EuchreFact(Bid.STUCK, view.turned)


def merit(view: EuchreView, move: Move, other: Move) -> EuchreFact | None:
    """The weightiest thing beyond the count that tells for this bid and against the other."""
    if view.phase is Phase.THROW_IN:
        return None
    suit, rival = (moves.suit_made(bid, view.turned) for bid in (move, other))
    if suit and suit == rival:
        facts = _on_company(view, Trial(view, suit), moves.is_alone(move))
    elif suit:
        facts = _for_suit(view, Trial(view, suit), move, rival)
    else:
        assert rival
        facts = _against_suit(view, Trial(view, rival), other)
    return next(facts, None)


def enough_points(view: EuchreView) -> EuchreFact | None:
    needed = view.rules.target - view.points[view.seat]
    march = hand_points(view.rules, view.seat, False, view.rules.cards)[view.seat]
    return (
        EuchreFact(Bid.ENOUGH_POINTS, view.turned, number=needed) if 0 < needed <= march else None
    )


def _on_company(view: EuchreView, trial: Trial, is_alone: bool) -> Iterator[EuchreFact]:
    if is_alone:
        if not trial.losers and trial.count.aces:
            yield EuchreFact(Bid.NO_LOSERS, view.turned, suit=trial.suit)
        return
    if fact := enough_points(view):
        yield fact
    if trial.losers:
        yield EuchreFact(Bid.NEEDS_HELP, view.turned, trial.losers, suit=trial.suit)
    yield from _missing(view, trial)


def _for_suit(
    view: EuchreView, trial: Trial, move: Move, rival: Suit | None
) -> Iterator[EuchreFact]:
    turned, is_next = view.turned, trial.suit == SAME_COLOUR[view.turned[1]]
    if view.seat != view.dealer:
        is_partner = view.is_ally(view.dealer)
        if view.phase is Phase.ORDER:
            if is_partner and not moves.is_alone(move):
                yield EuchreFact(Bid.GIVES_PARTNER, turned, seat=view.dealer)
        elif is_next and not is_partner:
            yield EuchreFact(Bid.NEXT, turned, seat=view.dealer, suit=trial.suit)
        elif is_partner and not is_next and rival in (None, SAME_COLOUR[turned[1]]):
            yield EuchreFact(Bid.CROSSES, turned, seat=view.dealer, suit=trial.suit)
    if len(trial.trumps) > max(trial.count.sure, 1) and not rival:
        held = {*map(trial.ranking.suit, trial.hand)}
        for suit in SUITS:
            if suit not in held:
                yield EuchreFact(Bid.RUFFS, turned, suit=suit)
    if view.phase is Phase.CALL and view.seat == view.dealer and not rival:
        yield EuchreFact(Bid.LAST_WORD, turned)


def _against_suit(view: EuchreView, trial: Trial, bid: Move) -> Iterator[EuchreFact]:
    turned, is_partner = view.turned, view.is_ally(view.dealer)
    if view.phase is Phase.ORDER:
        later = (Trial(view, suit).count for suit in SUITS if suit != trial.suit)
        best = max(later, key=lambda count: count.strength)
        if len(best.trumps) >= _LONG and best.strength[0] > max(trial.count.strength[0], 1):
            yield EuchreFact(Bid.WAITS, turned, best.trumps, suit=best.suit)
        if not is_partner:
            if trial.count.sure and trial.count.strength[0] >= _LONG:
                yield EuchreFact(Bid.DEFENDS, turned, seat=view.dealer)
            yield EuchreFact(Bid.GIVES_FOE, turned, seat=view.dealer)
        elif view.seat != view.dealer and trial.count.strength[0]:
            yield EuchreFact(Bid.PARTNER_MAY, turned, seat=view.dealer)
    elif len(trial.trumps) < 2:
        yield EuchreFact(
            Bid.OUTNUMBERED, turned, number=sum(map(trial.ranking.is_trump, trial.out))
        )
    elif view.seat == view.dealer:
        yield EuchreFact(Bid.LAST_WORD, turned)
    elif is_partner == (trial.suit == SAME_COLOUR[turned[1]]):
        kind = Bid.AGAINST_PARTNER if is_partner else Bid.AGAINST_NEXT
        yield EuchreFact(kind, turned, seat=view.dealer, suit=trial.suit)
    if not view.rules.teams or moves.is_alone(bid):
        yield EuchreFact(Bid.NO_PARTNER, turned)
    yield from _missing(view, trial)


def _missing(view: EuchreView, trial: Trial) -> Iterator[EuchreFact]:
    over = trial.over(trial.trumps[0]) if trial.trumps else ()
    if higher := tuple(card for card in over if card != view.turned):
        yield EuchreFact(Bid.MISSING, view.turned, higher, suit=trial.suit)
