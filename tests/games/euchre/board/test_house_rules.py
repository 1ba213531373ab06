"""Each house rule at the table."""

import json
from itertools import product

import pytest

from harness.desk import Desk
from tests.support.euchre import (
    EAST,
    FARMERS_TABLE,
    HANDS,
    JOKER_HELD,
    JOKER_TURNED,
    NORTH,
    SOUTH,
    UNDER,
    WEST,
    EuchreTable,
    played_out,
    write_hand,
)

PASSES = ["pass"] * 4
THREE, TWO = [*HANDS[:2], HANDS[3]], HANDS[:2]


def prompt(desk):
    return EuchreTable(desk).prompt


def held(desk):
    return " ".join(EuchreTable(desk).cards().values())


def made(desk):
    return desk.app.screens[0].table.session.log.deals[-1].moves


def test_a_turned_joker_is_named_blind_and_must_be_taken(euchre):
    desk = euchre(**JOKER_TURNED)
    assert prompt(desk) == "Joker! Name trump, unseen: 1 Spades 2 Hearts 3 Diamonds 4 Clubs"
    assert "BENNY" in desk.text
    desk.press("2")
    assert desk.heard() == ["card"]
    assert held(desk) == "J♥ J♦ A♥ K♥ A♠"
    desk.press("1")
    assert prompt(desk).startswith("You must take the joker.")
    desk.press("2")
    assert prompt(desk).startswith("You pick up the joker. Discard which card?")
    desk.press("u", "y", "u")
    assert "Name trump, unseen" in prompt(desk)
    assert "A♠" not in desk.text


@pytest.mark.parametrize("keys", ["", "e", "t", "v", "h", ("f3", " ")])
def test_nothing_on_the_screen_depends_on_a_blind_dealers_cards(euchre, keys):
    frames = []
    for hands in (HANDS, HANDS[::-1]):
        desk = euchre(hands=hands, **JOKER_TURNED)
        desk.set(unseen=False, autosort=True)
        desk.press(*keys)
        frames.append(desk.canvas.rows)
    assert frames[0] == frames[1]


@pytest.mark.parametrize(
    ("keys", "move", "note", "order"),
    [
        ("6", "call NT", "No trump", "A♥ K♥ J♥ J♦"),
        ("7", "call LOW", "Low: no trump", "J♥ K♥ A♥ J♦"),
        ("57", "call LOW alone", "Low: no trump", "J♥ K♥ A♥ J♦"),
    ],
)
def test_calls_without_trump(euchre, keys, move, note, order):
    desk = euchre(*PASSES, no_trump="high_low", **JOKER_HELD)
    assert prompt(desk) == "Name trump? 1 Pass 2 ♠ 3 ♦ 4 ♣ 5 Alone 6 No trump 7 Low"
    desk.press(*keys)
    assert made(desk)[-1] == move
    assert note in desk.text
    assert "No bowers." in desk.text
    assert held(desk).removeprefix("JKR ") == order


def test_a_wide_window_spells_out_the_suits(euchre):
    desk = euchre(*PASSES, no_trump="high_low")
    desk.resize(120, 36)
    assert "3  Diamonds" in desk.text


def test_the_canadian_loner(euchre):
    desk = euchre("pass", dealer=NORTH, partner_alone=True)
    assert prompt(desk) == "Make hearts trump, alone? 1 Pass 3 Go alone"
    desk.press("2")
    assert prompt(desk).startswith("As the dealer's partner, go alone.")


def test_without_loners_nobody_is_offered_one(euchre):
    assert prompt(euchre(loners=False)) == "Make hearts trump? 1 Pass 2 Order it up"


def test_going_under_takes_three_cards_and_has_a_way_back(euchre):
    desk = euchre(**UNDER)
    desk.press("4", "3")
    assert prompt(desk).startswith("Only 9s and 10s may go under.")
    desk.press("1", "1")
    assert prompt(desk).startswith("That one is chosen.")
    desk.press("backspace")
    assert "SWAP" not in desk.text
    for card in ("9♠", "10♦", "9♦"):
        desk.click(card)
    assert desk.text.count("SWAP") == 3
    assert prompt(desk) == "Swap the 10♦, 9♠ and 9♦ for the three in the kitty? Y N"
    desk.heard()
    desk.press("y")
    assert desk.heard() == ["deal"]
    assert held(desk) == "10♠ 10♥ A♣ K♣ 9♣"
    assert "I go under" in desk.text
    desk.press("4")
    assert prompt(desk).startswith("The kitty has been taken.")


