"""What a club player does on someone else's lead."""

from oneonta_tui.games.euchre.bots.bits import TRUMPS, above, highest, lowest
from oneonta_tui.games.euchre.bots.card_play import CardPlay
from oneonta_tui.games.euchre.bots.shedding import throw
from oneonta_tui.games.euchre.bots.strength import is_laydown


def follow(state: CardPlay, hand: int, unseen: int) -> int:
    seat, led, best = state.turn, state.led, state.best
    held = hand & led
    winners = above((held or hand) & (led | TRUMPS), best)
    if not winners:
        return lowest(held) or throw(state, hand, unseen)

    foes = state.foes[seat]
    threats = 0  # What the foes still to play may beat `best` with, sheer bad luck apart.
    has_friend_behind = False
    for other in state.others[seat][: state.to_come]:
        if other in foes:
            theirs = unseen & ~state.lacks[other]
            threats |= theirs & led or theirs & TRUMPS
        else:
            has_friend_behind = True
    threats = above(threats, best)
    is_ours = state.winner not in foes

    if state.alone and seat == state.maker and state.to_come:
        sure = lowest(winners & -highest(unseen & TRUMPS))
        if sure and is_laydown(hand ^ sure, unseen):
            return sure
    if not held:
        return throw(state, hand, unseen) if is_ours and not threats & led else lowest(winners)
    if not threats:
        return lowest(held if is_ours else winners)
    top = highest(winners)
    shut_out = threats & top - 1
    if is_ours and not shut_out:
        return lowest(held)
    if led == TRUMPS and has_friend_behind and threats > top:
        return lowest(held)  # Second hand low.
    if led == TRUMPS and state.to_come == 2 and seat in state.foes[state.maker]:
        return lowest(winners)  # The top trump is saved for one of the maker's.
    return lowest(winners & -highest(shut_out)) if shut_out else lowest(winners)
