import json
from unittest.mock import patch

import pytest

from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.play.challenge.code import decode
from oneonta_tui.play.dealing import first_log
from oneonta_tui.ui.events import Paste

SHORT = ("euchre", "--target", 1)
DUEL = ("versus", "--cards", 7, "--rounds", 2)


def games_counted(room, name):
    path = room.folder / name / "standings.json"
    (page,) = json.loads(path.read_text())["pages"].values() if path.exists() else [None]
    return page and (page["you"]["wins"], page["you"]["losses"])


def to_move(room):
    """Whoever is first asked for a card."""

    def asked():
        return next((p for p in room.people if p.table.scene().asked_hand is not None), None)

    room.play_until(asked)
    return asked()


def test_chat_reaches_all_and_covers_no_card(room):
    ann, bob, cy = room.table("euchre", guests=("Bob", "Cy"))
    room.wait(10)
    before = cy.text.split("\n")
    bob.type(["c", *"Quick, Dear 1", "enter"])
    assert all("Bob: Quick, Dear 1" in person.text for person in (ann, bob, cy))
    assert cy.text.split("\n")[8:] == before[8:]
    cy.press("esc")
    cy.choose("Chat so far")
    assert "Bob: Quick, Dear 1" in cy.text[81:]


def test_pasted_graphemes_cross_the_wire_in_names_and_chat(room):
    said = "สมศักดิ์\u3000👩\u200d🚀 1q"
    ann, guest = room.host("versus"), room.join("प्रिया")
    room.wait(10)
    guest.press("c")
    guest.send(Paste(said))
    assert f"Say: {said}_" in guest.text
    guest.type(["enter"])
    assert f"प्रिया: {said}" in ann.text


def test_a_long_paste_fills_a_message_at_the_table_and_sends_nothing(room):
    ann, bob = room.table(*DUEL)
    bob.press("c")
    bob.send(Paste("ดิ์" * 500))
    room.settle()
    assert bob.app.party.draft == "ดิ์" * 40
    assert "The paste was cut to fit." in bob.text
    assert "ดิ์" not in ann.text


def test_chat_stays_beside_the_table_in_a_large_window(room):
    ann, bob = room.table(*DUEL)
    bob.resize(160, 50)
    for message in "Good luck", "And to you":
        ann.type(["c", *message, "enter"])
        room.wait(10)
    assert "Ann: Good luck" in bob.text and "Ann: And to you" in bob.text


def test_chat_shows_over_a_menu(room):
    ann, bob = room.table(*DUEL)
    bob.press("t")
    room.wait(10)
    ann.type(["c", *"Your turn", "enter"])
    assert "Ann: Your turn" in bob.text


def test_typing_a_message_never_plays_a_card(room):
    room.table(*DUEL)
    person = to_move(room)
    view = person.view
    person.press("c", *"1234567 d", "left", "enter")
    person.send("enter")
    room.wait(1)
    assert person.view is view
    assert not person.app.demo


def test_a_message_outlasts_the_start_of_the_game(room):
    ann, bob = room.host(*DUEL), room.join("Bob")
    bob.type(["c", *"I bid "])
    ann.press("enter")
    room.wait(5)
    bob.press("3", "enter")
    assert "Bob: I bid 3" in ann.text
    assert bob.view.bids == (None, None)


def test_hints_undo_and_saving_are_off_but_the_review_stays(room):
    people = room.table(*DUEL)
    to_move(room)
    for person in people:
        for key in "hu":
            person.press(key)
            assert "No hints or undo" in person.text
        person.press("r")
        assert "The review comes after" in person.text
        person.press("esc")
        assert "Undo" not in person.text and "Save" not in person.text
        person.press("esc")
    room.play_until(lambda: people[1].view.scored)
    for person in people:
        person.press("r")
        assert type(person.shell.screen).__name__ == "ReviewScreen"


@pytest.mark.slow
def test_each_side_counts_its_own_result_and_plays_again(room):
    ann, bob = room.table(*SHORT)
    room.finish()
    assert {games_counted(room, "Ann"), games_counted(room, "Bob")} == {(1, 0), (0, 1)}
    ann.press("y")
    room.wait(5)
    assert "The host is back in the lobby" in bob.text
    ann.press("enter")
    room.finish()
    assert sum(games_counted(room, "Ann")) == sum(games_counted(room, "Bob")) == 2
    ann.press("n")
    room.wait(40, step=2)
    assert "Table closed" in bob.text
    bob.press("n")
    assert not [*room.folder.glob("*/tickets/*"), *room.folder.glob("*/hosted/*")]


@pytest.mark.slow
def test_playing_again_without_someone_offers_their_seat(room):
    ann, bob, cy = room.table(*SHORT, guests=("Bob", "Cy"))
    room.finish()
    bob.press("n")
    ann.press("y")
    cy.press("y")
    assert "Enter starts the game" in ann.text
    assert "You are in" in cy.text
    room.people.remove(bob)
    room.join("Di")
    ann.press("enter")
    room.finish()
    assert sum(games_counted(room, "Di")) == 1


