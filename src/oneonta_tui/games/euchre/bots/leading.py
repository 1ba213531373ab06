"""What a club player leads."""

from oneonta_tui.games.euchre.bots.bits import (
    ACES,
    NEXT,
    RANK,
    SIDE,
    SIDE_SUITS,
    TRUMPS,
    highest,
    lowest,
)
from oneonta_tui.games.euchre.bots.card_play import CardPlay


def plain_lead(state: CardPlay, hand: int, unseen: int) -> int:
    """The lead that players of every level see, or 0 where it takes judgement."""
    seat, trumps, side = state.turn, hand & TRUMPS, hand & SIDE
    if not trumps:
        return 0
    theirs = state.may_hold(state.foes[seat], unseen)
    if not side:
        return highest(trumps) if trumps > theirs or trumps.bit_count() > 2 else lowest(trumps)
    is_marching = seat == state.maker and not state.lost
    if theirs & TRUMPS:
        can_spare = state.alone or state.made >= 3 or trumps & trumps - 1
        # The maker's partner keeps its top trump for the last trick, and lets the maker ruff.
        is_ending = hand.bit_count() == 2 and state.maker not in state.friends[seat]
        is_due = is_ending or (is_marching and can_spare)
        return highest(trumps) if is_due and trumps > theirs else 0
    # With one doubtful card left, running the trumps may make them throw the card that beats it.
    is_last_loser = not side & side - 1 and any(0 < side & s < theirs & s for s in SIDE_SUITS)
    if is_marching and is_last_loser and not state.may_hold(state.friends[seat], unseen & TRUMPS):
        return highest(trumps)
    return side_lead(state, hand, unseen)


def lead(state: CardPlay, hand: int, unseen: int) -> int:
    if card := plain_lead(state, hand, unseen):
        return card
    if trumps := hand & TRUMPS:
        theirs = state.may_hold(state.foes[state.turn], unseen)
        if _should_draw(state, hand, theirs):
            top = highest(trumps)
            is_high = trumps > theirs or state.turn != state.maker or state.alone
            return top if is_high or top == trumps else highest(trumps ^ top)
    return side_lead(state, hand, unseen)


def _should_draw(state: CardPlay, hand: int, theirs: int) -> bool:
    seat, trumps = state.turn, hand & TRUMPS
    count = trumps.bit_count()
    is_top = trumps > theirs
    has_winner = any(hand & suit > theirs & suit for suit in SIDE_SUITS)
    is_undrawn = not state.trump_leads
    if seat == state.maker:
        if is_top:
            return count >= 2 or has_winner
        if count == 2:
            return has_winner or (state.alone and state.made >= 2)
        return count >= 3
    if state.maker in state.friends[seat]:
        return is_undrawn or (is_top and hand.bit_count() > 2)
    return is_top and ((count == 1 and hand.bit_count() <= 3) or (has_winner and not is_undrawn))


def side_lead(state: CardPlay, hand: int, unseen: int) -> int:
    """A winner that is likely to go round; failing that, a suit that a friend may trump."""
    seat, lacks = state.turn, state.lacks
    theirs = state.may_hold(state.foes[seat], unseen)
    trumps_out = unseen & TRUMPS
    is_against_loner = state.alone and seat != state.maker
    choice, most = 0, -1000
    for suit in SIDE_SUITS:
        if not (held := hand & suit):
            continue
        out = unseen & suit
        card = highest(held)
        if held > theirs & suit:
            worth = 40 + 3 * out.bit_count()
            if is_against_loner and hand.bit_count() == 5 and (hand & ACES).bit_count() == 1:
                worth -= 60  # A lone ace is kept for the last trick; with two, one must go now.
        else:
            worth = 10 if held == card and hand & TRUMPS else 0
            worth -= RANK[card]
            if (out >> card.bit_length()).bit_count() > 1:
                card = lowest(held)
        for friend in state.friends[seat]:
            if not out & ~lacks[friend] and trumps_out & ~lacks[friend]:
                worth += 20
        worth += 4 if suit == NEXT and state.maker in state.foes[seat] else 0
        if worth > most:
            choice, most = card, worth
    return choice
