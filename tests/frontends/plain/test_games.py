"""Whole games, and how they are kept."""

import re

import pytest

from harness.desk import Desk
from harness.homes import games
from oneonta_tui.cards.deck import JOKERS, top_ranks
from oneonta_tui.frontends.plain.speech import card_words
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.seat import Unranked
from oneonta_tui.registry import MODES
from oneonta_tui.storage.dailies import Dailies
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import HighScores
from oneonta_tui.storage.standings import Standings
from tests.frontends.plain.listener import talk, to_the_end

SHORT = ("--cards", 7, "--rounds", 1)


def finished():
    (file,) = games().files(Folder.FINISHED)
    assert not games().files(Folder.UNFINISHED)
    return read_record(str(file.path))


@pytest.mark.parametrize(
    "args",
    [
        ("solitaire", *SHORT),
        ("solitaire", "--exposed", *SHORT),
        ("versus", *SHORT),
        ("versus", "--players", 7, "--level", "beginner", *SHORT),
        ("euchre", "--target", 5),
        ("euchre", "--target", 3, "--no-teams", "--all-pass", "stick", "--need-suit"),
        ("euchre", "--target", 4, "--ace-no-face", "any_aces", "--throw-in", "after_trump"),
    ],
    ids=lambda args: " ".join(map(str, args)),
)
def test_a_game_is_played_to_its_end_filed_and_counted(args):
    heard = talk(*args, then=to_the_end)
    record = finished()
    assert record.log.state.winners
    assert not record.unranked
    assert Standings(user_home(pytest.fail)).page(args[0]).games == 1
    tricks = sum(len(deal.latest.view(0).tricks) for deal in record.log.deals)
    assert len(re.findall("wins? the trick", heard.text)) == tricks
    assert not re.search(r"[-+=%]\d|\b[2-9TJQKA][SHDC]\b", heard.text)


def test_a_solitaire_is_signed_and_rated():
    talk("solitaire", *SHORT, then=to_the_end)
    ((score,),) = [table.scores for table in HighScores(user_home(pytest.fail)).tables()]
    assert (score.name, score.points) == ("Zoë", finished().log.state.view(0).points[0])
    assert score.skill is not None
    assert "Place 1: Zoe, " in talk(lines=["scores"]).text


def test_the_daily_deal_counts_once_and_gives_lines_to_share(monkeypatch):
    monkeypatch.setitem(MODES["solitaire"].daily, "cards", 7)
    monkeypatch.setitem(MODES["solitaire"].daily, "rounds", 1)
    heard = talk("daily", then=to_the_end)
    (first,) = Dailies(user_home(pytest.fail)).days().values()
    assert f"Score {first.score}, best play {first.best_play}" in heard.text
    assert "Practice: your first try scored" in talk("daily", lines=["practice"]).text


def test_demo_plays_alone_and_is_not_ranked():
    heard = talk("euchre", "--demo", "--target", 3, "--seed", 4)
    assert heard.replies[0][-1] == "Play again? Yes or no?"
    assert finished().unranked == [Unranked.SEED, Unranked.DEMO]


@pytest.mark.parametrize(
    "args", [("solitaire", *SHORT), ("versus", "--players", 3, *SHORT), ("euchre", "--target", 1)]
)
def test_no_card_is_named_before_the_seat_may_see_it(args):
    # Not "hint": a reason names cards that are out, wherever they lie.
    curious = iter(["hand", "trick", "tricks", "score", "small joker"])
    heard = talk(
        *args, then=lambda reply: next(curious, None) or to_the_end(reply), lines=["rules"]
    )
    (deal,) = finished().log.deals
    dealt = deal.deal
    hidden = {*JOKERS, *top_ranks(13)} - {*dealt.hands[0], dealt.turned}
    for line in heard.text.replace("The small joker is not in this hand.", "").splitlines():
        for card in [card for card in hidden if card_words(card) in line.lower()]:
            assert card in deal.moves
            assert re.fullmatch(rf"\w+ (leads|plays) the {card_words(card)}\.", line)
            hidden.remove(card)
    assert hidden.isdisjoint(deal.moves)


def test_a_game_goes_from_plain_to_the_full_screen_and_back():
    assert "The partie is kept." in talk("solitaire", *SHORT, lines=["+3", "quit"]).text
    desk = Desk("--no-intro", "--delay", 0)
    desk.press("c")
    desk.settle()
    desk.press("enter")
    desk.settle()
    desk.app.quit()
    heard = talk(lines=["continue"], then=to_the_end)
    assert heard.replies[0][1].startswith("1: Continue Solitaire, round 1")
    assert "You: bid plus 3, " in heard.text
    assert len(re.findall("You play the", heard.text)) == 6
    assert not finished().unranked


def test_the_menu_changes_the_rules_and_remembers_them():
    changes = ["change", "players", "9", "three", "2", "opponent 2", "ingrid"]
    heard = talk(lines=["computer", *changes])
    assert "It must be a whole number from 2 to 7." in heard.text
    heard = talk(lines=["2", "yes", "menu"])
    assert heard.replies[1][1].startswith("Players: 3.")
    assert heard.replies[2][1].endswith("Opponent 2: Ingrid.")
    assert heard.replies[3][1].startswith("1: Continue Versus")


def test_the_manual_is_read_by_its_parts():
    heard = talk(lines=["manual", "oneonta", "credits"])
    assert heard.replies[3][0].startswith("Richard Hutnik")


@pytest.mark.parametrize(("word", "reason"), [("hint", Unranked.HINT), ("undo", Unranked.REPLAY)])
def test_help_costs_the_rank_only_after_a_yes(word, reason):
    heard = talk("solitaire", *SHORT, lines=["+3", word, "no"], then=to_the_end)
    assert heard.replies[2][0].endswith("is not ranked.")
    assert not finished().unranked
    games().files(Folder.FINISHED)[0].path.unlink()
    heard = talk("solitaire", *SHORT, lines=["+3", word, "yes"], then=to_the_end)
    assert f"Not ranked: {reason.value}." in heard.text
    assert finished().unranked == [reason]