def test_a_sort_while_going_under_renumbers_the_cards(euchre):
    desk = euchre(**UNDER)
    desk.press("f3")
    desk.drag("A♣", "10♠")
    desk.press("4")
    assert prompt(desk).endswith("2 3 4 5")


def test_giving_partners_best_starts_on_the_best_card(euchre):
    desk = euchre("order alone", "discard 9C", dealer=WEST, partners_best=True)
    assert prompt(desk).startswith("Your partner is alone. Give which card")
    desk.press("enter")
    assert "give JH" in made(desk)


def test_no_badge_lies_under_the_numbers_of_the_cards_to_give(euchre):
    desk = euchre("pass", "order alone", dealer=SOUTH, partners_best=True)
    desk.press("h")
    assert prompt(desk).startswith("Your partner is alone")
    assert "DEALER" in desk.text and "SITS" not in desk.text


def test_the_score_sheet_has_no_rows_past_a_fixed_number_of_hands():
    desk = Desk("euchre", "--hands", 3, "--seed", 1, "--delay", 0)
    desk.resize(120, 35)
    x, y = desk.find("Hand   ")
    assert [line[x : x + 4].strip() for line in desk.lines[y + 1 : y + 6]] == [*"123", "", ""]


def test_the_second_discard(euchre):
    desk = euchre("order alone", "discard 9D", "give TH", partners_best=True)
    assert prompt(desk).startswith("You are given the 10♥. Discard which card?")
    assert "Take my best" in desk.text
    desk.press("6")
    assert held(desk) == "J♥ J♦ A♥ K♥ 10♥"


def test_defending_alone(euchre):
    desk = euchre("pass", "order", "discard 9D", defend_alone="always")
    assert prompt(desk).startswith("Defend without your partner")
    desk.press("y")
    assert "ALONE" in EuchreTable(desk).seat(SOUTH)
    assert "SITS OUT" in EuchreTable(desk).seat(NORTH)
    assert "I defend alone!" in desk.text


@pytest.mark.parametrize(
    ("bids", "rules", "why"),
    [
        (["order"], {"players": 3, "hands": THREE, "dealer": 2}, "against two is worth 3."),
        (["pass", "order"], {"super_euchre": True}, "a super euchre is worth 4."),
        (["pass", "order alone"], {"lone_euchre": 4}, "Euchring a loner is worth 4."),
        (
            ["pass", "order", "discard 9D", "defend alone"],
            {"defend_alone": "always"},
            "You defended alone, which is worth 4.",
        ),
    ],
)
def test_a_result_explains_its_points(euchre, bids, rules, why):
    desk = euchre(*played_out(*bids, **rules), **rules)
    desk.resize(80, 24)
    desk.press("enter")
    assert why in desk.text


@pytest.mark.parametrize(
    ("hands", "names"), [(TWO, ["Vera North"]), (THREE, ["Vera West", "Otis East"])]
)
def test_two_and_three_players_have_their_own_places(euchre, hands, names):
    desk = euchre(hands=hands, players=len(hands), dealer=len(hands) - 1)
    assert all(name in desk.text for name in names)
    assert len(EuchreTable(desk).score) == len(hands)


@pytest.mark.parametrize(
    ("one", "other", "rules"),
    [
        (
            ["pass", "order alone", "give QH", "discard KS"],
            ["pass", "order alone", "give JS", "discard JS"],
            {"partners_best": True},
        ),
        (
            ["under TS TD 9S", "pass"],
            ["under TD 9S 9D", "pass"],
            {**UNDER, "dealer": NORTH, "hands": [*FARMERS_TABLE[1:], UNDER["hands"][0]]},
        ),
    ],
    ids=["gift", "under"],
)
def test_no_screen_shows_what_others_exchanged(euchre, one, other, rules):
    frames = []
    for moves in (one, other):
        desk = euchre(*moves, **rules)
        desk.set(unseen=True)
        frames.append([desk.text])
        for key in "tv":
            desk.press(key)
            frames[-1].append(desk.text)
            desk.press(key)
    assert frames[0] == frames[1]


def test_a_review_shows_every_exchange(euchre):
    desk = euchre("under TS TD 9S", **UNDER, partners_best=True, dealer=EAST)
    desk.press("3", "y")
    for _ in range(6):
        desk.settle()
        desk.press("enter")
    desk.press("r", "a")
    for fact in ("Under: 10♠ 10♦ 9♠", "Kitty: K♣ 10♥ 9♣", "Given: ", "Discarded: "):
        assert fact in desk.text


