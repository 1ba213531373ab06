"""The expert: it prices every legal move, and plays to win the game."""

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.endings import ending_of
from oneonta_tui.games.euchre.bots.expert.any_rules import sampling_expert
from oneonta_tui.games.euchre.bots.expert.bids import bid_prospects
from oneonta_tui.games.euchre.bots.expert.blunder_filter import decent_moves
from oneonta_tui.games.euchre.bots.expert.cards import card_prospects
from oneonta_tui.games.euchre.bots.expert.coverage import networks_apply
from oneonta_tui.games.euchre.bots.expert.outcomes import (
    CLEARLY_BETTER,
    NEARLY_EQUAL,
    THRILL,
    Appraisal,
)
from oneonta_tui.games.euchre.bots.expert.throw_ins import throw_in_prospects
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.bots.second_thoughts import reconsidered
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView


def expert(view: EuchreView, seed: int, boldness: int = 0) -> Thinking[Decision]:
    if len(view.hand) == 2 and not view.trick and all(map(view.ranking.is_trump, view.hand)):
        seed = 0  # High or low from two trumps is a point of technique, with a single answer.
    return (_tuned_expert if networks_apply(view) else sampling_expert)(view, seed, boldness)


def _tuned_expert(view: EuchreView, seed: int, boldness: int) -> Thinking[Decision]:
    decent, habit = decent_moves(view), club_move(view, boldness)
    ending = yield from ending_of(view)
    expected = reconsidered(view, habit, ending)
    if ending and ending.poor_card:
        decent = [move for move in view.legal if move != ending.wrong_card]
        appraisal = yield from card_prospects(view, seed, decent, habit, face_up=True)
    elif view.phase in (Phase.PLAY, Phase.DISCARD):
        appraisal = yield from card_prospects(view, seed, decent, habit)
    elif view.phase is Phase.THROW_IN:
        appraisal = yield from throw_in_prospects(view, seed)
    else:
        appraisal = Appraisal((yield from bid_prospects(view)))
    prospects, error = appraisal.prospects, appraisal.error

    def utility(move: Move) -> float:
        return prospects[move].worth.utility

    def appeal(move: Move) -> float:
        daring = bool(moves.suit_made(move, view.turned)) + moves.is_alone(move)
        return utility(move) + NEARLY_EQUAL * (move == expected) + THRILL * boldness * daring

    bar = max(map(utility, decent)) + CLEARLY_BETTER
    breaches = [move for move in prospects if utility(move) > bar and not moves.is_alone(move)]
    best = max(breaches or (move for move in prospects if move in decent), key=appeal)
    return Decision(
        best,
        {move: prospect.worth.points for move, prospect in prospects.items()},
        {move: prospect.chance for move, prospect in prospects.items()},
        all(prospect.exact for prospect in prospects.values()),
        {move: prospect.march for move, prospect in prospects.items()},
        {move: error(best, move) for move in prospects} if error else None,
    )
