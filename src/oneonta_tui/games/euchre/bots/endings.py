"""The fourth trick, worked out with all cards face up on every deal that fits the view."""

from collections.abc import Iterator
from itertools import combinations
from math import prod

from msgspec import Struct

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.deck import LARGE_JOKER
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bits import BIT, CARD, SUIT_OF, TRUMPS, bits_of, highest, mask
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.deal_sets import Deals, Holding, Place, any_of
from oneonta_tui.games.euchre.bots.view_to_bits import state_of, trump_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView

_DEALS_AT_ONCE = 50_000
_FREAK = 10  # Deals on which a card does worse, for each on which it does better.
_USUAL_TRUMPS = 3  # In a maker's hand.


class DealTally(Struct):
    deals: int
    # For each card, on how many of them it does better than the other.
    wins: dict[Move, int]


class Ending(Struct, frozen=True):
    """Each tally counts some of the deals of the one before."""

    unseen: DealTally  # Those that fit the cards played and the card turned.
    legal: DealTally  # And `need_suit`.
    sensible: DealTally  # The dealer did not discard the turned card.
    likely: DealTally  # The maker has a trump left, unless it has shown the usual number.

    @property
    def wrong_card(self) -> Move | None:
        """One that never does better than the other, and sometimes does worse."""
        for tally in (self.unseen, self.legal, self.sensible):
            if any(tally.wins.values()) and not all(tally.wins.values()):
                return min(tally.wins, key=tally.wins.__getitem__)
        return None

    @property
    def poor_card(self) -> Move | None:
        """The wrong card, or else one that does better only on a freak of a deal."""
        poor = min(self.sensible.wins, key=self.sensible.wins.__getitem__)
        tallies = self.sensible, self.likely
        is_freak = all(_FREAK * tally.wins[poor] < max(tally.wins.values()) for tally in tallies)
        return self.wrong_card or (poor if is_freak else None)


def ending_of(view: EuchreView) -> Thinking[Ending | None]:
    """None unless there is a real choice at the fourth trick, and points hang on the last two."""
    if view.phase is not Phase.PLAY or not len(view.hand) == len(view.legal) == 2:
        return None
    state = state_of(view)
    stands = view.points_if(state.made)
    needed = next((more for more in (1, 2) if view.points_if(state.made + more) != stands), 0)
    if not needed or _are_equals(view, state):
        return None
    tallies = [DealTally(0, dict.fromkeys(view.legal, 0)) for _ in Ending.__struct_fields__]
    low, high = (CARD[trump_of(view)][card] for card in bits_of(state.hands[view.seat]))
    is_reversed = points_cost_the_game(view)
    for deals in _batches(view, state):
        yield
        search = _Search(view, state, deals, needed)
        with_low, with_high = search.after(0), search.after(1)
        if is_reversed:
            with_low, with_high = with_high, with_low
        for tally, fitting in zip(tallies, _narrowing(view, state, deals), strict=True):
            differing = fitting & (with_low ^ with_high)
            tally.deals += fitting.bit_count()
            tally.wins[low] += (differing & with_low).bit_count()
            tally.wins[high] += (differing & with_high).bit_count()
    return Ending(*tallies)


def points_cost_the_game(view: EuchreView) -> bool:
    """Whether the better result of the last two tricks is the worse one for the game.

    Without teams the defenders score together, so a euchre may take another of them out.
    """
    state = state_of(view)
    ends = [view.winners_if(state.made + more) for more in (0, 2)]
    neither, both = (view.seat in winners if winners else 0.5 for winners in ends)
    return both < neither if view.is_ally(state.maker) else neither < both


def _are_equals(view: EuchreView, state: CardPlay) -> bool:
    low, high = bits_of(state.hands[view.seat])
    in_play = state.unseen() | mask((play.card for play in view.trick), trump_of(view))
    return SUIT_OF[low] == SUIT_OF[high] and not in_play & high - low


