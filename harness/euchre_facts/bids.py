"""Counts, and facts about a bid."""

from itertools import permutations

from harness.euchre_facts.order import (
    JOKER,
    MATE,
    Order,
    call_of,
    has_partners,
    side_of,
    sitting_out,
)
from oneonta_tui.games.euchre.reasons.facts import Bid


def _leaders(view, is_lone):
    """Each seat that may lead first, once this seat has bid or chosen its defence."""
    rules, seats = view.rules, view.rules.players
    maker = view.seat if view.maker is None else view.maker
    if rules.lead == "maker":
        return {maker}
    is_alone = view.alone or (is_lone and view.maker is None)
    defenders = {None}
    if (
        has_partners(view)
        and rules.loners
        and rules.defend_alone in ("always", is_alone and "against_loner")
    ):
        defenders |= {*range(4)} - side_of(view, maker) - {(view.seat + 2) % 4}
    leaders = set()
    for defender in defenders:
        loners = [seat for seat in (maker if is_alone else None, defender) if seat is not None]
        start = loners[0] if loners and rules.lead == "loner_left" else view.dealer
        turns = [(start + step) % seats for step in (1, 2, 3)]
        leaders.add(next(at for at in turns if all(at != (each + 2) % 4 for each in loners)))
    return leaders


