"""A plain host and a plain guest, as real processes on loopback."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Timer

import pytest

from harness import stand_in
from harness.patience import patience
from oneonta_tui.games.euchre import GAME
from oneonta_tui.play.dealing import first_log
from tests.frontends.plain.listener import talk


class Person:
    def __init__(self, process):
        self.process = process

    def type(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def hear(self, pattern):
        heard = []
        for line in self.process.stdout:
            heard.append(line)
            if found := re.search(pattern, line):
                self.heard = "".join(heard)
                return found
        raise AssertionError("".join([f"Never heard {pattern}:\n", *heard]))

    def play(self):
        while not self.hear(r"(Play again)?\?")[1]:
            self.type("1")


@pytest.fixture
def person(tmp_path):
    def person(name, *args):
        command = [sys.executable, "-P", stand_in.__file__, "--plain", *args]
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        env = {**os.environ, "ONEONTA_HOME": str(tmp_path / name)}
        process = running.enter_context(subprocess.Popen(command, text=True, env=env, **pipes))
        watchdog = Timer(patience(40), process.kill)
        watchdog.start()
        running.callback(watchdog.cancel)
        running.callback(process.kill)
        return Person(process)

    with ExitStack() as running:
        yield person


@pytest.fixture
def pair(person):
    rules = ("versus", "--cards", "7", "--rounds", "2")
    host = person("a", "host", *rules, "--name", "Ann", "--bind", "127.0.0.1", "--port", "0")
    address, code = host.hear(r"join (\S+) --code (\S+)").groups()
    host.hear(f"they open: http://{address}/#{code}")
    host.hear("plain HTTP")
    guest = person("b", "join", address, "--name", "Bo", "--code", "WRONG")
    guest.hear("The table's code")
    guest.type(code)
    guest.hear("You are in")
    host.hear("Bo sits down")
    return host, guest, address


def test_two_people_chat_play_a_game_and_begin_another(pair, tmp_path):
    host, guest, _ = pair
    guest.type("say Hello \x1b there")
    host.hear(r"^Bo says: Hello \? there$")
    guest.type("say !")
    host.hear("^Bo says: !$")
    host.type("start")
    with ThreadPoolExecutor() as pool:
        [*pool.map(Person.play, (host, guest))]
    assert len([*tmp_path.glob("[ab]/**/history/*.json")]) == 2
    host.type("yes")
    guest.hear("The host is back in the lobby")
    host.hear("^Wins after 1 game: (Ann|Bo) 1.$")
    host.type("start")
    guest.hear("The host has a new game")
    guest.type("yes")
    guest.hear("Round 1 of 2")
    host.type("abandon")
    host.hear("What now")
    host.type("2")
    guest.hear("The host has closed the table")
    assert "Cards in each hand" not in guest.heard
    guest.hear("What would you like")


def test_a_latecomer_is_named_watches_is_let_in_and_is_removed(person):
    host = person("a", "host", "euchre", "--name", "Ann", "--bind", "127.0.0.1", "--port", "0")
    address, code = host.hear(r"join (\S+) --code (\S+)").groups()
    host.type("start\nyes")
    host.hear("You hold")
    late = person("b", "join", address, "--code", code)
    late.hear("Your name")
    late.type("Cy")
    late.hear("You are watching Ann")
    host.hear("Cy would like to play")
    for sentence in ("good luck", "nice hand, 2 more!"):
        host.type(sentence)
        host.hear("not on offer|not your turn")
    host.type("let in\n2")
    host.hear("Whose seat does Cy take")
    late.hear("You play from the next hand")
    assert "You hold" not in late.heard
    while not host.hear(r"(Deal hand 2)?\?")[1]:
        host.type("1")
    host.type("yes")
    late.hear("You hold 5 cards")
    host.type("remove\nyes")
    late.hear("The host has removed you")


def test_watch_gives_a_seat_away_but_only_a_guests_and_to_someone_who_waits(pair, person):
    host, guest, address = pair
    guest.type("watch\ncode")
    guest.hear("^You keep your seat")
    code = guest.hear(r"Friends join with .*?(\w+)\.$")[1]
    late = person("c", "join", address, "--code", code, "--name", "Cy")
    guest.hear("Watching: Cy")
    host.hear("Cy is watching")
    host.type("watch")
    host.hear("^You keep your seat")
    guest.type("watch")
    guest.hear("^You give Cy your seat")
    host.hear("Cy sits down")
    host.type("start")
    late.hear("You hold 7 cards")
    guest.hear("You are watching Ann")


def test_a_guest_drops_out_is_played_for_and_rejoins(pair, person):
    host, guest, address = pair
    host.type("start")
    guest.hear("You hold 7 cards")
    guest.process.stdin.close()
    guest.hear("Your seat waits")
    guest.process.wait(patience(20))
    host.hear("Type computer")
    host.type("computer")
    host.hear("The computer plays for Bo")
    person("b", "join", address).hear("You hold")
    host.hear("Bo is back")


def test_an_answer_to_a_lapsed_question_is_not_taken_for_the_next(pair):
    host, guest, _ = pair
    host.type("start")
    with ThreadPoolExecutor() as pool:

        def first_round(one):
            while not one.hear(r"(Deal round 2)?\?")[1]:
                one.type("1")

        [*pool.map(first_round, (host, guest))]
    for line, reply in (("seats", "Who moves"), ("ann", "To whose seat"), ("bo", "change seats")):
        host.type(line)
        host.hear(reply)
    guest.hear("That question has lapsed")
    guest.type("yes")
    guest.hear("That may answer the lapsed question")
    guest.type("yes")
    guest.hear("Waiting for Ann")


def test_the_clock_is_told_before_a_timed_question(monkeypatch):
    rules = GAME.make_rules({"ace_no_face": "any_aces"})
    seed = next(n for n in range(5000) if 0 in (first_log(GAME, rules, n).state.window or ()))
    monkeypatch.setattr("oneonta_tui.net.room._new_seed", lambda: seed)
    table = ("--bind", "127.0.0.1", "--port", 0, "--start-at", 1)
    *_, alarm, question = talk("host", "euchre", "--ace-no-face", "any_aces", *table).replies[0]
    assert alarm.startswith("You have 5 seconds to throw")
    assert question.endswith("Throw it in? Yes or no?")


def begin(host, guest):
    """Returns whoever must bid first, that person's name, and the other."""
    host.type("start")
    for one in (host, guest):
        one.hear("^With friends. Round 1 of 2")
    is_hosts_turn = host.hear(r"(Your bid)|It is Bo's turn")[1]
    mover, name, other = (host, "Ann", guest) if is_hosts_turn else (guest, "Bo", host)
    guest.hear("It is Ann's turn" if is_hosts_turn else "Your bid")
    return mover, name, other


