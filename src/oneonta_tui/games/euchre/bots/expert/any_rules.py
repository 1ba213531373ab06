"""The general expert at Euchre: its deals, its quick playouts, and what each ending is worth."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.bots.general_expert import Effort, Outcome, Trial, decide
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.euchre.bots.bits import BIT, mask
from oneonta_tui.games.euchre.bots.endings import ending_of, points_cost_the_game
from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves
from oneonta_tui.games.euchre.bots.expert.hidden_cards import Dealer, Hidden
from oneonta_tui.games.euchre.bots.expert.outcomes import CLEARLY_BETTER, THRILL, Stakes
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.bots.playout import play_out
from oneonta_tui.games.euchre.bots.second_thoughts import reconsidered
from oneonta_tui.games.euchre.bots.talk import club_talk, pays_to_defend_alone
from oneonta_tui.games.euchre.bots.view_to_bits import (
    Public,
    gives_sure_trick,
    opening_of,
    points_needed,
    state_of,
    trump_of,
)
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase, Turn
from oneonta_tui.games.euchre.rules.options import HAND_SIZE
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.state import EuchreState
from oneonta_tui.games.euchre.rules.view import EuchreView

_FOR_CARDS = Effort(batch=16, least_deals=32, most_deals=160, most_playouts=480)
_FOR_TALK = Effort(batch=16, least_deals=32, most_deals=256, most_playouts=720)
_PLAYOUTS_AT_ONCE = 4
# What a state has in common with a view of it.
_SHARED = [
    name
    for name in EuchreState.__struct_fields__
    if name in EuchreView.__struct_fields__ and name not in ("hands", *Hidden.__struct_fields__)
]


def sampling_expert(view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]:
    ending = yield from ending_of(view)
    usual = reconsidered(view, club_move(view, boldness), ending)
    trial = _EuchreTrial(view, usual, seed, boldness, ending.poor_card if ending else None)
    decision = yield from decide(trial, _FOR_CARDS if view.phase is Phase.PLAY else _FOR_TALK)
    if ending and (wrong := ending.wrong_card) and not points_cost_the_game(view):
        # What it gains in the playouts comes from the others' mistakes.
        values = {**(decision.values or {})}
        values[wrong] = min(values[wrong], values[decision.move])
        return replace(decision, values=values)
    return decision


class _EuchreTrial(Trial[Hidden]):
    view: EuchreView

    def __init__(
        self, view: EuchreView, usual: Move, seed: int, boldness: int, poor: Card | None
    ) -> None:
        super().__init__(view, usual)
        self._seed, self._boldness, self._poor = seed, boldness, poor
        self._stakes, self._ends = Stakes(view), dict[tuple[int | None, ...], Outcome]()
        self._play = state_of(view) if view.phase is Phase.PLAY else None
        self._shared = {name: getattr(view, name) for name in _SHARED}
        # A card that looks like a blunder must gain a good deal, and never stands for a decent one.
        is_card = view.ranking.trump and view.phase in (Phase.PLAY, Phase.DISCARD)
        self._decent = {usual, *(decent_moves(view) if is_card else view.legal)}
        self._decent_kinds = {self.stand_in(move) for move in self._decent if move in view.legal}

    def deals(self) -> Iterator[Hidden | None]:
        return Dealer(self.view, self._seed).deals()

    def outcomes(self, deal: Hidden, moves: Sequence[Move]) -> Thinking[list[Outcome]]:
        view, outcomes = self.view, []
        if self._play:
            yield
            trump = trump_of(view)
            hands = [mask(hand, trump) for hand in deal.held]
            discard = BIT[trump][deal.discard] if deal.discard else 0
            for move in moves:
                play = self._play.with_hands(hands[:], discard)
                play.play(BIT[trump][move])
                outcomes.append(self._ended(view, play_out(play)))
            return outcomes
        state = self._state(deal)
        for at, move in enumerate(moves):
            if not at % _PLAYOUTS_AT_ONCE:
                yield
            outcomes.append(self._ended(*finished(state.after(move))))
        return outcomes

    def stand_in(self, move: Move) -> Move:
        """Cards that touch are alike, and so are the suits to a dealer who has seen none."""
        view = self.view
        if view.phase is Phase.NAME:
            return self.usual
        if view.phase not in (Phase.PLAY, Phase.DISCARD, Phase.GIVE):
            return move
        suit, height, card = view.ranking.suit, view.ranking.height, move[-2:]
        rivals = (*unseen(view), *(play.card for play in view.trick))
        floor = max(
            (
                height(rival)
                for rival in rivals
                if suit(rival) == suit(card) and height(rival) < height(card)
            ),
            default=0,
        )
        alike = (m for m in view.legal if suit(m[-2:]) == suit(card) and height(m[-2:]) > floor)
        return min(alike, key=lambda each: height(each[-2:]))

    def is_sound(self, move: Move) -> bool:
        view = self.view
        if not moves.is_alone(move) or move == self.usual:
            is_fit = move in self._decent or self.stand_in(move) not in self._decent_kinds
            return is_fit and move != self._poor
        if view.phase is Phase.DEFEND:
            return pays_to_defend_alone(view, view.seat)
        if view.turn.must_go_alone or view.rules.partners_best:  # A gift can make three safer.
            return True
        return points_needed(view)[0] > 2 and not gives_sure_trick(view)

    def liking(self, move: Move) -> float:
        if move not in self._decent_kinds:
            return -CLEARLY_BETTER
        return THRILL * self._boldness * (bool(self.view.made_by(move)) + moves.is_alone(move))

    def is_exact(self) -> bool:
        return self.view.is_settled and self.view.phase is Phase.PLAY

    def _state(self, deal: Hidden) -> EuchreState:
        view, to_ask = self.view, []
        if view.phase is Phase.THROW_IN:
            order = clockwise(view.dealer + 1, view.rules.seats)
            later = (seat for seat in order[order.index(view.seat) :] if seat not in view.seats_out)
            to_ask = [seat for seat in later if view.rules.throw_in_claim(deal.held[seat])]
        return EuchreState(
            **self._shared,
            hands=tuple(deal.held),
            to_ask=tuple(to_ask),
            discard=deal.discard,
            gift=deal.gift,
            gift_discard=deal.gift_discard,
            put_under=deal.put_under,
            kitty=deal.kitty,
        )

    def _ended(self, end: Public, tricks: int) -> Outcome:
        key = (end.maker, end.alone, end.lone_defender, end.thrown_by, tricks)
        if key not in self._ends:
            if end.thrown_by is not None:
                worth, is_made = self._stakes.thrown_in(), False
            elif end.maker is None:
                worth, is_made = self._stakes.passed_out(), False
            else:
                is_defended_alone = end.lone_defender is not None
                worth = self._stakes.played(end.maker, end.alone, tricks, is_defended_alone)
                is_made = tricks >= tricks_needed(end.rules, end.alone)
            self._ends[key] = Outcome(worth.points, worth.utility, is_made, tricks == HAND_SIZE)
        return self._ends[key]


def finished(state: EuchreState) -> tuple[EuchreState, int]:
    """Club players take the hand from before the first lead: where the talk ends, and the makers'
    tricks."""
    while (seat := state.to_move) is not None and state.phase is not Phase.PLAY:
        is_gone = state.went_under is not None
        turn = Turn(
            state.rules, state.phase, seat, state.dealer, state.hands[seat], state.turned, is_gone
        )
        state = state.after(club_talk(state, turn))
    if state.to_move is None:
        return state, 0
    trump = trump_of(state)
    return state, play_out(opening_of(state, [mask(hand, trump) for hand in state.hands]))
