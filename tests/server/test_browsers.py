"""A server's page, over its WebSocket."""

import asyncio
import logging
from contextlib import AsyncExitStack, asynccontextmanager
from functools import wraps
from random import Random

import pytest

from harness.socket_page import SocketPage, parts_of
from harness.stand_in import quick_experts
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.frontends.web.club.lounge import WebMenu
from oneonta_tui.net import guesses
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.plans import ServerLimits
from oneonta_tui.server.plan import Serving
from oneonta_tui.server.server import Server


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: run_loop(test(**fixtures)))


@pytest.fixture(autouse=True)
def _quickly(monkeypatch, caplog):
    caplog.set_level(logging.INFO, "oneonta_tui")
    monkeypatch.setattr(guesses, "WRONG_CODE_SECONDS", 0.01)
    with quick_experts():
        yield


@asynccontextmanager
async def serving(folder, code="", route=Route("127.0.0.1", 0), **limits):  # noqa: B008
    server = Server(Serving(folder=folder, route=route, code=code, limits=ServerLimits(**limits)))
    running = asyncio.create_task(server.run())
    async with AsyncExitStack() as pages:

        async def visit(name="", code="", like=None):
            page = SocketPage(server.port, like.code if like else code, **like.kept if like else {})
            await pages.enter_async_context(page)
            if name:
                await page.tap("name", name=name)
            return page

        try:
            yield server, visit
        finally:
            running.cancel()
            await asyncio.wait([running])
    await asyncio.sleep(0.01)  # For the connections to close.


async def open_table(page, preset="Midwest", company="Anyone"):
    await page.tap("Play with friends")
    await page.tap("Open a table")
    await page.tap("company", company=company)
    await page.tap(preset)
    await page.sees("Friends join with this link")


async def at_turn(page):
    await page.sees(lambda: page.offers("move"))
    return page.felt["hands"][-1]["label"], [
        card["name"] for card in page.felt["hands"][-1]["cards"]
    ]


@in_a_loop
async def test_a_table_is_opened_joined_and_watched_and_outlives_a_restart(tmp_path, caplog):
    async with serving(tmp_path) as (server, visit):
        ann, cat = await visit("Ann"), await visit("Cat")
        await open_table(ann)
        assert server.club.tables.all[0].room.rules.all_pass == "stick"
        await ann.tap("Invite")
        await ann.sees(f"http://127.0.0.1:{server.port}/#{ann.code}")
        await ann.tap("Close")
        bob = await visit("Bob", ann.code)
        await cat.tap("Play with friends")
        await cat.sees("Ann, Bob")
        await cat.tap("Watch")
        await ann.sees("watching")
        assert not any(each.is_encrypted for each in server.club.tables.all[0].room.members)
        await ann.tap("Start")
        for page in (ann, bob, cat):
            await page.sees(lambda page=page: page.felt)
        hand = [card["name"] for card in bob.felt["hands"][-1]["cards"]]
    assert not ann.screen.get("is_final")
    async with serving(tmp_path) as (server, visit):
        cat, bob, ann = [await visit(like=page) for page in (cat, bob, ann)]
        await bob.sees(lambda: bob.felt)
        assert {*hand} <= {card["name"] for card in bob.felt["hands"][-1]["cards"]}
        await cat.sees("Ask for a seat")
        assert not cat.felt["hands"]
        await ann.sees("Your hand")
    for secret in (ann.code, ann.kept["seat"], ann.kept["secret"]):
        assert secret not in caplog.text
    assert caplog.text.count("came as") == 6
    assert "fault" not in caplog.text


@in_a_loop
async def test_a_private_table_is_unlisted_and_leaving_it_outlasts_a_reload(tmp_path):
    async with serving(tmp_path) as (_, visit):
        ann, bob = await visit("Ann"), await visit("Bob")
        await open_table(ann, "Oneonta", "By link only")
        await bob.tap("Play with friends")
        await bob.sees("No table is open")
        await bob.tap("I have a code")
        await bob.tap("code", code=f" {ann.code.lower()} ")
        await bob.sees("Waiting for the host")
        await bob.tap("Leave")
        await bob.tap("Leave Leave")
        await bob.sees("Welcome, Bob")
        await (await bob.load()).sees("Welcome, Bob")
        stale = await visit(code="AAAAAA")
        await stale.sees("No table here has that code")


@pytest.mark.parametrize("way", [["Euchre", "Start"], ["Daily Euchre"], ["Daily Solitaire"]])
@in_a_loop
async def test_a_game_alone_is_there_after_a_reload_and_a_restart(tmp_path, way):
    async with serving(tmp_path) as (_, visit):
        ann = await visit("Ann")
        for label in way:
            await ann.tap(label)
        before = await at_turn(ann)
        assert await at_turn(await ann.load()) == before
    async with serving(tmp_path) as (_, visit):
        ann = await visit(like=ann)
        assert await at_turn(ann) == before
        await ann.tap("Menu")
        await ann.tap("Leave the table")
        await ann.sees("Continue")
        await (await ann.load()).tap("Continue")
        assert await at_turn(ann) == before


