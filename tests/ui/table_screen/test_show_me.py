"""Show me, long hints, the unseen cards, and the ways to a review."""

import re
from unittest.mock import patch

import pytest

from harness.desk import Desk
from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import card_label
from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.coach.examples import Examples
from oneonta_tui.table.coaching.review_words import comment
from tests.support.euchre import played_out
from tests.support.kept_games import choose
from tests.support.positions import TRICKS, play_out, write_record

WORDS = [f"word{at:02}" for at in range(LONGEST_REASON // 7)]
TABLES = {
    "ten cards": ("solitaire", "--cards", 10),
    "exposed": ("solitaire", "--cards", 10, "--exposed"),
    "two": ("versus", "--level", "beginner"),
    "seven": ("versus", "--players", 7, "--level", "beginner"),
    "euchre": ("euchre", "--level", "beginner"),
}


def explaining(words):
    return patch("oneonta_tui.table.coaching.coaching.explain", words)


@pytest.mark.parametrize("window", [(80, 24), (100, 31), (90, 60), (200, 55)])
@pytest.mark.parametrize("table", TABLES)
def test_the_longest_hint_is_whole_and_hides_no_card_or_name(table, window):
    desk = Desk(*TABLES[table], "--seed", 3, "--delay", 0)
    desk.resize(*window)
    desk.set(unseen=True)
    for _ in range(3):
        desk.settle()
        with explaining(lambda *_, **__: " ".join(WORDS)):
            desk.press("h")
        scene, felt = desk.shell.screen.scene(), "\n".join(desk.lines[1:-3])
        face_up = [card for hand in scene.view.hands for card in hand or ()]
        cards = [*face_up, *(play.card for play in scene.view.trick)]
        needed = [*WORDS, *(card_label(card) for card in cards)]
        needed += scene.names if len(scene.names) > 2 else []
        assert [each for each in needed if each not in felt] == [], desk.text
        while desk.shell.screen.table.coaching.hint:
            desk.press("enter")


def test_the_hint_follows_the_selection_and_knows_the_names(sit):
    desk = sit("+4", *TRICKS[:4])
    with explaining(lambda game, view, advice, other, names: f"{other} beside {names[1]}"):
        desk.press("h")
        assert "KD beside Dummy" in desk.text
        desk.press("left")
        assert "LJ beside Dummy" in desk.text


def test_show_me_is_worked_out_only_when_asked_and_plays_trick_by_trick(sit):
    desk = sit("+4", *TRICKS[:4], flags=("--delay", 1))
    with patch("oneonta_tui.table.coaching.show_me.Examples", wraps=Examples) as examples:
        desk.press("h", "left")
        assert not examples.called
        desk.press("m")
    assert re.search("Best: play the K♦ +Instead: play the large joker", desk.text)
    assert re.search(r"►K♦.*►LJ", desk.text)
    best, other = map(int, re.findall(r"Score ([+-]?\d+)", desk.text))
    assert best > other
    assert desk.text.count(" won") < 6
    desk.settle()
    whole = desk.text
    assert len(re.findall(r"led( won)?", whole)) >= 2 * 5
    desk.press("left")
    assert desk.text != whole
    desk.press("esc")
    assert "Play a trump" in desk.text


def test_show_me_says_when_there_is_nothing_to_show(sit):
    desk = sit("+4", *TRICKS[:6])
    desk.press("m")
    assert "follows a hint" in desk.lines[0]
    desk.press("h", "m")
    assert "nothing to show" in desk.text


def test_the_unseen_cards_are_those_neither_held_played_nor_turned(sit):
    desk = sit("+4", *TRICKS[:4])
    assert "Unseen" not in desk.text
    desk.press("e")
    listed = next(line for line in desk.lines if "Unseen:" in line).strip("║ ").split()
    assert " ".join(listed) == "Unseen: ♦* SJ ♠ K Q J 10 ♥ A K Q J ♣ A 10"
    assert desk.app.settings.unseen


def test_partner_is_judged_by_partners_own_view(euchre):
    desk = euchre(*played_out("order"))
    desk.press("enter", "r", "p")
    review = desk.shell.screen._review
    assert review.verdicts
    for verdict in review.verdicts:
        assert [hand is not None for hand in verdict.view.hands] == [False, False, True, False]
    assert "judged by what Otis could know" in desk.text
    said = " ".join(
        comment(verdict, ["You", "Vera", "Otis", "Mabel"]) for verdict in review.verdicts
    )
    assert "Otis should" in said and "your partner" not in said.lower()


def test_a_step_past_the_last_trick_is_not_told_to_press_that_key(sit):
    desk = sit("+4", *TRICKS[:4])
    desk.press("h", "m", "right", "right")
    assert "Next trick" in desk.text and "Keys here" not in desk.text


def test_a_move_that_only_seems_worse_is_not_called_flawless(tmp_path):
    def rough(game, view):
        yield
        values = {**dict.fromkeys(view.legal, 0.0), view.legal[0]: 3.0}
        errors, chances = dict.fromkeys(values, 2.0), dict.fromkeys(values, 0.5)
        return Decision(view.legal[0], values, chances, errors=errors)

    with patch("oneonta_tui.coach.review.advise", rough):
        desk = Desk("replay", write_record(tmp_path / "game.json", ["+4", *TRICKS]))
        desk.press("right")
        assert "The coach has its doubts." in desk.text
        desk.press("r")
    assert "unsure" in desk.text and "Flawless" not in desk.text


def test_a_replay_opens_the_review_and_show_me(tmp_path):
    desk = Desk("replay", write_record(tmp_path / "game.json", ["-7", *TRICKS]))
    desk.press("right", "m")
    assert re.search(r"Best: bid \+4 +Instead: bid -7", desk.text)
    desk.press("esc", "r")
    assert re.search(r"Review · Round 1 · Accuracy \d+%", desk.text)
    assert "blunder" in desk.text
    desk.press("down", "l")
    assert "Trick 1:  Dummy K♣ won  You Q♣" in desk.text
    assert "so 0 is perfect" in desk.text


def test_history_gives_the_accuracy_that_the_game_ended_with():
    desk = Desk("solitaire", "--cards", 7, "--rounds", 2, "--seed", 1, "--delay", 0)
    play_out(desk)
    accuracy = re.search(r"ccuracy (\d+%)", desk.text)[1]
    desk = choose(Desk("--no-intro"), "Scores and games", "History")
    desk.press("r")
    assert f"partie {accuracy}" in desk.lines[0]
