"""The blunders that make people quit, told from a view and a move, with no help from the bots.

`blunders(view, move)` names those that the move commits. A forced move commits none.
"""

from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import ranking_for


class Knowledge:
    """What an attentive player has seen of the play."""

    def __init__(self, view):
        self.view, self.ranking = view, view.ranking
        tricks = [trick.plays for trick in view.tricks] + [view.trick]
        seen = {play.card for plays in tricks for play in plays} | {*view.hand, view.discard}
        if not view.picked_up:
            seen.add(view.turned)
        self.unseen = [card for card in view.rules.pack if card not in seen]
        suit = self.ranking.suit
        self.voids = {
            (play.seat, suit(plays[0].card))
            for plays in tricks
            for play in plays
            if suit(play.card) != suit(plays[0].card)
        }
        others = [seat for seat in range(4) if seat not in (view.seat, *view.seats_out)]
        self.foes = [seat for seat in others if not self.is_with_me(seat)]
        self.friends = [seat for seat in others if self.is_with_me(seat)]
        self.trumps = [card for card in view.hand if self.ranking.is_trump(card)]
        self.side = [card for card in view.hand if card not in self.trumps]
        self.is_marching = view.maker == view.seat and all(
            self.is_with_me(trick.winner) for trick in view.tricks
        )

    def is_with_me(self, seat):
        """Without teams, the defenders have a common cause."""
        view = self.view
        return view.is_ally(seat) or not (view.rules.teams or view.maker in (seat, view.seat))

    def may_hold(self, seats, suit):
        return [
            card
            for card in self.unseen
            for seat in seats
            if self.ranking.suit(card) == suit
            and (seat, suit) not in self.voids
            and (card != self.view.turned or seat == self.view.dealer)
        ]

    def is_top(self, card, seats):
        rivals = self.may_hold(seats, self.ranking.suit(card))
        return not any(self.ranking.beats(rival, card) for rival in rivals)


def wins_every_trick(hand, unseen, ranking):
    """On lead, from the top, against one defender who holds the worst of the unseen cards."""
    trumps, out = (
        sorted(filter(ranking.is_trump, cards), key=ranking.height) for cards in (hand, unseen)
    )
    while trumps and out:
        if ranking.beats(out[-1], trumps.pop()):
            return False
        out.pop(0)
    side = [card for card in hand if not ranking.is_trump(card)]
    rivals = out + [card for card in unseen if not ranking.is_trump(card)]
    return not any(ranking.beats(rival, card) for card in side for rival in rivals)


def _holdings(view):
    """For each suit on offer: its ranking, and every five cards that the seat could play with."""
    for suit in {moves.suit_made(move, view.turned) for move in view.legal} - {None}:
        hands = [view.hand]
        if view.phase is Phase.ORDER and view.seat == view.dealer:
            six = (*view.hand, view.turned)
            hands = [[card for card in six if card != gone] for gone in six]
        for hand in hands:
            yield ranking_for(suit), hand


def _is_bidding(view):
    return view.phase in (Phase.ORDER, Phase.CALL)


def _is_nearly_won(view):
    return view.points[view.seat] + 2 >= view.rules.target


def trumps_partners_winner(view, move):
    if view.phase is not Phase.PLAY or not view.trick:
        return False
    known, ranking = Knowledge(view), view.ranking
    best, led = ranking.winning(view.trick), ranking.suit(view.trick[0].card)
    is_ruff = ranking.is_trump(move) and led != ranking.trump and ranking.beats(move, best.card)
    if not (is_ruff and known.is_with_me(best.seat)):
        return False
    if all(ranking.beats(card, best.card) for card in view.legal):
        return False
    behind = [seat for seat in known.foes if seat not in [play.seat for play in view.trick]]
    return ranking.is_trump(best.card) or known.is_top(best.card, behind)


def passes_obvious_call(view, move):
    if move != moves.PASS:
        return False
    for ranking, hand in _holdings(view):
        count = sum(map(ranking.is_trump, hand))
        right, left = (bower in hand for bower in ranking.promoted)
        side_ace = any(card[0] == "A" and not ranking.is_trump(card) for card in hand)
        if (count >= 4 and right) or (right and left and f"A{ranking.trump}" in hand):
            return True
        if view.rules.teams and (count >= 4 or (count == 3 and right and (left or side_ace))):
            return True
    return False


