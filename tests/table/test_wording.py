"""Words that a newcomer must be able to read without the manual."""

import re

import pytest

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cli import title
from oneonta_tui.cli.arguments import help_text
from oneonta_tui.games.oneonta import GAME, words
from oneonta_tui.games.oneonta.rules.bids import all_bids
from oneonta_tui.play.dealing import first_log
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Moved
from oneonta_tui.registry import GAMES, MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.results import Results
from oneonta_tui.table.words import Moment

BIDS = all_bids(9, True)


@pytest.mark.parametrize("move", BIDS)
def test_a_bid_is_written_one_way(move):
    rules = MODES["versus"].rules({"players": 2})
    log = first_log(GAME, rules, 1)
    seat = log.state.to_move
    log.add_move(move)
    view = log.state.view(seat)
    moment = Moment(game=GAME, view=view, event=Moved(seat, move), players=against_computer(rules))
    texts = [
        words.last_word(moment),
        *words.bids_of(view, seat),
        words.move_words(view, move),
        *(words.score_sum(BIDS[move], took) for took in range(10)),
    ]
    assert {re.search(r"[Bb]id ([^ ,]*\d)", text)[1] for text in texts} == {move}


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("+1", {"exactly 1 trick": 1, "2, which is one too many": 0, "no trick at all": -1}),
        ("+9x2", {"exactly 9 tricks": 18, "fewer than 9": -18}),
        ("-3", {"no trick at all": 3, "one trick or more": -3}),
    ],
)
def test_the_stakes_set_tricks_beside_their_points(move, expected):
    assert dict(words.outcomes(BIDS[move], 9)) == expected


@pytest.mark.parametrize(
    ("earlier", "points", "said"),
    [
        ([], -7, "A score to beat next time."),
        ([-9], 0, "A score to beat next time."),
        ([], 3, "The first score with these rules."),
        ([2], 3, "A new high score!"),
        ([9, 1], 3, "Place 2 of 3 in the high scores."),
        ([9] * 10, 3, "Not among the ten best this time."),
    ],
)
def test_only_a_good_score_is_given_a_place(tmp_path, monkeypatch, earlier, points, said):
    profile, rules = Profile(tmp_path), MODES["solitaire"].rules({})
    for at, score in enumerate(earlier):
        profile.scores.add(rules, "Ada", score, str(at))

    def count(results, _):
        results.score = profile.scores.add(rules, "Ada", points, "new")

    monkeypatch.setattr(Results, "_count", count)
    record = Record(first_log(GAME, rules, 1), 1)
    assert Results(profile, "new", record, is_new=False).ranking == said


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert"])
def test_a_full_table_of_one_level_has_a_proper_name_in_each_seat(level):
    others = against_computer(MODES["versus"].rules({"players": 7}), level)[1:]
    cast = [name for name, each in CHARACTERS.items() if each.level == level]
    assert [player.character for player in others] == cast * 2
    names = {player.name for player in others}
    assert len(names) == len({player.portrait for player in others}) == 6
    assert all(name.isalpha() and len(name) <= 6 for name in names)
    assert names & {*CHARACTERS} == {*cast}


def test_help_begins_by_naming_every_game():
    first = help_text(title.command()).split("\n\n")[1]
    assert all(game.title in first for game in GAMES.values())
