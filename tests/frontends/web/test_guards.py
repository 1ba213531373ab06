import asyncio
import logging
import sys
from functools import wraps

import aiohttp
import pytest

from harness.club import CODE
from harness.web import WebHost, all_from, shown
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.frontends.web.presenter import Presenter
from oneonta_tui.net.links.memory import MemoryCall

PROXIED = {"proxies": ("127.0.0.1/32",)}
HTTPS = {"X-Forwarded-Proto": "https"}


def on_a_loop(test):
    return wraps(test)(lambda **arguments: run_loop(test(**arguments)))


def via(address):
    return {"X-Forwarded-For": address}


def request(path, more=""):
    return f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{more}\r\n".encode()


async def pong(link):
    await link.send_json({"type": "ping"})
    while await link.receive_str() != "null":
        pass


async def status_of_socket(den, headers):
    try:
        await den.socket(headers=headers)
    except aiohttp.WSServerHandshakeError as error:
        return error.status
    return 101


@on_a_loop
async def test_every_answer_has_the_strict_headers(tmp_path):
    async with WebHost(tmp_path) as den:
        for path, status in {"": 200, "main.js": 200, "art/K.svg": 200, "no": 404}.items():
            answer = await den.get(path)
            policy = answer.headers["Content-Security-Policy"]
            assert answer.status == status
            assert "default-src 'none'; script-src 'self';" in policy
            assert "frame-ancestors 'none'" in policy
            assert "unsafe" not in policy
            assert answer.headers["Referrer-Policy"] == "no-referrer"
            assert answer.headers["X-Content-Type-Options"] == "nosniff"
        tag = (await den.get()).headers["ETag"]
        assert (await den.get(headers={"If-None-Match": tag})).status == 304
        assert (await den.client.head(den.url)).status == 200


@on_a_loop
async def test_no_path_leads_out_of_the_page(tmp_path):
    paths = ["/../server.py", "/%2e%2e%2fserver.py", "/..\\server.py", "/art/../../art.py"]
    paths += ["/page/../main.js", "/main.js%00", "/art/%ff.svg", "//x/y"]
    async with WebHost(tmp_path) as den:
        for path in paths:
            assert (await all_from(await den.dial(request(path))))[9:12] == b"404", path


@on_a_loop
async def test_only_our_own_names_are_answered(tmp_path):
    ours = ["127.0.0.1:1", "[fd00::2]:80", "den", "Den.local.", "cards.example", "b.example:443"]
    others = ["other.example", "cards.example.other.example", "127.0.0.1.example", "a; b", "den:x"]
    async with WebHost(tmp_path, public="cards.example:2", public_url="https://b.example/") as den:
        for name in ours:
            assert (await den.get(headers={"Host": name})).status == 200, name
        for name in others:
            answer = await den.get(headers={"Host": name})
            assert (answer.status, "--public-url" in answer.words) == (421, True), name
            assert name not in str(answer.headers)
        rebound = {"Host": "other.example", "Origin": "http://other.example"}
        assert await status_of_socket(den, rebound) == 421


@on_a_loop
async def test_only_our_own_page_may_open_a_websocket(tmp_path):
    async with WebHost(tmp_path, public_url="https://b.example/cards/") as den:
        for origin in (den.url[:-1], "https://b.example"):
            assert await status_of_socket(den, {"Origin": origin}) == 101
        for origin in (
            "http://other.example",
            "http://127.0.0.1:1",
            "http://b.example",
            "null",
            "",
        ):
            assert await status_of_socket(den, {"Origin": origin}) == 403, origin
        assert (await den.get("socket")).status == 426


@on_a_loop
async def test_a_public_path_may_be_passed_on_or_taken_off(tmp_path):
    async with WebHost(tmp_path, public_url="https://b.example/family/cards/") as den:
        for path in ("main.js", "family/cards/main.js"):
            assert (await den.get(path)).content_type == "text/javascript"
        assert (await den.get("family/cards")).url.path == "/family/cards/"
        await den.join(url=f"{den.url}family/cards/")


