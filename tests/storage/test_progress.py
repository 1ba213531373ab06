from pathlib import Path

import pytest

from oneonta_tui.storage import progress
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.progress import Assessment
from oneonta_tui.table.progress.ladder import current_ladder


def test_the_samples_of_format_1_still_open(home, put, sample):
    for name in "progress", "ladder":
        put(f"{name}.json", sample(f"{name}-1.json"))
    profile = Profile(home)
    assert profile.progress.games("euchre") == [
        Assessment("euchre", 1774000000, 81.5, {"leading": 0.62})
    ]
    ladder = current_ladder(profile)
    assert (ladder.mode.name, ladder.standing) == ("versus", "2 of 9 beaten, Pip is next")
    assert profile.progress.has("c2e8") and not profile.warnings


def test_the_oldest_games_make_room_and_are_not_wanted_again(home, monkeypatch):
    monkeypatch.setattr(progress, "MOST_GAMES", 3)
    store = Profile(home).progress
    for ended in 50, 10, 40, 20, 30:
        store.add(str(ended), Assessment("euchre", ended, ended))
    store.add("40", Assessment("euchre", 99, 99))
    assert [game.accuracy for game in store.games("euchre")] == [30, 40, 50]
    history = [GameFile(Folder.FINISHED, Path(f"{at}.json"), at + 0.5) for at in (60, 50, 20)]
    assert store.lacking(history) == history[:1]


def test_a_bad_game_goes_alone(home, put, sample):
    put("progress.json", sample("progress-1.json").replace("81.5", "815"))
    profile = Profile(home)
    assert profile.progress.has("c2e8") and not profile.progress.has("5f0c")
    assert "Only that is left out" in profile.warnings.pop()


@pytest.mark.parametrize(("typed", "shown"), [('"1"', "the text"), ("1.0", "1.0")])
def test_a_format_that_is_not_a_plain_number_is_named(home, put, sample, typed, shown):
    put("ladder.json", sample("ladder-1.json").replace("1", typed))
    profile = Profile(home)
    assert not profile.ladders.read().beaten
    assert f"its format must be a number such as 1, not {shown}" in profile.warnings.pop()
