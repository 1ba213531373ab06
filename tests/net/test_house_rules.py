"""Every rule over the wire, and guests that are too old for some."""

import json
import random
from hashlib import sha256

import pytest
from msgspec.structs import replace

from harness.club import THROW_INS, Club, messages_in
from oneonta_tui.cards.options import optional_in, options_of
from oneonta_tui.cards.plausibility import is_possible
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.registry import GAMES, MODES
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError
from tests.games.euchre.test_house_rules import any_rules
from tests.net import tiny_client
from tests.net.test_secrets import CARD

SECRETS = {"joker": True, "going_under": True, "partners_best": True, "defend_alone": "always"}
NEWER = [(game, name) for game in GAMES.values() for name in optional_in(game.rules_type)]


def club_of_people(seed, **rules):
    return Club(guests=rules.get("players", 4) - 1, seed=seed, **rules)


@pytest.mark.parametrize("seed", range(9))
def test_any_rules_are_played_to_the_end_through_a_change_of_seats_and_a_drop(seed):
    rules = {**any_rules(seed), "hands": 3}
    club = club_of_people(seed, **rules).start()
    club.play_until(lambda: club.room.session.is_between_deals)
    assert club.room.swap_seats(0, 1)
    for _ in range(random.Random(seed).randrange(12)):
        club.step()
    club.guests[0].link.cut()
    club.wait(1)
    for guest in club.finish().guests:
        assert guest.seat.record().log.state == club.state


def early_cards(club, guest):
    """Cards in this guest's messages that it may not know yet, by the true log."""
    seat, deals = guest.number, iter(club.room.session.log.deals)
    for message in messages_in(guest.link.received):
        if message["t"] not in ("show", "step"):
            continue
        if message.get("dealt") or message.get("fresh"):
            logged = next(deals)
            steps, own = logged.steps(), logged.deal.hands[seat]
            is_blind = logged.deal.turned == "LJ" and logged.opening.dealer == seat
            known = {logged.deal.turned, *(() if is_blind else own)}
        if message.get("move"):
            state, move = next((s, m) for s, m in steps if m != "keep")
            verb, cards = move.split()[0], CARD.findall(move)
            known |= {*own}
            if verb == "under" and state.to_move == seat:
                known |= {*logged.deal.kitty}
            if verb in cards or (verb == "give" and state.maker == seat):
                known |= {*cards}
        told = message.get("view") or message.get("set", {})
        told.pop("ranking", None)  # It names the bowers as ranks, wherever they lie.
        yield from {*CARD.findall(json.dumps(message))} - known


@pytest.mark.slow
def test_the_gift_the_kitty_the_cards_put_under_and_a_blind_hand_stay_secret():
    verbs = set()
    for seed, more in enumerate([{}, {}, THROW_INS, {"players": 2}, {"players": 3}]):
        club = club_of_people(seed, hands=8, **SECRETS, **more).start().finish()
        assert not [card for guest in club.guests for card in early_cards(club, guest)]
        verbs |= {move.split()[0] for deal in club.room.session.log.deals for move in deal.moves}
    assert {"give", "under", "name"} <= verbs


def views_with(is_wanted, **rules):
    for seed in range(200):
        log = club_of_people(seed, hands=2, **SECRETS, **rules).start().finish().room.session.log
        for state, _ in (step for deal in log.deals for step in deal.steps()):
            yield from filter(is_wanted, map(state.view, range(4)))


def is_play(view):
    return view.phase.value == "play" and not (view.trick or view.tricks)


def unseen(view):
    known = {*view.hand, *view.buried, *view.kitty, view.turned, view.gift}
    return next(card for card in view.rules.pack if card not in known and card[0] in "AKQJ")


LIES = {
    "a high card went under": (
        lambda v: v.put_under,
        lambda v: {"put_under": (unseen(v), *v.put_under[1:])},
    ),
    "a card went under twice": (
        lambda v: v.put_under,
        lambda v: {"put_under": v.put_under[:1] * 3},
    ),
    "the kitty never came": (lambda v: v.kitty, lambda v: {"kitty": (unseen(v), *v.kitty[1:])}),
    "a seat went under before its turn": (
        lambda v: v.phase.value == "order" and not v.bids and v.seat != v.dealer != v.to_move,
        lambda v: {"went_under": v.dealer},
    ),
    "the gift never came": (lambda v: v.gift and v.seat == v.maker, lambda v: {"gift": unseen(v)}),
    "the gift was kept": (lambda v: v.gift and v.seat != v.maker, lambda v: {"gift": v.hand[0]}),
    "the gift was skipped": (
        lambda v: is_play(v) and v.has_given and not v.gift,
        lambda v: {"has_given": False, "hand_sizes": (5,) * 4},
    ),
    "no defender was asked": (
        lambda v: is_play(v) and v.lone_defender is None,
        lambda v: {"defences": ()},
    ),
    "the wrong seat leads": (
        lambda v: is_play(v) and not v.seats_out and v.seat not in (v.to_move, v.dealer),
        lambda v: {"to_move": v.dealer},
    ),
    "hands are played before they are dealt": (is_play, lambda v: {"hands_played": v.number}),
}