@pytest.mark.parametrize(
    ("proxies", "said", "address"),
    [
        ((), "192.0.2.1", "127.0.0.1"),
        (("192.0.2.0/24",), "198.51.100.1", "127.0.0.1"),
        (("127.0.0.1/32",), "198.51.100.1, 192.0.2.1", "192.0.2.1"),
        (("127.0.0.1/32", "192.0.2.0/24"), "203.0.113.1, 198.51.100.1, 192.0.2.1", "198.51.100.1"),
        (("127.0.0.1/32",), "192.0.2.1, unknown", "127.0.0.1"),
    ],
)
@on_a_loop
async def test_only_a_named_proxy_is_believed(tmp_path, monkeypatch, proxies, said, address):
    links, poll = [], MemoryCall.poll
    monkeypatch.setattr(MemoryCall, "poll", lambda *call: links.append(poll(*call)) or links[-1])
    async with WebHost(tmp_path, proxies=proxies) as den:
        await den.join(headers=via(said) | HTTPS)
        assert links[0].peer == address
        is_believed = "127.0.0.1/32" in proxies
        assert den.host.exposure == ("" if is_believed else "Bob's link is not encrypted")


@on_a_loop
async def test_encrypted_only_needs_a_named_proxy_that_says_https(tmp_path):
    async with WebHost(tmp_path, encrypted_only=True) as den:
        answer = await den.get(headers=HTTPS)
        assert (answer.status, "plain HTTP" in answer.words) == (403, True)
        assert await status_of_socket(den, HTTPS) == 403
    async with WebHost(tmp_path, encrypted_only=True, **PROXIED) as den:
        for headers in ({}, {"X-Forwarded-Proto": "https, http"}):
            assert await status_of_socket(den, headers) == 403
        await den.join(headers=HTTPS)


@on_a_loop
async def test_no_web_answers_no_browser(tmp_path):
    async with WebHost(tmp_path, web=False) as den:
        assert b"HTTP" not in await all_from(await den.dial(request("/", "A: b\r\n" * 30)))
    assert not den.host.door.ways


@on_a_loop
async def test_a_wrong_code_slows_its_own_address_and_no_other(tmp_path, monkeypatch):
    monkeypatch.setattr("oneonta_tui.net.guesses.WRONG_CODE_SECONDS", 1000)
    async with WebHost(tmp_path, **PROXIED) as den:
        await shown(await den.knock(code="WRONG", headers=via("192.0.2.1")), "not this table's")
        await shown(await den.knock("Eve", headers=via("192.0.2.1")), "")
        await den.join(headers=via("192.0.2.2"))
        assert den.host.others == ["Bob"]


@on_a_loop
async def test_a_bad_request_is_refused_and_nothing_of_it_is_logged(tmp_path, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    bad = [
        request(f"/{CODE}" + "a" * 9000),
        request("/", f"Cookie: {CODE * 2000}\r\n"),
        request("/", f"A: {CODE}\r\n" * 70),
        request("/", "Content-Length: 1000000000\r\n"),
        f"GET /{CODE} \x00\xff\r\n\r\n".encode(),
    ]
    async with WebHost(tmp_path, {"request_seconds": 1000}) as den:
        for data in bad:
            assert (await all_from(await den.dial(data)))[9:12] == b"400"
        assert await all_from(await den.dial(b"\x16\x03\x01")) == b""  # The start of TLS.
        await den.join()
    assert CODE not in caplog.text
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "message",
    ["{", '{"type": "x"}', '{"type": "ping", "a": "%s"}' % ("a" * 17_000), '{"a":' + "[" * 9000],
    ids=["broken", "unknown", "large", "deep"],
)
@on_a_loop
async def test_a_bad_message_ends_only_its_own_visit(tmp_path, caplog, message):
    async with WebHost(tmp_path) as den:
        bob, eve = await den.join(), await den.join("Eve")
        await eve.send_str(message)
        assert "null" not in [each.data async for each in eve]
        await pong(bob)
    assert not caplog.text


