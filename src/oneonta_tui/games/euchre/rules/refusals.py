"""Why a move before the first lead is not legal."""

from oneonta_tui.cards.deck import LARGE_JOKER, SUIT_NAMES, SUITS
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase, Turn
from oneonta_tui.text import listed


def why_illegal(turn: Turn, move: Move) -> str:
    seat, verb = turn.seat, move.partition(" ")[0]
    if turn.phase is Phase.NAME:
        return f"the joker is turned, so seat {seat} must first name trump"
    if turn.phase is Phase.THROW_IN:
        return f"seat {seat} must first choose throw in or keep"
    if turn.phase is Phase.DEFEND:
        return f"seat {seat} must first choose defend or defend alone"
    if turn.phase in (Phase.DISCARD, Phase.GIVE):
        due = "discard" if turn.phase is Phase.DISCARD else "give partner a card"
        return (
            f"seat {seat} {'does not hold it' if verb == turn.phase.value else f'must {due} first'}"
        )
    if turn.turned == LARGE_JOKER and verb != moves.ORDER:
        return "the dealer must take a turned joker"
    if verb == moves.UNDER:
        return _why_not_under(turn, move)
    if move == moves.PASS:
        return "the dealer is stuck and must name trump"
    if verb not in (moves.ORDER, moves.CALL):
        return f"seat {seat} must bid or pass"
    if verb != turn.phase.value:
        choices = turn.phase.value if turn.is_stuck else f"pass or {turn.phase.value}"
        return f"in this round seat {seat} may only {choices}"
    return _why_not_call(turn, move)


def _why_not_call(turn: Turn, move: Move) -> str:
    rules, made = turn.rules, moves.suit_made(move, turn.turned)
    if made in moves.WITHOUT_TRUMP and made not in rules.calls_without_trump:
        return f"no_trump is {rules.no_trump}"
    if made and made in SUITS and made not in turn.suits:
        if turn.phase is Phase.CALL and made == turn.turned[1]:
            return f"{SUIT_NAMES[made]}s were turned down"
        return f"need_suit is on and seat {turn.seat} was dealt no {SUIT_NAMES[made]}"
    if not moves.is_alone(move):
        return "partner_alone is on, so the dealer's partner may only order alone"
    return "loners are off" if rules.has_partners else "nobody may go alone without teams"


def _why_not_under(turn: Turn, move: Move) -> str:
    if not turn.rules.going_under:
        return "going_under is off"
    if turn.phase is not Phase.ORDER:
        return "a seat may go under only in the first round"
    if turn.has_kitty_gone:
        return "the kitty has been taken"
    if missing := [card for card in move.split()[1:] if card not in turn.hand]:
        return f"seat {turn.seat} does not hold {listed(missing, 'or')}"
    return (
        f"only three different cards of rank {listed([*turn.rules.low_ranks], 'or')} may go under"
    )
