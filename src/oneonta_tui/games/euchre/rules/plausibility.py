"""Whether a view from another machine could have come of Euchre's rules."""

from oneonta_tui.cards.deck import LARGE_JOKER, SUITS
from oneonta_tui.cards.tricks import Ranking, clockwise
from oneonta_tui.games.euchre.rules import moves, scoring
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import KITTY_SIZE
from oneonta_tui.games.euchre.rules.view_fields import EuchreFields, Said


def hangs_together(view: EuchreFields) -> bool:
    """Of a view that has passed the checks that every game shares."""
    rules = view.rules
    seats, phase = range(rules.seats), view.phase
    is_play = phase is Phase.PLAY
    legal = view.ranking.playable(view.hand, view.trick) if is_play else view.turn.choices
    is_bidding = phase in (Phase.NAME, Phase.ORDER, Phase.CALL)
    secrets = (view.discard, view.gift, view.gift_discard, *view.put_under, *view.kitty)
    return (
        {view.thrown_by, view.went_under, view.lone_defender} <= {None, *seats}
        and {*secrets} <= {None, *rules.pack}
        and 0 <= view.hands_played < (view.number if view.rules.hands else 1)
        and (view.thrown_by is None or phase is Phase.OVER)
        and (phase is Phase.OVER) == (view.scored is not None)
        and (phase in (Phase.THROW_IN, Phase.OVER) or is_bidding == (view.maker is None))
        and (phase in (Phase.PLAY, Phase.OVER) or not (view.trick or view.tricks))
        and view.legal in ((), legal)
        and _is_bidding_possible(view)
        and _is_defence_possible(view)
        and _are_hands_possible(view)
        and _are_secrets_possible(view)
        and (not is_play or _is_lead_possible(view))
    )


def _is_lead_possible(view: EuchreFields) -> bool:
    assert view.maker is not None
    first = scoring.first_leader(
        view.rules, view.dealer, view.maker, view.alone, view.lone_defender
    )
    plays = view.tricks[0].plays if view.tricks else view.trick
    return (plays[0].seat if plays else view.to_move) in (None, first)


def _are_secrets_possible(view: EuchreFields) -> bool:
    """Whether the cards that changed places face down are where they went."""
    rules, is_giver = view.rules, view.seat != view.maker
    held = {*view.hand, *view.played_by(view.seat)}
    gone = [*filter(None, (view.discard, view.gift_discard, is_giver and view.gift))]
    taken = {*view.kitty, *filter(None, [not is_giver and view.gift])}
    gone += view.put_under
    spoken = clockwise(view.dealer + 1, rules.seats)[: len(view.bids) + (view.maker is None)]
    return (
        len(gone) == len({*gone})
        and len(view.kitty) == len({*view.kitty})
        and not held & {*gone}
        and taken <= held | ({*gone} - {*view.put_under})
        and view.turned not in (view.gift, *view.kitty, *view.put_under)
        and all(card[0] in rules.low_ranks for card in view.put_under)
        and view.went_under in (None, *(() if view.turned == LARGE_JOKER else spoken))
    )


