"""Whole games between real programs. Each plays in demo mode, with the quick experts."""

import json
import re
import sys
import time
from contextlib import ExitStack

import pytest

from harness import stand_in
from harness.cuts import final_score
from harness.patience import patience
from harness.program import Program
from tests.support.cables import Cable, Modems
from tests.support.namespaces import LAN_ADDRESSES, lan
from tests.support.player import QUICK

DUEL = ("host", "versus", "--cards", 7, "--rounds", 1, "--start-at", 2)


class Company(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.programs = folder, {}

    def start(self, name, *args, inside=()):
        command = [*inside, sys.executable, "-P", stand_in.__file__]
        program = Program(*args, *QUICK, home=self.folder / name, command=command)
        self.programs[name] = self.enter_context(program)
        return program

    def play(self, name, *args, inside=()):
        return self.start(name, *args, "--name", name, "--demo", inside=inside)

    def wait_for(self, is_done):
        """Reads every terminal, or a program would block on its own."""
        deadline = time.monotonic() + patience(90)
        while not (result := is_done(texts := [each.text for each in self.programs.values()])):
            is_alive = all(each.process.poll() is None for each in self.programs.values())
            assert is_alive and time.monotonic() < deadline, "\n".join(texts)
            time.sleep(0.05)
        return result

    def invitation(self):
        found = self.wait_for(lambda texts: re.search(r"oneonta (join .*?--code \w{5})", texts[0]))
        return [word.strip("'") for word in found[1].split()]

    def finish(self):
        self.wait_for(lambda texts: all("Play again?" in text for text in texts))
        scores = [final_score(each.text) for each in self.programs.values()]
        assert scores[0] and scores == scores[:1] * len(scores)
        records = [json.loads(path.read_text()) for path in self.folder.glob("*/history/*.json")]
        assert len({str(record["deals"]) for record in records}) == 1
        assert sorted(record["table"].get("seat", 0) for record in records) == [*range(len(scores))]


@pytest.fixture
def company(tmp_path):
    with Company(tmp_path) as company:
        yield company


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "people", "address"),
    [
        pytest.param(("euchre", "--target", 1), 4, "::1", marks=pytest.mark.needs("ipv6")),
        (("versus", "--rounds", 1), 7, "127.0.0.1"),
    ],
    ids=["four at Euchre over IPv6", "seven at Oneonta"],
)
def test_a_full_table_over_loopback(company, game, people, address):
    company.play("Ann", "host", *game, "--bind", address, "--port", 0, "--start-at", people)
    invitation = company.invitation()
    for number in range(1, people):
        company.play(f"Guest{'ABCDEFG'[number]}", *invitation)
    company.finish()


@pytest.mark.slow
def test_two_over_a_noisy_cable(company):
    with Cable(noise=0.001) as cable:
        company.play("Ann", *DUEL, "--serial", cable.ends[0])
        company.play("Bob", "join", "--serial", cable.ends[1])
        company.finish()
        assert cable.faults


@pytest.mark.slow
def test_two_through_a_modem(company):
    with Modems() as modems:
        company.play("Ann", *DUEL, "--modem", modems.ends[0])
        company.play("Bob", "join", "--modem", modems.ends[1], "--dial", "555-0100")
        company.finish()
        assert "ATDT5550100" in modems.commands[1]


@pytest.mark.slow
def test_a_game_goes_on_after_both_sides_are_killed(company):
    company.start("Ann", *DUEL, "--bind", "127.0.0.1", "--port", 0)
    invitation = company.invitation()
    company.play("Bob", *invitation)
    company.wait_for(lambda texts: "Your bid?" in texts[0])
    company.programs.pop("Ann").process.kill()
    company.wait_for(lambda texts: "link to the host is down" in texts[0])
    company.programs.pop("Bob").process.kill()
    company.play("Bob", *invitation[:2])
    ann = company.start("Ann", "--no-intro", "--demo")
    company.wait_for(lambda texts: "Continue" in texts[1])
    ann.click(*ann.find("Continue"))
    company.finish()


@pytest.mark.slow
def test_a_table_is_found_on_a_lan_of_namespaces(company):
    with lan() as (one, other):
        company.play("Ann", *DUEL, inside=one.prefix)
        *_, code = company.invitation()
        bob = company.play("Bob", "join", "--code", code, inside=other.prefix)
        company.wait_for(lambda texts: f"Ann: Oneonta, at {LAN_ADDRESSES[0]}" in texts[1])
        bob.press("enter")
        company.finish()
