"""Facts about the score, going under and defending alone."""

from harness.euchre_facts.order import side_of
from oneonta_tui.games.euchre.reasons.facts import Bid, Defence, Scoreline, Under


def _needed(view):
    return view.rules.alone_needs if view.alone else 3


def _tricks(view):
    """The makers', and the defenders'."""
    made = sum(trick.winner in side_of(view, view.maker) for trick in view.tricks)
    return made, len(view.tricks) - made


def _euchre_is_four(view):
    has_lone_defender = any("alone" in said.move for said in view.defences)
    return has_lone_defender or (view.alone and view.rules.lone_euchre == 4)


def _risks_rout(view):
    made, lost = _tricks(view)
    is_open = view.rules.super_euchre and not made and not _euchre_is_four(view)
    return is_open and lost > 5 - _needed(view)


def _only_a_euchre_loses(view, rival, is_last):
    def winner(gains):
        totals = [points + gains[seat == view.maker] for seat, points in enumerate(view.points)]
        top = [seat for seat, total in enumerate(totals) if total == max(totals)]
        if view.rules.hands and view.rules.tie == "last_hand":
            top = [seat for seat in top if view.points[seat] == min(view.points[at] for at in top)]
        is_due = is_last if view.rules.hands else max(totals) >= view.rules.target
        return top[0] if is_due and len(top) == 1 else None

    are_apart = len({view.seat, view.maker, rival}) == 3 and len(side_of(view, view.seat)) == 1
    return are_apart and winner((2, 0)) == rival and winner((0, 1)) is None


def is_settled(view):
    made, lost = _tricks(view)
    is_euchre = lost > 5 - _needed(view) and not _risks_rout(view)
    return is_euchre or (made >= _needed(view) and lost > 0)


def holds_of_score(view, fact):
    rules, ours, number = view.rules, view.points[view.seat], fact.number
    side = side_of(view, view.seat)
    lead = ours - max(points for seat, points in enumerate(view.points) if seat not in side)
    is_last = rules.hands > 0 and view.hands_played >= rules.hands - 1

    def wins_with(points):
        return is_last and lead + points > 0 if rules.hands else ours + points >= rules.target

    return {
        Bid.ENOUGH_POINTS: lambda: number < 3 and wins_with(number) and not wins_with(number - 1),
        Scoreline.AHEAD: lambda: is_last and lead == number > 0,
        Scoreline.BEHIND: lambda: is_last and -lead == number > 0,
        Scoreline.LEVEL: lambda: is_last and not lead,
        Scoreline.ANY_WINS: lambda: is_last and wins_with(0),
        Scoreline.FALLS_SHORT: lambda: is_last and number == 2 and lead + number < 0 <= lead + 4,
        Scoreline.ROUT: lambda: _risks_rout(view),
        Scoreline.RIVAL_WINS: lambda: _only_a_euchre_loses(view, fact.seat, is_last),
    }[fact.kind]()


def holds_of_defence(view, fact, count):
    is_needed = fact.number == 6 - _needed(view) and not _euchre_is_four(view)
    return {
        Defence.PAYS: is_needed,
        Defence.NO_GAIN: _euchre_is_four(view),
        Defence.SHORT: is_needed and count.sure + count.likely < fact.number,
        Defence.SAFER: is_needed,
    }[fact.kind]


def holds_of_swap(view, fact, move, other):
    gone, rivals = ({*each.split()[1:]} if "under" in each else set() for each in (move, other))
    cards, ranks = {*fact.cards}, "789TJQKA"
    lowest = ranks[(32 - view.rules.deck) // 4 :][:2]
    unseen = {*view.rules.pack} - {*view.hand, view.turned}
    is_better = gone and fact.number == sum(card[0] not in lowest for card in unseen)
    trumps = {card for card in view.hand if card[1] == view.turned[1]}
    suit = {card for card in view.hand if card[1] == fact.suit}
    kept, instead = rivals - gone, gone - rivals

    def beats(card, low):
        return ranks.index(card[0]) > ranks.index(low[0])

    return {
        Under.BETTER_CARDS: lambda: is_better,
        Under.NO_TRUMP_LOST: lambda: is_better and not gone & trumps,
        Under.LOSES_TRUMPS: lambda: not gone and cards and cards == rivals & trumps,
        Under.BREAKS_SUIT: lambda: not gone and suit & rivals and fact.number == len(suit),
        Under.GOOD_AT_LOW: lambda: cards == rivals and view.rules.no_trump == "high_low",
        Under.BLIND: lambda: rivals and not gone,
        Under.KEEPS_TRUMPS: lambda: cards and cards == kept & trumps,
        Under.KEEPS_SUIT: lambda: (
            fact.cards[0] in view.hand
            and fact.cards[1] in kept
            and fact.cards[0][1] == fact.cards[1][1]
            and beats(*fact.cards)
        ),
        Under.KEEPS_HIGHER: lambda: (
            cards == kept and all(beats(a, b) for a in kept for b in instead)
        ),
    }[fact.kind]()
