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
        watchdog = Timer(40, process.kill)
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
    host.type("start")
    with ThreadPoolExecutor() as pool:
        [*pool.map(Person.play, (host, guest))]
    assert len([*tmp_path.glob("[ab]/**/history/*.json")]) == 2
    host.type("yes")
    guest.hear("The host has a new game")
    guest.type("yes")
    guest.hear("Round 1 of 2")
    host.type("abandon")
    host.hear("What now")
    host.type("2")
    guest.hear("The host has closed the table")
    guest.hear("What would you like")


def test_a_guest_drops_out_is_played_for_and_rejoins(pair, person):
    host, guest, address = pair
    host.type("start")
    guest.hear("You hold 7 cards")
    guest.process.stdin.close()
    guest.hear("Your seat waits")
    guest.process.wait(20)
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
