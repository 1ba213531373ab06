"""Our Euchre players against OpenSpiel's C++ ISMCTS bot, on duplicate deals.

Hands are played in our engine, and the rival is shown the same hand as an OpenSpiel state. Where
the two sets of rules differ, each player decides as its own rules have it:

- Our dealer is not offered the turned card as a discard, which OpenSpiel could not represent.
- The rival decides on going alone after the discard. So it is shown the discard that the dealer
  would make against a plain order, and a dealer of ours chooses again on hearing "alone".
- A dealer who sits out discards in the rival's state only, where it cannot affect the play.

The rival's sampler never deals out the three buried cards or the discard, so in effect it knows
them. That advantage is left to it. Its moves vary from run to run even with the same seed, so a
seed fixes only the deals and our own players' luck. All times are CPU time.
"""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from time import process_time
from typing import Any, TypeAlias, TypeVar

import pyspiel
from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.bots.bot import Bot, finish
from oneonta_tui.cards.chance import draw
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import Deal, Move
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.state import EuchreState, start
from oneonta_tui.play import dealing

T = TypeVar("T")
SpielState: TypeAlias = Any  # pyspiel has no type information.

# OpenSpiel's actions: the cards are numbered from 0, and the rest follow.
CARDS = tuple(rank + suit for rank in "9TJQKA" for suit in "CDHS")
PASS: int = pyspiel.euchre.PASS_ACTION
ALONE: int = pyspiel.euchre.GO_ALONE_ACTION
WITH_PARTNER: int = pyspiel.euchre.PLAY_WITH_PARTNER_ACTION
TRUMPS = {suit: pyspiel.euchre.CLUBS_TRUMP_ACTION + step for step, suit in enumerate("CDHS")}


class Ismcts(Struct, frozen=True):
    """The rival: one random rollout for each simulation, and then its most visited move."""

    simulations: int = 1000
    exploration: float = 2.0

    def choose(self, state: SpielState, seed: int) -> int:
        bot = pyspiel.ISMCTSBot(
            seed=seed,
            evaluator=pyspiel.RandomRolloutEvaluator(1, seed + 1),
            uct_c=self.exploration,
            max_simulations=self.simulations,
            final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        )
        return int(bot.step(state))


Player: TypeAlias = Bot | Ismcts


class Played(Struct, frozen=True):
    state: EuchreState  # The finished hand.
    moves: tuple[Move, ...]
    seconds: tuple[tuple[float, ...], ...]  # By seat, for each decision that was not forced.


class Duplicate(Struct, frozen=True):
    """One deal, played twice with the sides exchanged."""

    margin: float  # The first player's points less the second's, for each hand.
    seconds: tuple[tuple[float, ...], tuple[float, ...]]  # Each player's decisions in both hands.


def shared_rules(stick: bool) -> EuchreRules:
    """The target is out of reach, since OpenSpiel plays for the points of a single hand."""
    return EuchreRules(target=10_000, all_pass="stick" if stick else "next_dealer")


def spiel_deal(deal: Deal, dealer: int, stick: bool) -> SpielState:
    game = pyspiel.load_game("euchre", {"allow_lone_defender": False, "stick_the_dealer": stick})
    state = game.new_initial_state()
    state.apply_action(dealer)
    dealt = [deal.hands[seat][n] for n in range(HAND_SIZE) for seat in clockwise(dealer, SEATS)]
    for card in (*dealt, deal.turned):
        state.apply_action_with_legality_check(CARDS.index(card))
    return state


