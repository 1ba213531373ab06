"""What each bid is worth, from networks that have learnt how hands end after a call and a pass."""

from math import fsum

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.deck import Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bidding import kind_of_call
from oneonta_tui.games.euchre.bots.bits import (
    BIT,
    GREEN,
    NEXT,
    OTHER_GREEN,
    PACK,
    SIDE_SUITS,
    TRUMPS,
    mask,
)
from oneonta_tui.games.euchre.bots.expert.blunder_filter import is_sure_march
from oneonta_tui.games.euchre.bots.expert.network import scores, softmax
from oneonta_tui.games.euchre.bots.expert.outcomes import RESULTS, Prospect, Stakes, Worth, mix
from oneonta_tui.games.euchre.bots.view_to_bits import calls_on_offer, gives_sure_trick, position_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.view import EuchreView

# Where each group of inputs starts, as in tools/euchre_networks/bids.h.
_UP, _PLACE, _SHAPE, _DECK, _OPTIONS = 32, 64, 76, 100, 103


def bid_prospects(view: EuchreView) -> Thinking[dict[Move, Prospect]]:
    stakes, prospects = Stakes(view), {}
    if moves.PASS in view.legal:
        yield
        prospects[moves.PASS] = _after_pass(view, stakes)
    for suit, call in calls_on_offer(view).items():
        yield
        inputs = _inputs(view, suit, kind_of_call(suit, view.turned[1]))
        both = scores("calls", inputs)
        for move, part in ((call, both[:4]), (moves.alone(call), both[4:8])):
            if move in view.legal:
                alone = moves.is_alone(move)
                endings = [_ending(view, stakes, [view.seat], alone, n) for n in RESULTS]
                is_sure = (alone or not view.rules.teams) and is_sure_march(view, suit)
                is_barred = (alone or not view.rules.teams) and gives_sure_trick(view)
                march = None if is_barred else endings[-1]
                possible = [None, None, march] if is_sure else [*endings[:-1], march]
                prospects[move] = _expect(part, [*possible, _throw_in(view, stakes)])
    return prospects


def _after_pass(view: EuchreView, stakes: Stakes) -> Prospect:
    if view.phase is Phase.CALL and view.seat == view.dealer:
        return Prospect(stakes.passed_out(), 0.0, exact=True)
    inputs = _inputs(view, view.turned[1], view.phase is Phase.CALL)
    foes = [seat for seat in range(SEATS) if not view.is_ally(seat)]
    can_call_later = view.rules.teams or view.phase is Phase.ORDER
    endings = [
        _ending(view, stakes, makers, alone, tricks)
        if (view.rules.teams or not alone) and (can_call_later or makers is foes)
        else None
        for makers in ([view.seat], foes)
        for alone in (False, True)
        for tricks in RESULTS
    ]
    endings.append(None if view.rules.all_pass == "stick" else Prospect(stakes.passed_out(), 0.0))
    endings.append(_throw_in(view, stakes))
    return _expect(scores("passes", inputs)[: len(endings)], endings)


def _ending(
    view: EuchreView, stakes: Stakes, makers: list[int], alone: bool, tricks: int
) -> Prospect:
    """When one of `makers`, each as likely, takes this many tricks."""
    worths: list[Worth] = [stakes.played(maker, alone, tricks) for maker in makers]
    is_made = tricks >= tricks_needed(view.rules, alone)
    return Prospect(
        mix([1 / len(makers)] * len(makers), worths),
        float(is_made),
        march=float(tricks == HAND_SIZE),
    )


def _throw_in(view: EuchreView, stakes: Stakes) -> Prospect | None:
    return Prospect(stakes.thrown_in(), 0.0) if view.rules.throws_in_at("after_trump") else None


def _expect(odds: list[float], endings: list[Prospect | None]) -> Prospect:
    """An ending that cannot happen is None."""
    shares = softmax([score for score, ending in zip(odds, endings, strict=True) if ending])
    possible = [ending for ending in endings if ending]
    return Prospect(
        mix(shares, (ending.worth for ending in possible)),
        fsum(share * ending.chance for share, ending in zip(shares, possible, strict=True)),
        march=fsum(share * ending.march for share, ending in zip(shares, possible, strict=True)),
    )


def _mirrored(cards: int) -> int:
    return cards & (NEXT | TRUMPS) | (cards & GREEN) << 8 | (cards & OTHER_GREEN) >> 8


def _inputs(view: EuchreView, suit: Suit, kind: int) -> list[int]:
    rules, hand, turned = view.rules, mask(view.hand, suit), BIT[suit][view.turned]
    # The two green suits are alike, so a hand is always shown the same way round.
    if turned & OTHER_GREEN if turned & (GREEN | OTHER_GREEN) else _mirrored(hand) < hand:
        hand, turned = _mirrored(hand), _mirrored(turned)
    has_throw_ins = rules.throws_in_at("after_trump")
    options = (
        not rules.teams,
        rules.need_suit,
        rules.teams and rules.alone_needs == 5,
        rules.all_pass == "stick",
        has_throw_ins and rules.ace_no_face != "off",
        has_throw_ins and rules.ace_no_face == "any_aces",
        has_throw_ins and rules.farmers_hand,
    )
    lengths = [(hand & cards).bit_count() for cards in (*SIDE_SUITS, TRUMPS)]
    return [
        *(at for at in range(_UP) if hand >> at & 1),
        _UP + turned.bit_length() - 1,
        _PLACE + SEATS * kind + position_of(view),
        *(_SHAPE + 6 * at + length for at, length in enumerate(lengths)),
        _DECK + [*PACK].index(rules.deck),
        *(_OPTIONS + at for at, is_on in enumerate(options) if is_on),
    ]
