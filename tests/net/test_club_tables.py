"""A server's tables, on a clock of the test's own."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from harness.club import Chooser
from oneonta_tui.net.club.club_table import (
    EMPTY_GAME_SECONDS,
    EMPTY_LOBBY_SECONDS,
    LOBBY_SEAT_SECONDS,
    NoCallers,
)
from oneonta_tui.net.club.tables import Tables
from oneonta_tui.net.club.usher import Usher
from oneonta_tui.net.links.door import Door
from oneonta_tui.net.messages import MOST_WATCHERS, Remove, SetRules, Start, ToLobby
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.refusals import RefusedError

SAMPLE = Path(__file__).with_name("samples") / "tables-1"


class Hall:
    def __init__(self, folder, most=10):
        self.folder, self.now, self.log, self.visits = folder, 1000.0, [], {}
        self.tables = Tables(folder / "tables", Door(NoCallers()), most, 2, self.log.append)
        self.tables.restore(self.now)

    def usher(self, name, has_key=True, peer=""):
        profile = Profile(self.folder / name, {"name": name})
        key, peer = name * has_key, peer or f"10.0.0.{ord(name[0])}"
        return Usher(
            self.tables, profile, Tasks(), key=key, peer=peer, invite=str, clock=lambda: self.now
        )

    def attend(self, visit):
        self.visits[visit] = Chooser(Random(1))
        self.settle()
        return visit

    def open(self, name, mode="euchre", is_private=False):
        return self.attend(self.usher(name).open(MODES[mode], is_private))

    def join(self, name, watch=False):
        usher = self.usher(name)
        return self.attend(usher.join(usher.listings()[0].name, watch))

    def leave(self, visit):
        visit.close()
        del self.visits[visit]
        self.settle()

    def ask(self, visit, request):
        visit.request(request)
        self.settle()

    def settle(self, seconds=0):
        self.now += seconds
        for _ in range(3):
            for visit in self.visits:
                visit.service(self.now)
            self.tables.admission.service(self.now)
            for table in self.tables.all:
                while table.tasks.busy:
                    table.tasks.run_slice()
                table.service(self.now)

    def step(self):
        for visit, chooser in self.visits.items():
            if visit.own_seat is not None:
                chooser.act(visit.seat)
        self.settle(2)

    def killed(self, folder):
        """A server that starts from the disk as it is this instant."""
        shutil.copytree(self.folder, folder, ignore=shutil.ignore_patterns("*.lock"))
        return type(self)(folder)


@pytest.fixture
def halls(tmp_path, monkeypatch):
    made, make = [], Hall.__init__
    monkeypatch.setattr(Hall, "__init__", lambda *given: (make(*given), made.append(given[0]))[0])
    monkeypatch.setattr("os.fsync", lambda _: None)
    monkeypatch.setattr("secrets.randbits", Random(7).getrandbits)
    yield lambda most=10: Hall(tmp_path / "first", most)
    for hall in made:
        hall.tables.close()


def begun(hall, mode="euchre", rules=None):
    ann = hall.open("Ann", mode)
    hall.ask(ann, SetRules(rules or {"target": 2}))
    bob = hall.join("Bob")
    hall.ask(ann, Start())
    return ann, bob


def names(visit):
    return [each.name for each in visit.sitters]


def test_the_list_follows_public_tables_and_hides_private_ones(halls):
    hall = halls()
    eve = hall.usher("Eve")
    private = hall.open("Cal", is_private=True)
    assert private.is_owner
    assert not eve.listings()
    with pytest.raises(RefusedError):
        eve.join(private.table_name)
    ann, _ = begun(hall)
    (listing,) = eve.listings()
    assert (listing.people, listing.stage) == (("Ann", "Bob"), "hand 1, 2 seats free")
    assert hall.join("Wes", watch=True).own_seat is None
    assert "Cal" in names(hall.attend(eve.join_by_code(f" {private.invitation.lower()} ")))
    assert not any(visit.invitation in line for visit in (ann, private) for line in hall.log)


def test_a_wrong_code_makes_only_its_address_wait(halls):
    hall = halls()
    code, eve = hall.open("Ann", is_private=True).invitation, hall.usher("Eve")
    with pytest.raises(RefusedError, match="No table"):
        eve.join_by_code("AAAAAA")
    with pytest.raises(RefusedError, match="Wait a second"):
        eve.join_by_code(code)
    assert hall.attend(hall.usher("Bob").join_by_code(code)).own_seat == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "rules"), [("euchre", {"target": 2}), ("versus", {"cards": 7, "rounds": 1})]
)
def test_a_whole_game_with_a_kill_after_every_few_moves(halls, tmp_path, mode, rules):
    hall = halls()
    ann, bob = begun(hall, mode, rules)
    for number in range(100):
        for _ in range(3):
            hall.step()
        shown = [(names(each), each.own_seat, each.table.view) for each in (ann, bob)]
        hall = hall.killed(tmp_path / str(number))
        bob, ann = (hall.attend(hall.usher(n).way_back(ann.table_name)) for n in ("Bob", "Ann"))
        assert [(names(each), each.own_seat, each.table.view) for each in (ann, bob)] == shown
        assert ann.is_owner
        if ann.table.view.winners:
            break
    assert ann.tally.games == 1
    hall.ask(ann, ToLobby())
    assert not [*hall.folder.glob("tables/games/*")]


def test_a_lobby_comes_back_and_holds_its_seats_for_a_while(halls, tmp_path):
    hall = halls()
    ann, bob, _ = hall.open("Ann"), hall.join("Bob"), hall.join("Cal")
    hall.ask(ann, SetRules({"target": 7}))
    before, hall = names(ann), hall.killed(tmp_path / "second")
    bob = hall.attend(hall.usher("Stranger", False).join_by_code(bob.seat_code))
    assert (bob.rules.target, {*names(bob)}) == (7, {*before})
    for _ in range(LOBBY_SEAT_SECONDS // 5 + 1):
        hall.settle(5)
    assert [each.name for each in bob.sitters if not each.character] == ["Bob"]


def test_a_guest_finds_their_seat_again_and_a_removed_key_does_not(halls, tmp_path):
    hall = halls()
    ann, gus = hall.open("Ann"), hall.usher("Gus", has_key=False)
    visit = hall.attend(gus.join(ann.table_name))
    hall.join("Bob")
    hall.ask(ann, Start())
    hall.ask(ann, Remove("Bob"))
    hall.leave(visit)
    assert gus.listings()[0].is_own
    assert hall.attend(gus.join(ann.table_name)).own_seat == 1
    hall = hall.killed(tmp_path / "second")
    bob = hall.usher("Bob")
    bob.profile.change_settings(name="Not Bob")
    assert hall.attend(bob.join_by_code(ann.invitation)).refusal == "removed"


def test_empty_tables_are_cleared_away_with_their_files(halls):
    hall = halls()
    for visit in (*begun(hall), hall.open("Cal")):
        hall.leave(visit)
    assert not hall.usher("Eve").listings()
    hall.settle(EMPTY_LOBBY_SECONDS)
    assert [each.is_own for each in hall.usher("Bob").listings()] == [True]
    assert len(hall.tables.all) == 1
    hall.settle(EMPTY_GAME_SECONDS)
    assert not hall.tables.all
    assert not [*hall.folder.glob("tables/*/*")]


def test_the_limits_on_tables_give_way_only_to_an_empty_one(halls):
    hall = halls(3)
    first, _ = hall.open("Ann"), hall.open("Amy")
    with pytest.raises(RefusedError, match="One address may have 2"):
        hall.open("Art")
    hall.open("Bob")
    hall.leave(first)
    with pytest.raises(RefusedError, match="limit of 3 tables"):
        hall.open("Cal")
    for _ in range(LOBBY_SEAT_SECONDS // 5):
        hall.settle(5)
    assert hall.open("Cal").is_owner
    assert len(hall.tables.all) == 3


def test_a_refusing_disk_is_told_once_and_the_game_goes_on(halls, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    hall = halls()
    monkeypatch.setattr("oneonta_tui.storage.disk.write_whole", refuse)
    ann, _ = begun(hall)
    assert ann.table
    assert sum("restart would lose" in line.text for line in ann.lines) == 1


def from_sample(halls, tmp_path, change=lambda text: text, pattern="hosted/*"):
    shutil.copytree(SAMPLE, tmp_path / "first" / "tables")
    (path,) = (tmp_path / "first" / "tables").glob(pattern)
    path.write_text(change(path.read_text()))
    return halls()


def test_the_first_format_is_still_read(halls, tmp_path):
    bob = from_sample(halls, tmp_path).join("Bob")
    assert (names(bob)[:2], bob.own_seat, len(bob.table.view.hand)) == (["Ann", "Bob"], 1, 5)


def with_keys(**keys):
    return lambda text: json.dumps(json.loads(text) | keys)


@pytest.mark.parametrize(
    ("change", "pattern", "cause"),
    [
        (with_keys(format=2), "hosted/*", "newer"),
        (lambda text: text[:50], "hosted/*", "damaged"),
        (with_keys(game_id="../x"), "hosted/*", "damaged"),
        (with_keys(game="bridge"), "hosted/*", "rules"),
        (with_keys(people=[]), "hosted/*", "seats"),
        (lambda text: text[:50], "games/*", "journal"),
    ],
)
def test_a_bad_table_is_named_and_left_alone(halls, tmp_path, change, pattern, cause):
    hall = from_sample(halls, tmp_path, change, pattern)
    assert not hall.tables.all
    assert [cause in line.rpartition(":")[2] for line in hall.log] == [True]
    assert len([*hall.folder.glob("tables/*/*.j*")]) == 2


@pytest.mark.parametrize(
    ("address", "is_let_in"),
    [("10.0.0.5", False), ("2001:db8::5", False), ("127.0.0.1", True), ("10.0.0.65", True)],
)
def test_a_removed_persons_address_is_barred_unless_others_use_it(tmp_path, address, is_let_in):
    def come(name, peer):
        usher = hall.usher(name, peer=peer)
        return hall.attend(usher.join(usher.listings()[0].name, False))

    hall = Hall(tmp_path)
    ann = hall.open("Ann")  # From 10.0.0.65.
    come("Bob", address)
    hall.ask(ann, Remove("Bob"))
    rob = come("Rob", address.replace("::5", "::6"))
    assert ("removed" not in rob.ending) == is_let_in
    assert any("same address as Bob" in line.text for line in ann.lines) == is_let_in
    assert not any("same address" in line.text for line in rob.lines)
    assert not come("Cy", "10.0.0.9").ending


def test_someone_who_was_turned_away_hears_no_chat_from_before_they_got_in(halls):
    hall = halls()
    ann, _ = begun(hall)
    first, *_ = [hall.join(f"Eyes{number}") for number in range(MOST_WATCHERS)]
    refused = hall.join("Cy")
    assert "full" in refused.ending
    hall.leave(refused)
    ann.say("not for Cy")
    hall.leave(first)
    assert [each.text for each in hall.join("Cy").lines if each.name] == []


def test_a_newcomer_who_is_barred_is_not_told_that_they_were_removed(halls):
    hall = halls()
    ann, _ = begun(hall)
    hall.ask(ann, Remove("Bob"))
    assert "or someone with your name or address" in hall.join("Bea").ending


def test_whoever_stood_in_as_host_is_told_when_the_opener_is_back(halls):
    hall = halls()
    ann, bob = begun(hall)
    hall.leave(ann)
    assert hall.join("Ann").is_owner
    told = [each.text for each in bob.lines if "host" in each.text]
    assert told == ["Bob is the host now.", "Ann is the host again."]
