"""Power cuts, slips of the editor, full disks and clocks that go back."""

import errno
import json
import os
import socket
import tracemalloc

import pytest

from harness import stand_in
from harness.desk import Desk
from oneonta_tui.cli.main import main
from oneonta_tui.net.host import open_room, reopen_room
from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.plans import Hosting
from oneonta_tui.play import records
from oneonta_tui.play.record_json import MOST_BRACKETS
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.autosave import claim
from tests.table.person import Person


@pytest.fixture
def person(home):
    with stand_in.same_luck(), stand_in.quick_experts():
        yield Person(home)


def fill_the_disk(patcher):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patcher.setattr(os, "fsync", refuse)


@pytest.mark.parametrize(
    "tail",
    [bytes(60), bytes(4096), b'"A' + bytes(60) + b'S"\n"KD"\n', b"\xfe\x01\n\x93 \n", b"7\n"],
    ids=["zeros", "a block", "a hole", "rubbish", "a number"],
)
def test_all_before_a_damaged_tail_opens(person, tail):
    table = person.play(person.start("solitaire"), 3)
    table.close()
    (file,) = person.profile.games.files(Folder.UNFINISHED)
    file.path.write_bytes(file.path.read_bytes() + tail)
    assert file.glance()
    again = person.open(claim(person.profile, file))
    assert again.view == table.view
    assert "damaged, as by a power cut" in person.profile.warnings.pop()
    person.play(again, 1).close()
    assert person.open(claim(person.profile, file)).view == again.view
    assert not person.profile.warnings


def test_the_journal_is_synced_at_the_end_of_a_deal_and_not_before(person, monkeypatch):
    table, synced = person.start("solitaire"), []
    monkeypatch.setattr(os, "fsync", lambda _: synced.append(table.session.log.state.scored))
    person.play(table, 8)
    assert synced == [table.view.scored] != [None]


@pytest.mark.parametrize(
    ("name", "good", "bad", "left"),
    [
        (
            "daily",
            '"2026-03-20"',
            '"20/03/2025"',
            lambda p: len(p.dailies["solitaire"].days()) == 1,
        ),
        ("phone-book", '"number"', '"numero"', lambda p: len(p.phone_book.entries()) == 1),
        ("standings", '"Gus"', '"G\\u001bs"', lambda p: p.standings.page("euchre").games > 0),
    ],
)
def test_a_bad_row_of_any_file_goes_alone(home, put, sample, name, good, bad, left):
    assert good in sample(f"{name}-1.json")
    put(f"{name}.json", sample(f"{name}-1.json").replace(good, bad, 1))
    profile = Profile(home)
    assert left(profile) and left(profile)
    (warning,) = profile.warnings
    assert "Only that is left out" in warning


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('{"format": 1,\r\n "name": "Zoë" "delay": 2}', "line 2, column 16"),
        ('{"format": 1,\n\n "delay": 2\n', "line 3, column 12"),
    ],
)
def test_a_syntax_fault_has_its_line_and_column(home, put, text, place, encoding):
    put("settings.json", text.encode(encoding))
    (warning,) = Profile(home).warnings
    assert place in warning and "byte" not in warning.replace(str(home), "")


@pytest.mark.parametrize("folder", [Folder.UNFINISHED, Folder.SAVED, Folder.FINISHED])
def test_a_folder_that_cannot_be_listed_says_why_once(home, monkeypatch, folder):
    def refuse(_):
        raise OSError(errno.EACCES, "Permission denied")

    profile = Profile(home)
    assert (profile.games.files(folder), [*profile.warnings]) == ([], [])
    place = profile.games.put(folder, "game", "{}").parent
    monkeypatch.setattr(os, "scandir", refuse)
    assert profile.games.files(folder) == profile.games.files(folder) == []
    assert [*profile.warnings] == [f"Permission is denied, so {place} cannot be listed."]
    assert profile.games.fault_in(Folder.TICKETS, folder) == profile.warnings[0]


def test_the_history_says_why_each_time_it_is_opened(put):
    put("history", "in the way")
    desk = Desk("--no-intro")
    for _ in range(2):
        desk.press("9", "3")
        assert "A file is in its folder's place" in desk.text
        desk.press("enter", "esc")


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("name", ["ONEONTA.SCR", "standings.json"])
def test_scores_that_cannot_be_read_exit_with_1(home, capsys, name, flags):
    assert main(["scores", *flags]) == 0
    capsys.readouterr()
    (home / name).mkdir(parents=True)
    assert main(["scores", *flags]) == 1
    printed = capsys.readouterr()
    assert "cannot be read" in printed.err
    assert name != "ONEONTA.SCR" or "No high scores yet" not in printed.out


