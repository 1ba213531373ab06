"""Facts about a card."""

from functools import cache

from harness.euchre_facts.order import JOKER, MATE, Order, call_of, side_of, sitting_out
from oneonta_tui.games.euchre.reasons.facts import Follow, Gift, Holding, Lead, Touch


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
        super().__init__(call_of(view))
        self.view, self.hand = view, {*view.hand}
        others = sorted({*range(view.rules.players)} - {view.seat} - sitting_out(view))
        makers = side_of(view, view.maker)
        self.foes = {at for at in others if (at in makers) != (view.seat in makers)}
        self.partners = {*others} - self.foes
        self.to_come = {*others} - {play.seat for play in view.trick}
        passes = [bid.seat for bid in view.bids if bid.move == "pass"]
        is_stuck = view.rules.all_pass == "stick" and view.maker == view.dealer in passes
        self.could_pass = view.turned != JOKER and not is_stuck
        self.may = self._possible(others)
        self.theirs, self.live = self.of(self.foes), self.of(others)

    def _possible(self, others):
        view = self.view
        tricks = [*(trick.plays for trick in view.tricks), view.trick]
        unseen = {*view.rules.pack} - self.hand - {play.card for t in tricks for play in t}
        allowed = {at: unseen - {view.discard, view.gift_discard, *view.put_under} for at in others}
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
        group[Gift] = self._gift
        return bool(group[type(fact.kind)](fact, rival)[fact.kind]())

    def _lead(self, fact, rival):
        card, cards, seat, view = fact.card, {*fact.cards}, fact.seat, self.view
        over, trumps = self.above(card, self.theirs), self.trumps(self.theirs)
        is_trump, his = self.suit(card) == self.trump, self.may.get(seat, ())
        ruffs = not is_trump and not self.like(card, his) and self.trumps(his)
        refused = seat == view.dealer and self.suit(card) == view.turned[1] != self.trump != "LOW"
        is_plain = self.trump not in MATE
        equals = {c for c in self.like(card, self.hand) if self.above(c, self.theirs) == over}
        led = [trick.plays[0].card for trick in view.tricks if trick.plays[0].seat == seat]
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
            Lead.HELPS_MAKER: lambda: is_maker and seat in self.foes and not self.trumps([rival]),
            Lead.DRAWS_NOTHING: lambda: is_trump and not trumps,
            Lead.RUFFED: lambda: ruffs and seat in self.foes,
            Lead.TOO_SOON: lambda: not is_trump and cards and cards == trumps,
            Lead.INTO_PICK_UP: lambda: cards == {view.turned} <= over & his and view.picked_up,
            Lead.NO_HELP: lambda: refused and seat in self.partners,
            Lead.LOSES_TO: lambda: cards and cards == over,
            Lead.RUNS: lambda: is_plain and not over and cards and cards == equals,
            Lead.SETS_UP: lambda: (
                is_plain and over == {fact.cards[-1]} and equals and cards - over == equals
            ),
            Lead.RETURNS: lambda: (
                seat in self.partners and self.like(card, led) and self.like(card, his)
            ),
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
            Follow.CHEAPLY: lambda: names_it and heads and self.threats(rival) < threats,
            Follow.RUFFS: lambda: names_it and self.trumps([card, top]) == {card},
            Follow.HEADS: lambda: names_it and self.above(top, [card]),
            Follow.COVERS: lambda: (
                seat == winner and is_ours and cards and cards <= self.threats(rival) - threats
            ),
            Follow.TAKES_LEAD: lambda: names_it and heads and is_ours,
            Follow.LEAVES_SAFE: lambda: names_it and is_ours and not heads and not threats,
            Follow.LEAVES: lambda: names_it and is_ours and not heads,
            Follow.TRUSTS: lambda: can_save and self.beating(top, his),
            Follow.TRUSTS_MAKER: lambda: can_save and seat == self.view.maker and self.could_pass,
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
            Holding.LESSER: lambda: cards == {rival} == self.above(card, [rival]),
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

    def _gift(self, fact, rival):
        card, cards, trumps = fact.card, {*fact.cards}, self.trumps(self.hand)
        over, rivals = self.above(card, self.theirs), self.above(rival, self.theirs)
        is_trump = card in trumps and fact.seat == self.view.maker
        is_winner = card not in trumps and not over
        out = len(self.like(card, self.live))
        return {
            Gift.TOP_TRUMP: lambda: is_trump and not over,
            Gift.BEST_TRUMP: lambda: is_trump and not self.above(card, trumps),
            Gift.TRUMP: lambda: is_trump,
            Gift.WINNER: lambda: is_winner,
            Gift.LONGER_SUIT: lambda: (
                is_winner and fact.number == out > len(self.like(rival, self.live))
            ),
            Gift.NEAR_TOP: lambda: cards == over and 0 < len(over) < len(rivals),
            Gift.OUTRANKED: lambda: cards == over and len(over) > len(rivals),
            Gift.SIDE_CARD: lambda: card not in trumps and self.trumps(self.theirs),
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