@pytest.mark.parametrize("who", [0, 1])
def test_a_demo_is_shown_to_all_and_stays_out_of_its_own_standings(room, who):
    people = room.table(*SHORT)
    helped, other = people[who], people[1 - who]
    helped.press("f2")
    room.wait(12)
    assert f"Computer plays for {helped.name}" in other.text
    room.finish()
    assert games_counted(room, helped.name) is None
    assert sum(games_counted(room, other.name)) == 1


def test_a_throw_in_is_announced_even_over_a_menu_and_lapses(room):
    rules = EUCHRE.make_rules({"ace_no_face": "any_aces"})
    seed = next(n for n in range(999) if [*first_log(EUCHRE, rules, n).state.window] == [1])
    with patch("oneonta_tui.net.room._new_seed", lambda: seed):
        ann, bob = room.table("euchre", "--ace-no-face", "any_aces")
    session = ann.app.party.room.session
    assert bob.view.legal == ("keep", "throw in")
    bob.send("t", "enter")
    assert "You have 5 seconds to throw it in" in bob.text
    assert "A moment, for anyone" in ann.text
    room.wait(4.75)
    assert session.is_window_open
    room.wait(0.25)
    bob.press("esc")
    assert bob.view.thrown_by is None and "throw in" not in bob.view.legal


def test_seats_change_between_hands(room):
    ann, _ = room.table("euchre", "--target", 3)
    ann.press("esc")
    ann.choose("People", "Change seats")
    assert "Seats can change between hands" in ann.text
    room.play_until(lambda: ann.view.scored)
    partner = ann.app.party.sitters[2].name
    ann.press("esc")
    ann.choose("People", "Change seats")
    ann.press("down", "enter", "down", "enter")
    assert "Bob partner" in ann.words
    assert f"{partner} East" in ann.words or f"{partner} West" in ann.words
    room.finish()
    assert games_counted(room, "Ann") == games_counted(room, "Bob")


@pytest.mark.slow
def test_a_guest_who_restarts_has_the_same_seat_and_cards(room):
    ann, bob = room.table(*DUEL)
    room.play_until(lambda: bob.view.number == 2 and bob.view.tricks)
    view = bob.view
    room.kill(bob)
    room.wait(12)
    assert "Bob is away" in ann.text
    bob = room.run("Bob", "--delay", 0)
    bob.choose("Play with friends", "Rejoin your last table")
    assert bob.view == view
    room.finish()
    assert sum(games_counted(room, "Bob")) == 1


@pytest.mark.slow
def test_the_host_lets_the_computer_play_until_a_guest_returns(room):
    ann, bob = room.table(*DUEL)
    room.kill(bob)
    room.play_until(lambda: "Waiting for Bob to come back" in ann.text)
    ann.press("p")
    room.play_until(lambda: ann.view.number == 2)
    bob = room.join("Bob", code="")
    room.finish()
    assert bob.view.points == ann.view.points
    assert games_counted(room, "Bob") is None


@pytest.mark.slow
def test_continue_reopens_the_table_and_the_guests_come_back(room):
    ann, bob, cy = room.table("euchre", "--target", 3, guests=("Bob", "Cy"))
    room.play_until(lambda: ann.view.tricks)
    views = [ann.view, bob.view, cy.view]
    room.kill(ann)
    room.wait(12)
    assert "No link" in bob.text
    ann = room.run("Ann", "--delay", 0)
    ann.choose("Continue")
    room.wait(1)
    assert [ann.view, bob.view, cy.view] == views
    room.finish()
    assert all(sum(games_counted(room, name)) == 1 for name in ("Ann", "Bob", "Cy"))


def test_an_abandoned_game_sends_its_guests_home(room):
    ann, bob = room.table(*DUEL)
    ann.press("esc")
    ann.choose("Title menu")
    ann.press("2")
    assert "The host has closed the table" in bob.words
    assert not [*room.folder.glob("*/tickets/*"), *room.folder.glob("*/hosted/*")]


def test_a_shared_game_ends_without_its_long_number(room):
    with patch("oneonta_tui.net.room._new_seed", return_value=2**120):
        people = room.table("versus", "--cards", 7, "--rounds", 1)
    room.play_until(lambda: all(person.view.winners for person in people))
    room.wait(10)
    for person in people:
        assert person.table.table.number == 2**120
        assert "The partie is over" in person.text


def test_a_guest_reviews_a_partner_just_as_the_host_would(room):
    ann, bob = room.table(*SHORT)
    room.finish()
    bob.press("r", "p")
    room.settle()
    review = bob.shell.screen._review
    hosts = ann.table.table.coaching.reviews.of(review.final.number, review.final.seat)
    room.settle()
    assert review.final.seat == (bob.app.screens[0].table.view.seat + 2) % 4
    assert review.account
    assert review.verdicts == hosts.verdicts


def test_a_guest_can_challenge_a_friend_once_the_game_is_over(room):
    ann, bob = room.table(*SHORT)
    room.finish()
    for person in ann, bob:
        person.press("x", "c")
    ours, theirs = (decode(person.app.to_copy) for person in (ann, bob))
    assert ours.cards.seed == theirs.cards.seed == ann.table.table.session.seed
    assert (ours.cards.seat, theirs.cards.seat) == (ann.view.seat, bob.view.seat)
