"""How well a hand explains what its seat has done, if that seat is something like a club player."""

from math import sqrt

from msgspec.structs import replace

from oneonta_tui.cards.deck import Hand
from oneonta_tui.games.euchre.bots.bidding import NEVER
from oneonta_tui.games.euchre.bots.bits import mask
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.playout import choose_card
from oneonta_tui.games.euchre.bots.talk import (
    bidder_at,
    calls_open,
    cards_to_put_under,
    defence_margin,
    is_forced,
    margins,
)
from oneonta_tui.games.euchre.bots.view_to_bits import cards_played, trump_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase, Turn
from oneonta_tui.games.euchre.rules.view import EuchreView

_DOUBT = 22  # How far, in points of strength, players' standards differ.
_RASH = 0.1  # A call that is less likely than this falls off faster, since weak hands are many.
_ODD_PLAY = 0.2  # How likely a card that a club player would not play.
_STAYS_UP = 0.15  # How likely a pass from a hand that could have gone under.


def _chance(margin: int) -> float:
    """An S-curve with long tails, so that no bid rules a hand out."""
    return 0.5 + 0.5 * (margin + 8) / sqrt((margin + 8) * (margin + 8) + _DOUBT * _DOUBT)


class Tells:
    """For one other seat. Each answer is at most 1, and 0 only if the rules forbid the hand."""

    def __init__(self, view: EuchreView, seat: int) -> None:
        self._view, self._seat, self._bidder = view, seat, bidder_at(view, seat)
        order = [said.seat for said in view.bids]
        self._bids: list[tuple[Turn, str | None, bool]] = []
        for at, said in enumerate(view.bids):
            if said.seat == seat:
                phase = Phase.ORDER if at < view.rules.seats else Phase.CALL
                is_gone = view.went_under in order[: at + 1]
                turn = Turn(view.rules, phase, seat, view.dealer, (), view.turned, is_gone)
                self._bids.append((turn, view.made_by(said.move), moves.is_alone(said.move)))
        self._bids.reverse()  # A call tells the most.
        self._was_asked = any(said.seat == seat for said in view.defences)
        self._plays: list[tuple[CardPlay, int]] = []
        if view.played_by(seat):
            self._plays = [each for each in cards_played(view) if each[0].turn == seat][::-1]
        self._known: dict[int, float] = {}

    def of_bids(self, hand: Hand) -> float:
        if not self._bids and not self._was_asked:
            return 1.0
        if (key := mask(hand, "S")) not in self._known:
            weight = 1.0
            for turn, made, is_alone in self._bids:
                weight *= self._of_bid(replace(turn, hand=hand), made, is_alone)
            if self._was_asked:
                alone = _chance(defence_margin(self._view, self._seat, hand))
                weight *= alone if self._view.lone_defender == self._seat else 1 - alone
            self._known[key] = weight
        return self._known[key]

    def _of_bid(self, turn: Turn, made: str | None, is_alone: bool) -> float:
        view, bidder, calls = self._view, self._bidder, calls_open(self._view, turn)
        if not made:
            best = max((margins(view, turn, bidder, suit)[0] for suit in calls), default=NEVER)
            could_swap = view.rules.going_under and cards_to_put_under(turn, is_calling=False)
            return (1 - _chance(best)) * (_STAYS_UP if could_swap else 1)
        if made not in calls:
            return 0.0
        margin, lone_margin = margins(view, turn, bidder, made)
        weight = 1.0 if is_forced(turn) else _chance(margin)
        weight *= min(weight / _RASH, 1.0)
        if bidder.may_go_alone and (is_alone or lone_margin > NEVER):
            weight *= _chance(max(lone_margin, -200)) if is_alone else 1 - _chance(lone_margin)
        if turn.phase is Phase.CALL and weight > 0.05:
            others = (margins(view, turn, bidder, suit)[0] for suit in calls if suit != made)
            weight *= _chance(margin - max(others, default=NEVER))
        return weight

    def of_play(self, held: Hand) -> float:
        weight, hand = 1.0, mask(held, trump_of(self._view)) if self._plays else 0
        for before, card in self._plays:
            before.hands[self._seat] = hand = hand | card
            if choose_card(before) != card:
                weight *= _ODD_PLAY
        return weight