def test_a_full_disk_gets_one_warning_at_the_end_and_another_try(person, home, monkeypatch):
    table = person.play(person.start("solitaire"), 16)
    with monkeypatch.context() as full:
        fill_the_disk(full)
        table.move(table.view.legal[0])
        person.think()
        assert table.view.winners
        assert [each.split(",")[0] for each in person.profile.warnings] == ["The disk is full"]
        table.close()
        assert person.profile.close() == (
            "The disk is full, so these were not saved: "
            "history, settings, standings and high scores."
        )
    assert person.profile.close() == ""
    later = Profile(home)
    assert later.settings.welcomed and later.standings.page("solitaire").games == 1
    assert later.scores.tables()[0].scores[0].skill is not None
    assert [file.folder for file in later.games.files(*Folder)] == [Folder.FINISHED]


def test_each_last_loss_is_told_with_its_own_cause(home, put, monkeypatch):
    put("settings.json", '{"format": 2}')
    profile = Profile(home)
    fill_the_disk(monkeypatch)
    profile.change_settings(sound=False)
    profile.lessons.add("euchre", "bowers")
    assert profile.close() == (
        "A newer version of Oneonta wrote the file, so these were not saved: settings. "
        "The disk is full, so these were not saved: finished lessons."
    )


def test_continue_offers_the_game_left_last_whatever_the_clock_did(person):
    first, second = person.start("solitaire"), person.start("euchre")
    first.close()
    second.close()
    files = {file.name: file for file in person.profile.games.files(Folder.UNFINISHED)}
    for table, other in ((second, first), (first, second)):
        person.open(claim(person.profile, files[table.game_id])).close()
        os.utime(files[other.game_id].path, (2**31 - 1, 2**31 - 1))
        assert person.profile.games.files(Folder.UNFINISHED)[0].name == table.game_id


def test_the_order_of_games_in_format_1_is_kept(home, put, sample):
    put("recent.json", sample("recent-1.json"))
    store = Profile(home).games
    for name in ("5f0c", "c2e8", "other"):
        store.put(Folder.UNFINISHED, name, "")
    assert [file.name for file in store.files(Folder.UNFINISHED)] == ["5f0c", "c2e8", "other"]


@pytest.mark.parametrize(
    ("text", "kept_as", "cause"),
    [("{", "recent.json.damaged-1", "Damaged"), ('{"format": 2}', "recent.json", "newer version")],
)
def test_a_damaged_or_newer_order_of_games_is_kept(home, put, text, kept_as, cause):
    put("recent.json", text)
    profile = Profile(home)
    profile.games.recent.note("5f0c")
    assert profile.games.recent.names() == ("5f0c",)
    assert (home / kept_as).read_text() == text
    assert cause in profile.warnings[0]


def test_continuing_on_a_taken_port_advises_only_what_can_be_done(person):
    mode = MODES["euchre"]
    wanted = Hosting(mode=mode, rules=mode.rules({}), route=Route("127.0.0.1", 0))
    host = open_room(person.profile, person.tasks, wanted)
    host.start()
    host.close()
    (file,) = person.profile.games.files(Folder.UNFINISHED)
    with socket.create_server(("127.0.0.1", host.route.port)), pytest.raises(LinkError) as caught:
        reopen_room(person.profile, person.tasks, claim(person.profile, file))
    assert "is in use" in str(caught.value) and "--" not in str(caught.value)
    reopen_room(person.profile, person.tasks, claim(person.profile, file)).close()


@pytest.mark.parametrize("item", ["{}", "[]", '"ab"', '{"a":1}'])
def test_bulk_under_an_ignored_key_is_not_built(sample, item):
    text = sample("save-1.json").rstrip()[:-1] + f',"notes":[{",".join([item] * 500_000)}]}}'
    tracemalloc.start()
    record = records.decode(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert record.log.state == records.decode(sample("save-1.json")).log.state
    assert peak < len(text)


def test_bulk_that_cannot_be_passed_over_is_refused():
    text = json.dumps({"format": 1, "deals": [{}] * MOST_BRACKETS})
    with pytest.raises(records.RecordError, match="limit of 2,000,000 lists and objects"):
        records.decode(text)


def test_a_person_is_told_ten_faults_and_a_program_all(put, sample, capsys):
    path = str(put("junk.jsonl", "no record\n" * 500 + sample("save-1.json")))
    assert main(["analyze", path, "--level", "none"]) == 1
    told = capsys.readouterr().out
    assert told.count("Error") == 11 and "Record 501" in told and "490 more records" in told
    assert main(["analyze", path, "--level", "none", "--json"]) == 1
    assert len(capsys.readouterr().out.splitlines()) == 501
