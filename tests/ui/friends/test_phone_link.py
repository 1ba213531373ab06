import re
from unittest.mock import patch

import pytest

from harness.camera import Xterm, picture_of, read_code
from oneonta_tui.ui.colors import Look

LINK = "http://localhost:19970/#ACE47"
IPV6 = "fd12:3456:789a:bcde:f012:3456:789a:bcde"
LONG = "https://a-tunnel-with-a-long-name-of-many-words.tunnels.example.org/family/cards"
WAYS = [
    ([], LINK),
    (["--public-address", f"[{IPV6}]:20000"], f"http://[{IPV6}]:20000/#ACE47"),
    (["--public-url", LONG], f"{LONG}/#ACE47"),
]


def showing_the_code(room, *flags, **look):
    with patch("harness.desk.Look", return_value=Look(**look)):
        ann = room.host("euchre", *flags)
    ann.resize(80, 24)
    ann.press("r")
    return ann


def test_the_lobby_has_the_link_and_says_that_it_is_plain(room):
    assert f"Phones (plain HTTP) {LINK}" in room.host("euchre").words


def test_a_long_address_leaves_room_for_that_and_a_longer_link_is_never_cut(room):
    assert f"{WAYS[1][1]} plain HTTP" in room.host("euchre", *WAYS[1][0]).words
    bob = room.host("euchre", "--public-url", LONG, name="Bob")
    assert "https" not in bob.text
    bob.press("r")
    assert f"{LONG}/#ACE47" in re.sub(r"[^!-~]", "", bob.text)


@pytest.mark.parametrize(("address", "is_local"), [("192.168.1.20", True), ("example.org", False)])
def test_only_a_local_address_needs_the_phone_on_the_same_network(room, address, is_local):
    ann = showing_the_code(room, "--public-address", address)
    assert ("The phone must be" in ann.words, "plain HTTP" in ann.words) == (is_local, True)


def test_a_public_url_takes_its_place(room):
    ann = room.host("euchre", "--public-url", "HTTPS://Example.org:443/cards")
    assert "Phones open https://example.org/cards/#ACE47" in ann.words
    assert "plain HTTP" not in ann.words


@pytest.mark.parametrize("flag", ["--no-web", "--encrypted-only"])
def test_no_link_is_shown_that_would_be_refused(room, flag):
    ann = room.host("euchre", flag)
    ann.press("r")
    assert "http" not in ann.text
    assert "camera" not in ann.text


@pytest.mark.parametrize(
    "flags", [["--no-web"], ["--public-url", "https://example.org", "--trusted-proxy", "::1"]]
)
def test_the_flags_survive_continue(room, flags):
    ann, _ = room.table("euchre", *flags)
    route = ann.app.party.route
    assert route.proxies or not route.web
    room.play_until(lambda: ann.answer())
    room.kill(ann)
    again = room.run("Ann", "--delay", 0)
    again.click("Continue")
    assert again.app.party.route == route


@pytest.mark.parametrize("colors", [256, 16, 8, 0])
@pytest.mark.parametrize(("flags", "link"), WAYS, ids=["usual", "ipv6", "long"])
def test_the_cells_decode_on_dark_and_light(room, flags, link, colors):
    ann = showing_the_code(room, *flags, colors=colors)
    for is_light in (False, True):
        if is_light and "Swap" in ann.text:  # In mono, where only one code fits.
            assert not read_code(picture_of(ann.canvas, is_light=True))
            ann.press(" ")
        assert read_code(picture_of(ann.canvas, is_light=is_light)) == link


@pytest.mark.parametrize(
    ("flags", "look", "why", "size"),
    [
        ([], {"ascii": True}, "In ASCII", (80, 33)),
        (["--public-url", LONG + "/more" * 20], {}, "so long a link", (80, 31)),
    ],
)
def test_a_code_that_cannot_fit_names_the_window_that_it_needs(room, flags, look, why, size):
    ann = showing_the_code(room, *flags, **look)
    assert why in ann.words
    assert f"a window of {size[0]}x{size[1]}" in ann.words
    ann.resize(*size)
    assert read_code(picture_of(ann.canvas, is_light=False)) == ann.app.party.page_link


def test_the_code_gives_way_to_the_game_and_a_latecomer_can_see_it(room):
    ann = showing_the_code(room, "--start-at", 2)
    room.join("Bob")
    room.wait(1)
    assert ann.app.screens == [ann.table]
    ann.press("p")
    ann.click("QR code")
    assert LINK in ann.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("is_light", "flags"),
    [(False, []), (True, []), (False, ["--mono"]), (True, ["--mono"])],
)
def test_a_photograph_of_an_xterm_decodes(tmp_path, is_light, flags):
    host = ["host", "euchre", "--bind", "127.0.0.1", "--port", "0", "--code", "ACE47", *flags]
    host += ["--no-sound", "--no-intro", "--public-address", "localhost:19970"]
    with Xterm(*host, home=tmp_path, is_light=is_light) as xterm:
        assert xterm.scan_after("r") == LINK
