import pytest

from oneonta_tui.play.session import NewGame
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage import quota
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.quota import FolderQuota
from oneonta_tui.table.opening import open_table
from oneonta_tui.table.refusals import RefusedError

SOLITAIRE = MODES["solitaire"]
NEW = NewGame(SOLITAIRE.game, SOLITAIRE.rules({"cards": 7}))


@pytest.fixture
def full(tmp_path, monkeypatch):
    """Four blocks, all taken."""
    monkeypatch.setattr(quota, "_RECOUNT_SECONDS", -1)
    profile = Profile(tmp_path, quota=FolderQuota(tmp_path, 1 / 64))
    profile.change_settings(name="Ann")
    for name in "abc":
        profile.games.put(Folder.SAVED, name, "{}")
    return profile


def test_a_full_profile_refuses_a_save_until_something_is_erased(full):
    table = open_table(full, Tasks(), NEW)
    with pytest.raises(RefusedError, match=r"MB here are full \(erase some old games\)"):
        table.save("d")
    full.games.drop(Folder.SAVED, "a")
    assert table.save("d").exists()
    table.close()


def test_a_full_profile_plays_on_and_says_that_the_game_is_not_kept(full):
    table = open_table(full, Tasks(), NEW)
    table.move(table.view.legal[0])
    table.close()
    assert "are full" in full.warnings[0]
    assert full.games.files(Folder.UNFINISHED) == []


def test_a_file_that_does_not_grow_can_still_be_changed(full, tmp_path):
    full.change_settings(name="Bea")
    assert Profile(tmp_path).settings.name == "Bea"
    full.games.recent.note("a")
    assert len(full.warnings) == 1
    assert not (tmp_path / "recent.json").exists()


def test_appending_counts(tmp_path):
    (journal := tmp_path / "journal").write_bytes(b"x" * 4000)
    one_block = FolderQuota(tmp_path, 1 / 256)
    one_block.spend(journal, 96, appending=True)
    with pytest.raises(OSError, match="are full"):
        one_block.spend(journal, 97, appending=True)
