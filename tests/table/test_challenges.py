from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from harness.stand_in import quick_experts
from oneonta_tui.play import records
from oneonta_tui.play.challenge.code import MOST_DEALS, decode, encode
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.registry import MODES
from oneonta_tui.table.duplicate.challenges import (
    already_played,
    challenge_from,
    friend_in,
    game_for,
    sheet_of,
)
from oneonta_tui.table.duplicate.comparison import compare, scores_of
from oneonta_tui.table.opening import take_up
from oneonta_tui.table.refusals import RefusedError
from tests.table.person import Person


@pytest.fixture(autouse=True)
def _quick():
    with quick_experts():
        yield


def new_game(mode, seed=5, **rules):
    return NewGame(MODES[mode].game, MODES[mode].rules(rules), seed)


def at_random(new, seed):
    """Every seat moves by chance, and passes so often that hands are passed out."""
    session, luck = Session.new(new, lambda _: None), Random(seed)
    while not (state := session.log.state).winners:
        moves = state.legal_moves()
        if not moves:
            session.deal()
        else:
            session.move("pass" if "pass" in moves and luck.random() < 0.9 else luck.choice(moves))
    return session.record()


def test_deals_set_side_by_side_are_the_same_cards_whoever_dealt_again():
    unmatched = 0
    for seed in range(12):
        games = [at_random(new_game("euchre", seed, all_pass="same_dealer"), 0)]
        for luck in 1, 2:  # The second takes up the first one's reply.
            sent = decode(encode(challenge_from(games[-1])))
            games.append(own := at_random(game_for(sent), luck))
            rows = compare(own.log, 0, friend_in(sent), len(own.log.deals)).rows
            places = count()
            for row in rows:
                theirs = None if row.theirs is None else games[-2].log.deals[next(places)]
                if theirs and row.number:
                    assert own.log.deals[row.number - 1].deal == theirs.deal
                    assert row.theirs == theirs.latest.view(0).margin
                elif row.number:
                    assert own.log.deals[row.number - 1].deal not in [
                        d.deal for d in games[-2].log.deals
                    ]
                    unmatched += 1
            assert rows[0].lead is not None
    assert unmatched > 12


def test_a_guests_game_is_dealt_to_the_same_seat_with_stand_ins():
    people = [Player("Ada"), Player("Rafa", "Rafa"), Player("Bo"), Player("Gus", "Gus")]
    record = replace(at_random(new_game("euchre", 2**127 + 1, target=2), 0), players=people, seat=2)
    session = Session.new(game_for(decode(sheet_of(record).text)), lambda _: None)
    assert [player.name for player in session.players] == ["Vera", "Rafa", "You", "Gus"]
    assert (session.seat, session.log.deals[0].deal) == (2, record.log.deals[0].deal)


def test_a_very_long_game_carries_its_first_deals():
    record = at_random(new_game("euchre", hands=MOST_DEALS + 5), 0)
    sheet = sheet_of(record)
    assert len(decode(sheet.text).scores) == MOST_DEALS and "first 50" in sheet.caption


@pytest.mark.parametrize("seed", [None, 6])
def test_cards_that_no_seed_dealt_have_no_code(seed):
    with pytest.raises(RefusedError, match="No seed dealt"):
        challenge_from(replace(at_random(new_game("euchre", target=1), 0), seed=seed))


@pytest.mark.parametrize("mode", MODES)
def test_a_challenge_is_continued_unranked_and_answered(mode, tmp_path):
    ada, bo = Person(tmp_path / "ada"), Person(tmp_path / "bo")
    first = ada.play(ada.start(mode))
    sent = decode(first.sheet(first.view).text)
    assert already_played(ada.profile, sent).comparison is None
    assert already_played(bo.profile, sent) is None

    begun = bo.play(bo.open(take_up(bo.profile, sent)), 2)
    begun.close()
    table = bo.play(bo.open(take_up(bo.profile, sent)))
    assert (table.game_id, table.seat.unranked) == (begun.game_id, [Unranked.CHALLENGE])
    # The same moves meet the same replies.
    assert [deal.moves for deal in table.session.log.deals] == [
        deal.moves for deal in first.session.log.deals
    ]
    reply = table.sheet(table.view)
    assert reply.comparison.verdict == "A dead heat."
    assert records.decode(records.encode(table.session.record())).challenge == sent

    better = replace(decode(reply.text), scores=(sent.scores[0] + 2, *sent.scores[1:]))
    assert already_played(ada.profile, better).comparison.verdict == "Your friend wins by 2 points."


def test_with_three_players_a_euchre_costs_the_maker_more_than_a_pass():
    record = at_random(new_game("euchre", players=3, all_pass="stick", hands=30), 0)
    ends = [deal.latest.view(0).scored for deal in record.log.deals]
    scores = dict(zip(ends, scores_of(record.log, 0), strict=True))
    assert (scores[0, 2, 2], scores[0, 1, 0], scores[2, 0, 2]) == (-2, -1, 0)
    sheet = sheet_of(record, challenge_from(record))
    assert "less the best opponent's" in sheet.comparison.notes[0]


def test_three_players_of_oneonta_compare_their_own_points():
    log = at_random(new_game("versus", players=3), 0).log
    assert sum(scores_of(log, 0)) == log.state.view(0).points[0]
