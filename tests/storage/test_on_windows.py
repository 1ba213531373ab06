"""Files, with the refusals that only Windows makes."""

import errno
from pathlib import Path
from types import SimpleNamespace

import pytest

from oneonta_tui.storage import disk
from oneonta_tui.storage.game_store import Folder, GameStore
from oneonta_tui.storage.home import user_home


@pytest.fixture
def hold(monkeypatch):
    """Makes a method of Path fail so many times, as while another program has the file open."""
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(disk, "time", SimpleNamespace(sleep=lambda _: None))

    def hold(method, times):
        refusals, really = iter(range(1, times + 1)), getattr(Path, method)

        def held(*arguments, **options):
            if next(refusals, 0):
                raise OSError(errno.EACCES, "Access is denied")
            return really(*arguments, **options)

        monkeypatch.setattr(Path, method, held)

    return hold


def test_a_file_that_is_held_for_a_moment_is_waited_for(put, hold):
    path = put("file", "old")
    for method in ("replace", "rename"):
        hold(method, 3)
    disk.write_whole(path, b"new")
    aside = disk.set_aside(path)
    hold("open", 3)
    assert disk.read_start(aside, 9) == b"new"


def test_a_file_that_stays_held_is_left_as_it_was(put, hold, home):
    path = put("file", "old")
    hold("replace", 99)
    with pytest.raises(PermissionError):
        disk.write_whole(path, b"new")
    assert [each.read_bytes() for each in home.iterdir()] == [b"old"]


def test_a_read_only_file_leaves_no_draft_that_would_block_every_later_write(
    put, hold, home, monkeypatch
):
    def unlink(path, missing_ok=False, really=Path.unlink):
        if path.exists() and not path.stat().st_mode & 0o200:
            raise OSError(errno.EACCES, "Access is denied")
        really(path, missing_ok)

    path = put("file", "old")
    path.chmod(0o444)
    monkeypatch.setattr(Path, "unlink", unlink)
    hold("replace", 99)
    with pytest.raises(PermissionError):
        disk.write_whole(path, b"new")
    assert [*home.iterdir()] == [path]


@pytest.mark.parametrize("name", ["CONIN$", "conout$", "COM¹", "lpt³"])
def test_the_rarer_names_of_devices_are_kept_out_of_paths(said, name):
    store = GameStore(user_home(said.append))
    assert store.put(Folder.SAVED, name, "{}").name.startswith("%")
    assert store.find(Folder.SAVED, name)
