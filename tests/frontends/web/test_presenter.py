"""The page's screens, tapped with no browser, on a clock of their own."""

import json
import re
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import msgspec
import pytest

from oneonta_tui import registry
from oneonta_tui.frontends.web import art
from oneonta_tui.frontends.web.asking import Asking
from oneonta_tui.frontends.web.at_table import AtTable
from oneonta_tui.frontends.web.entrance import enter
from oneonta_tui.frontends.web.presenter import Actions, Presenter
from oneonta_tui.frontends.web.screen import Greeting, Heading, Tap
from oneonta_tui.frontends.web.setting_up import lobby_sheet
from oneonta_tui.net.host import open_room
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.links.memory import MemoryCall
from oneonta_tui.net.plans import Hosting
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.session import NewGame
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.resources import resource
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.opening import open_table

PAGE = resource("src/oneonta_tui/frontends/web/page")
HOUSE_RULES = {"joker": True, "partners_best": True, "going_under": True, "farmers_hand": True}


def parts(tree):
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for each in tree.values() if isinstance(tree, dict) else tree:
            yield from parts(each)


class Phone:
    def __init__(self, evening, kept):
        self.evening = evening
        profile = Profile(evening.folder / str(len(evening.phones)))
        self.presenter = Presenter(profile, Greeting(kept={"pace": "No pauses", **kept}))
        evening.phones.append(self)

    @property
    def screen(self):
        return json.loads(msgspec.json.encode(self.presenter.screen()))

    @property
    def text(self):
        return json.dumps(self.screen, ensure_ascii=False)

    def ids(self, *starts):
        return [each["id"] for each in parts(self.screen) if each.get("id", "").startswith(starts)]

    def tap(self, *starts, **values):
        for start in starts:
            self.presenter.take(Tap(self.ids(start)[-1], values))
            self.evening.settle()


class Evening:
    def __init__(self, folder):
        self.folder, self.phones, self.host = folder, [], None
        self.tasks, self.now, self.random = Tasks(), 0.0, Random(5)

    def open(self, name="euchre", **rules):
        mode, route = registry.MODES[name], Route("127.0.0.1", 0)
        wanted = Hosting(
            mode=mode, rules=mode.rules(rules), route=route, code="TABLE", name="Ann",
            characters=("Gus", "Pip", "Dot"),
        )  # fmt: skip
        self.host = open_room(Profile(self.folder / "Ann"), self.tasks, wanted)

    def visit(self, name="", code="TABLE", kept=None):
        phone = Phone(self, kept or {})
        enter(phone.presenter, lambda: MemoryCall(self.host.door.let_in, "127.0.0.1"), code)
        self.settle()
        if name:
            phone.tap("join", name=name)
        return phone

    def start(self):
        self.host.start().coaching.reviews.of = lambda *_: None  # The host's coach is slow.
        self.settle()

    def alone(self, name, pace="No pauses", **chosen):
        mode, phone = registry.MODES[name], Phone(self, {"pace": pace})
        rules, presenter = mode.rules(chosen), phone.presenter
        game = NewGame(mode.game, rules, 7, against_computer(rules, "beginner"))
        table = open_table(presenter.profile, self.tasks, game)
        table.coaching.follow = lambda view: None
        presenter.go(AtTable(presenter, table, lambda: None, lambda: None))
        self.settle()
        return phone, table

    def settle(self):
        for _ in range(4):
            if self.host:
                self.host.service(self.now)
            for phone in self.phones:
                phone.presenter.service(self.now)

    def step(self, phone):
        table = self.host and self.host.table
        if offered := phone.ids("move", "Next"):
            phone.presenter.take(Tap(self.random.choice(offered)))
        elif table and table.view.legal:
            table.move(self.random.choice(table.view.legal))
        elif table and table.view.scored and not (table.is_answered or table.view.winners):
            table.next_deal()
        elif self.tasks.busy:
            self.tasks.run_slice()
        else:
            self.now += 0.25
        self.settle()

    def play(self, phone, until):
        for _ in range(3000):
            if until():
                return
            self.step(phone)
        raise AssertionError(phone.text)


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    with (
        patch("oneonta_tui.net.room._new_seed", lambda: 1997),
        patch.dict(registry.GAMES),
        patch.dict(registry.MODES),
    ):
        registry.register("tests.games.whistlet")
        yield evening
        for phone in evening.phones:
            phone.presenter.close()
        if evening.host:
            evening.host.close()


def moves_in_reach(table, path=()):
    """By any run of taps. Some roads are many, as three cards may be picked in any order."""
    asking, made = Asking(table), []

    def offered():
        offers = Actions()
        asking.buttons(offers)
        for seat, hand in enumerate(table.view.hands):
            for card in hand or ():
                asking.about_card(offers, seat, card)
        return offers.actions

    with patch.object(table, "move", lambda move, serial: made.append(move)):
        for step in path:
            offered()[step]({})
    deeper = [each for each in offered() if not path or each.startswith(path[-1] + " ")]
    return {*made} or {move for each in deeper for move in moves_in_reach(table, (*path, each))}


