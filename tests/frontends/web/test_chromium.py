"""The page in a real Chromium at a phone's size. One browser serves every test."""

import signal
from contextlib import ExitStack, closing
from unittest.mock import patch

import pytest

from harness.browser import CODE, Browser, LoopbackHost
from harness.program import Program
from harness.serving import Served
from harness.ssh import Hosted

pytestmark = [pytest.mark.slow, pytest.mark.needs("chromium")]

MARKUP = "<img src=x><b>&"
CARD = ".card[data-id]"
# What is smaller than a thumb, has no name for a screen reader, or runs off the side.
UNFIT = """
return [...document.querySelectorAll("button, select, input:not(.unseen)")].filter((each) => {
  const name = each.ariaLabel || each.textContent || each.labels[0]?.textContent;
  const isSmall = Math.min(each.offsetWidth, each.offsetHeight) < 44;
  return each.offsetParent && (isSmall || !name || each.getBoundingClientRect().right > innerWidth);
}).map((each) => each.outerHTML);
"""
# The ranks that run into their suits.
CROWDED = """
const edge = (each, side) => each.getBoundingClientRect()[side];
return [...document.querySelectorAll(".felt .rank")]
  .filter((each) => edge(each, "right") > edge(each.nextSibling, "left") + 1)
  .map((each) => each.textContent);
"""
INKS = """
const cards = [...document.querySelectorAll(".card")];
return new Set(cards.map((each) => getComputedStyle(each).color)).size;
"""


@pytest.fixture(scope="module")
def chromium():
    with closing(Browser()) as browser:
        yield browser


@pytest.fixture
def phone(chromium):
    yield chromium
    chromium.meanwhile = lambda: None
    faults = chromium.faults()
    chromium.run("localStorage.clear()")
    chromium.driver.get("about:blank")
    assert not faults


@pytest.fixture
def host(tmp_path):
    with ExitStack() as stack, patch("oneonta_tui.net.room._new_seed", lambda: 1997):

        def open_table(*mode, **rules):
            table = LoopbackHost(tmp_path / "Ann", *mode, **rules)
            stack.callback(table.stop)
            return table

        yield open_table


def mid_trick(phone, table):
    phone.join(table.url, MARKUP)
    phone.wait_for("The lobby")
    table.start()
    phone.hurry()
    phone.play_until(lambda: phone.texts(".played") and phone.find(selector=CARD))


def cards(phone):
    return phone.texts(".card", "ariaLabel")


@pytest.mark.parametrize(
    ("mode", "rules"),
    [("euchre", {"hands": 1}), ("versus", {"players": 3, "rounds": 1, "cards": 7})],
)
def test_a_whole_game_by_taps_with_a_terminal_guest(phone, host, tmp_path, mode, rules):
    table = host(mode, **rules)
    flags = f"127.0.0.1:{table.port}", "--code", CODE, "--name", "Cy", "--delay", 0, "--demo"
    with Program("join", *flags, "--no-intro", home=tmp_path / "Cy") as guest:
        phone.meanwhile = guest.read
        phone.join(table.url)
        phone.wait_for("Cy")
        guest.wait_for("Bob")
        table.start()
        phone.hurry()
        phone.play_until(lambda: phone.run(UNFIT) + phone.run(CROWDED) or phone.find("Play again"))
        assert not phone.run(UNFIT) + phone.run(CROWDED)
        phone.tap("Score")
        totals = phone.wait_for(lambda: phone.texts("tfoot td"))
        points, seat = table.do(lambda it: (it.table.view.points, it.others.index("Bob") + 1))
        assert totals[0] == str(points[seat])
        assert {*totals} == {*map(str, points)}


def test_a_slip_plays_nothing_keys_do_and_markup_stays_text(phone, host):
    table = host()
    mid_trick(phone, table)
    held, place = cards(phone), phone.find(selector=CARD)
    phone.bounce(place)
    phone.tap("Chat")
    phone.type("text", "<script>")
    phone.tap("Send")
    phone.wait_for(lambda: "<script>" in phone.texts(".log span"))
    assert MARKUP in phone.texts(".log b")
    assert not phone.texts("img[src=x]") + phone.run(UNFIT)
    assert cards(phone) == held

    phone.press("Escape")
    phone.wait_for(lambda: not phone.texts("dialog[open]"))
    phone.press("ArrowRight", "Enter")
    (name,) = phone.texts(".card[aria-pressed=true]", "ariaLabel")
    phone.press("Enter")
    phone.wait_for(lambda: f"You play the {name.split(',')[0]}." in phone.texts("#spoken p"))


def test_a_reload_a_dropped_link_and_a_restart_all_lead_back_to_the_seat(phone, host):
    table = host()
    mid_trick(phone, table)
    held = cards(phone)

    def is_back():
        return not phone.texts("#trouble")[0] and phone.find(selector=CARD) and cards(phone) == held

    phone.driver.refresh()
    phone.wait_for(is_back)

    phone.run(
        "window.said = []; const line = document.getElementById('trouble');"
        "new MutationObserver(() => said.push(line.textContent)).observe(line, {childList: true})"
    )
    table.cut_links()
    phone.wait_for(lambda: "Coming back by itself" in phone.run("return said.join()"))
    phone.wait_for(is_back)

    table.stop()
    phone.wait_for("Coming back by itself")
    table.resume()
    phone.wait_for(is_back)
    phone.play_until(lambda: phone.find("Next hand"))


def test_a_host_that_is_stopped_in_the_lobby_says_that_the_table_is_closed(phone, tmp_path):
    with Hosted(tmp_path, "euchre") as hosted:
        phone.meanwhile = hosted.host.read
        phone.join(f"http://127.0.0.1:{hosted.port}/#{CODE}")
        phone.wait_for("The lobby")
        hosted.host.signal(signal.SIGTERM)
        phone.wait_for("The host has closed the table. To play again")


def test_the_turn_buzzes_unless_muted_and_the_deck_can_have_four_colours(phone, host):
    table = host()
    mid_trick(phone, table)
    phone.run("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    phone.play_until(lambda: phone.run("return buzzes"))
    before = phone.run(INKS)
    phone.tap("Menu")
    phone.tap("Sound")
    phone.tap("Four-colour")
    phone.tap("Close")
    assert phone.run(INKS) > before
    buzzes, left = phone.run("return buzzes"), len(phone.texts(".hands .card"))
    phone.play_until(lambda: len(phone.texts(".hands .card")) < left and phone.find(selector=CARD))
    assert phone.run("return buzzes") == buzzes


def test_a_table_is_opened_and_shared_on_a_private_server(phone, tmp_path):
    with Served(tmp_path, "--code", "SESAME", "--workers", 1) as server:
        phone.driver.get(f"http://127.0.0.1:{server.port}/#SESAME")
        phone.type("name", "Ann")
        for label in ("Come in", "Play with friends", "Open a table", "British", "Invite"):
            phone.wait_for(label)
            assert not phone.run(UNFIT)
            phone.tap(label)
        # The security policy has let the QR code in, and it is large enough to scan.
        phone.wait_for(lambda: any(phone.texts("dialog img", "naturalWidth")))
        assert phone.texts("dialog img", "offsetWidth")[0] > 200
        phone.driver.refresh()
        phone.wait_for("The lobby")
        assert "SESAME" not in phone.driver.current_url
