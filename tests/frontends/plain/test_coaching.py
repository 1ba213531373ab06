"""The coach's words in plain mode."""

import re

from tests.frontends.plain.listener import talk, to_the_end
from tests.support.euchre import played_out
from tests.support.positions import TRICKS


def test_show_me_plays_the_named_card_beside_the_best(partie):
    told = " ".join(partie("show me large joker", moves=["+4", *TRICKS[:4]]).replies[1])
    best, other = told.split("Now the other way: play the large joker.")
    assert "Suppose that Dummy held the" in best
    assert "First the best way: play the king of diamonds." in best
    assert all(f"Trick {number}." in way for way in (best, other) for number in range(3, 8))


def test_a_hint_for_a_move_that_cannot_be_made_says_why(partie):
    heard = partie("why ace of spades", "hint nonsense", "why LJ", moves=["+4", *TRICKS[:4]])
    assert "you must play a trump" in heard.replies[1][0]
    assert heard.replies[2][0].startswith("That is not on offer")
    assert "king of diamonds" in heard.replies[3][0].lower()


def test_unseen(partie):
    assert partie("unseen", moves=["+4", *TRICKS[:4]]).replies[1][0] == (
        "Not yet seen. Trumps: small joker. Spades: king, queen, jack and ten. "
        "Hearts: ace, king, queen and jack. Clubs: ace and ten."
    )


def test_show_me_follows_a_review(partie):
    heard = partie("review", "show me 1", "show 9", "review partner", moves=["-7", *TRICKS])
    assert any(line.startswith("Accuracy") for line in heard.replies[1])
    assert "Now the other way: bid minus 7." in heard.replies[2]
    assert heard.replies[3][0].startswith("The review found")
    assert heard.replies[4][0] == "You have no partner in this game."


def test_review_partner(hand):
    told = hand("1", "review partner", moves=played_out("order")).replies[2]
    assert told[0] == "Review of hand 1, as Otis saw it."
    assert any("Otis's skill was" in line for line in told)


def test_history_reviews_a_finished_game():
    game = talk("solitaire", "--cards", 7, "--rounds", 2, "--seed", 1, then=to_the_end).text
    accuracy = re.search(r"Accuracy (\d+ percent)", game)[1]
    heard = talk(lines=["history", "1", "review", "yes", "show me", "no"]).text
    assert f"In the whole partie: accuracy {accuracy}" in heard, heard
    assert "Review of round 2." in heard
    assert "First the best way" in heard
