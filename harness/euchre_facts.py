"""A referee for the facts in Euchre's reasons. It ranks and deduces for itself."""

from functools import cache
from itertools import permutations

from oneonta_tui.games.euchre.reasons.facts import Bid, Comparison, Follow, Holding, Lead, Touch

_MATE = dict(zip("SCHD", "CSDH", strict=True))


class Order:
    """The cards' suits and powers under one trump."""

    def __init__(self, trump):
        self.trump, self._bowers = trump, {f"J{trump}": 21, f"J{_MATE[trump]}": 20}

    def suit(self, card):
        return self.trump if card in self._bowers else card[1]

    def power(self, card):
        return self._bowers.get(card, "789TJQKA".index(card[0]))

    def like(self, card, cards):
        return {c for c in cards if self.suit(c) == self.suit(card) and c != card}

    def above(self, card, cards):
        return {c for c in self.like(card, cards) if self.power(c) > self.power(card)}

    def trumps(self, cards):
        return {c for c in cards if self.suit(c) == self.trump}

    def beating(self, card, cards):
        return self.above(card, cards) | (set() if self.trumps([card]) else self.trumps(cards))


def _can_fill(slots):
    """Whether each slot can have a card of its own, from the set that it allows."""
    taken = {}

    def place(slot, tried):
        for card in sorted(slots[slot] - tried, key=taken.__contains__):
            tried.add(card)
            if card not in taken or place(taken[card], tried):
                taken[card] = slot
                return True
        return False

    return all(place(slot, set()) for slot in range(len(slots)))


