import pytest

from harness.club import THROW_INS, Club
from harness.traffic import TABLES, bytes_per_move
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.net.messages import WINDOW_SECONDS
from oneonta_tui.play.dealing import first_log
from oneonta_tui.play.seat import Unranked

DUEL = {"game": "oneonta", "players": 2, "cards": 7, "rounds": 2}


def drop(club, guest):
    club.exchange.barred.add(guest)
    guest.link.cut()
    club.settle()


def come_back(club):
    club.exchange.barred.clear()
    club.wait(0.5)


def test_a_seed_is_128_random_bits():
    host = Club().room
    seeds = {host.start().seed for _ in range(40)}
    assert len(seeds) == 40
    assert max(seeds).bit_length() == 128


def test_nobody_takes_another_name():
    club = Club("oneonta", 0, players=7)
    for name in ("ann", "You", "Otis", "  \x1b[2J ", "", "W" * 60):
        club.join(name)
    names = ["Ann", "ann2", "You2", "Otis2", "?[2J", "Guest", "W" * 16]
    assert [each.name for each in club.guests[0].sitters] == names


def test_a_seat_left_in_the_lobby_is_free_again():
    club = Club(**DUEL)
    club.guests.pop().close()
    club.settle()
    assert club.join("Cy").number == 1


def test_rules_never_take_a_friends_seat():
    host = Club("oneonta", 2, players=4).room
    assert not host.set_rules(host.game.make_rules({"players": 2}))
    assert host.set_rules(host.game.make_rules({"players": 3}))
    assert [each.name for each in host.sitters] == ["Ann", "Guest0", "Guest1"]


@pytest.mark.parametrize("moment", ["before_bidding", "after_trump"])
def test_the_window_lasts_five_seconds_whoever_is_asked(moment):
    asked = set()
    rules = EUCHRE.make_rules(THROW_INS)
    seeds = [seed for seed in range(100) if first_log(EUCHRE, rules, seed).state.window]
    for seed in (0, 1, 2, *seeds[:4]):
        club = Club(guests=3, seed=seed, throw_in=moment, **THROW_INS).start()
        session = club.room.session
        club.play_until(lambda session=session: session.is_window_open)
        asked.add(bool(club.state.window))
        for guest in club.guests:
            guest.chooser.act(guest.seat)
        club.chooser.act(club.seat)
        club.wait(WINDOW_SECONDS - 0.25)
        assert session.is_window_open
        club.wait(0.25)
        assert not session.is_window_open
    assert asked == {True, False}


def test_the_window_waits_for_someone_who_has_dropped():
    club = Club(**THROW_INS).start()
    drop(club, club.guests[0])
    club.wait(60)
    come_back(club)
    club.wait(WINDOW_SECONDS - 1)
    assert club.room.session.is_window_open
    club.wait(1)
    assert not club.room.session.is_window_open


def test_the_table_waits_for_a_guest_who_then_has_the_same_seat():
    club = Club(**DUEL).start()
    (guest,) = club.guests
    club.play_until(lambda: guest.view.number == 2 and guest.view.tricks and guest.view.legal)
    before = club.state
    drop(club, guest)
    club.wait(600, step=10)
    assert club.state is before
    assert club.room.sitters[1].away
    club.guests.clear()
    again = club.join("Someone else", code="", token=guest.hello.token)
    assert again.view == before.view(1)
    assert not club.finish().guests[0].seat.unranked


def test_a_stand_in_plays_until_the_guest_is_back():
    club = Club(**DUEL).start()
    (guest,) = club.guests
    drop(club, guest)
    club.room.stand_in_for_absent()
    club.play_until(lambda: club.state.number == 2)
    come_back(club)
    assert not club.room.sitters[1].computer
    club.finish()
    assert guest.seat.unranked == [Unranked.DEMO]
    assert not club.room.session.unranked


def test_seats_change_only_between_deals():
    club = Club(guests=2).start()
    assert not club.room.swap_seats(0, 2)
    club.play_until(lambda: club.room.session.is_between_deals)
    assert club.room.swap_seats(0, 2)
    assert [guest.number for guest in club.finish().guests] == [1, 0]


def test_a_guest_keeps_the_same_record_as_the_host():
    club = Club(guests=3, seed=3, **THROW_INS).start().finish()
    for guest in club.guests:
        record = guest.seat.record()
        assert record.seed == club.seed
        assert [(deal.deal, deal.latest) for deal in record.log.deals] == [
            (deal.deal, deal.latest) for deal in club.room.session.log.deals
        ]


@pytest.mark.slow
@pytest.mark.parametrize("on_cable", [False, True])
@pytest.mark.parametrize(("game", "guests", "rules"), [table[1:] for table in TABLES[:3:2]])
def test_a_move_takes_under_120_bytes(game, guests, rules, on_cable):
    assert 30 < bytes_per_move(game, guests, rules, 2, on_cable) < 120
