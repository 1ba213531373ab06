"""The order of play, on a made-up clock and device."""

from itertools import pairwise
from random import Random

import pytest

from oneonta_tui.sound import jukebox as module
from oneonta_tui.sound.speaker import CATEGORIES
from oneonta_tui.sound.tunes import LIBRARY

LENGTH = 30


class Room:
    """Every piece lasts the same time, and its samples spell its title."""

    def __init__(self):
        self.now = self.playing_until = self.unplugged_until = 0
        self.titles, self.starts = [], []
        self.jukebox = module.Jukebox(self, Random(1))

    @property
    def is_playing_music(self):
        return self.now < self.playing_until

    def open(self):
        if self.now < self.unplugged_until:
            raise module.NoDeviceError

    def play_music(self, samples):
        assert not self.is_playing_music
        self.titles.append(samples.decode())
        self.starts.append(self.now)
        self.playing_until = self.now + LENGTH
        return LENGTH

    def fade_music(self):
        self.playing_until = self.now + module.FADE_SECONDS

    def wait(self, seconds):
        end = self.now + seconds
        while self.jukebox.due <= end:
            self.now = max(self.now, self.jukebox.due)
            self.jukebox.advance()
        self.now = end


@pytest.fixture
def room(monkeypatch):
    room = Room()
    monkeypatch.setattr(module, "monotonic", lambda: room.now)
    monkeypatch.setattr(module, "render", lambda piece: iter([piece.title.encode()]))
    return room


def titles(*categories):
    return {tune.title for name in categories for tune in LIBRARY[name].tunes}


@pytest.mark.parametrize("categories", [("blues",), ("waltz", "folk"), CATEGORIES])
def test_tunes_follow_after_a_pause_and_never_twice_running(room, categories):
    room.jukebox.set_music(categories)
    room.wait(3600)
    assert set(room.titles) == titles(*categories)
    assert all(a != b for a, b in pairwise(room.titles))
    assert {b - a for a, b in pairwise(room.starts)} == {LENGTH + module.PAUSE_SECONDS}


def test_a_tune_is_cut_short_only_when_its_category_is_dropped(room):
    for categories in (("blues",), ("blues", "folk"), ("march",), ()):
        room.jukebox.set_music(categories)
        room.wait(1)
    first, second = room.titles
    assert first in titles("blues") and second in titles("march")
    assert room.jukebox.is_idle and not room.is_playing_music


@pytest.mark.parametrize("has_won", [True, False])
def test_an_ending_takes_the_place_of_the_music_which_then_resumes(room, has_won):
    room.jukebox.set_music(("waltz",))
    room.wait(1)
    room.jukebox.play_ending(has_won, ("march",))
    room.wait(1)
    assert room.titles[1] == (LIBRARY["march"].win if has_won else LIBRARY["march"].loss).title
    room.wait(LENGTH + module.PAUSE_SECONDS)
    assert room.titles[2] in titles("waltz")


def test_an_ending_is_stopped_by_a_hush_but_not_by_stopping_the_music(room):
    room.jukebox.play_ending(True, ("folk",))
    room.jukebox.set_music(())
    room.wait(1)
    assert room.is_playing_music
    room.jukebox.stop_ending()
    room.wait(module.PAUSE_SECONDS)
    assert room.jukebox.is_idle and not room.is_playing_music


def test_a_tune_is_heard_out_after_the_process_was_suspended(room):
    room.jukebox.set_music(("folk",))
    room.wait(1)
    room.now += 100
    room.playing_until += 100
    room.wait(LENGTH - 2)
    assert len(room.titles) == 1 and room.is_playing_music
    room.wait(5)
    assert len(room.titles) == 2


def test_music_waits_for_a_missing_device_but_an_ending_does_not(room):
    room.unplugged_until = 60
    room.jukebox.set_music(("blues",))
    room.jukebox.play_ending(True, ("folk",))
    room.wait(60 + module.RETRY_SECONDS)
    assert len(room.titles) == 1 and room.titles[0] in titles("blues")