def test_whose_turn_it_is_is_told_and_can_be_asked(pair):
    mover, name, other = begin(*pair[:2])
    for line in ("", "who"):
        other.type(line)
        other.hear(f"^It is {name}'s turn.$")
    mover.type("who")
    mover.hear("^It is your turn.$")
    mover.type("+3")
    mover.hear(f"^It is (?!{name})(Ann|Bo)'s turn.$")


def test_a_guest_is_told_that_the_seat_waits_and_rejoins_from_the_menu(pair):
    host, guest, _ = pair
    mover, *_ = begin(host, guest)
    if mover is guest:
        guest.type("+3")
        host.hear("Your bid")
    guest.type("help")
    guest.hear("^Menu or quit: leave the table. Your seat waits for you to rejoin.$")
    for line, reply in (("abandon", "Leave the table"), ("yes", "What would you like")):
        guest.type(line)
        guest.hear(reply)
    host.hear("Bo has dropped out")
    for line, reply in (("friends", "Your name"), ("no", "How will you"), ("rejoin", "You hold 7")):
        guest.type(line)
        guest.hear(reply)
    guest.hear("It is Ann's turn")
    host.hear("Bo is back")


def test_a_hosted_game_is_continued_and_its_guest_comes_back(pair, person):
    host, guest, address = pair
    mover, name, _ = begin(host, guest)
    host.type("quit")
    host.hear("is kept")
    host.process.wait(patience(20))
    guest.hear("The link to the host is down")
    again = person("a")
    again.hear("1: Continue Versus, hosted, round 1, score 0 to 0, with Bo")
    again.type("continue")
    again.hear(f"join {address} ")
    again.hear("Bo is back")
    mover, other = (again, guest) if mover is host else (guest, again)
    mover.type("")
    mover.hear("Your bid")
    mover.type("+3")
    other.hear(f"{name} bids? plus 3")


def test_a_name_that_cannot_be_had_is_explained(person):
    host = person("a", "host", "euchre", "--name", "gus", "--bind", "127.0.0.1", "--port", "0")
    host.hear("You are gus2 at this table, since the name you gave belongs to a computer player")
    address, code = host.hear(r"join (\S+) --code (\S+)").groups()
    person("b", "join", address, "--code", code, "--name", "Gus").hear("You are Gus3 .* computer")
    guest = person("c", "join", address, "--code", code, "--name", "Gus3")
    guest.hear("You are Gus32 .* is taken")
    other = person("d", "join", address, "--code", code, "--name", "Bo")
    other.hear("You are in")
    assert "at this table" not in other.heard
