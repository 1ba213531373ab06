"""How many tricks a hand is worth, with a trump suit or without one."""

from itertools import takewhile

from oneonta_tui.cards.deck import LARGE_JOKER, SUITS, Card, Hand, Suit
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.games.euchre.reasons.facts import Count
from oneonta_tui.games.euchre.reasons.outlook import high_to_low, outranking
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import ranking_for
from oneonta_tui.games.euchre.rules.view import EuchreView

LONG = 3  # So many trumps can draw the rest.


def call_made(view: EuchreView) -> str | None:
    """The trump suit, `NO_TRUMP` or `LOW`, once it is settled."""
    return view.ranking.trump if view.maker is None else view.made_by(view.bids[-1].move)


def is_sure_to_lead(view: EuchreView, is_lone: bool) -> bool:
    """To the first trick. If nobody has made trump yet, this seat does."""
    rules = view.rules
    if rules.lead == "maker":
        return view.maker in (None, view.seat)
    may_have_loner = is_lone or view.alone or (rules.has_loners and rules.defend_alone == "always")
    is_eldest = view.seat == (view.dealer + 1) % rules.seats
    return is_eldest and not (rules.lead == "loner_left" and may_have_loner)


def _will_be_picked_up(view: EuchreView, call: str) -> bool:
    is_left = view.dealer in view.seats_out or view.turn.must_go_alone
    return call == view.made_by(moves.ORDER) and view.phase is not Phase.DEFEND and not is_left


class TriedCall:
    """The hand as it would be after a call: a suit, `NO_TRUMP` or `LOW`."""

    def __init__(self, view: EuchreView, call: str, is_lone: bool = False) -> None:
        self.call, self.ranking = call, ranking_for(call, view.rules.joker)
        self.leads = is_sure_to_lead(view, is_lone)
        # A single opponent holds few of the unseen cards, so a second best is likely to be best.
        self._is_duel = view.rules.seats == 2
        taken = (view.turned,) if _will_be_picked_up(view, call) else ()
        mine, theirs = (taken, ()) if view.seat == view.dealer else ((), taken)
        self.out = high_to_low(self.ranking, (*unseen(view), *theirs))
        self.hand = high_to_low(self.ranking, (*view.hand, *mine))
        if mine:
            dropped = min(reversed(self.hand), key=self._worth)
            self.hand = tuple(card for card in self.hand if card != dropped)
        self.trumps = tuple(filter(self.ranking.is_trump, self.hand))
        self._side = self.hand[len(self.trumps) :]
        self.count = self._with_trumps() if self.ranking.trump else self._without_trumps()

    def over(self, card: Card) -> Hand:
        return outranking(self.ranking, card, self.out)

    @property
    def losers(self) -> Hand:
        """The side cards that may be beaten in their suits."""
        runs = () if self.ranking.trump else self._runs()
        return tuple(card for card in self._side if self.over(card) and card not in runs)

    @property
    def unstopped(self) -> list[Suit]:
        """Without trumps: the suits that the others may run. The joker stops a void."""
        held = {suit: self._of(suit, self.hand) for suit in SUITS}
        return [
            suit
            for suit, cards in held.items()
            if (len(cards) <= len(self.over(cards[0])) if cards else not self.trumps)
        ]

    def _of(self, suit: Suit, cards: Hand) -> Hand:
        return tuple(card for card in cards if self.ranking.suit(card) == suit)

    def _worth(self, card: Card) -> tuple[bool, bool, bool]:
        """The dealer drops a side loser, and by choice a lone one."""
        is_long = len(self._of(self.ranking.suit(card), self.hand)) > 1
        return self.ranking.is_trump(card), not self.over(card), is_long

    def _with_trumps(self) -> Count:
        aces = tuple(card for card in self._side if len(self.over(card)) <= self._is_duel)
        if len(self.trumps) < LONG:
            # A second round of a suit is trumped, unless the trumps can be drawn first.
            aces = tuple(card for card in aces if not outranking(self.ranking, card, self._side))
        # Each higher trump can capture only one of these.
        spare = (held - len(self.over(card)) for held, card in enumerate(self.trumps, 1))
        sure = max([0, *spare])
        is_near_top = bool(self.trumps) and self.over(self.trumps[0]) == (LARGE_JOKER,)
        counts_odd_one = is_near_top or len(self.trumps) >= LONG - self._is_duel
        likely = (len(self.trumps) - sure + counts_odd_one) // 2 + len(aces)
        return Count(self.call, self.trumps, aces, sure, likely)

    def _runs(self) -> Hand:
        """What wins when each suit is led from the top: the best cards, and then the last."""

        def wins(card: Card) -> bool:
            rounds = len(outranking(self.ranking, card, self.hand))
            return not self.over(card) or rounds >= len(self._of(card[1], self.out))

        return tuple(card for suit in SUITS for card in takewhile(wins, self._of(suit, self.hand)))

    def _without_trumps(self) -> Count:
        runs, aces = self._runs(), list[Card]()
        is_guarded = True
        for suit in SUITS:
            held = self._of(suit, self.hand)
            seconds = [card for card in held if card not in runs and len(self.over(card)) == 1]
            # One of them is spent on driving out the better card.
            aces += [*self._of(suit, runs), *(seconds if self._is_duel else seconds[:-1])]
            is_guarded &= held[0] in runs if held else bool(self.trumps)
        # Winners are sure only once on lead, and while the joker cannot break in.
        can_cash = (self.leads or is_guarded) and not any(map(self.ranking.is_trump, self.out))
        sure = len(self.trumps) + len(runs) * can_cash
        return Count(self.call, self.trumps, tuple(aces), sure, len(self.trumps) + len(aces) - sure)
