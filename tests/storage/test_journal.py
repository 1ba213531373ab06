import errno
import json
import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.homes import games
from oneonta_tui.games.euchre import GAME as EUCHRE
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import RecordError, encode
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.registry import GAMES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.journal import InUseError, Journal
from tests.cards.playing import REPEATABLE, tables


def idle(_thinking):
    """No computer player moves: the tests make every move."""


def followed(path, warn=pytest.fail, game=EUCHRE, rules=None, seed=1):
    rules = rules or game.make_rules({})
    session = Session.new(NewGame(game, rules, seed, against_computer(rules, "beginner")), idle)
    journal = Journal(path, warn)
    journal.follow(session)
    journal.flush()
    return session, journal


def step(session):
    session.move(session.log.state.legal_moves()[-1])


def read(path):
    return Journal(path, pytest.fail).read()


@pytest.fixture
def path():
    return games().path(Folder.UNFINISHED, "game")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(REPEATABLE, max_examples=6)
@given(data=st.data())
def test_every_position_survives_the_journal_and_a_save(tmp_path_factory, game, data):
    rules, seed = data.draw(tables(game))
    folder, luck = tmp_path_factory.mktemp("kept"), random.Random(seed)
    session, journal = followed(folder / "game.journal", game=game, rules=rules, seed=seed)
    for _ in range(luck.randrange(20, 70)):
        state, moves = session.log.state, session.log.deals[-1].moves
        if state.winners:
            break
        if moves and luck.random() < 0.03:
            session.rewind(luck.randrange(len(moves)))
        elif state.to_move is None:
            session.deal()
        else:
            session.move(luck.choice(state.legal_moves()))
        (folder / "save.json").write_text(encode(session.record()))
        for record in (journal.read(), read_record(folder / "save.json")):
            assert record.log.state == session.log.state
            assert encode(record) == encode(session.record())
    journal.close()


def test_a_move_is_on_disk_before_any_seat_hears_of_it(path):
    session, _journal = followed(path)
    seat, on_disk = session.sit(0), []
    seat.tell = lambda _event: on_disk.append(len(read(path).log.deals[0].moves))
    for _ in range(3):
        step(session)
    assert on_disk == [1, 2, 3]


def test_a_move_only_appends(path):
    session, _journal = followed(path)
    before, file = path.read_bytes(), path.stat().st_ino
    session.move("pass")
    assert (path.read_bytes(), path.stat().st_ino) == (before + b'"pass"\n', file)


def test_a_journal_torn_at_any_byte_gives_its_whole_lines(path):
    session, journal = followed(path)
    states = {path.stat().st_size: session.log.state}
    for _ in range(6):
        step(session)
        states[path.stat().st_size] = session.log.state
    journal.close()
    whole = path.read_bytes()
    for size in range(min(states) - 1, len(whole) + 1):
        path.write_bytes(whole[:size])
        assert read(path).log.state == states[max(end for end in states if end - 1 <= size)]


def test_play_goes_on_after_a_torn_line(path):
    followed(path)[1].close()
    path.write_bytes(path.read_bytes() + b'"ord')
    journal = Journal(path, pytest.fail)
    session = Session.resumed(journal.read(), idle)
    journal.follow(session)
    journal.flush()
    session.move("pass")
    assert read(path).log.deals[0].moves == ["pass"]


def test_a_game_is_held_by_one_copy_at_a_time(path):
    _, journal = followed(path)
    with pytest.raises(InUseError):
        Journal(path, pytest.fail).claim()
    journal.close()
    other = Journal(path, pytest.fail)
    other.claim()
    other.close(keep=False)
    assert [*path.parent.iterdir()] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pass", "line 3, column 1: not valid JSON"),
        ('"ZZ"', "deal 1, move 2"),
        ("7", "line 3 is damaged"),
        ("{}", "line 3 is damaged"),
        *((json.dumps({"back": back}), "line 3 is damaged") for back in (-1, 2, None, True, "0")),
    ],
)
def test_a_damaged_line_is_named(path, line, cause):
    followed(path)[1].close()
    path.write_text(f'{path.read_text()}"pass"\n{line}\n"pass"\n')
    with pytest.raises(RecordError, match=cause):
        read(path)


def test_a_daily_deal_of_a_mode_that_has_none_is_refused(put, sample):
    record = json.loads(sample("save-1.json"))
    record["table"]["daily"] = "2026-03-21"
    with pytest.raises(RecordError, match="kind of daily deal"):
        read(put("versus.journal", json.dumps({"format": 1, "record": record})))


def test_the_listed_score_follows_a_move_taken_back(path):
    session, _journal = followed(path)
    while session.log.state.to_move is not None:
        step(session)
    (file,) = games().files(Folder.UNFINISHED)
    assert file.glance().table.points == session.log.state.view(0).points != (0, 0, 0, 0)
    session.rewind(1)
    assert file.glance().table.points == (0, 0, 0, 0)


def test_a_disk_that_fills_warns_once_and_catches_up_later(path, said, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left")

    session, journal = followed(path, said.append)
    step(session)
    with monkeypatch.context() as full:
        write = os.write
        full.setattr(os, "write", lambda file, data: write(file, data[:2]))
        full.setattr(os, "fsync", refuse)
        step(session)
        step(session)
        assert (journal.flush(), len(read(path).log.deals[0].moves)) == (False, 1)
    assert [message.split(",")[0] for message in said] == ["The disk is full"]
    step(session)
    assert (journal.flush(), read(path).log.state) == (True, session.log.state)


def test_format_1_stays_readable(put, sample):
    record = read(put("old.journal", sample("journal-1.journal")))
    assert [player.name for player in record.players] == ["You", "Gus", "Pip", "Dot"]
    assert record.unranked == [Unranked.SEED, Unranked.REPLAY]
    assert [len(deal.moves) for deal in record.log.deals] == [22, 1]
    assert record.log.state.view(0).points == (0, 2, 0, 2)