class CardReferee(Order):
    def __init__(self, view):
        super().__init__(view.ranking.trump)
        self.view, self.hand = view, {*view.hand}
        out = (view.maker + 2) % 4 if view.alone else None
        others = [at % 4 for at in range(view.seat + 1, view.seat + 4) if at % 4 != out]
        makers = {view.maker, (view.maker + 2) % 4} if view.rules.teams else {view.maker}
        self.foes = {at for at in others if (at in makers) != (view.seat in makers)}
        self.partners = {*others} - self.foes
        self.to_come = {*others} - {play.seat for play in view.trick}
        self.may = self._possible(others)
        self.theirs, self.live = self.of(self.foes), self.of(others)

    def _possible(self, others):
        view = self.view
        tricks = [*(trick.plays for trick in view.tricks), view.trick]
        unseen = {*view.rules.pack} - self.hand - {play.card for t in tricks for play in t}
        allowed = {at: unseen - {view.discard} for at in others}
        for at in others:
            if at != view.dealer or not view.picked_up:
                allowed[at].discard(view.turned)
        for plays in tricks:
            for play in plays:
                if play.seat in allowed and self.suit(play.card) != self.suit(plays[0].card):
                    allowed[play.seat] -= self.like(plays[0].card, unseen)
        owners = [at for at in others for _ in range(view.hand_sizes[at])]

        @cache
        def fits(seat, holders):
            card = next(c for c in allowed[seat] if holders_of(c) == holders)
            rest = [*owners]
            rest.remove(seat)
            return _can_fill([allowed[at] - {card} for at in rest])

        def holders_of(card):
            return tuple(at for at in others if card in allowed[at])

        return {
            at: {card for card in allowed[at] if at in owners and fits(at, holders_of(card))}
            for at in others
        }

    def of(self, seats):
        return set().union(*(self.may[at] for at in seats))

    def top(self, *added):
        best, *rest = [*(play.card for play in self.view.trick), *added]
        for card in rest:
            best = card if self.beating(best, [card]) else best
        return best

    def threats(self, card):
        return self.beating(self.top(card), self.of(self.foes & self.to_come))

    def holds(self, fact, rival):
        group = {Lead: self._lead, Follow: self._follow, Holding: self._holding, Touch: self._touch}
        return bool(group[type(fact.kind)](fact, rival)[fact.kind]())

    def _lead(self, fact, rival):
        card, cards, seat, view = fact.card, {*fact.cards}, fact.seat, self.view
        over, trumps = self.above(card, self.theirs), self.trumps(self.theirs)
        is_trump, his = self.suit(card) == self.trump, self.may.get(seat, ())
        ruffs = not is_trump and not self.like(card, his) and self.trumps(his)
        refused = seat == view.dealer and self.suit(card) == view.turned[1] != self.trump
        out = self.like(card, self.live)
        is_maker = is_trump and seat == view.maker and self.trumps(his)
        return {
            Lead.DRAWS: lambda: is_trump and not over and cards and cards == trumps,
            Lead.CERTAIN: lambda: not self.beating(card, self.theirs),
            Lead.BEST_OF_SUIT: lambda: not is_trump and not self.above(card, self.live) and trumps,
            Lead.GETS_ROUND: lambda: fact.number == len(out) > len(self.like(rival, self.live)),
            Lead.TO_MAKER: lambda: is_maker and seat in self.partners,
            Lead.DRIVES_OUT: lambda: is_trump and cards == over,
            Lead.PARTNER_RUFFS: lambda: ruffs and seat in self.partners,
            Lead.FORCES: lambda: ruffs and seat in self.foes,
            Lead.THROUGH_DEALER: lambda: refused and seat in self.foes,
            Lead.KEEPS_TRUMPS: lambda: not is_trump and cards == self.trumps(self.hand),
            Lead.KEEPS_WINNER: lambda: cards == {rival} and not self.above(rival, self.theirs),
            Lead.CHEAP: lambda: cards == over and len(over) > len(self.above(rival, self.theirs)),
            Lead.NEAR_TOP: lambda: (
                cards == over and len(over) < len(self.above(rival, self.theirs))
            ),
            Lead.LOW: lambda: cards == self.above(card, self.hand),
            Lead.HELPS_MAKER: lambda: is_maker and seat in self.foes,
            Lead.DRAWS_NOTHING: lambda: is_trump and not trumps,
            Lead.RUFFED: lambda: ruffs and seat in self.foes,
            Lead.TOO_SOON: lambda: not is_trump and cards and cards == trumps,
            Lead.INTO_PICK_UP: lambda: cards == {view.turned} <= over & his and view.picked_up,
            Lead.NO_HELP: lambda: refused and seat in self.partners,
            Lead.LOSES_TO: lambda: cards and cards == over,
        }

    def _follow(self, fact, rival):
        card, cards, seat, trick = fact.card, {*fact.cards}, fact.seat, self.view.trick
        top, his = self.top(), self.may.get(seat, set())
        winner = next(play.seat for play in trick if play.card == top)
        names_it, is_ours = (seat, cards) == (winner, {top}), winner in self.partners
        heads, threats = self.top(card) == card, self.threats(card)
        can_save = not heads and not is_ours and seat in self.partners & self.to_come
        is_threat = cards and cards <= threats & his and seat in self.foes & self.to_come
        rescue = self.beating(top, self.of(self.partners & self.to_come))
        return {
            Follow.WINNING: lambda: names_it and not heads and self.top(rival) == top,
            Follow.TAKES: lambda: names_it and heads and not threats,
            Follow.ENOUGH: lambda: names_it and heads and threats == self.threats(rival),
            Follow.RUFFS: lambda: names_it and self.trumps([card, top]) == {card},
            Follow.HEADS: lambda: names_it and self.above(top, [card]),
            Follow.COVERS: lambda: (
                seat == winner and is_ours and cards and cards <= self.threats(rival) - threats
            ),
            Follow.TAKES_LEAD: lambda: names_it and heads and is_ours,
            Follow.LEAVES_SAFE: lambda: names_it and is_ours and not heads and not threats,
            Follow.LEAVES: lambda: names_it and is_ours and not heads,
            Follow.TRUSTS: lambda: can_save and self.beating(top, his),
            Follow.TRUSTS_MAKER: lambda: can_save and seat == self.view.maker,
            Follow.WASTED: lambda: heads and is_ours,
            Follow.CONCEDES: lambda: not heads and not is_ours and not rescue,
            Follow.LEAVES_TO_CHANCE: lambda: names_it and not heads and not is_ours,
            Follow.EXPOSES: lambda: is_threat and not heads and not cards & self.threats(rival),
            Follow.BEATEN: lambda: is_threat and heads,
            Follow.OVERRUFFED: lambda: is_threat and heads and not self.like(trick[0].card, his),
        }

    def _holding(self, fact, rival):
        card, cards, trumps = fact.card, {*fact.cards}, self.trumps(self.hand)
        over, rivals = self.above(card, self.theirs), self.above(rival, self.theirs)
        rest, his = self.like(card, self.hand), self.may.get(fact.seat, set())
        return {
            Holding.VOIDS: lambda: card not in trumps and not rest and cards and cards == trumps,
            Holding.SPARE: lambda: cards and cards == self.above(card, self.hand),
            Holding.OUTRANKED: lambda: cards == over and len(over) > len(rivals),
            Holding.DEAD_SUIT: lambda: not self.like(card, self.theirs),
            Holding.TOP_TRUMP: lambda: card in trumps and not over,
            Holding.LAST_TRUMP: lambda: trumps == {card},
            Holding.TRUMP: lambda: card in trumps,
            Holding.WINNER: lambda: card not in trumps and not over,
            Holding.GUARD: lambda: (
                rest == {fact.cards[0]} == self.above(card, rest)
                and self.above(fact.cards[0], self.theirs) == {fact.cards[1]}
            ),
            Holding.NO_VOID: lambda: cards == rest and not self.like(rival, self.hand),
            Holding.STOPPER: lambda: cards and cards == rivals - over and rival in rest,
            Holding.PROSPECT: lambda: cards == over and len(over) < len(rivals),
            Holding.MAKER_MAY_HOLD: lambda: cards and cards <= self.like(card, his) - over,
        }

    def _touch(self, fact, rival):
        low, high = sorted((fact.card, rival), key=self.power)
        pack, cards = self.view.rules.pack, {*fact.cards}
        between = self.above(low, pack) - self.above(high, pack) - {high}
        on_top = {self.top()} if self.view.trick else set()
        alike = self.like(low, [high]) and not between & (self.live | on_top)
        return {
            Touch.NEIGHBOURS: lambda: alike and not between,
            Touch.HELD: lambda: alike and cards == between <= self.hand,
            Touch.GONE: lambda: alike and cards == between - self.hand,
        }