@pytest.mark.parametrize("hands", [TWO, THREE], ids=["two", "three"])
def test_in_any_window_a_small_table_covers_nothing(euchre, hands):
    first = ["KS", "JS", "JH"] if len(hands) == 3 else ["KS", "JH"]
    desk = euchre("order", "discard AS", *first, hands=hands, players=len(hands), dealer=SOUTH)
    desk.press("f4", "2")
    for columns, rows in product((80, 91, 110, 135, 170, 240), (24, 33, 41, 52, 70)):
        desk.resize(columns, rows)
        words = ["Picked up: 9♥", "Vera ordered", "DEALER", "MAKER", "Score Tricks", "WON"]
        for shown in (*words, "J♦"):
            assert shown in desk.text, (columns, rows)


def test_a_shared_top_plays_on(tmp_path):
    table = {"hands": THREE, "players": 3, "dealer": 2}
    path = write_hand(tmp_path / "tie.json", played_out("pass", "order", **table), **table)
    path.write_text(path.read_text().replace('"players": 3', '"players": 3, "hands": 1'))
    desk = Desk("open", path, "--delay", 0)
    desk.settle()
    assert "Hand 1 of 1" in desk.text
    desk.press("enter")
    assert "The top score is shared, so play goes on." in desk.text
    desk.press("y")
    assert "Hand 2 · Tie-break" in desk.text


@pytest.mark.parametrize(
    ("table", "keys"), [(JOKER_TURNED, "2"), (UNDER, "4124y")], ids=["named", "under"]
)
def test_continue_returns_to_the_same_question(euchre, table, keys):
    desk = euchre(**table)
    desk.press(*keys)
    before = prompt(desk), held(desk)
    desk.app.quit()
    desk = Desk("--no-intro", "--delay", 0)
    desk.click("Continue")
    desk.settle()
    assert (prompt(desk), held(desk)) == before


def test_a_replay_keeps_a_blind_hand_face_down_until_trump_is_named(tmp_path):
    desk = Desk("replay", write_hand(tmp_path / "hand.json", ["name H"], **JOKER_TURNED))
    assert "Face down, until trump is named" in desk.text
    desk.press("right")
    assert "You chose to name hearts." in desk.text
    assert "A♠" in desk.text


@pytest.mark.parametrize("keys", ["", "t", "r", "ra"])
def test_the_only_joker_is_never_written_as_the_large_one(euchre, keys):
    desk = euchre(*played_out("order", **JOKER_HELD), **JOKER_HELD)
    desk.press("enter", *keys)
    assert "LJ" not in desk.text
    assert not keys or "JKR" in desk.text


def test_a_refusal_is_whole_beside_every_call(euchre):
    desk = euchre(*PASSES, no_trump="high_low", need_suit=True)
    desk.press("4")
    assert prompt(desk) == "You hold no club. 1 Pass 2 ♠ 3 ♦ 5 Alone 6 No trump 7 Low"
    desk.shell.screen.prompt.refuse("Nobody may go alone at this table.")
    desk.resize(80, 25)
    assert prompt(desk) == "Nobody may go alone at this table. 1 2 ♠ 3 ♦ 5 6 NT 7 low"


def test_without_loners_the_calls_are_numbered_with_no_gap(euchre):
    desk = euchre(*PASSES, no_trump="high_low", loners=False)
    assert prompt(desk).endswith("5 No trump 6 Low")


def test_a_hint_leaves_no_half_of_a_bubble(euchre):
    desk = euchre(*["pass"] * 5, dealer=NORTH, no_trump="high_low")
    assert "I pass again" in desk.text
    desk.press("h")
    assert "call low" in desk.text
    assert "again" not in desk.text


def test_a_review_says_which_cards_went_under(euchre):
    desk = euchre(*played_out("under TD 9S 9D", "order", **UNDER), **UNDER)
    desk.press("enter", "r")
    assert "under 10♦9♠9♦" in desk.text


def test_a_replay_does_not_count_a_passed_out_deal_among_so_many_hands(tmp_path):
    path = write_hand(tmp_path / "hand.json", PASSES * 2)
    record = json.loads(path.read_text())
    record["rules"]["hands"] = 4
    record["deals"].append({**record["deals"][0], "moves": []})
    path.write_text(json.dumps(record))
    desk = Desk("replay", path)
    desk.press("down")
    assert "Replay · Hand 1 of 1" in desk.text