@pytest.mark.parametrize(
    ("mode", "rules"),
    [
        ("whistlet", {}),
        ("solitaire", {"rounds": 1}),
        ("solitaire", {"rounds": 1, "exposed": True, "cards": 10}),
        ("versus", {"rounds": 1, "open_hands": True}),
        ("versus", {"rounds": 1, "players": 7, "cards": 7}),
        ("euchre", {"target": 5, "players": 3}),
        ("euchre", {"target": 5, "all_pass": "stick", **HOUSE_RULES}),
    ],
)
def test_every_legal_move_and_no_other_can_be_tapped_to_a_games_end(evening, mode, rules):
    phone, table = evening.alone(mode, **rules)

    def is_over():
        if phone.ids("move"):
            assert moves_in_reach(table) == {*table.view.legal}
        return phone.ids("Play again")

    evening.play(phone, is_over)
    phone.tap("Score")
    assert phone.screen["sheet"]["blocks"][0]["foot"][1] == str(table.view.points[0])


def test_the_third_game_is_played_with_friends_and_the_page_names_no_game(evening):
    evening.open("whistlet")
    phone = evening.visit("Bob")
    evening.start()
    evening.play(phone, lambda: phone.ids("Play again"))
    assert "won the game" in phone.text
    source = " ".join(each.read_text("utf-8") for each in PAGE.iterdir())
    assert not re.findall(r"(?i)\b(?:euchre|whist|bid|bower|dealer|dummy|joker)", source)


def test_the_page_is_small_and_whole_and_has_nothing_inline():
    assert sum(each.stat().st_size for each in PAGE.iterdir()) < 200_000
    html = (PAGE / "index.html").read_text("utf-8")
    assert not re.findall(r"<style|\b(?:style|on\w+)=|<script(?![^>]* src=)|scalable|maximum", html)
    for each in PAGE.iterdir():
        source = each.read_text("utf-8")
        assert not re.findall(r"https?://|innerHTML", source)
        for name in re.findall(r'(?:src=|href=|from )"([^"]+)"', source):
            assert (PAGE / name).is_file() or art.picture(name[4:-4])


def test_only_our_own_pictures_are_drawn():
    assert art.face_url("../<x>++") == "art/fringe--.svg"
    assert len({art.picture(name) for name in ("Vera", "Nora", "cap", "cap-")}) == 4
    assert art.picture("Vera" + "-" * 50) is art.picture("nobody") is None


def test_a_whole_trick_lies_there_with_its_winner_marked(evening):
    phone, _ = evening.alone("versus", pace="Steady")
    evening.play(phone, lambda: "the trick with" in phone.screen["blocks"][0]["status"])
    since, seats = evening.now, phone.screen["blocks"][0]["seats"]
    assert sorted(seat["played"].get("is_marked", False) for seat in seats) == [False, True]
    evening.play(phone, lambda: "the trick with" not in phone.screen["blocks"][0]["status"])
    assert evening.now - since >= 1.5
    assert any("the trick with the" in line for _, line in phone.screen["spoken"])


def test_a_late_tap_plays_nothing(evening):
    phone, table = evening.alone("solitaire")
    evening.play(phone, lambda: table.view.tricks and phone.ids("move"))
    first, *_, last = phone.ids("move") * 2
    phone.tap(first)
    serial = table.latest.serial
    phone.presenter.take(Tap(last))
    assert table.latest.serial == serial


def test_a_sheet_that_is_tapped_open_twice_is_closed_once(evening):
    phone, _ = evening.alone("solitaire")
    phone.tap("Score", "Score", "Close")
    assert "sheet" not in phone.screen
    phone.tap("Menu", "Rules in force", "Close")
    assert phone.screen["sheet"]["title"] == "Menu"


def test_a_claim_plays_out_the_deal_and_a_review_follows(evening):
    phone, table = evening.alone("versus", cards=7)
    evening.play(phone, lambda: phone.ids("Claim:"))
    phone.tap("Claim:")
    while table.view.scored is None:
        assert not phone.ids("move")
        evening.step(phone)
    phone.tap("Review")
    assert "weighing" in phone.text
    while evening.tasks.busy:
        evening.tasks.run_slice()
    assert "The cards promise" in phone.text


def test_a_wrong_code_is_asked_for_again(evening):
    evening.open()
    phone = evening.visit("Bob", code="WRONG")
    assert "not this table's code" in phone.text
    evening.now += 5
    phone.tap("join", code=" ta ble", name="Bob")
    assert phone.screen["code"] == "TABLE"


def test_a_full_table_and_a_closed_one_say_what_to_do(evening):
    evening.open()
    bob = evening.visit("Bob")
    with patch.object(evening.host.room, "add_member", return_value=None):
        assert "Try again when someone has left" in evening.visit("Cy").text
    evening.host.close()
    bob.presenter.service(evening.now)
    assert "ask them for a new link" in bob.text
    assert bob.screen["is_final"]