class BidReferee(Order):
    def __init__(self, view, trump, is_lone=False):
        super().__init__(trump)
        rules = view.rules
        self.view, self.is_lone = view, is_lone
        self.leads = _leaders(view, is_lone) == {view.seat}
        self.is_first_round = len(view.bids) < rules.players
        self.is_canadian = (
            rules.partner_alone
            and rules.loners
            and view.phase.value == "order"
            and view.seat in side_of(view, view.dealer) - {view.dealer}
        )
        is_taken = trump == call_of(view, "order") and view.dealer not in sitting_out(view)
        is_taken = is_taken and not self.is_canadian
        self.is_mine = is_taken and view.seat == view.dealer and not view.picked_up
        self.hand = {*view.hand, *[view.turned] * self.is_mine}
        self.out = {*rules.pack} - self.hand - {view.discard, *view.put_under}
        self.out -= set() if is_taken else {view.turned}

    def is_right(self, count):
        held = sorted(self.trumps(self.hand), key=self.power, reverse=True)
        is_sound = [*count.trumps] == held[:5] and {*count.aces} <= self.hand - {*held}
        check = self._has_trump_tricks if self.trump in MATE else self._has_plain_tricks
        return is_sound and count.sure + count.likely <= 5 and check(count)

    def _has_trump_tricks(self, count):
        """The sure tricks are those left when the other trumps capture all that they can."""
        mine, theirs = count.trumps, [*self.trumps(self.out), *[None] * len(count.trumps)]
        theirs = sorted(theirs, key=lambda card: -self.power(card) if card else 1)[: len(mine)]
        captured = max(
            sum(
                bool(foe and self.above(card, [foe])) for card, foe in zip(mine, order, strict=True)
            )
            for order in permutations(theirs)
        )
        slack = self.view.rules.players == 2
        has_next_to_joker = any(self.above(card, self.out) == {JOKER} for card in mine[:1])
        odd = has_next_to_joker or len(mine) > 2 or (slack and len(mine) > 1)
        return (
            count.sure == len(mine) - captured
            and all(len(self.above(ace, self.out)) <= slack for ace in count.aces)
            and count.likely == (captured + odd) // 2 + len(count.aces)
        )

    def _suit_in(self, suit, cards):
        return sorted((card for card in cards if self.suit(card) == suit), key=self.power)

    def cashed(self, suit):
        """What wins, led from the top, against one foe with all the rest who clings to the best."""
        mine, theirs, won = self._suit_in(suit, self.hand), self._suit_in(suit, self.out), []
        while mine and not self.above(mine[-1], theirs):
            won.append(mine.pop())
            theirs = theirs[1:]
        return won

    def stops(self, suit):
        """Whether it wins a trick when one foe leads all the rest from the top."""
        mine, theirs = self._suit_in(suit, self.hand), self._suit_in(suit, self.out)
        if not mine:
            return JOKER in self.hand
        while mine and self.above(mine[-1], theirs):
            mine, theirs = mine[1:], theirs[:-1]
        return bool(mine)

    def _has_plain_tricks(self, count):
        winners, has_joker = (
            {card for suit in MATE for card in self.cashed(suit)},
            JOKER in self.hand,
        )
        wins_any_lead = all(
            self.cashed(suit) or (has_joker and not self._suit_in(suit, self.hand)) for suit in MATE
        )
        # It may take the first lead for less certain than it is, but never for more.
        least, most = (
            has_joker + len(winners) * (gets_in and JOKER not in self.out)
            for gets_in in (wins_any_lead, wins_any_lead or self.leads)
        )
        return (
            count.sure in (least, most)
            and winners <= {*count.aces}
            and all(len(self.above(card, self.out)) == 1 for card in {*count.aces} - winners)
            and count.sure + count.likely == has_joker + len(count.aces)
        )

    def holds(self, fact):
        view, rules, cards = self.view, self.view.rules, {*fact.cards}
        is_dealer, is_ally = fact.seat == view.dealer, fact.seat in side_of(view, view.seat)
        first, second = self.is_first_round, not self.is_first_round and is_dealer
        is_next = MATE.get(view.turned[1]) == fact.suit == self.trump
        is_other = fact.suit == self.trump and not is_next
        losers = {c for c in self.hand - self.trumps(self.hand) if self.above(c, self.out)}
        is_plain = self.trump not in MATE
        if is_plain:
            losers -= {card for suit in MATE for card in self.cashed(suit)}
        is_of_call = is_plain and fact.call == self.trump
        has_suit = {card for card in self.hand if self.suit(card) == fact.suit}
        best = max(self.trumps(self.hand), key=self.power, default=None)
        last = len(view.bids) == 2 * rules.players - 1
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
            Bid.STUCK: lambda: last and view.rules.all_pass == "stick",
            Bid.LAST_WORD: lambda: last and view.rules.all_pass != "stick",
            Bid.NO_PARTNER: lambda: not has_partners(view) or self.is_lone,
            Bid.MADE_BY_FOE: lambda: fact.seat == view.maker and not is_ally,
            Bid.MADE_BY_US: lambda: fact.seat == view.maker and is_ally,
            Bid.MUST_TAKE: lambda: view.turned == JOKER and view.seat == view.dealer,
            Bid.ONLY_ALONE: lambda: self.is_canadian and is_dealer,
            Bid.GETS_BEST: lambda: (
                rules.partners_best and self.is_lone and cards and cards <= losers
            ),
            Bid.COSTS_FOUR: lambda: self.is_lone and rules.lone_euchre == 4,
            Bid.MAY_COST_FOUR: lambda: self.is_lone and rules.defend_alone == "against_loner",
            Bid.RISKS_ROUT: lambda: rules.super_euchre and JOKER not in self.hand,
            Bid.FEW_DEALT: lambda: (
                rules.players == 2 and fact.number == len(self.out - {view.turned})
            ),
            Bid.MARCH_PAYS: lambda: rules.players == 3,
            Bid.LEADS_FIRST: lambda: self.leads,
            Bid.ALL_STOPPED: lambda: is_of_call and all(map(self.stops, MATE)),
            Bid.UNSTOPPED: lambda: is_of_call and not self.stops(fact.suit),
            Bid.NO_LEAD: lambda: is_of_call and not self.leads,
            Bid.JOKER_OUT: lambda: is_of_call and JOKER in self.out,
        }
        return fact.card == view.turned and bool(checks[fact.kind]())
