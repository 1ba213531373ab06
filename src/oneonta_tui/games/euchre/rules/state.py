"""A hand of Euchre, from the deal to the score."""

from collections.abc import Mapping
from typing import Self

from msgspec.structs import replace

from oneonta_tui.cards.deal_checks import check_deal, check_deal_is_due, check_dealer
from oneonta_tui.cards.deck import LARGE_JOKER, Card, Hand
from oneonta_tui.cards.game import NOBODY, Deal, Move
from oneonta_tui.cards.trick_state import TrickState
from oneonta_tui.cards.tricks import clockwise, tricks_won, without
from oneonta_tui.games.euchre.rules import moves, scoring
from oneonta_tui.games.euchre.rules.bidding import Phase, Turn
from oneonta_tui.games.euchre.rules.moves import KEEP, THROW_IN
from oneonta_tui.games.euchre.rules.options import EuchreRules
from oneonta_tui.games.euchre.rules.refusals import why_illegal
from oneonta_tui.games.euchre.rules.scoring import partner_of
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.rules.view_fields import Said


class EuchreState(TrickState, frozen=True, kw_only=True):
    """The fields that it shares with `EuchreView` are explained there."""

    rules: EuchreRules
    turned: Card
    kitty: Hand = ()
    hands_played: int = 0
    phase: Phase = Phase.ORDER
    to_ask: tuple[int, ...] = ()  # Seats that may still throw in, in their order.
    bids: tuple[Said, ...] = ()
    went_under: int | None = None
    put_under: Hand = ()
    maker: int | None = None
    alone: bool = False
    picked_up: bool = False
    discard: Card | None = None
    gift: Card | None = None
    gift_discard: Card | None = None
    defences: tuple[Said, ...] = ()
    lone_defender: int | None = None
    thrown_by: int | None = None

    @property
    def seats_out(self) -> tuple[int, ...]:
        return scoring.seats_out(self.maker, self.alone, self.lone_defender)

    @property
    def next_dealer(self) -> int:
        rule = "next_dealer"
        if self.thrown_by is not None:
            rule = self.rules.redeal
        elif self.maker is None:
            rule = self.rules.all_pass
        return self.dealer if rule == "same_dealer" else (self.dealer + 1) % self.rules.seats

    @property
    def window(self) -> Mapping[int, Move] | None:
        if self.phase in (Phase.NAME, Phase.OVER):
            return None
        if self.maker is None:
            has_gone_on, moment = bool(self.bids or self.put_under), "before_bidding"
        else:
            exchanged = self.discard or self.gift or self.defences
            has_gone_on, moment = bool(exchanged or self.trick or self.tricks), "after_trump"
        is_open = not has_gone_on and self.rules.throws_in_at(moment)
        return dict.fromkeys(self.to_ask, KEEP) if is_open else None

    def legal_moves(self) -> tuple[Move, ...]:
        if self.to_move is None or self.phase is Phase.PLAY:
            return super().legal_moves()
        return self._turn(self.to_move).choices

    def after_deal(self, deal: Deal) -> "EuchreState":
        check_deal_is_due(self)
        dealt = _dealt(self.rules, self.next_dealer, deal)
        played = self.hands_played + bool(self.tricks and self.rules.hands)
        return replace(dealt, number=self.number + 1, points=self.points, hands_played=played)

    def view(self, seat: int) -> EuchreView:
        if self.to_ask and seat != self.to_move:
            # Nobody may learn who is asked: each sees the hand as if the others had kept theirs.
            return self._asking((seat,) if seat in self.to_ask else ()).view(seat)
        has_swapped = seat == self.went_under
        return EuchreView(
            **self._known_to(seat),
            turned=self.turned,
            phase=self.phase,
            bids=self.bids,
            maker=self.maker,
            alone=self.alone,
            picked_up=self.picked_up,
            discard=self.discard if seat == self.dealer else None,
            thrown_by=self.thrown_by,
            hands_played=self.hands_played,
            went_under=self.went_under,
            put_under=self.put_under if has_swapped else (),
            kitty=self.kitty if has_swapped else (),
            has_given=bool(self.gift),
            gift=self.gift if self._is_making(seat) else None,
            gift_discard=self.gift_discard if seat == self.maker else None,
            defences=self.defences,
            lone_defender=self.lone_defender,
        )

    def seen_as(self, move: Move, seat: int) -> Move | None:
        if move == KEEP:
            return None
        verb = move.partition(" ")[0]
        if verb == moves.GIVE:
            return move if self._is_making(seat) else verb
        return verb if verb in (moves.DISCARD, moves.UNDER) and seat != self.to_move else move

    def _is_making(self, seat: int) -> bool:
        if self.maker is None or seat == NOBODY:
            return False
        return self.rules.side(seat) == self.rules.side(self.maker)

    def _sees(self, seat: int, holder: int) -> bool:
        return seat == holder and not (self.phase is Phase.NAME and seat == self.dealer)

    def _turn(self, seat: int) -> Turn:
        hand, is_gone = self.hands[seat], self.went_under is not None
        return Turn(self.rules, self.phase, seat, self.dealer, hand, self.turned, is_gone)

    def _left_of(self, seat: int) -> int:
        left = (seat + 1) % len(self.hands)
        return self._left_of(left) if left in self.seats_out else left

    def _given(self, seat: int, *cards: Card) -> tuple[Hand, ...]:
        return (*self.hands[:seat], (*self.hands[seat], *cards), *self.hands[seat + 1 :])

    def _after_legal(self, move: Move, seat: int) -> Self:
        if self.phase is Phase.PLAY:
            return super()._after_legal(move, seat)
        if move == THROW_IN:
            return replace(self, thrown_by=seat, to_ask=())._finished((0,) * self.rules.seats)
        if move == KEEP:
            return self._asking(self.to_ask[1:])
        verb, *rest = move.split()
        if verb == moves.NAME:
            named = replace(self, ranking=scoring.ranking_for(rest[0], has_joker=True))
            return named._offering_throw_ins("before_bidding")
        if verb == moves.DEFEND:
            lone = seat if moves.is_alone(move) else None
            said = replace(self, defences=(*self.defences, Said(seat, move)), lone_defender=lone)
            return said._asking_defenders()
        if verb in (moves.UNDER, moves.DISCARD, moves.GIVE):
            return self._parting_with(tuple(rest), verb, seat)
        return self._after_bid(move, seat)

    def _parting_with(self, cards: Hand, verb: str, seat: int) -> Self:
        hands = self.hands
        for card in cards:
            hands = without(hands, seat, card)
        rest = replace(self, hands=hands)
        if verb == moves.UNDER:
            return replace(
                rest, hands=rest._given(seat, *self.kitty), went_under=seat, put_under=cards
            )
        if verb == moves.GIVE:
            maker = partner_of(seat)
            given = replace(rest, hands=rest._given(maker, *cards), gift=cards[0])
            return replace(given, phase=Phase.DISCARD, to_move=maker)
        if self.gift:
            return replace(rest, gift_discard=cards[0])._asking_defenders()
        return replace(rest, discard=cards[0])._asking_partner()

    def _after_bid(self, move: Move, seat: int) -> Self:
        said, seats = replace(self, bids=(*self.bids, Said(seat, move))), self.rules.seats
        if move != moves.PASS:
            trump = self.ranking.trump or moves.suit_made(move, self.turned) or ""
            ranking = scoring.ranking_for(trump, self.rules.joker)
            made = replace(said, ranking=ranking, maker=seat, alone=moves.is_alone(move))
            return made._offering_throw_ins("after_trump")
        if len(said.bids) == 2 * seats:
            return said._finished((0,) * seats)
        phase = Phase.ORDER if len(said.bids) < seats else Phase.CALL
        return replace(said, phase=phase, to_move=self._left_of(seat))

    def _offering_throw_ins(self, moment: str) -> Self:
        rules = self.rules
        seats = clockwise(self.dealer + 1, rules.seats) if rules.throws_in_at(moment) else []
        claims = [seat for seat in seats if rules.throw_in_claim(self.hands[seat])]
        return self._asking(tuple(seat for seat in claims if seat not in self.seats_out))

    def _asking(self, seats: tuple[int, ...]) -> Self:
        """Ask the first of these about throwing in; with none left, go on with the hand."""
        if seats:
            return replace(self, to_ask=seats, phase=Phase.THROW_IN, to_move=seats[0])
        done, dealer = replace(self, to_ask=()), self.dealer
        if self.maker is None:
            first = dealer if self.turned == LARGE_JOKER else self._left_of(dealer)
            return replace(done, phase=Phase.ORDER, to_move=first)
        if len(self.bids) > self.rules.seats or dealer in self.seats_out:
            return done._asking_partner()
        hands = self._given(dealer, self.turned)
        return replace(done, hands=hands, picked_up=True, phase=Phase.DISCARD, to_move=dealer)

    def _asking_partner(self) -> Self:
        if self.alone and self.rules.partners_best:
            return replace(self, phase=Phase.GIVE, to_move=self.seats_out[0])
        return self._asking_defenders()

    def _asking_defenders(self) -> Self:
        assert self.maker is not None
        asked = scoring.defenders_asked(self.rules, self.dealer, self.maker, self.alone)
        if self.lone_defender is None and len(self.defences) < len(asked):
            return replace(self, phase=Phase.DEFEND, to_move=asked[len(self.defences)])
        first = scoring.first_leader(
            self.rules, self.dealer, self.maker, self.alone, self.lone_defender
        )
        return replace(self, phase=Phase.PLAY, to_move=first)

    def _score(self) -> tuple[int, ...]:
        assert self.maker is not None
        won = tricks_won(self.tricks, self.rules.seats)
        made = scoring.makers_tricks(self.rules, self.maker, won)
        is_defended_alone = self.lone_defender is not None
        return scoring.hand_points(self.rules, self.maker, self.alone, made, is_defended_alone)

    def _winners_at(self, points: tuple[int, ...]) -> tuple[int, ...]:
        played = self.hands_played + bool(self.tricks)
        return scoring.winners_at(self.rules, points, played, self.points)

    def _finished(self, scored: tuple[int, ...]) -> Self:
        return replace(super()._finished(scored), phase=Phase.OVER)

    def _why_illegal(self, move: Move, seat: int) -> str:
        if self.phase is Phase.PLAY:
            return super()._why_illegal(move, seat)
        return why_illegal(self._turn(seat), move)


def start(rules: EuchreRules, dealer: int, deal: Deal) -> EuchreState:
    check_dealer(rules, dealer)
    return _dealt(rules, dealer, deal)


def _dealt(rules: EuchreRules, dealer: int, deal: Deal) -> EuchreState:
    check_deal(rules, deal, dealer)
    assert deal.turned
    state = EuchreState(
        rules=rules,
        number=1,
        dealer=dealer,
        turned=deal.turned,
        kitty=deal.kitty,
        hands=deal.hands,
        points=(0,) * rules.seats,
    )
    if deal.turned == LARGE_JOKER:
        return replace(state, phase=Phase.NAME, to_move=dealer)
    return state._offering_throw_ins("before_bidding")