def test_a_seat_code_moves_a_player_and_the_first_screen_can_take_the_seat_back(evening):
    evening.open()
    first = evening.visit("Bob")
    evening.start()
    second = evening.visit(code=first.screen["keep"]["seat"].lower())
    assert (second.screen["code"], second.screen["keep"]["name"]) == ("TABLE", "Bob")
    assert "Your hand" in second.text
    first.tap("Play here")
    assert "Your hand" in first.text
    assert second.ids("Play here")


def test_whoever_leaves_stays_out_until_they_join_again(evening):
    evening.open()
    phone = evening.visit("Bob")
    evening.start()
    phone.tap("Menu", "Leave the table", "Leave Leave")
    again = evening.visit(kept=phone.screen["keep"])
    assert evening.host.absent == ["Bob"]
    again.tap("join")
    assert evening.host.absent == []


def test_a_watcher_sees_no_hand_and_may_be_given_a_seat(evening):
    evening.open()
    evening.start()
    phone = evening.visit()
    phone.tap("Only watch", "watch", name="Cy")
    assert phone.screen["blocks"][0]["hands"] == []
    phone.tap("Ask for a seat")
    evening.host.let_in("Cy", 2)
    evening.play(phone, lambda: "Your hand" in phone.text)


def test_an_owner_sets_the_table_and_goes_on_to_the_next_game(evening):
    evening.open("versus", players=3)
    bob, cy = evening.visit("Bob"), evening.visit("Cy")
    room = evening.host.room
    assert not bob.ids("Start", "Remove")
    room.owner = room.named("Bob")
    evening.settle()
    bob.tap("Rules and seats")
    bob.tap("option rounds", rounds="1")
    bob.tap("option rounds", rounds="99")
    bob.tap("option players", players="2")
    assert (room.rules.rounds, room.rules.players) == (1, 3)
    assert "Someone would lose their seat" in bob.text
    bob.tap("Close", "Remove Cy", "Remove Remove")
    assert "removed you" in cy.text
    bob.tap("Start")
    assert "Your hand" in bob.text


def test_the_next_game_follows_and_chat_is_counted_until_it_is_read(evening):
    evening.open("whistlet")
    phone = evening.visit("Bob")
    evening.start()
    evening.play(phone, lambda: phone.ids("Play again"))
    evening.host.say("Again?")
    evening.host.go_to_lobby()
    evening.settle()
    assert {"id": "Chat", "label": "Chat", "badge": 1} in phone.screen["bar"]
    phone.tap("Chat", "say", text="Yes\x1b[2J")
    assert "\x1b" not in evening.host.lines[-1].text
    phone.tap("Close", "Play again")
    assert "Wins after 1 game" in phone.text
    evening.start()
    assert "Your hand" in phone.text


def test_a_seat_whose_player_is_away_still_shows_its_bid(evening):
    evening.open("versus", players=3)
    phone, gone = evening.visit("Bob"), evening.visit("Cy")
    evening.start()

    def plate():
        return next(each for each in phone.screen["blocks"][0]["seats"] if each["name"] == "Cy")

    while "said" not in plate():
        evening.step(gone if gone.ids("move") else phone)
    said = plate()["said"]
    gone.presenter.close()
    evening.settle()
    assert plate()["note"] in ("away", "computer plays")
    assert plate()["said"] == said


def test_a_game_without_seats_to_fill_has_no_heading_for_them(evening):
    phone, _ = evening.alone("solitaire")
    seating = SimpleNamespace(mode=(mode := registry.MODES["solitaire"]), options=mode.options)
    seating.rules = mode.rules({})
    seating.values = {name: getattr(seating.rules, name) for name in mode.options}
    sheet = lobby_sheet(phone.presenter, seating, Actions())
    assert [each.text for each in sheet.blocks if isinstance(each, Heading)] == ["Rules"]


def test_someone_who_came_to_play_is_told_why_they_only_watch(evening):
    evening.open("versus")
    evening.visit("Bob")
    late = evening.visit("Cy")
    assert "Every seat is taken. You are watching." in late.text
    late.tap("Stop waiting")
    assert "Every seat" not in late.text


def test_a_seat_is_given_to_whoever_waits_for_one(evening):
    evening.open("versus")
    bob = evening.visit("Bob")
    assert not bob.ids("Give")
    evening.visit("Cy")
    bob.tap("Give Cy your seat", "Watch")
    assert [each.name for each in evening.host.sitters] == ["Ann", "Cy"]
    assert bob.ids("Ask for a seat")


def test_news_of_oneself_is_only_spoken_and_that_of_a_namesake_is_shown(evening):
    evening.open()
    bob = evening.visit("Bob")
    spoken = " ".join(words for _, words in bob.screen["spoken"])
    assert "Bob sits down" in spoken
    assert "Your seat code" in spoken
    assert not bob.screen.get("notice")
    evening.visit("Bob Lee")
    assert bob.screen["notice"][1] == "Bob Lee sits down."
    assert "you · with Dot" in bob.text
