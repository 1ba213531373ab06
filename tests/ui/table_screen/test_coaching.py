"""Hints and reviews at the table."""

import re

import pytest

from harness.desk import Desk
from oneonta_tui.bots.bot import finish
from oneonta_tui.games.oneonta.bots.solitaire import solve
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import HighScores
from tests.support.euchre import EAST, HANDS, NORTH, SOUTH, WEST, played_out, turned_round
from tests.support.positions import TRICKS, next_key, play_out
from tests.support.reading import TableReader

RANKED = ("solitaire", "--cards", 7, "--rounds", 2, "--delay", 0)
RULES = OneontaRules(cards=7, rounds=2)
WARNING = "A partie with hints is not ranked."
# The joker is wasted on the second trick.
SLIPS = ["KC", "QC", "QD", "LJ", *TRICKS[4:-1], "AD"]


def solved(desk):
    return finish(solve(desk.shell.screen.playback.view))


def numbers(text):
    return [float(number) for number in re.findall(r"[+-]?\d+\.\d+", text)]


def account(desk):
    """The five amounts of a review, from the top."""
    return numbers(" ".join(line[52:] for line in desk.lines[9:21]))


def ranked():
    return HighScores(user_home(pytest.fail)).table(RULES)


def test_the_first_hint_warns_and_then_costs_the_rank():
    desk = Desk(*RANKED)
    desk.press("h")
    assert WARNING in desk.text
    assert "Points to expect" not in desk.text
    desk.press("y")
    assert "Points to expect" in desk.text
    desk.press("3", "h")
    assert WARNING not in desk.text
    assert "▐best" in desk.text
    play_out(desk)
    assert "Not ranked: a hint was given." in desk.text
    assert not ranked()


@pytest.mark.parametrize("key", ["n", "esc"])
def test_a_hint_that_is_declined_shows_nothing_and_costs_nothing(key):
    desk = Desk(*RANKED)
    table = desk.text
    desk.press("h", key)
    assert desk.text == table
    play_out(desk)
    assert len(ranked()) == 1


def test_a_game_that_is_not_ranked_anyway_gives_its_hint_at_once():
    desk = Desk(*RANKED, "--seed", 1)
    desk.press("h")
    assert WARNING not in desk.text
    assert "Points to expect" in desk.text


def test_every_bid_shows_the_solvers_value(sit):
    desk = sit()
    best = solved(desk)
    desk.press("h")
    rows = [line.strip("║").replace("►", " ").split() for line in desk.lines[8:14]]
    doubles, tricks, points, chances, nulls, null_points = (row[-7:] for row in rows)
    shown = dict(zip(tricks + nulls, points + null_points, strict=True))
    shown |= dict(zip(doubles[-4::2], doubles[-3::2], strict=True))
    assert {move: float(text) for move, text in shown.items()} == pytest.approx(
        best.values, abs=0.05
    )
    assert [row[-8] for row in rows[1:]] == ["Tricks", "Points", "Chance", "Null", "Points"]
    assert chances[3] == f"{best.chances['+4']:.0%}"
    assert f"►{best.move}" in desk.text
    assert f"It makes {best.chances[best.move]:.0%} of the time" in desk.text
    assert "est." not in desk.text


def test_every_legal_card_shows_the_solvers_value_and_enter_plays_the_best(sit):
    desk = sit("+4", *TRICKS[:4])
    values = solved(desk).values
    desk.press("h")
    assert numbers(desk.lines[5]) == [round(values[card], 2) for card in ("LJ", "KD")]
    assert "~" not in desk.text
    desk.press("enter")
    assert TableReader(desk).last_trick == "J♦ K♦ You"
    assert "▐best" not in desk.text


def test_enter_follows_a_hint_through_both_halves_of_a_bid_and_h_puts_it_away(sit):
    desk = sit()
    desk.press("h", "h")
    assert "Points to expect" not in desk.text
    desk.press("h", "enter", "enter")
    assert "You bid +4" in desk.text


def test_estimates_are_marked(sit, euchre):
    versus = {"players": 2, "first_dealer": 1}
    for desk, marks in (
        (sit(**versus), ["(est.)", "about 62%"]),
        (sit("+4", "+2", **versus), ["+1.5~"]),
        (euchre(), ["Points, est.", "+1.50", "about 31%"]),
        (euchre("order", "discard 9D"), ["+1.5~", "-0.1~", "~ means about"]),
    ):
        desk.press("h")
        assert all(mark in desk.text for mark in marks), desk.text
    desk = euchre(*played_out("order"))
    desk.press("enter")
    assert "The cards promise about +1.5" in desk.text
    desk.press("r")
    assert "Luck and skill (est.)" in desk.text