def _batches(view: EuchreView, state: CardPlay) -> Iterator[Deals]:
    played = {play.seat: BIT[trump_of(view)][play.card] for play in view.trick}
    holdings: dict[int, list[Holding]] = {}
    for seat in (view.seat, *state.others[view.seat]):
        cards = bits_of(state.legal() if seat == view.seat else state.unseen() & ~state.lacks[seat])
        if seat in played:
            holdings[seat] = [(played[seat], card) for card in cards]
        else:
            holdings[seat] = list(combinations(cards, 2))
    widest = max(holdings, key=lambda seat: len(holdings[seat]))
    whole = holdings.pop(widest)
    step = min(max(_DEALS_AT_ONCE // prod(map(len, holdings.values())), 1), len(whole))
    deals = Deals(widest, step, holdings)
    for start in range(0, len(whole), step):
        deals.give_first(whole[start : start + step])
        yield deals


def _narrowing(view: EuchreView, state: CardPlay, deals: Deals) -> Iterator[int]:
    """The deals for each tally of an `Ending`."""
    trump, maker, fitting = trump_of(view), state.maker, deals.all
    yield fitting
    turned, shown = BIT[trump][view.turned], mask(view.played_by(maker), trump)
    is_held = turned & state.unseen() and view.dealer not in view.seats_out
    kept = deals.holding(view.dealer, turned) if is_held else fitting
    own_suit = mask((card for card in view.rules.pack if card[1] == trump), trump) & ~turned
    is_stuck = view.rules.all_pass == "stick" and len(view.bids) == 2 * view.rules.seats
    is_free = is_stuck or view.has_given or view.turned == LARGE_JOKER or not own_suit
    if view.rules.need_suit and maker != view.seat and not (is_free or shown & own_suit):
        allowed = deals.holding(maker, own_suit)
        if maker == view.dealer and view.picked_up:  # It may have discarded one.
            for card in bits_of(own_suit & state.unseen()):
                held = (deals.holding(seat, card) for seat in state.others[view.seat])
                allowed |= kept & ~any_of(held)
        fitting &= allowed
    yield fitting
    yield (fitting := fitting & kept)
    may_have = state.unseen() & TRUMPS & ~state.lacks[maker]
    if maker != view.seat and may_have and (shown & TRUMPS).bit_count() < _USUAL_TRUMPS:
        fitting &= deals.holding(maker, may_have)
    yield fitting


class _Search:
    """Its answers are the deals on which the side to move gets the better of the two results."""

    def __init__(self, view: EuchreView, state: CardPlay, deals: Deals, needed: int) -> None:
        """`needed` is how many of the two tricks give the makers their better result."""
        self._deals, self._others, self._led = deals, state.others, state.led
        self._ours = (view.seat, *state.friends[view.seat])
        self._needs_both = (needed == 2) == (state.maker in self._ours)
        self._seat, self._hand = view.seat, state.hands[view.seat]
        self._played = tuple((play.seat, 0) for play in view.trick)

    def after(self, which: int) -> int:
        card = highest(self._hand) if which else self._hand ^ highest(self._hand)
        return self._going_on((*self._played, (self._seat, which)), self._led or SUIT_OF[card])

    def _going_on(self, trick: tuple[Place, ...], led: int) -> int:
        followers = self._others[trick[0][0]]
        if len(trick) > len(followers):
            return self._finishing(trick)
        seat = followers[len(trick) - 1]
        low, high = (self._going_on((*trick, (seat, which)), led) for which in (0, 1))
        low_follows, high_follows = (self._deals.having((seat, which), led) for which in (0, 1))
        forced = low_follows ^ high_follows
        chosen = low | high if seat in self._ours else low & high
        return forced & (low_follows & low | high_follows & high) | chosen ^ chosen & forced

    def _finishing(self, trick: tuple[Place, ...]) -> int:
        left, won = {seat: (seat, 1 - which) for seat, which in trick}, 0
        for (leader, _), deals in self._winners(trick, self._deals.all).items():
            if (leader in self._ours) == self._needs_both:
                last = tuple(left[seat] for seat in (leader, *self._others[leader]))
                for (seat, _), some in self._winners(last, deals).items():
                    won |= some if seat in self._ours else 0
            elif leader in self._ours:
                won |= deals
        return won

    def _winners(self, trick: tuple[Place, ...], deals: int) -> dict[Place, int]:
        winners = {trick[0]: deals}
        for place in trick[1:]:
            taken = 0
            for best, some in winners.items():
                if lost := some and some & self._deals.beating(place, best):
                    winners[best], taken = some ^ lost, taken | lost
            winners[place] = taken
        return winners