def _is_bidding_possible(view: EuchreFields) -> bool:
    rules, count, has_joker = view.rules, len(view.bids), view.turned == LARGE_JOKER
    order = [view.dealer] if has_joker else clockwise(view.dealer + 1, rules.seats) * 2
    last = view.bids[-1].move if view.bids else moves.PASS
    named = view.ranking.trump if has_joker and view.phase is not Phase.NAME else None
    if [said.seat for said in view.bids] != order[:count] or named not in (None, *SUITS):
        return False
    if any(said.move != moves.PASS for said in view.bids[:-1]):
        return False
    if has_joker and not named:
        is_due = not count and view.to_move == view.dealer and view.phase is Phase.NAME
        return is_due and (view.ranking, view.maker, view.alone) == (Ranking(), None, False)
    if last != moves.PASS:
        others = [suit for suit in SUITS if suit != view.turned[1]]
        second = map(moves.call, (*others, *rules.calls_without_trump))
        calls = [moves.ORDER] if count <= rules.seats else [*second]
        if last not in (*calls, *(map(moves.alone, calls) if rules.has_loners else ())):
            return False
        ranking = scoring.ranking_for(view.made_by(last) or "", rules.joker)
        made = (ranking, order[count - 1], moves.is_alone(last))
        return (view.ranking, view.maker, view.alone) == made
    is_due = count < len(order) and view.to_move in (None, order[count])
    phase = Phase.ORDER if count < rules.seats else Phase.CALL
    ranking = scoring.ranking_for(named, has_joker=True) if named else Ranking()
    return (view.ranking, view.maker, view.alone) == (ranking, None, False) and (
        view.phase is Phase.OVER
        or (view.phase is Phase.THROW_IN and not count)
        or (view.phase is phase and is_due)
    )


def _is_defence_possible(view: EuchreFields) -> bool:
    asked, count = [], len(view.defences)
    if view.maker is not None:
        asked = scoring.defenders_asked(view.rules, view.dealer, view.maker, view.alone)
    said = tuple(
        Said(seat, moves.alone(moves.DEFEND) if seat == view.lone_defender else moves.DEFEND)
        for seat in asked[:count]
    )
    due = asked[count : count + 1] if view.lone_defender is None else []
    return (
        view.defences == said
        and view.lone_defender in (None, *asked[:count][-1:])
        and (view.phase is not Phase.DEFEND or (bool(due) and view.to_move in (None, *due)))
        and (view.phase is not Phase.PLAY or not due)
        and (view.phase in (Phase.DEFEND, Phase.PLAY, Phase.OVER) or not count)
    )


def _are_hands_possible(view: EuchreFields) -> bool:
    rules, dealer, seats = view.rules, view.dealer, range(view.rules.seats)
    is_discarding = view.phase is Phase.DISCARD
    has_six = (view.maker if view.has_given else dealer) if is_discarding else None
    giver = view.seats_out[0] if view.alone and rules.partners_best else None
    takes_it = view.maker is not None and len(view.bids) <= rules.seats
    takes_it = takes_it and not (view.alone and dealer == view.seats_out[0])
    is_past_throw_ins = view.phase is not Phase.THROW_IN and view.thrown_by is None
    has_discarded = view.picked_up and (view.has_given or not is_discarding)
    swapped = KITTY_SIZE * (view.seat == view.went_under and not view.watching)
    held = [(*(view.hands[seat] or ()), *view.played_by(seat)) for seat in seats]
    gone = (view.discard, view.gift_discard, *view.put_under)
    return (
        view.picked_up == (takes_it and is_past_throw_ins)
        and (not is_discarding or (view.picked_up or view.has_given))
        and (not is_discarding or view.to_move in (None, has_six))
        and (view.discard is not None) == (has_discarded and view.own_seat == dealer)
        and (giver is not None or not (view.has_given or view.phase is Phase.GIVE))
        and (view.phase is not Phase.GIVE or (view.to_move in (None, giver) and not view.has_given))
        and (view.phase not in (Phase.DEFEND, Phase.PLAY) or view.has_given == (giver is not None))
        and bool(view.gift) == (view.has_given and view.own_seat in (giver, view.maker))
        and bool(view.gift_discard)
        == (view.has_given and view.own_seat == view.maker and not is_discarding)
        and (rules.going_under or view.went_under is None)
        and len(view.put_under) == len(view.kitty) == swapped
        and not any(card in cards for card in gone for cards in held)
        and all(
            (view.hands[seat] is None) == (seat != view.own_seat or view.is_blind)
            and view.hand_sizes[seat] + len(view.played_by(seat))
            == rules.cards + (seat == has_six) - (view.has_given and seat == giver)
            and (view.turned not in held[seat] or (view.picked_up and seat == dealer))
            for seat in seats
        )
    )
