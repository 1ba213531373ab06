"""Taking moves back, the history and the replay screen."""

import re

import pytest

from harness.desk import Desk
from oneonta_tui.cards.deck import card_label
from oneonta_tui.play.seat import Unranked
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import HighScores
from oneonta_tui.storage.standings import Standings
from tests.support.euchre import EuchreTable
from tests.support.kept_games import (
    GAMES,
    begun,
    finish,
    from_menu,
    from_title,
    moves_of,
    paths,
    play,
    quit_at_once,
    said,
    session_of,
)
from tests.support.positions import TRICKS, write_record
from tests.support.reading import TableReader

EUCHRE_TRICKS = ["order", "discard QC", "JH", "9C", "TH", "QH", "AH", "TD", "9S", "9H"]


@pytest.fixture(params=["oneonta", "euchre"])
def two_tricks_in(request, sit, euchre):
    """The table, and how many moves came before each of its first two tricks."""
    if request.param == "euchre":
        return euchre(*EUCHRE_TRICKS), (2, 6)
    return sit("+4", *TRICKS[:4]), (1, 3)


def test_undo_warns_once_and_takes_back_your_last_choice(two_tricks_in):
    desk, _ = two_tricks_in
    before = moves_of(desk)
    play(desk, 1)
    after = moves_of(desk)
    desk.press("u")
    assert "is not ranked" in said(desk)
    desk.press("enter")
    assert (moves_of(desk), session_of(desk).unranked) == (after, [Unranked.FILE])
    desk.press("u", "y")
    assert moves_of(desk) == before != after
    play(desk, 1)
    desk.press("u")
    assert moves_of(desk) == before
    quit_at_once(desk)
    desk = from_title("Continue")
    assert (moves_of(desk), session_of(desk).unranked[-1]) == (before, Unranked.REPLAY)


@pytest.mark.parametrize("trick", [1, 2])
def test_replay_trick_goes_back_to_any_trick(two_tricks_in, trick):
    desk, starts = two_tricks_in
    (moves,) = moves_of(desk)
    from_menu(desk, "Undo and replay", "Replay Trick")
    desk.press(str(trick), "y")
    desk.settle()
    dummys_lead = "ONEONTA" in desk.lines[0]
    assert moves_of(desk) == [moves[: starts[trick - 1] + dummys_lead]]
    table = TableReader(desk) if dummys_lead else EuchreTable(desk)
    assert len(table.cards()) == (8 if dummys_lead else 6) - trick


def test_replay_hand_goes_back_to_the_bidding(two_tricks_in):
    desk, _ = two_tricks_in
    from_menu(desk, "Undo and replay", "Replay Hand")
    desk.press("y")
    desk.settle()
    assert moves_of(desk) == [[]]
    assert re.search(r"Your bid\?|Pass", TableReader(desk).prompt)


def test_with_nothing_to_take_back_the_rank_is_safe():
    desk = begun(*GAMES["solitaire"])
    desk.press("u")
    assert "Nothing to take back" in desk.text
    assert session_of(desk).unranked == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_an_undo_is_kept_but_not_ranked(game):
    desk = begun(*GAMES[game], moves=2)
    desk.press("u", "y")
    desk.settle()
    moves = moves_of(finish(desk))
    assert "Not ranked: a move was taken" in desk.text
    assert (
        HighScores(user_home(pytest.fail)).tables(),
        Standings(user_home(pytest.fail)).page(game).games,
    ) == ([], 0)
    assert len(paths("FINISHED")) == 1
    desk.press("u")
    assert "is over: replay it from the history" in desk.text
    assert moves_of(desk) == moves


@pytest.mark.parametrize("game", GAMES)
def test_the_history_steps_through_a_game_forwards_and_back(game):
    log = session_of(finish(begun(*GAMES[game]))).log
    desk = from_title("Scores and games", "History")
    assert re.search(rf"{game.title()} +{log.game.deal_word} {len(log.deals)} ", desk.text)
    desk.press("enter")
    assert all(card_label(card) in desk.text for hand in log.deals[0].deal.hands for card in hand)
    frames = [desk.text]
    for _ in range(min(sum(len(deal.moves) + 1 for deal in log.deals) - 1, 30)):
        desk.press("right")
        frames.append(desk.text)
        judged = r"no choice|gave away|: \d+\.\d\d\.|Nothing was|doubts|cards as dealt|dummy"
        assert re.search(judged, desk.text)
    assert len({*frames}) == len(frames)
    for frame in reversed(frames[:-1]):
        desk.press("left")
        assert desk.text == frame
    desk.press("end", "p")
    assert ("Final: " in desk.text, "step back first" in desk.text) == (True, True)


def test_the_verdict_tells_a_slip_from_a_good_move(tmp_path):
    desk = Desk("replay", write_record(tmp_path / "game.json", ["+1", "KC", "QC", "QD"]))
    desk.press("right")
    assert re.search(r"That gave away \d\.\d\d points", desk.text)
    desk = Desk("replay", write_record(tmp_path / "game.json", ["+4"]))
    desk.press("right")
    assert "Nothing was better." in desk.text


@pytest.mark.parametrize("game", GAMES)
def test_play_from_here_starts_an_unranked_copy(game):
    before = session_of(finish(begun(*GAMES[game])))
    (path,) = paths("FINISHED")
    kept, desk = path.read_bytes(), Desk("replay", path, "--delay", 0)
    desk.press(*["right"] * 6, "p")
    desk.settle()
    (moves,), after = moves_of(desk), session_of(desk)
    assert moves[:6] == before.log.deals[0].moves[:6]
    assert len(moves) < 10
    assert ([*after.players], after.unranked) == ([*before.players], [Unranked.FILE])
    finish(desk)
    assert (path.read_bytes(), len(paths("FINISHED"))) == (kept, 2)


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_games_number_deals_it_again(game, monkeypatch):
    first = finish(begun(*GAMES[game]))
    number = re.search(r"no\. (\d+) is over", first.text)[1]
    monkeypatch.setattr("oneonta_tui.play.dealing.new_seed", lambda: 5)
    again = finish(begun(*GAMES[game], "--seed", number))
    assert session_of(again).log.deals == session_of(first).log.deals