@pytest.mark.parametrize("lie", LIES)
def test_a_guest_does_not_believe_that(lie):
    is_wanted, changes = LIES[lie]
    view = next(views_with(is_wanted))
    assert is_possible(view, view.rules)
    assert not is_possible(replace(view, **changes(view)), view.rules)


def unusual(game, name):
    usual = {"players": 4}
    now = getattr(game.fit_rules(usual), name)
    return {**usual, name: next(v for v in options_of(game.rules_type)[name].values if v != now)}


@pytest.mark.parametrize(("game", "name"), NEWER, ids=[name for _, name in NEWER])
def test_a_client_must_declare_each_newer_rule_that_the_table_uses(game, name):
    club = Club(game.name, guests=0, **unusual(game, name))
    old = club.stranger(name="Old")
    # The first release says "Upgrade your copy" only to this reason with a higher version.
    assert old.heard == [{"t": "refused", "why": "version", "v": 2, "needs": name}]
    assert old.is_dropped
    assert club.heard_by_ann[-1].text == "Old needs a newer Oneonta for these rules."
    assert club.stranger(knows=name).heard[0]["t"] == "welcome"


def test_a_wrong_code_learns_nothing_of_the_rules():
    assert Club(guests=0, joker=True).stranger(code="WRONG").heard[0]["why"] == "code"


def test_the_host_is_asked_before_a_new_rule_sends_an_old_guest_away():
    club = Club(guests=2, is_hosted=False)
    old, lobby = club.stranger(name="Old"), Lobby(club.guests[0])
    lobby.choose("all_pass", "stick")
    with pytest.raises(UnconfirmedError, match="Old would have to leave"):
        lobby.choose("joker", True)
    lobby.choose("target", 5)
    assert not club.settle().room.rules.joker
    assert not old.is_dropped
    lobby.choose("joker", True, sure=True)
    club.settle()
    assert old.heard[-1] == {"t": "refused", "why": "version", "v": 2, "needs": "joker"}
    assert not any("joker" in each.get("rules", ()) for each in old.heard)
    assert [each.player.name for each in club.room.members] == ["Guest0", "Guest1"]
    assert club.guests[0].rules.joker


def test_a_preset_never_takes_a_friends_seat():
    lobby = Lobby(Club(guests=4, is_hosted=False).guests[0])
    with pytest.raises(RefusedError, match="lose their seat"):
        lobby.adopt(MODES["euchre"].rules({"players": 3}))
    assert lobby.rules.players == 4


def test_our_guest_is_told_to_upgrade_for_rules_newer_than_its_own(monkeypatch):
    monkeypatch.setattr("oneonta_tui.net.guest.known_here", lambda: "hands")
    assert Club(joker=True).guests[0].ending.endswith("does not know. Upgrade your copy.")


def test_the_tiny_client_follows_the_steps_of_house_rules():
    club = club_of_people(1, hands=6, no_trump="high_low", **SECRETS).start().finish()
    for guest in club.guests:
        view = tiny_client.play(guest.link.received.splitlines(), lambda _: None, "")
        assert view["points"] == [*club.state.points]
        assert view["hands"][guest.number] == [*guest.view.hand]


def test_a_classic_game_is_sent_byte_for_byte_as_the_release_sends_it():
    club = club_of_people(7, **THROW_INS)
    club.guests[0].hello = replace(club.guests[0].hello, evening=False)
    club.guests[0].link.cut()
    club.wait(1)
    lines = club.start().finish().guests[0].link.received.splitlines()
    game = [line for line in lines if json.loads(line)["t"] in ("show", "step", "finished")]
    assert (
        sha256(b"\n".join(game)).hexdigest()
        == "129794ae50c742a98bbdbbf449a49eb4456ccd473ecbd57586e5852cc5c0a415"
    )
