"""Saves by name, and what a list or a reader makes of a file that has been changed."""

import json
import os
import random
from contextlib import suppress

import pytest

from harness.homes import games
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import RecordError, decode, encode
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.journal import Journal
from oneonta_tui.table.descriptions import describe
from tests.support.mutating import mutations

NAMES = [
    "../up",
    "a/b\\c",
    ".",
    "..",
    "100%",
    "%2F",
    'q"?*<>|:',
    "Zoë 漢字",
    "x.json",
    "NUL",
    "com1",
]


def test_any_name_stays_in_its_folder_and_comes_back(home):
    for name in NAMES:
        path = games().put(Folder.SAVED, name, name)
        assert path.parent == home / "saves"
        assert not {*path.stem} & {*'/\\:*?"<>|.'}
        assert path.stem.upper() not in ("NUL", "COM1")
    kept = {file.name: file.path.read_text("utf-8") for file in games().files(Folder.SAVED)}
    assert kept == {name: f"{name}\n" for name in NAMES}


def test_games_are_listed_newest_first_among_things_that_are_not_games(home):
    for age, name in enumerate("bca"):
        os.utime(games().put(Folder.SAVED, name, "{}"), (0, 10**9 - age))
    (home / "saves" / "folder.json").mkdir()
    assert [file.name for file in games().files(Folder.SAVED)] == ["b", "c", "a"]


@pytest.mark.needs("fifos", "symlinks")
def test_pipes_and_loops_of_links_are_not_games(home):
    games().put(Folder.SAVED, "a", "{}")
    os.mkfifo(home / "saves" / "pipe.json")
    for number in range(9):
        (home / "saves" / f"loop{number}.json").symlink_to(f"loop{number}.json")
    assert [file.name for file in games().files(Folder.SAVED)] == ["a"]


def test_a_save_of_format_1_stays_readable(sample):
    record = read_record(games().put(Folder.SAVED, "old", sample("save-1.json")))
    assert [player.character for player in record.players] == [None, "Gus", "Pip"]
    assert json.loads(encode(record)) == json.loads(sample("save-1.json"))
    about = describe(*games().files(Folder.SAVED))
    assert (about.kind, about.place, about.company) == ("Versus", "round 2", "Gus, Pip")


def test_a_save_copied_out_of_a_message_opens(sample):
    text = sample("save-1.json")
    path = games().put(Folder.SAVED, "pasted", f"```json\n{text}```")
    assert encode(read_record(path)) == encode(decode(text))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_journal_is_listed_whatever_its_line_ends(sample, end):
    text = sample("journal-1.journal").rstrip().replace("\n", end)
    games().put(Folder.UNFINISHED, "game", "").write_bytes(text.encode())
    about = describe(*games().files(Folder.UNFINISHED))
    assert (about.kind, about.place, about.score) == ("Euchre", "hand 2", "0 to 2")


@pytest.mark.parametrize(("game", "kind"), [("Oneonta", "Versus"), ("bridge", "(unreadable)")])
def test_a_list_takes_a_games_name_as_the_reader_does(sample, game, kind):
    games().put(Folder.SAVED, "game", sample("save-1.json").replace("oneonta", game))
    assert describe(*games().files(Folder.SAVED)).kind == kind


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": []}, "does not fit the game's 3 seats"),
        ({"seat": 3}, "does not fit"),
        ({"players": [{"name": "A", "character": "Zed"}] * 3}, "no character called 'Zed'"),
        ({"daily": "soon"}, "daily"),
    ],
)
def test_an_impossible_table_is_named(sample, change, cause):
    fields = json.loads(sample("save-1.json"))
    fields["table"] |= change
    with pytest.raises(RecordError, match=f"^table: .*{cause}"):
        decode(json.dumps(fields))


@pytest.mark.parametrize(
    ("folder", "name", "read"),
    [
        (Folder.SAVED, "save-1.json", read_record),
        (Folder.UNFINISHED, "journal-1.journal", lambda path: Journal(path, [].append).read()),
    ],
    ids=["save", "journal"],
)
def test_no_changed_file_crashes_a_reader_or_a_list(sample, folder, name, read):
    path, opened = games().put(folder, "game", ""), 0
    for data in mutations(sample(name), random.Random(0), 400):
        path.write_bytes(data)
        about = describe(*games().files(folder))
        assert f"{about.kind}{about.place}{about.score}{about.company}".isprintable()
        with suppress(RecordError):
            session = Session.resumed(read(path), lambda _: None)
            assert all(player.name.isprintable() for player in session.players)
            assert decode(encode(session.record())).log.state == session.log.state
            opened += 1
        assert path.read_bytes() == data
    assert 0 < opened < 200


@pytest.mark.parametrize(("hands", "place"), [(8, "hand 2"), (0, "hand 3")])
def test_a_list_numbers_a_hand_as_the_table_does(hands, place):
    mode = MODES["euchre"]
    session = Session.new(NewGame(mode.game, mode.rules({"hands": hands}), 5), lambda _: None)
    journal = Journal(games().put(Folder.UNFINISHED, "game", ""), [].append)
    journal.claim()
    journal.follow(session)
    for wish in ("pass", "order"):
        while legal := session.log.state.legal_moves():
            session.move(wish if wish in legal else legal[0])
        session.deal()
    journal.close()
    games().put(Folder.SAVED, "game", encode(session.record()))
    files = games().files(Folder.SAVED, Folder.UNFINISHED)
    assert [describe(file).place for file in files] == [place, place]