@on_a_loop
async def test_a_slow_request_or_a_silent_socket_is_cut_but_not_a_visit(tmp_path):
    async with WebHost(tmp_path, {"request_seconds": 0.5}) as den:
        bob, silent = await den.join(), await den.socket()
        assert await all_from(await den.dial(b"GET / HTTP/1.1\r\nHo")) == b""
        assert [each async for each in silent] == []
        await pong(bob)


@on_a_loop
async def test_a_phone_that_answers_no_ping_is_let_go(tmp_path):
    async with WebHost(tmp_path, {"heartbeat_seconds": 0.3}) as den:
        bob = await den.join(autoping=False)
        assert [each.type async for each in bob][-1] is aiohttp.WSMsgType.PING


@on_a_loop
async def test_a_crowd_of_slow_requests_keeps_nobody_out(tmp_path):
    async with WebHost(tmp_path, {"requests": 4, "request_seconds": 1000}) as den:
        crowd = [await den.dial(b"GET /") for _ in range(8)]
        await den.join()
        assert [await all_from(each) for each in crowd[:4]] == [b""] * 4


@on_a_loop
async def test_visits_are_limited_for_each_address_and_in_all(tmp_path):
    async with WebHost(tmp_path, {"visits": 2, "visits_per_address": 1}, **PROXIED) as den:
        bob = await den.join(headers=via("2001:db8::1"))
        await shown(await den.knock("Cy", headers=via("2001:db8::2")), "Too many browsers")
        await den.join("Cy", headers=via("192.0.2.2"))
        await shown(await den.knock("Di", headers=via("192.0.2.3")), "Too many browsers")
        await bob.close()
        while "Bob" in den.host.others and not den.host.absent:
            await asyncio.sleep(0.01)
        await den.join("Di", headers=via("192.0.2.3"))


@on_a_loop
async def test_requests_are_rationed_for_each_address(tmp_path):
    async with WebHost(tmp_path, {"request_burst": 3, "request_rate": 0.001}, **PROXIED) as den:
        statuses = [(await den.get(headers=via("192.0.2.1"))).status for _ in range(6)]
        assert statuses == [200] * 4 + [429] * 2
        assert (await den.get(headers=via("192.0.2.2"))).status == 200


@on_a_loop
async def test_a_flood_of_taps_waits_while_others_are_answered(tmp_path, monkeypatch):
    taps = []
    monkeypatch.setattr(Presenter, "take", lambda _, tap: taps.append(tap))
    async with WebHost(tmp_path, {"wire_burst": 8192, "wire_rate": 10}) as den:
        eve = await den.client.ws_connect(f"{den.url}socket", timeout=aiohttp.ClientWSTimeout())
        await eve.send_json({"type": "hello"})
        for _ in range(1000):
            await eve.send_json({"type": "tap", "id": "x"})
        await den.join()
        await asyncio.sleep(0.2)
        assert 0 < len(taps) < 300


@on_a_loop
async def test_unread_output_ends_only_its_own_visit(tmp_path, monkeypatch):
    ended = asyncio.Event()

    async def gush(_presenter, send):
        try:
            for _ in range(1000):
                await send("x" * 100_000)
                await asyncio.sleep(0)
        except ConnectionError:
            ended.set()

    async with WebHost(tmp_path) as den:
        bob = await den.join()
        monkeypatch.setattr(Presenter, "run", gush)
        upgrade = "Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13\r\n"
        hello = b'{"type": "hello"}'
        frame = bytes([0x81, 0x80 + len(hello), 0, 0, 0, 0]) + hello
        _unread = await den.dial(
            request("/socket", f"{upgrade}Sec-WebSocket-Key: {'A' * 22}==\r\n") + frame
        )
        await ended.wait()
        await pong(bob)


@on_a_loop
async def test_a_library_that_will_not_load_does_not_end_the_game(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "oneonta_tui.frontends.web.at_host", None)
    async with WebHost(tmp_path) as den:
        for _ in range(2):
            assert await all_from(await den.dial(request("/"))) == b""
        (news,) = den.host.lines
        assert "Install Oneonta again" in news.text
