"""Ranks and sides, worked out afresh."""

MATE = dict(zip("SCHD", "CSDH", strict=True))
JOKER = "LJ"


def call_of(view, bid=None):
    """What this bid makes trump. Without one, what has been made."""
    bid = bid or (view.bids[-1].move if view.maker is not None else "order")
    verb, *rest = bid.split()
    if verb == "order":
        return view.ranking.trump if view.turned == JOKER else view.turned[1]
    return rest[0] if verb == "call" else None


def has_partners(view):
    return view.rules.teams and view.rules.players == 4


def side_of(view, seat):
    return {seat, (seat + 2) % 4} if has_partners(view) else {seat}


def sitting_out(view):
    loners = [view.maker] * view.alone + [s.seat for s in view.defences if "alone" in s.move]
    return {(seat + 2) % 4 for seat in loners}


class Order:
    """The cards' suits and powers after one call. Without a suit, the joker is the only trump."""

    def __init__(self, trump):
        self.trump, self._top = trump, {JOKER: 22}
        if trump in MATE:
            self._top |= {f"J{trump}": 21, f"J{MATE[trump]}": 20}

    def suit(self, card):
        return self.trump if card in self._top else card[1]

    def power(self, card):
        ranks = "AKQJT987" if self.trump == "LOW" else "789TJQKA"
        return self._top.get(card) or ranks.index(card[0])

    def like(self, card, cards):
        return {c for c in cards if self.suit(c) == self.suit(card) and c != card}

    def above(self, card, cards):
        return {c for c in self.like(card, cards) if self.power(c) > self.power(card)}

    def trumps(self, cards):
        return {c for c in cards if self.suit(c) == self.trump}

    def beating(self, card, cards):
        return self.above(card, cards) | (set() if self.trumps([card]) else self.trumps(cards))
