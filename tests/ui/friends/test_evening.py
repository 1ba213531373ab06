"""The evening on screen: stray typing, the chat pane, latecomers, names and seat codes."""

import re

import pytest

from harness.club import Club
from oneonta_tui.net.multiplayer import Remark
from oneonta_tui.ui.widgets.chat_panel import ChatPane

LONG = "and that " * 12 + "was the END"
SENTENCES = [
    *("good luck", "nice hand, 2 more!", "Darn", "you 1", "да 1", ":) 2"),
    *("2 more to go", "1st", "2-1 to us", "+1 to that", "can we stop?", "Close one"),
]
GAMES = [("euchre",), ("versus", "--players", 2), ("versus", "--players", 5)]


def pane_on(person):
    assert person.text
    return [each.area for each in person.canvas.actions() if isinstance(each, ChatPane)][-1]


def part_of(canvas, area):
    rows = canvas.rows[area.y : area.bottom]
    return ["".join(cell[0] for cell in row[area.x : area.right]) for row in rows]


def chat_on(person):
    pane = pane_on(person)
    return " ".join(" ".join(part_of(person.canvas, pane)).split())


@pytest.mark.parametrize("game", GAMES[:2])
def test_a_sentence_typed_without_c_is_only_chat(room, game):
    ann, bob = room.table(*game)
    for is_ready in (lambda: bob.view.legal, lambda: bob.view.scored is not None):
        room.play_until(is_ready)
        before = bob.view, bob.app.settings, [*bob.app.screens]
        for sentence in SENTENCES:
            for key in [*sentence, "enter"]:
                bob.send(key)
                room.wait(0.25)
            assert ann.app.party.lines[-1].text == sentence
        assert (bob.view, bob.app.settings, bob.app.screens) == before
        assert not (bob.app.demo or ann.app.party.ready_seats)


def test_a_letter_alone_and_enter_is_still_its_key(room):
    _, bob = room.table("euchre")
    bob.send("t")
    assert "Enter: Tricks" in bob.text
    bob.send("enter", "d")
    assert len(bob.app.screens) == 2
    assert not bob.app.demo


@pytest.mark.parametrize(("keys", "is_played"), [([], True), (["enter"], True), (["esc"], False)])
def test_a_digit_that_no_word_follows_is_an_answer(room, keys, is_played):
    _, bob = room.table("euchre")
    room.play_until(lambda: bob.view.legal and bob.view.legal[0] in bob.view.hand)
    room.wait(1)
    before, digit = bob.view, bob.table.prompt.question.choices[0].key
    bob.send(digit)
    assert bob.view == before
    bob.send(*keys)
    room.wait(0.1 if keys and is_played else 0.5)
    assert len(bob.view.hand) == len(before.hand) - is_played


@pytest.mark.parametrize(("pause", "text"), [(0.5, "hello"), (0.1, "good luck"), (0.1, "Hello")])
def test_c_before_a_message_is_no_part_of_it(room, pause, text):
    ann, bob = room.table("euchre")
    bob.send("c")
    room.wait(pause)
    bob.send(*text, "enter")
    assert ann.app.party.lines[-1].text == text


def test_y_needs_no_enter(room):
    ann, bob = room.table("euchre")
    room.play_until(lambda: bob.view.scored is not None)
    bob.send("y")
    room.wait(0.5)
    assert ann.app.party.ready_seats == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_the_last_message_is_whole_at_once_at_every_size(room, game):
    ann, bob = room.host(*game), room.join("Bartholomew Bean")
    for text in ("one", "two", LONG):
        bob.app.party.say(text)
    room.settle()
    for _ in ("lobby", "table"):
        for window in ((80, 24), (80, 25), (100, 30), (120, 37), (80, 50), (160, 45), (240, 70)):
            ann.app.window = window
            assert f"Bartholomew Bean: {LONG}" in chat_on(ann), window
        ann.press("enter")


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        *GAMES,
        ("versus", "--players", 7),
        ("euchre", "--players", 2),
        ("euchre", "--players", 3),
        ("euchre", "--no-teams"),
    ],
)
def test_chat_covers_no_card_bid_or_score_of_someone_who_must_move(room, game):
    _, bob = room.table(*game)
    lines, turns = bob.app.party.lines, 0
    while bob.view.scored is None and turns < 4:
        room.play_until(lambda: bob.table.prompt)
        for window in ((80, 24), (80, 25), (100, 30)):
            for said in (["Hi"] * 9, [LONG[:70]], [LONG], ["札" * 120]):
                bob.app.window = window
                lines.clear()
                before = bob.text and bob.canvas
                lines.extend(Remark("Ann", text) for text in said)
                assert "Ann:" in chat_on(bob)
                covered = "".join(part_of(before, pane_on(bob))).replace("▒♦▒", "")
                # Only the columns of other rounds, such as R3, can be spared.
                assert not re.search(r"(?<!R)\d|[♠♥♦♣]|I [a-z]|Take", covered), bob.text
        bob.answer()
        turns += 1