class _Table:
    """One hand in both engines. They are level whenever a bid or a card is due."""

    def __init__(
        self, players: Sequence[Player], deal: Deal, dealer: int, seed: int, stick: bool
    ) -> None:
        self.players = players
        self.seed = seed
        self.state = start(shared_rules(stick), dealer, deal)
        self.spiel = spiel_deal(deal, dealer, stick)
        self.moves: list[Move] = []
        self.seconds: list[list[float]] = [[] for _ in range(SEATS)]

    def play(self) -> Played:
        while (seat := self.state.to_move) is not None:
            if self.state.phase is Phase.PLAY:
                card = self._card(self.state, self.spiel)
                self._make(card)
                self._mirror(CARDS.index(card))
            else:
                self._bid(seat)
        margins = [self.state.view(seat).margin for seat in range(SEATS)]
        if not self.spiel.is_terminal() or self.spiel.returns() != margins:
            raise RuntimeError(f"the two engines disagree on the result of {self.moves}")
        return Played(self.state, tuple(self.moves), tuple(map(tuple, self.seconds)))

    def _bid(self, seat: int) -> None:
        player = self.players[seat]
        if isinstance(player, Ismcts):
            bid = self._bid_for(self._ask_rival(player, self.spiel))
        else:
            bid = self._ask_ours(player, self.state)
        trump = moves.suit_made(bid, self.state.turned)
        self._mirror(TRUMPS[trump] if trump else PASS)
        discard = None
        if trump and isinstance(player, Ismcts):
            bid, discard = self._consider_going_alone(player, bid)
        self._make(bid)
        if self.state.phase is Phase.DISCARD:
            discard = discard or self._card(self.state, self.spiel)
            self._make(moves.discard(discard))
        if bid.startswith(moves.ORDER):
            self._mirror(CARDS.index(discard or self.state.hands[self.state.dealer][0]))
        if trump:
            self._mirror(ALONE if moves.is_alone(bid) else WITH_PARTNER)

    def _bid_for(self, action: int) -> Move:
        if action == PASS:
            return moves.PASS
        [suit] = [suit for suit in TRUMPS if TRUMPS[suit] == action]
        return moves.ORDER if self.state.phase is Phase.ORDER else moves.call(suit)

    def _consider_going_alone(self, maker: Ismcts, bid: Move) -> tuple[Move, Card | None]:
        """The rival's whole bid, and the dealer's discard if that is settled too."""
        discard = self._card(self.state.after(bid), self.spiel) if bid == moves.ORDER else None
        asked = self.spiel.child(CARDS.index(discard)) if discard else self.spiel
        if self._ask_rival(maker, asked) == WITH_PARTNER:
            return bid, discard
        is_settled = isinstance(self.players[self.state.dealer], Ismcts)
        return moves.alone(bid), discard if is_settled else None

    def _card(self, state: EuchreState, spiel: SpielState) -> Card:
        """The card that the seat to move plays or discards."""
        assert state.to_move is not None
        player = self.players[state.to_move]
        if isinstance(player, Ismcts):
            return CARDS[self._ask_rival(player, spiel)]
        return self._ask_ours(player, state)[-2:]

    def _ask_ours(self, bot: Bot, state: EuchreState) -> Move:
        assert state.to_move is not None
        view = state.view(state.to_move)
        legal = tuple(move for move in view.legal if move != moves.discard(view.turned))
        if len(legal) == 1:
            return legal[0]
        view, seed = replace(view, legal=legal), dealing.bot_seed(self.seed, 1, view.seat)
        move = self._timed(view.seat, lambda: finish(bot(view, seed)).move)
        if move not in legal:
            raise RuntimeError(f"seat {view.seat} chose {move}, which is not among {legal}")
        return move

    def _ask_rival(self, rival: Ismcts, spiel: SpielState) -> int:
        if len(legal := spiel.legal_actions()) == 1:
            return int(legal[0])
        seed = draw("ismcts", self.seed, spiel.move_number()) % 2**30
        return self._timed(spiel.current_player(), lambda: rival.choose(spiel, seed))

    def _timed(self, seat: int, decide: Callable[[], T]) -> T:
        began = process_time()
        choice = decide()
        self.seconds[seat].append(process_time() - began)
        return choice

    def _make(self, move: Move) -> None:
        self.state = self.state.after(move)
        self.moves.append(move)

    def _mirror(self, action: int) -> None:
        self.spiel.apply_action_with_legality_check(action)


def play_hand(
    players: Sequence[Player], deal: Deal, dealer: int, seed: int, stick: bool = True
) -> Played:
    """One hand, with a player for each seat. The seed is the players' luck."""
    return _Table(players, deal, dealer, seed, stick).play()


def play_duplicate(
    first: Player, second: Player, deal: Deal, dealer: int, seed: int, stick: bool = True
) -> Duplicate:
    margins: list[float] = []
    seconds: tuple[list[float], list[float]] = ([], [])
    for side, players in enumerate([(first, second) * 2, (second, first) * 2]):
        played = play_hand(players, deal, dealer, seed, stick)
        margins.append(played.state.view(side).margin)
        for seat, times in enumerate(played.seconds):
            seconds[(seat + side) % 2].extend(times)
    return Duplicate(fmean(margins), (tuple(seconds[0]), tuple(seconds[1])))


def numbered_duplicate(
    first: Player, second: Player, seed: int, number: int, stick: bool = True
) -> Duplicate:
    dealer = number % SEATS
    deal = dealing.deal(seed, number, shared_rules(stick), dealer)
    return play_duplicate(first, second, deal, dealer, draw("luck", seed, number), stick)


def duplicates(
    first: Player, second: Player, deals: int, seed: int, stick: bool = True
) -> Iterator[Duplicate]:
    return (numbered_duplicate(first, second, seed, n, stick) for n in range(1, deals + 1))