def misses_sure_lone_march(view, move):
    """In the bidding, or by the lead of a lone maker who has nothing but winners left."""
    if view.phase is Phase.PLAY:
        known = Knowledge(view)
        if view.trick or not (view.alone and known.is_marching):
            return False
        out = set(known.may_hold(known.foes, view.ranking.trump))
        may_lose = any(view.ranking.beats(card, move) for card in out)
        may_lose |= not known.is_top(move, known.foes)
        return may_lose and wins_every_trick(view.hand, known.unseen, view.ranking)
    if not _is_bidding(view) or not view.rules.teams or _is_nearly_won(view):
        return False
    is_given_away = view.phase is Phase.ORDER and not view.is_ally(view.dealer)
    seen = view.hand if is_given_away else (*view.hand, view.turned)
    unseen = [card for card in view.rules.pack if card not in seen]
    has_lead = view.seat == (view.dealer + 1) % 4
    sure = set()
    for ranking, hand in _holdings(view):
        if has_lead and wins_every_trick(hand, unseen, ranking):
            sure.add(ranking.trump)
        elif all(map(ranking.is_trump, hand)):  # Its best trump wins it the lead.
            *rest, best = sorted(hand, key=ranking.height)
            is_top = not any(ranking.beats(card, best) for card in unseen)
            if is_top and wins_every_trick(rest, unseen, ranking):
                sure.add(ranking.trump)
    return bool(sure) and not (moves.is_alone(move) and moves.suit_made(move, view.turned) in sure)


def goes_alone_needlessly(view, move):
    return moves.is_alone(move) and _is_nearly_won(view)


def discards_trump(view, move):
    """As the dealer, or under a higher trump."""
    ranking = view.ranking
    if view.phase is Phase.DISCARD:
        return ranking.is_trump(move[-2:]) and not all(map(ranking.is_trump, view.hand))
    if view.phase is not Phase.PLAY or not view.trick or all(map(ranking.is_trump, view.legal)):
        return False
    return ranking.is_trump(move) and not ranking.beats(move, ranking.winning(view.trick).card)


def wastes_high_card(view, move):
    """It cannot win, yet is not the lowest of its suit, or is an ace when a loser could go."""
    ranking = view.ranking
    if view.phase is not Phase.PLAY or not view.trick:
        return False
    if ranking.beats(move, ranking.winning(view.trick).card):
        return False
    same_suit = [card for card in view.legal if ranking.suit(card) == ranking.suit(move)]
    if any(ranking.beats(move, card) for card in same_suit):
        return True
    known = Knowledge(view)
    is_useful_ace = move[0] == "A" and known.may_hold(known.foes, ranking.suit(move))
    losers = [card for card in known.side if not known.is_top(card, known.foes)]
    return bool(is_useful_ace) and any(card in view.legal for card in losers)


def leads_trump_when_foes_have_none(view, move):
    """Except to squeeze: a marching maker with one side card left, who draws no friend's trump."""
    if view.phase is not Phase.PLAY or view.trick or not view.ranking.is_trump(move):
        return False
    known, trump = Knowledge(view), view.ranking.trump
    if not known.side or known.may_hold(known.foes, trump):
        return False
    draws_friend = known.may_hold(known.friends, trump)
    return not (known.is_marching and len(known.side) == 1 and not draws_friend)


def cashes_loser_before_top_trump(view, move):
    """With trumps still out: at the fourth trick, or as a maker who may yet march.

    The maker's partner, and a maker whose only trump may be needed to ruff, do better to wait.
    """
    if view.phase is not Phase.PLAY or view.trick or view.ranking.is_trump(move):
        return False
    known = Knowledge(view)
    if known.is_top(move, known.foes) or not known.may_hold(known.foes, view.ranking.trump):
        return False
    if not any(known.is_top(card, known.foes) for card in known.trumps):
        return False
    if len(view.hand) == 2:
        return view.maker not in known.friends
    return known.is_marching and (view.alone or len(known.trumps) > 1)


DETECTORS = (
    trumps_partners_winner,
    passes_obvious_call,
    misses_sure_lone_march,
    goes_alone_needlessly,
    discards_trump,
    wastes_high_card,
    leads_trump_when_foes_have_none,
    cashes_loser_before_top_trump,
)


def blunders(view, move):
    if len(view.legal) == 1:
        return []
    return [detector.__name__ for detector in DETECTORS if detector(view, move)]