def test_a_hint_out_of_turn_and_a_review_too_soon_say_so(sit):
    for moves, key, said in (
        (TRICKS, "h", "Hints are for your own turn"),
        ([], "r", "comes after"),
    ):
        desk = sit("+4", *moves)
        desk.press(key)
        assert said in desk.lines[0]


def test_the_review_sets_each_decision_beside_the_best(sit):
    bids, cards = solved(sit()).values, solved(sit("+5", *SLIPS[:2])).values
    bid_cost, card_cost = bids["+4"] - bids["+5"], max(cards.values()) - cards["LJ"]
    desk = sit("+5", *SLIPS)
    desk.press("r")
    rows = [" ".join(re.sub("[■►]", " ", line[2:50]).split()) for line in desk.lines[9:17]]
    assert rows[0] == f"Bid +5 +4 blunder {bid_cost:.2f}"
    assert re.fullmatch(rf"2 Q♦\* LJ\* won [AK]♦\* mistake {card_cost:.2f}", rows[2])
    assert rows[4] == "4 A♥ 10♥ lost 10♥ forced ·"
    expected, bidding, play, luck, result = account(desk)
    assert (expected, bidding, result) == (round(bids["+4"], 2), round(-bid_cost, 2), 5)
    assert play == round(-card_cost, 2)
    assert expected + bidding + play + luck == pytest.approx(result, abs=0.02)


def test_the_review_explains_the_chosen_row_and_can_show_every_hand(sit):
    desk = sit("+4", *TRICKS)
    desk.press("r")
    assert "Flawless" in desk.text
    desk.press("down", "down", "down")
    assert "Take the J♦ cheaply with the K♦" in desk.text
    desk.press("a")
    assert "Dummy Q♦* J♦* K♠ Q♠ A♥ K♣ 10♣" in " ".join(desk.text.split())


def test_the_review_of_euchre_shows_the_bids_the_dealer_and_the_discard(euchre):
    table = {"hands": turned_round(HANDS, WEST), "dealer": SOUTH}
    desk = euchre(*played_out("order", "discard QD", **table), **table)
    desk.press("enter", "r", "a")
    assert "Turned up: 9♥ Discarded: Q♦ Dealer: You" in " ".join(desk.text.split())
    assert "order ♥" in desk.lines[4]
    assert "Discard drop Q♦" in desk.text


@pytest.mark.parametrize(
    ("dealer", "bids", "label"),
    [(EAST, [], "order up"), (NORTH, ["pass"], "assist"), (SOUTH, ["pass"] * 3, "pick up")],
)
def test_the_coach_names_a_bid_as_the_table_does(euchre, dealer, bids, label):
    desk = euchre(*bids, dealer=dealer)
    desk.press("h")
    assert re.search(rf" {label} +[+-]\d\.\d\d", desk.text)
    desk = euchre(*played_out(*bids, "order", dealer=dealer), dealer=dealer)
    desk.press("enter", "r")
    assert label in desk.lines[9]


def test_the_review_shows_the_bids_so_far_and_which_cards_of_a_trick_came_later(euchre):
    def moment():
        title, *rows = (line[52:78].split() for line in desk.lines[3:8])
        return [" ".join(title), *(" ".join(row[1:]) for row in rows)]

    desk = euchre(*played_out("pass", "pass", "order", dealer=NORTH), dealer=NORTH)
    desk.press("enter", "r", *["up"] * 6)
    assert moment() == ["9♥ turned up", "pass", "", "", "dealer"]
    desk.press("down")
    assert moment() == ["Trick 1", "Q♦", "A♠", "10♦ later", "K♦ later, won"]


def test_reviews_cost_no_rank_and_add_up_to_the_high_scores_skill_and_luck():
    desk = Desk(*RANKED)
    while "Deal round" not in TableReader(desk).prompt:
        desk.press(next_key(TableReader(desk)))
    desk.press("r")
    first = account(desk)
    desk.press("y")
    play_out(desk)
    desk.press("esc", "r")
    expected, bidding, play, luck, result = map(sum, zip(first, account(desk), strict=True))
    desk.press("left")
    assert account(desk) == first
    desk.press("esc")

    (score,) = ranked()
    assert score.skill < 0
    assert (score.points, score.skill, score.luck) == pytest.approx(
        (result, bidding + play, luck), abs=0.03
    )
    said = re.search(r"the cards promise (\S+)[^\n]*\n.*?Your skill (\S+), luck (\S+)", desk.text)
    assert [*map(float, said.groups())] == pytest.approx(
        [expected, score.skill, score.luck], abs=0.07
    )
    desk.press("n")
    desk.click("Scores and games")
    desk.click("  High scores")
    assert re.search(rf"Player +\S+ +{score.skill:.1f} +\+?{score.luck:.1f} ", desk.text)
