from typing import Annotated

from oneonta_tui.cards.deal_checks import check_deal, check_deal_is_due, check_dealer
from oneonta_tui.cards.deck import top_ranks
from oneonta_tui.cards.game import Rules, View
from oneonta_tui.cards.options import Option
from oneonta_tui.cards.trick_state import TrickState
from oneonta_tui.cards.tricks import tricks_won


class WhistletRules(Rules, frozen=True):
    goal: Annotated[int, Option("Goal", range(1, 10), "The tricks that win the game.")] = 4

    seats, cards, pack = 2, 3, top_ranks(2)


class WhistletView(View, frozen=True, kw_only=True):
    rules: WhistletRules


class WhistletState(TrickState, frozen=True):
    def view(self, seat):
        return WhistletView(**self._known_to(seat))

    def after_deal(self, deal):
        check_deal_is_due(self)
        return start(self.rules, self.next_dealer, deal, self.number + 1, self.points)

    def _score(self):
        return tricks_won(self.tricks, 2)

    def _winners_at(self, points):
        return tuple(at for at in (0, 1) if self.rules.goal <= points[at] > points[1 - at])


def start(rules, dealer, deal, number=1, points=(0, 0)):
    check_dealer(rules, dealer)
    check_deal(rules, deal, dealer)
    return WhistletState(
        rules=rules,
        number=number,
        dealer=dealer,
        hands=deal.hands,
        points=points,
        to_move=1 - dealer,
    )
