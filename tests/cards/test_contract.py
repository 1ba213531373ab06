"""What must hold for every game, whatever its options."""

import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from oneonta_tui.cards.deck import JOKERS, RANKS, top_ranks
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal
from oneonta_tui.play import dealing
from oneonta_tui.play.records import Record, decode, encode
from oneonta_tui.registry import GAMES
from tests.cards.playing import REPEATABLE, all_rules, played_out, positions, tables

ALL_CARDS = {*JOKERS, *top_ranks(len(RANKS))}


def oneonta_open_seats(rules, seat, moves):
    sees_seat_1 = seat == 0 and (rules.open_hands or (rules.exposed and moves))
    return {seat, 1} if sees_seat_1 else {seat}


# What a new game adds here: whose cards a seat may see, and its moves that are not cards.
OPEN_SEATS = {"oneonta": oneonta_open_seats, "euchre": lambda rules, seat, moves: {seat}}
OTHER_MOVES = {
    "oneonta": [f"{n:+}{double}" for n in range(-11, 12) for double in ("", "x2")],
    "euchre": [
        *("pass", "order", "order alone", "throw in", "keep"),
        *(f"call {suit}{alone}" for suit in "SHDC" for alone in ("", " alone")),
        *(f"discard {card}" for card in top_ranks(8)),
    ],
}

tables_of = cache(tables)


@pytest.fixture(params=GAMES.values(), ids=GAMES, scope="module")
def game(request):
    return request.param


def cards_in(value):
    """Every card anywhere inside a value."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return set().union(*map(cards_in, value))
    return ALL_CARDS & set(value.split()) if isinstance(value, str) else set()


def hidden_cards(log, seat):
    current = log.deals[-1]
    open_seats = OPEN_SEATS[log.game.name](log.rules, seat, current.moves)
    known = {current.deal.turned}.union(*(current.deal.hands[each] for each in open_seats))
    known |= cards_in([state.seen_as(move, seat) for state, move in current.steps()])
    return set(log.rules.pack) - known


def unasked(state, but=None):
    """The state once those asked in secret have declined, up to seat `but` if it is among them."""
    while state.window and state.to_move != but:
        state = state.after(state.window[state.to_move])
    return state


def check_cards(log):
    for seat, dealt in enumerate(log.deals[-1].deal.hands):
        view = log.state.view(seat)
        assert len(view.hand) == view.hand_sizes[seat]
        cards = [*view.hand, *view.played_by(seat)]
        if getattr(view, "picked_up", False) and seat == view.dealer:
            dealt = (*dealt, view.turned)
            cards += [view.discard] if view.discard else []
        assert sorted(cards) == sorted(dealt)


def check_turn(log):
    state = log.state
    if state.to_move is not None and state.chooser is None:
        assert len(state.legal_moves()) == 1
    for seat in range(log.rules.players):
        shown, view = unasked(state, but=seat), state.view(seat)
        assert view.to_move == shown.to_move
        assert view.legal == (shown.legal_moves() if seat == shown.chooser else ())


@REPEATABLE
@given(st.data())
def test_no_card_is_lost_or_doubled(game, data):
    rules, seed = data.draw(tables_of(game))
    for log in positions(game, rules, seed):
        check_cards(log)


@REPEATABLE
@given(st.data())
def test_just_the_legal_moves_are_accepted_and_none_changes_the_old_state(game, data):
    rules, seed = data.draw(tables_of(game))
    candidates = {*rules.pack, *OTHER_MOVES[game.name]}
    for log in positions(game, rules, seed, most_deals=1):
        state = log.state
        before = to_builtins(state)
        legal = state.legal_moves()
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (state.to_move is not None)
        accepted = set()
        for move in candidates:
            try:
                assert state.after(move) != state
                accepted.add(move)
            except RuleError as error:
                assert move in str(error)
        assert accepted == set(legal)
        assert to_builtins(state) == before


@REPEATABLE
@given(st.data())
def test_only_the_chooser_is_shown_the_legal_moves(game, data):
    rules, seed = data.draw(tables_of(game))
    for log in positions(game, rules, seed):
        check_turn(log)


@pytest.mark.slow
def test_every_euchre_setting_keeps_its_cards_turns_and_record():
    game = GAMES["euchre"]
    settings = [rules for rules in all_rules(game) if rules.target == 1]
    assert len(settings) == 1728
    for seed, rules in enumerate(settings):
        for log in positions(game, rules, seed, most_deals=50):
            # The options bear on everything but the middle of the play.
            if len(log.state.tricks) in (0, 5) and not log.state.trick:
                check_cards(log)
                check_turn(log)
        assert log.state.winners
        assert decode(encode(Record(log, seed))).log.deals == log.deals


def test_moves_survive_being_typed(game):
    for move in [*ALL_CARDS, *OTHER_MOVES[game.name]]:
        assert game.parse_move(move) == move
        assert game.parse_move(f" {move.swapcase()}\r\n") == move


@REPEATABLE
@given(st.data())
def test_a_view_never_holds_a_hidden_card(game, data):
    rules, seed = data.draw(tables_of(game))
    for log in positions(game, rules, seed, most_deals=1):
        for seat in range(rules.players):
            view = to_builtins(log.state.view(seat))
            del view["ranking"]["promoted"]  # Names the top trumps, wherever they lie.
            shown = cards_in(view)
            assert shown >= set(log.state.view(seat).hand)
            assert not shown & hidden_cards(log, seat)


def test_a_view_is_the_same_wherever_the_hidden_cards_lie(game):
    luck = random.Random(1)
    compared = 0
    for seed, rules in enumerate(luck.sample(all_rules(game), 40)):
        for log in positions(game, rules, seed, most_deals=1):
            seat = luck.randrange(rules.players)
            hidden = sorted(hidden_cards(log, seat))
            swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))
            dealt = log.deals[0].deal
            hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in dealt.hands)
            other = game.start(rules, log.first_dealer, Deal(hands, dealt.turned))
            try:
                for state, move in log.deals[0].steps():
                    is_secret = state.window and move == state.window[state.to_move]
                    if not is_secret or state.to_move == seat:
                        other = unasked(other, but=state.to_move if state.window else None)
                        other = other.after(" ".join(swap.get(x, x) for x in move.split()))
            except RuleError:
                continue  # With these cards, someone could not have made the same move.
            assert other.view(seat) == log.state.view(seat)
            compared += other != log.state
    assert compared > 200


@pytest.mark.slow
@REPEATABLE
@given(st.data())
def test_every_position_survives_its_record(game, data):
    rules, seed = data.draw(tables_of(game))
    for log in positions(game, rules, seed, most_deals=1 if rules.seats > 3 else 2):
        copy = decode(encode(Record(log, seed)))
        assert (copy.log.deals, copy.log.rules, copy.seed) == (log.deals, rules, seed)


@REPEATABLE
@given(st.data())
def test_a_game_ends_with_the_deals_added_up_and_the_leader_winning(game, data):
    rules, seed = data.draw(tables_of(game))
    log = played_out(game, rules, seed, most_deals=200)
    scored = [logged.latest.view(0).scored for logged in log.deals]
    totals = tuple(map(sum, zip(*scored, strict=True)))
    assert log.state.view(0).points == totals
    assert {totals[seat] for seat in log.state.winners} == {max(totals[: rules.players])}
    with pytest.raises(RuleError, match="already over"):
        log.add_deal(dealing.deal(seed, 0, rules, 0))