def test_a_message_that_is_cut_to_spare_the_table_is_whole_after_c(room):
    ann, bob = room.table("euchre")
    room.play_until(lambda: bob.view.legal)
    ann.app.party.say("札" * 119 + "!")
    room.settle()
    assert chat_on(bob).endswith("札... (C shows all)")
    bob.press("c")
    assert chat_on(bob).replace(" ", "") == "Ann:" + "札" * 119 + "!"


@pytest.mark.slow
def test_a_latecomer_watches_sits_and_is_in_the_lobby_with_the_tally(room):
    ann, bob = room.table("euchre", "--target", 3)
    cy = room.join("Cy")
    assert cy.view.watching
    assert "You" not in cy.text.replace("You are watching", "")
    ann.choose("Seat Cy", "Otis, with Ann")
    room.play_until(lambda: cy.table and cy.view.hand)
    assert cy.view.number == 2
    room.finish()
    for person in (ann, bob, cy):
        person.press("y")
        assert "Wins after 1 game" in person.text or ", won " in person.text
    assert "--code ACE47" in ann.text
    ann.press("enter")
    assert cy.view.number == 1


@pytest.mark.slow
def test_long_names_leave_a_watchers_sentences_whole_and_in_their_panels(room):
    room.host("euchre", "--target", 3, "--start-at", 2, name="Bartholomew Bean")
    room.join("Cyrilla Montague")
    cy = room.join("Cy")
    assert "N-S" in cy.text and "E-W" in cy.text
    room.play_until(lambda: cy.view.scored is not None)
    room.wait(1)
    assert "Waiting for Bartholomew Bean and Cyrilla Montague" in cy.text
    room.finish()
    assert "Barthol ordered it up" in cy.text
    assert " Bartholomew Bean's side made trump and  " in cy.text
    assert "  took 0 of the 3 needed: euchred!  " in cy.text


def test_the_host_removes_someone(room):
    ann, bob = room.table("euchre")
    ann.press("p")
    ann.choose("Remove someone")
    ann.press("enter", "y")
    assert "The host has removed you" in bob.words


@pytest.mark.slow
def test_a_seat_code_and_the_tally_outlast_the_hosts_program(room):
    ann, bob = room.table("versus", "--cards", 7, "--rounds", 1)
    room.finish()
    ann.press("y", "enter")
    code = bob.app.party.seat_code
    room.kill(bob)
    room.kill(ann)
    room.run("Ann").click("Continue")
    laptop = room.run("Laptop", "join", "127.0.0.1", "--code", code)
    assert (laptop.view.seat, laptop.app.party.own_name) == (1, "Bob")
    assert laptop.app.party.tally.games == 1


def test_a_guest_with_no_name_is_asked_unless_in_demo(room):
    ann = room.host("euchre")
    bob = room.run("Bob", "join", "127.0.0.1", "--code", "ACE47")
    assert "Your name" in bob.text
    assert not ann.app.party.others
    bob.type([*"Bob", "enter"])
    room.run("Cy", "join", "127.0.0.1", "--code", "ACE47", "--demo")
    assert (ann.app.party.others, bob.app.settings.name) == (["Bob", "Guest"], "Bob")


def test_the_lobby_works_for_an_owner_on_a_link(room):
    club = Club(guests=0, is_hosted=False, exchange=room.exchange)
    bob, cy = room.join("Bob"), room.join("Cy")

    def settle():
        for _ in range(3):
            club.settle()
            room.settle()

    settle()
    assert "You are the host" in bob.text
    bob.press("esc", "y")
    settle()
    assert "You are the host" in cy.text
    cy.press("down", "enter", "y")
    settle()
    assert cy.view.rules.all_pass == "stick"


@pytest.mark.slow
@pytest.mark.parametrize("game", [("euchre", "--target", 1), ("versus", "--rounds", 1)])
def test_no_key_shows_a_watcher_a_hand_or_counts_a_game_for_them(room, game):
    ann, _ = room.table(*game)
    cy = room.join("Cy")
    cy.resize(140, 45)
    for is_due in (lambda: True, lambda: ann.view.tricks, lambda: cy.view.winners):
        room.play_until(is_due)
        for key in [*"tvlerxahup1 ", "f2", "f3"]:
            cy.press(key)
            assert not cy.table.scene().slots
            while len(cy.app.screens) > 1:
                cy.press("esc")
    assert "win" in cy.text or "won" in cy.text
    assert not [*room.folder.glob("Cy/**/history/*")]


def test_whoever_gave_their_seat_away_can_ask_for_one_from_another_machine(room):
    ann, bob, _ = room.host("versus"), room.join("Bob"), room.join("Cy")
    bob.press("p")
    bob.click("Give Cy your seat")
    moved = room.join("Elsewhere", code=bob.app.party.seat_code)
    moved.press("p")
    moved.click("Ask for a seat")
    assert [(each.name, each.wants_seat) for each in ann.app.party.company.watchers] == [
        ("Bob", True)
    ]