@pytest.mark.slow
@in_a_loop
async def test_a_daily_is_ranked_once_and_not_after_a_hint(tmp_path):
    async with serving(tmp_path, input_rate=10**6) as (_, visit):
        ann, bob = await visit("Ann"), await visit("Bob")
        for page in (ann, bob):
            await page.tap("Daily Euchre")
        assert await at_turn(ann) == await at_turn(bob)
        await bob.tap("Menu")
        await bob.tap("Hint")
        await bob.sees("Are you sure?")
        await bob.send(bob.offers("Yes")[0])
        await bob.sees('"title": "Hint"')
        await bob.tap("Close")
        for page in (bob, ann):
            await page.play_out(Random(1).choice)
        await ann.tap("Back to the menu")
        await ann.tap("Daily Euchre")
        await ann.sees("place 1 of 1")
        (board,) = (each for each in parts_of(ann.screen) if each.get("type") == "grid")
        assert [row[:2] for row in board["rows"]] == [["1", "Ann #1\nyou"]]
        await ann.tap("Close")
        await ann.tap("Scores")
        await ann.sees("Today's Solitaire")


@in_a_loop
async def test_a_private_server_asks_once_and_a_tables_link_opens_only_that_table(tmp_path):
    async with serving(tmp_path, "SESAME") as (server, visit):
        ann = await visit()
        await ann.tap("code", code="WRONG")
        await ann.sees("That code opens nothing")
        assert not server.reception.callers
        await ann.tap("code", code="ses ame")
        await ann.tap("name", name="Ann")
        await ann.sees("Welcome, Ann")
        await open_table(await ann.load())
        bob = await visit("Bob", ann.code)
        await bob.tap("Leave")
        await bob.tap("Leave Leave")
        await bob.sees("opens only that table")
        assert bob.offers() == ["Back to the table"]
        assert "SESAME" not in bob.text
        bob.code, bob.kept["pass"] = "menu", "GUESS"
        await (await bob.load()).sees("This server is private")
        await (await visit("Cat", "sesame")).sees("Welcome, Cat")


@in_a_loop
async def test_a_second_tab_takes_over_and_a_full_server_says_so(tmp_path, caplog):
    async with serving(tmp_path, visitors=1) as (_, visit):
        ann = await visit("Ann")
        await ann.sees("Welcome, Ann")
        tab = await visit(like=ann)
        await tab.sees("Welcome, Ann")
        await ann.sees("another tab")
        assert ann.screen["is_final"]
        await (await visit()).sees("The server is full")
    assert "was turned away: The server is full" in caplog.text


@in_a_loop
async def test_a_secret_that_is_too_weak_is_replaced(tmp_path):
    async with serving(tmp_path) as (server, _), SocketPage(server.port, secret="../a") as page:
        await page.sees("Your name")
        assert len(page.kept["secret"]) == 32


@in_a_loop
async def test_a_browser_with_no_profile_comes_back_to_its_seat(tmp_path):
    async with serving(tmp_path, profiles=0, guests=0) as (server, visit):
        ann = await visit("Ann")
        await open_table(ann)
        await ann.tap("Start")
        await ann.tap("Start anyway")
        before = await at_turn(ann)
        assert await at_turn(await ann.load()) == before
        assert len(server.club.tables.all[0].room.people) == 1


@in_a_loop
async def test_the_limits_on_time_and_input_end_a_visit(tmp_path):
    async with serving(tmp_path, "SESAME", idle_minutes=0.005, login_seconds=0.2) as (_, visit):
        await (await visit()).sees("No code came in time")
        await (await visit(code="SESAME")).sees("You tapped nothing")
    async with serving(tmp_path, input_rate=10) as (_, visit):
        page = await visit()
        for _ in range(17):
            await page.send("x" * 990)
        await page.sees("sent more than the server takes")


@in_a_loop
async def test_a_fault_ends_one_visit_with_a_message(tmp_path, monkeypatch, caplog):
    async with serving(tmp_path) as (server, visit):
        monkeypatch.setattr(WebMenu, "show", lambda *_: 1 / 0)
        await (await visit("Ann")).sees("Something went wrong")
        await (await visit()).sees("Your name")
    assert "A fault in a visit" in caplog.text
    assert not server.reception.callers


@in_a_loop
async def test_no_web_leaves_http_unanswered(tmp_path):
    async with serving(tmp_path, route=Route("127.0.0.1", 0, web=False)) as (server, _):
        assert b"GET " not in server.door.ways
        assert not server.link_to("")