class BidReferee(Order):
    def __init__(self, view, trump, is_lone=False):
        super().__init__(trump)
        self.view, self.is_lone, self.is_taken = view, is_lone, trump == view.turned[1]
        self.is_mine = self.is_taken and view.seat == view.dealer
        self.hand = {*view.hand, *[view.turned] * self.is_mine}
        self.out = {*view.rules.pack} - self.hand - (set() if self.is_taken else {view.turned})

    def is_right(self, count):
        """The sure tricks are those left when the other trumps capture all that they can."""
        mine, theirs = count.trumps, [*self.trumps(self.out), *[None] * len(count.trumps)]
        theirs = sorted(theirs, key=lambda card: -self.power(card) if card else 1)[: len(mine)]
        captured = max(
            sum(
                bool(foe and self.above(card, [foe])) for card, foe in zip(mine, order, strict=True)
            )
            for order in permutations(theirs)
        )
        held = sorted(self.trumps(self.hand), key=self.power, reverse=True)
        return (
            [*mine] == held[:5]
            and count.sure == len(mine) - captured
            and all(ace in self.hand and not self.above(ace, self.out) for ace in count.aces)
            and not self.trumps(count.aces)
            and count.likely == captured // 2 + len(count.aces) <= 5 - count.sure
        )

    def holds(self, fact):
        view, cards = self.view, {*fact.cards}
        is_dealer, is_ally = fact.seat == view.dealer, view.is_ally(fact.seat or 0)
        first, second = len(view.bids) < 4, len(view.bids) >= 4 and is_dealer
        is_next = _MATE[view.turned[1]] == fact.suit == self.trump
        is_other = fact.suit == self.trump and not is_next
        losers = {c for c in self.hand - self.trumps(self.hand) if self.above(c, self.out)}
        has_suit = {card for card in self.hand if self.suit(card) == fact.suit}
        best = max(self.trumps(self.hand), key=self.power, default=None)
        last = len(view.bids) == 7
        checks = {
            Bid.GIVES_FOE: lambda: first and is_dealer and not is_ally,
            Bid.DEFENDS: lambda: first and is_dealer and not is_ally,
            Bid.GIVES_PARTNER: lambda: first and is_dealer and is_ally and not self.is_mine,
            Bid.PARTNER_MAY: lambda: first and is_dealer and is_ally and not self.is_mine,
            Bid.NEXT: lambda: second and is_next and not is_ally,
            Bid.CROSSES: lambda: second and is_other and is_ally,
            Bid.AGAINST_PARTNER: lambda: second and is_next and is_ally,
            Bid.AGAINST_NEXT: lambda: second and is_other and not is_ally,
            Bid.WAITS: lambda: (
                first and fact.suit != self.trump and cards == Order(fact.suit).trumps(view.hand)
            ),
            # The dealer may first discard one card.
            Bid.RUFFS: lambda: best and fact.suit != self.trump and len(has_suit) <= self.is_mine,
            Bid.OUTNUMBERED: lambda: fact.number == len(self.trumps(self.out)) > 4,
            Bid.MISSING: lambda: cards == self.above(best, self.out) - {view.turned},
            Bid.NEEDS_HELP: lambda: cards <= losers and len(losers - cards) <= self.is_mine,
            Bid.NO_LOSERS: lambda: len(losers) <= self.is_mine,
            Bid.ENOUGH_POINTS: lambda: (
                fact.number == view.rules.target - view.points[view.seat] < 3
            ),
            Bid.STUCK: lambda: last and view.rules.all_pass == "stick",
            Bid.LAST_WORD: lambda: last and view.rules.all_pass != "stick",
            Bid.NO_PARTNER: lambda: not view.rules.teams or self.is_lone,
            Bid.MADE_BY_FOE: lambda: fact.seat == view.maker and not is_ally,
            Bid.MADE_BY_US: lambda: fact.seat == view.maker and is_ally,
        }
        return fact.card == view.turned and bool(checks[fact.kind]())


def untrue(view, reason):
    """Whatever the reason states that the rules do not bear out."""
    if reason.other is None:
        return [] if view.legal == (reason.move,) else [reason.why]
    if reason.counts:
        wrong = [c for c in reason.counts if not BidReferee(view, c.suit).is_right(c)]
        referee = BidReferee(view, reason.counts[0].suit, reason.other.endswith("alone"))
        return wrong + [fact for fact in reason.facts if not referee.holds(fact)]
    referee, pair = CardReferee(view), {reason.move[-2:], reason.other[-2:]}
    wrong = [f for f in reason.facts if not referee.holds(f, *pair - {f.card})]
    if reason.why is Comparison.SETTLED and not _is_settled(view):
        wrong.append(reason.why)
    return wrong


def _is_settled(view):
    made = sum(view.rules.side(t.winner) == view.rules.side(view.maker) for t in view.tricks)
    lost, needed = len(view.tricks) - made, view.rules.alone_needs if view.alone else 3
    return lost > 5 - needed or (made >= needed and lost > 0)
