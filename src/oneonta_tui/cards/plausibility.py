"""Whether a view from another machine hangs together, by what every game shares."""

from itertools import combinations

from oneonta_tui.cards.game import Rules, View
from oneonta_tui.cards.tricks import clockwise


def is_possible(view: View, rules: Rules) -> bool:
    seats = range(rules.seats)
    tricks = [trick.plays for trick in view.tricks]
    plays = [play for trick in (*tricks, view.trick) for play in trick]
    cards = [
        *(card for hand in view.hands for card in hand or ()),
        *(play.card for play in plays),
    ]
    by_seat = (view.hands, view.hand_sizes, view.points, view.scored or view.points)
    return (
        view.rules == rules
        and all(len(each) == rules.seats for each in by_seat)
        and view.scored != ()
        and {view.seat, view.dealer, view.to_move or 0, *view.winners} <= {*seats}
        and {play.seat for play in plays} <= {*seats}
        and {*cards} <= {*rules.pack}
        and view.turned in (None, *rules.pack)
        and len(cards) == len({*cards})
        and (view.hands[view.seat] is not None or view.is_blind or view.watching)
        and not (view.watching and any(hand is not None for hand in view.hands))
        and all(
            hand is None or len(hand) == size
            for hand, size in zip(view.hands, view.hand_sizes, strict=True)
        )
        and all(0 <= size <= rules.cards + 1 for size in view.hand_sizes)
        and len(tricks) + (view.scored is None) <= rules.cards
        and all(abs(points) < 10**6 for points in (*view.points, *(view.scored or ())))
        and (view.scored is not None or not view.winners)
        and (not view.legal or view.to_move == view.own_seat)
        and view.number >= 1
        and view.fits_its_game
    )


def is_play_possible(view: View) -> bool:
    """Whether the seats took their turns and followed suit."""
    playing = [seat for seat in range(view.rules.seats) if seat not in view.seats_out]
    ranking, leader = view.ranking, None
    voids: dict[int, set[str]] = {seat: set() for seat in playing}
    for plays, winner in (*((t.plays, t.winner) for t in view.tricks), (view.trick, None)):
        if not plays and winner is not None:
            return False
        if leader is None:
            leader = plays[0].seat if plays else view.to_move
        order = [seat for seat in clockwise(leader or 0, view.rules.seats) if seat in playing]
        seats = [play.seat for play in plays]
        if winner is None:
            is_due = len(seats) < len(order) and view.to_move in (None, order[len(seats)])
        else:
            is_due = seats == order and winner == ranking.winning(plays).seat
        if not is_due or seats != order[: len(seats)]:
            return False
        for play in plays:
            if ranking.suit(play.card) in voids[play.seat]:
                return False
            voids[play.seat] |= {ranking.suit(plays[0].card)} - {ranking.suit(play.card)}
        leader = winner
    if any(ranking.suit(card) in voids.get(view.seat, ()) for card in view.hand):
        return False
    return not view.legal or _can_hands_be_filled(view, voids)


def _can_hands_be_filled(view: View, voids: dict[int, set[str]]) -> bool:
    """Hall's condition: any group of the hidden hands has enough cards that it could hold."""
    seen = {
        *view.buried,
        *view.hand,
        *(card for seat in voids for card in view.played_by(seat)),
    }
    unseen = [view.ranking.suit(card) for card in view.rules.pack if card not in seen]
    short = [seat for seat in voids if seat != view.seat and voids[seat]]
    for size in range(1, len(short) + 1):
        for group in combinations(short, size):
            barred = set.intersection(*(voids[seat] for seat in group))
            room = sum(suit not in barred for suit in unseen)
            if room < sum(view.hand_sizes[seat] for seat in group):
                return False
    return True
