"""One reason's facts, each as a phrase."""

from collections.abc import Sequence
from typing import TypeVar

from oneonta_tui.cards.deck import card_name
from oneonta_tui.coach.phrases import the_cards
from oneonta_tui.coach.reason import Fact, Reason
from oneonta_tui.games.oneonta.reasons import facts
from oneonta_tui.games.oneonta.reasons.facts import Aim
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.text import counted, percent

F = TypeVar("F", bound=Fact)


class Wording:
    def __init__(self, view: OneontaView, reason: Reason, names: Sequence[str]) -> None:
        assert reason.other
        self.view, self.reason, self.names = view, reason, names
        self.best, self.other = (
            move if view.bidding else the_cards([move]) for move in (reason.move, reason.other)
        )

    def find(self, kind: type[F]) -> F | None:
        return next((fact for fact in self.reason.facts if isinstance(fact, kind)), None)

    def the(self, kind: type[F]) -> F:
        fact = self.find(kind)
        assert fact
        return fact

    def phrase(self, fact: Fact) -> str:
        suit = self.view.ranking.suit_name
        match fact:
            case facts.Likely(cards):
                return the_cards(cards) if cards else ""
            case facts.Cards(cards):
                return the_cards(cards, "or")
            case facts.Winning(_, card):
                return the_cards([card])
            case facts.Mate(_, card) | facts.Guard(_, card):
                return f"your {card_name(card)}"
            case facts.Sure(_, cards):
                return the_cards(cards) if cards else "your trumps"
            case facts.Top(card) | facts.Bottom(card) | facts.Last(card):
                return suit(card)
            case facts.Void(seat, card):
                return f"{self.names[seat]} is out of {suit(card)}s"
            case facts.Needs():
                return self._needs(fact)
        return ""

    def _needs(self, needs: facts.Needs) -> str:
        is_mine = needs.seat == self.view.seat
        who = "you need" if is_mine else f"{self.names[needs.seat]} needs"
        if not needs.tricks:
            return "you want no more tricks" if is_mine else f"{who} no more tricks"
        if needs.tricks > needs.left:
            return f"{who} {needs.tricks} tricks with only {needs.left} left"
        if needs.tricks == needs.left:
            return f"{who} every trick that is left"
        so_far = "the last" if self.view.tricks else "the"
        return f"{who} {needs.tricks} of {so_far} {needs.left} tricks"

    def bid_of(self, seat: int) -> str:
        bid = self.view.contracts[seat]
        assert bid
        whose = "your" if seat == self.view.seat else f"{self.names[seat]}'s"
        return f"{whose} {'null' if bid.is_null else bid.move}"

    def often(self, chance: float, exact: bool) -> str:
        if chance in (0, 1):
            return f"on {'' if exact else 'almost '}{'every' if chance else 'no'} deal"
        return f"{percent(chance, exact)} of the time"

    def versus(self, pair: facts.Chances | facts.Gain, fails: bool = False) -> str:
        best, other = (1 - odds if fails else odds for odds in (pair.best, pair.other))
        if percent(best, pair.exact) == percent(other, pair.exact):
            return f"a shade {'more' if best > other else 'less'} often"
        if not other:
            never = "never" if pair.exact else "hardly ever"
            return f"{self.often(best, pair.exact)}, and {never} otherwise"
        of_deals = " of them" if best in (0, 1) else ""
        return f"{self.often(best, pair.exact)}, against {bare(other, pair.exact)}{of_deals}"

    def gain(self, gain: facts.Gain) -> str:
        """A clause that follows the best move."""
        if gain.aim in (Aim.EXACT, Aim.LOAD):
            tricks = _overtricks(abs(gain.best - gain.other))
            if gain.aim is Aim.EXACT:
                return f"that saves you {tricks}"
            return f"that saddles {self.names[gain.seat]} with {tricks}"
        bid = self.bid_of(gain.seat)
        if gain.seat != self.view.seat:
            return f"{bid} then fails {self.versus(gain, fails=True)}"
        if gain.exact and (gain.best, gain.other) == (1, 0):
            return f"that is the difference between making {bid} and losing it"
        return f"{bid} then {'holds' if gain.aim is Aim.NULL else 'makes'} {self.versus(gain)}"


def bare(chance: float, exact: bool) -> str:
    """The second figure of a pair, whose `about` has been said."""
    return percent(chance, exact).removeprefix("about ")


def _overtricks(mean: float) -> str:
    if mean < 0.01:
        return "a rare overtrick"
    if abs(mean - round(mean)) < 1e-9:
        return counted(round(mean), "overtrick")
    return f"{mean:.{1 if mean >= 0.095 else 2}f} overtricks on average"
