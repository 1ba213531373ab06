import pytest

from oneonta_tui.net.links.dialling import dial_command
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.links.routes import open_call, open_listener
from tests.support.cables import Cable, Modems


@pytest.fixture(autouse=True)
def _no_settling(monkeypatch):
    monkeypatch.setattr("oneonta_tui.net.links.modem.SETTLE", 0)


def host_on(loop, modems, dial=""):
    return loop.add(open_listener(Route(modem=modems.ends[0], dial=dial)))


def guest_on(loop, modems, dial="555-0100"):
    return loop.add(open_call(Route(modem=modems.ends[1], dial=dial)))


def test_a_guest_dials_hangs_up_and_dials_again(loop):
    with Modems() as modems:
        host, guest = host_on(loop, modems), guest_on(loop, modems)
        loop.exchange(host, guest, b"\r\nNO CARRIER\r\n", b"+++")
        assert (modems.commands[0][-1], modems.commands[1][-1]) == ("ATA", "ATDT5550100")
        loop.remove(guest)
        loop.run(lambda: not modems.is_connected)
        assert modems.commands[1][-1] == "ATH0"
        loop.skipped += 1
        loop.exchange(host, guest_on(loop, modems))
        assert (host.links_made, host.failures) == (2, [])


def test_a_host_dials_until_it_gets_through(loop):
    with Modems(["BUSY"], refused=["AT&"]) as modems:
        host = host_on(loop, modems, "555-0100")
        loop.run(lambda: host.failures)
        assert host.source.status == "Waiting to dial again"
        loop.skipped += 10
        loop.exchange(host, guest_on(loop, modems, dial=""))


def test_losing_the_carrier_ends_both_links(loop):
    with Modems() as modems:
        host, guest = host_on(loop, modems), guest_on(loop, modems)
        loop.exchange(host, guest)
        modems.cut()
        loop.run(lambda: host.endings and guest.endings)
        assert host.endings == guest.endings == ["The carrier was lost: the call has ended."]
        loop.remove(guest)
        loop.exchange(host, guest_on(loop, modems))


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("BUSY", "busy"),
        ("NO CARRIER", "no carrier"),
        ("NO DIALTONE", "no dial tone"),
        ("NO DIAL TONE", "no dial tone"),
        ("NO ANSWER", "no answer"),
        ("ERROR", "refused a command"),
    ],
)
def test_a_failed_call_is_explained(loop, result, words):
    with Modems([result]) as modems:
        guest = guest_on(loop, modems)
        loop.run(lambda: guest.failures)
    assert words in guest.failures[0]


def test_a_modem_that_refuses_the_setup_is_explained(loop):
    with Modems(refused=["ATE0"]) as modems:
        guest = guest_on(loop, modems)
        loop.run(lambda: guest.failures)
    assert "refused ATE0" in guest.failures[0]


def test_a_modem_that_says_nothing_is_explained(loop):
    with Cable() as cable:
        guest = guest_on(loop, cable)
        loop.run(lambda: guest.failures, hurry=True)
    assert "No modem answers" in guest.failures[0]


def test_a_modem_left_in_a_call_is_hung_up(loop, monkeypatch):
    with Modems() as modems:
        host, guest = host_on(loop, modems), guest_on(loop, modems)
        loop.exchange(host, guest)
        with monkeypatch.context() as killed:
            killed.setattr("oneonta_tui.net.links.modem.Modem.hang_up", None)
            loop.remove(guest)
        guest = guest_on(loop, modems)
        loop.run(lambda: guest.source.status == "Resetting the modem")
        assert modems.is_connected
        loop.skipped += 2
        loop.exchange(host, guest)
        assert "ATH0" in modems.commands[1]


def test_a_call_with_no_game_on_it_is_ended(loop):
    with Modems(["CONNECT"]) as modems:
        guest = guest_on(loop, modems)
        loop.run(lambda: guest.source.status.startswith("Waiting for the host"))
        loop.skipped += 60
        loop.run(lambda: guest.failures)
    assert "no game answered" in guest.failures[0]


def test_numbers_are_dialled_without_their_punctuation():
    assert dial_command("9,w(607) 555-0100") == b"ATDT9,W6075550100"
    assert dial_command("p555.0100") == b"ATDP5550100"


@pytest.mark.parametrize("number", ["1;H0", "1\rATZ", "1\n", "+1", ",", "ask", "١", "1" * 37])
def test_nothing_else_is_dialled(number):
    with pytest.raises(LinkError, match=r"cannot be dialled|too long") as caught:
        open_call(Route(modem="loop://", dial=number))
    assert str(caught.value).isprintable()
