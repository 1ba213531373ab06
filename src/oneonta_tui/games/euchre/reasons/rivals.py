"""The move that a hint is set beside: the one that a player would be weighing instead."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.marks import loses
from oneonta_tui.games.euchre.reasons.outlook import Outlook
from oneonta_tui.games.euchre.reasons.swaps import put_under
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView

CARD_PHASES = (Phase.PLAY, Phase.DISCARD, Phase.GIVE)


def rival_of(view: EuchreView, advice: Decision) -> Move | None:
    best, values = advice.move, advice.values or {}
    rest = sorted((m for m in view.legal if m != best), key=lambda m: -values.get(m, 0.0))
    if view.phase in CARD_PHASES:
        weighed = _cards(view, advice, rest)
    else:
        weighed = [bid for bid in rest if not _is_far_fetched(view, bid, best)]
    return next(iter((*weighed, *rest)), None)


def _is_far_fetched(view: EuchreView, bid: Move, best: Move) -> bool:
    """Nobody asks how to do a thing, alone or with which cards, before asking whether to."""
    if put_under(best) and put_under(bid):
        return True
    is_lone = moves.is_alone(bid) and not view.turn.must_go_alone
    return is_lone and not moves.is_alone(best) and bid != moves.alone(best)


def _cards(view: EuchreView, advice: Decision, rest: list[Move]) -> list[Move]:
    """Those that give something away come first. An equal card teaches nothing."""
    look, best = Outlook(view), card_in(advice.move)
    assert best
    keeps_trumps = view.phase is Phase.DISCARD and best not in look.trumps
    weighed = [
        move
        for move in rest
        if (card := card_in(move))
        and (loses(advice, move) or not look.touch(best, card))
        and not (keeps_trumps and card in look.trumps)
    ]
    return sorted(weighed, key=lambda move: not loses(advice, move))
