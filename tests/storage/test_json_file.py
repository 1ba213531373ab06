import errno
import os

import pytest
from filelock import FileLock

from oneonta_tui.storage import json_file
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.json_file import LARGEST_FILE, FileType, JsonFile

NAME = "notes.json"
GOOD = '{"format": 1, "old": 1}'


@pytest.fixture
def file(said):
    return JsonFile(FileType(NAME, "data", "notes", 1, dict), user_home(said.append))


def note(file, **values):
    file.update(lambda saved: saved | values)


def failing(number):
    def fail(*args, **kwargs):
        raise OSError(number, os.strerror(number))

    return fail


DAMAGE = {
    "empty": b"",
    "cut short": b'{"format": 1, "ol',
    "binary": bytes(range(256)),
    "not an object": b"[1]",
    "no format": b"{}",
    "wrong format": b'{"format": true}',
    "too deep to read": b'{"format": 1, "a": ' + b"[" * 100_000 + b"]" * 100_000 + b"}",
    "too deep to trust": b'{"format": 1, "a": ' + b"[" * 500 + b"]" * 500 + b"}",
    "huge": GOOD.encode() + b" " * LARGEST_FILE,
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside(file, put, home, said, kind):
    put(NAME, DAMAGE[kind])
    assert file.read() == {}
    note(file, new=2)
    assert file.read() == {"new": 2}
    assert (home / f"{NAME}.damaged-1").read_bytes() == DAMAGE[kind]
    [message] = said
    assert message.startswith("Damaged notes") and f"{NAME}.damaged-1" in message


def test_earlier_damaged_files_are_never_overwritten(file, put, home):
    for text in "abc":
        put(NAME, text)
        note(file, new=2)
    assert [path.read_text() for path in sorted(home.glob("*.damaged-*"))] == [*"abc"]


def test_damage_that_cannot_be_set_aside_stays(file, put, said, monkeypatch):
    path = put(NAME, "oops")
    monkeypatch.setattr(type(path), "rename", failing(errno.EACCES))
    note(file, new=2)
    assert file.read() == {"new": 2}
    assert path.read_text() == "oops"
    assert said[0].startswith("Permission is denied and the file is damaged")


def test_a_newer_file_is_left_untouched(file, put, said):
    path = put(NAME, '{"format": 2, "old": 1}')
    note(file, new=2)
    assert not file.erase()
    assert file.read() == {"new": 2}
    assert path.read_text() == '{"format": 2, "old": 1}'
    assert said and all(message.startswith("A newer version") for message in said)


@pytest.mark.parametrize(
    ("call", "number", "cause"),
    [
        ("os.fsync", errno.ENOSPC, "The disk is full"),
        ("filelock.FileLock.acquire", errno.EROFS, "The disk is read-only"),
    ],
)
def test_a_failed_write_loses_nothing(file, put, home, said, monkeypatch, call, number, cause):
    path = put(NAME, GOOD)
    with monkeypatch.context() as patch:
        patch.setattr(call, failing(number))
        note(file, new=2)
    assert path.read_text() == GOOD and not list(home.glob("*.tmp"))
    assert file.read() == {"old": 1, "new": 2}
    [message] = said
    assert message.startswith(cause) and str(path) in message
    note(file, newer=3)
    assert '"new": 2' in path.read_text()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        ("mkdir", "A folder is"),
        pytest.param("mkfifo", "A device or pipe is", marks=pytest.mark.needs("fifos")),
    ],
)
def test_something_else_in_the_files_place(file, home, said, make, cause):
    home.mkdir()
    getattr(os, make)(home / NAME)
    note(file, new=2)
    assert file.read() == {"new": 2}
    assert said[0].startswith(cause)


def test_a_lock_that_is_never_released_times_out(file, put, home, said, monkeypatch):
    monkeypatch.setattr(json_file, "LOCK_WAIT", 0.05)
    path = put(NAME, GOOD)
    with FileLock(home / f"{NAME}.lock"):
        note(file, new=2)
    assert path.read_text() == GOOD
    assert said[0].startswith("Another copy")


@pytest.mark.needs("symlinks")
def test_a_linked_file_stays_linked(file, put, home):
    target = put("elsewhere", GOOD)
    (home / NAME).symlink_to(target)
    note(file, new=2)
    assert (home / NAME).is_symlink() and '"new"' in target.read_text()


@pytest.mark.needs("xdg")
def test_the_usual_folders(tmp_path, monkeypatch):
    monkeypatch.delenv("ONEONTA_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    assert user_home(pytest.fail).folder("data") == tmp_path / "data" / "oneonta"
    assert user_home(pytest.fail).folder("config") == tmp_path / "config" / "oneonta"
    assert not user_home(pytest.fail).folder("data").exists()
