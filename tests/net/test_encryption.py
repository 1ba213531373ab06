"""Real links on loopback, through a relay that keeps all that passes."""

import re
import socket
import sys
from functools import wraps

import asyncssh
import pytest

from harness.club import CODE, messages_in
from harness.live import Live
from harness.relay import Relay
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.net.links import guarded_call
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.links.routes import open_call, open_listener
from oneonta_tui.net.visit import revisit


def on_a_loop(test):
    async def run(folder, more):
        async with Live(folder) as live:
            await test(live=live, **more)

    return wraps(test)(lambda live, **more: run_loop(run(live, more)))


@pytest.fixture
def live(tmp_path):
    """`on_a_loop` makes a `Live` of it."""
    return tmp_path


def relay_to(live, host):
    return live.enter_context(Relay(host.route.port))


async def arrival(live, port, **more):
    guest = live.join(port, **more)
    await live.until(lambda: guest.rules or guest.ending or guest.doubt)
    return guest


async def met_before(live):
    """A relay at which Barnaby has met an encrypted host. It has captured nothing since."""
    relay = relay_to(live, host := live.host())
    live.leave(await arrival(live, relay.port))
    relay.forget()
    return relay, host


def gives_nothing_away(relay):
    return not re.search(f'Barnaby|{CODE}|"token"'.encode(), relay.captured)


@pytest.mark.parametrize("is_encrypted", [True, False])
@on_a_loop
async def test_only_a_plain_link_shows_names_codes_chat_and_cards(live, is_encrypted):
    relay = relay_to(live, host := live.host(rules={"target": 1}, ssh=is_encrypted))
    guest = await arrival(live, relay.port)
    guest.say("good luck")
    host.room.start(None, 1997).go_on()
    await live.until(
        lambda: live.play(host.me.seat, guest.seat) or (guest.seat and guest.seat.is_over)
    )
    hands = host.room.session.log.deals[0].deal.hands
    # With its quotes, since two letters alone turn up in any noise.
    secrets = [f'"{card}"' for card in hands[guest.number]] + [" ".join(hand) for hand in hands]
    secrets += ["Annabel", "Barnaby", CODE, "good luck", guest.hello.token, guest.seat_code]
    found = [secret for secret in secrets if secret.encode() in relay.captured]
    assert found == ([] if is_encrypted else secrets)
    marks = ("Your link is not encrypted", "Barnaby's link is not encrypted")
    assert (guest.exposure, host.exposure) == (("", "") if is_encrypted else marks)


@on_a_loop
async def test_a_changed_key_stops_the_call_until_it_is_accepted(live):
    relay, first = await met_before(live)
    relay.target = (other := live.host("Mallory")).route.port
    for answer in ("y", "", " Accept "):
        guest = await arrival(live, relay.port)
        assert f"Was: {first.fingerprint()}\nNow: {other.fingerprint()}" in str(guest.doubt)
        assert len(other.room.people) == 1 and not other.server.admission._callers
        guest.answer_doubt(answer)
        await live.until(lambda guest=guest: guest.rules or guest.ending)
        assert bool(guest.rules) == (answer == " Accept ")
        live.leave(guest)
    assert [host.key for host in live.profile("Barnaby").known_hosts.all()] == [other.fingerprint()]
    assert (await arrival(live, relay.port)).rules


@on_a_loop
async def test_a_host_once_encrypted_is_reached_in_the_clear_only_by_consent_each_time(live):
    relay, _ = await met_before(live)
    relay.target = live.host(ssh=False).route.port
    for _ in range(2):
        relay.forget()
        guest = await arrival(live, relay.port)
        assert "was encrypted before" in str(guest.doubt) and gives_nothing_away(relay)
        guest.answer_doubt("accept")
        await live.until(lambda guest=guest: guest.rules)
        assert guest.exposure and not gives_nothing_away(relay)
        live.leave(guest)
        await live.until(lambda: len(live.parties[-1].room.people) == 1)


@pytest.mark.slow
@pytest.mark.parametrize(("ssh", "warning"), [(False, "now is not"), (True, "has changed")])
@on_a_loop
async def test_neither_reconnecting_nor_rejoining_gives_the_token_away(live, ssh, warning):
    relay = relay_to(live, host := live.host())
    guest = await arrival(live, relay.port)
    host.start()
    await live.until(lambda: guest.table)
    relay.cut()
    await live.until(lambda: guest.trouble)
    await live.until(lambda: not guest.trouble)
    relay.target = (other := live.host("Mallory", ssh=ssh)).route.port
    relay.cut()
    await live.until(lambda: guest.ending)
    assert warning in guest.ending
    live.leave(guest)
    guest = live.add(revisit(live.profile("Barnaby"), live.tasks))
    await live.until(lambda: guest.doubt)
    assert gives_nothing_away(relay) and len(other.room.people) == 1


@on_a_loop
async def test_encrypted_only_refuses_a_plain_host_and_a_plain_guest(live):
    relay = relay_to(live, live.host(ssh=False))
    guest = await arrival(live, relay.port, encrypted_only=True)
    assert "--encrypted-only refuses it" in guest.ending and gives_nothing_away(relay)
    host = live.host(encrypted_only=True)
    with socket.create_connection(("127.0.0.1", host.route.port)) as plain:
        plain.sendall(b' {"t":"hello","v":1,"name":"Old","code":"%s"}\n' % CODE.encode())
        assert (await arrival(live, host.route.port, encrypted_only=True)).rules
        refusal = {"t": "refused", "why": "version", "v": 2, "needs": "encryption"}
        assert messages_in(plain.recv(999)) == [refusal]
    assert host.others == ["Barnaby"] and host.route.encrypted_only


@pytest.mark.parametrize("opener", [open_call, open_listener])
def test_encrypted_only_refuses_a_cable(opener):
    with pytest.raises(LinkError, match="cable or a modem is not encrypted"):
        opener(Route(serial="loop://", encrypted_only=True))


@on_a_loop
async def test_silence_is_not_taken_for_a_plain_host(live, monkeypatch):
    monkeypatch.setattr(guarded_call, "ANSWER_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        guest = await arrival(live, silent.getsockname()[1])
        with silent.accept()[0] as caller:
            assert caller.recv(999) == guarded_call.PROBE
    assert "says nothing" in guest.ending


@on_a_loop
async def test_an_ssh_server_that_is_no_table_is_not_remembered(live):
    key = asyncssh.generate_private_key("ssh-ed25519")
    unread = {"config": None, "gss_host": None, "x509_trusted_certs": None}
    async with asyncssh.listen("127.0.0.1", 0, server_host_keys=[key], **unread) as server:
        guest = await arrival(live, server.get_port())
    assert "not an Oneonta table" in guest.ending
    assert not live.profile("Barnaby").known_hosts.all()


@on_a_loop
async def test_the_users_own_ssh_files_and_agent_are_left_alone(live, monkeypatch):
    own = live.folder / ".ssh"
    own.mkdir()
    for name in ("config", "known_hosts", "id_ed25519", "id_rsa", "ca-bundle.crt"):
        (own / name).write_text("nonsense")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(live.folder))
    monkeypatch.setenv("SSH_AUTH_SOCK", str(own / "agent"))
    touched, watched = [], [str(own)]

    def audit(event, arguments):
        if watched and event in ("open", "socket.connect") and ".ssh" in repr(arguments):
            touched.append(event)

    sys.addaudithook(audit)  # It cannot be removed, and so is switched off.
    live.callback(watched.clear)
    assert (await arrival(live, live.host().route.port)).rules
    assert not touched
    (own / "config").read_text()
    assert touched == ["open"]
