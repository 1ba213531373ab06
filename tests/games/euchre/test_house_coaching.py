"""The real expert, through each of the coach's tools, at the decisions that house rules add."""

from datetime import UTC, datetime
from functools import cache

import pytest
from msgspec import json

from oneonta_tui.bots.bot import finish
from oneonta_tui.cli.why import why_not_the_others
from oneonta_tui.coach.advice import LONGEST_REASON, advise
from oneonta_tui.coach.marks import loses
from oneonta_tui.coach.puzzles import shipped
from oneonta_tui.coach.review import Review
from oneonta_tui.games.euchre import GAME
from oneonta_tui.play import records
from oneonta_tui.table.coaching.review_words import comment
from oneonta_tui.table.coaching.show_me import Showing, show
from oneonta_tui.table.training.drill import Drill
from oneonta_tui.table.training.mistakes import mistakes_in
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.screens.show_me_art import draw_showing

PUZZLES = [puzzle for puzzle in shipped("euchre") if puzzle.options]
NAMES = ["You", "Bo", "Cy", "Di"]
THEMES = ["go under", "defend alone", "call low", "time the joker"]


@cache
def missed(theme):
    """A puzzle, the advice, and the worst move."""
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.theme == theme)
    advice = finish(advise(GAME, puzzle.log.state.view(0)))
    return puzzle, advice, min(advice.values, key=advice.values.get)


def test_puzzles_cover_the_house_rules_and_name_them():
    assert {*THEMES, "call no trump"} <= {puzzle.theme for puzzle in PUZZLES}
    assert any(puzzle.options.get("partner_alone") for puzzle in PUZZLES)
    assert {2, 3} <= {puzzle.options.get("players") for puzzle in PUZZLES}
    for puzzle in PUZZLES:
        told = Drill.of_puzzle(puzzle).house_rules
        assert told.startswith("House rule") and len(told) <= LONGEST_REASON
    assert not Drill.of_puzzle(shipped("euchre")[0]).house_rules


@pytest.mark.parametrize("theme", THEMES)
def test_show_me_finds_a_deal(theme):
    puzzle, advice, worst = missed(theme)
    showing = finish(show(GAME, puzzle.log.state.view(0), advice, worst, NAMES))
    assert isinstance(showing, Showing)
    assert showing.best.final.margin > showing.other.final.margin


def test_a_wrong_gift_is_shown_and_set_again():
    hands = ["JD 9C TC 9S TS", "AD KD QD TD 9D", "JH AH KH AC KC", "AS KS QS JS QC"]
    deal = {
        "hands": [each.split() for each in hands],
        "turned": "9H",
        "moves": ["order alone", "discard 9D"],
    }
    fields = {"format": 1, "game": "euchre", "rules": {"partners_best": True}, "first_dealer": 1}
    log = records.from_fields({**fields, "deals": [deal]}).log
    view = log.state.view(0)
    advice = finish(advise(GAME, view))
    showing = finish(show(GAME, view, advice, "give 9S", NAMES))
    assert showing.reason.startswith("Give the J♦") and showing.other.move == "give 9S"
    assert set_again(log, "give 9S").source.theme == "give your best"


def test_the_deals_of_why_can_be_played_as_records():
    puzzle, advice, worst = missed("go under")
    log = puzzle.log
    why = why_not_the_others(GAME, log.state.view(0), advice, 0, with_examples=True)[worst]
    fields = {"format": 1, "game": "euchre", "rules": puzzle.options}
    for line in (why["best"], why["other"]):
        deal = json.decode(json.encode(line))
        again = records.from_fields({**fields, "first_dealer": log.first_dealer, "deals": [deal]})
        assert again.log.state.view(0).scored


@pytest.mark.parametrize("theme", THEMES[:3])
def test_a_mistake_is_reviewed_and_set_again_in_other_suits(theme):
    puzzle, _, worst = missed(theme)
    assert set_again(puzzle.log, worst).source.theme == theme


def set_again(log, worst):
    log.add_move(worst)
    while legal := log.state.legal_moves():
        log.add_move(legal[0])
    review = Review(GAME, log.deals[0], 0)
    finish(review.think())
    assert all(comment(verdict, NAMES) for verdict in review.verdicts)
    mistakes = mistakes_in(log, review, datetime(2020, 1, 1, tzinfo=UTC))
    drill = Drill.of_mistake(next(mistake for mistake in mistakes if mistake.played == worst))
    wrong = max(drill.view.legal, key=lambda move: loses(drill.advice, move))
    assert drill.view.turned != log.state.turned or drill.view.turned == "LJ"
    assert wrong not in drill.answer and drill.reason(wrong) and drill.house_rules
    return drill


def test_show_me_marks_the_swap_and_not_the_bid_after_it():
    puzzle, advice, worst = missed("go under")
    view = puzzle.log.state.view(0)
    showing = finish(show(GAME, view, advice, worst, NAMES))
    way = next(way for way in (showing.best, showing.other) if way.move.startswith("under"))
    assert way.own_bids[0] == "under" and len(way.own_bids) > 1
    canvas = Canvas(Look(256, False))
    draw_showing(canvas, showing, view, NAMES, words_of(GAME), 0)
    assert any("►under" in line for line in canvas.lines())
