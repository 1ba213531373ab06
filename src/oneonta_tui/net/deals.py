"""Finished deals on the wire. An answer that changed nothing is left out, since it was secret."""

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal, Game, Rules
from oneonta_tui.net.messages import FinishedDeal
from oneonta_tui.net.views import NonsenseError
from oneonta_tui.play.log import Log, LoggedDeal


def finished(logged: LoggedDeal, seed: int) -> FinishedDeal:
    public = [
        (state.to_move, move)
        for state, move in logged.steps()
        if move not in (state.window or {}).values()
    ]
    return FinishedDeal(
        logged.opening.view(0).dealer,
        tuple(" ".join(hand) for hand in logged.deal.hands),
        logged.deal.turned,
        ",".join(move for _, move in public),
        public[-1][0] or 0,
        str(seed) if logged.latest.winners else "",
        " ".join(logged.deal.kitty),
    )


def with_finished(log: Log | None, game: Game, rules: Rules, message: FinishedDeal) -> Log:
    """The log with this deal added, once every move has passed the rules."""
    hands = tuple(tuple(hand.split()) for hand in message.hands)
    deal = Deal(hands, message.turned, tuple(message.kitty.split()))
    moves = message.moves.split(",")
    try:
        if log:
            log.add_deal(deal)
        else:
            log = Log(game, rules, message.dealer, deal)
        for count, move in enumerate(moves, 1):
            while (asked := log.state.window) and (seat := log.state.to_move) is not None:
                if count == len(moves) and seat == message.last:
                    break
                log.add_move(asked[seat])
            log.add_move(game.parse_move(move))
    except RuleError:
        raise NonsenseError from None
    if log.state.to_move is not None:
        raise NonsenseError
    return log
