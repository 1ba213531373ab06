"""The real pygame, each time in a process of its own."""

import os
import subprocess
import sys
from array import array
from itertools import groupby, pairwise
from math import log2

import pytest

from harness.patience import patience
from oneonta_tui.sound.pitch import RATE
from oneonta_tui.sound.synth import render
from oneonta_tui.sound.tunes import LIBRARY

PRELUDE = """
import os, sys, threading, time
from oneonta_tui.sound import worker
from oneonta_tui.sound.speaker import Speaker
worker.STALE_SECONDS = worker.EXIT_WAIT_SECONDS = 60
worker.QUIET_SECONDS = 0.3
speaker = Speaker()

def until(condition):
    while not condition():
        time.sleep(0.005)

def is_open():
    mixer = sys.modules.get("pygame.mixer")
    return hasattr(mixer, "get_init") and mixer.get_init() is not None

def until_quiet():
    until(is_open)
    until(lambda: not is_open())
"""


@pytest.fixture
def run(tmp_path):
    def run(script, driver="disk", prelude=PRELUDE):
        """What the device received, after checking that the script ended without a word."""
        # On Windows SDL reads all variables into one buffer, so it may take the delay for the name.
        output = tmp_path / "1"
        env = {**os.environ, "SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(output)}
        command = [sys.executable, "-c", prelude + script]
        done = subprocess.run(
            command, env=env, cwd=tmp_path, capture_output=True, timeout=patience(60), check=False
        )
        assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
        return array("h", output.read_bytes() if output.exists() else b"")

    return run


def notes_in(samples):
    """Semitones above A4 of each pitch that is held for a while."""
    rises, low = [], False
    for index, sample in enumerate(samples):
        if low and sample > 200:
            rises.append(index)
        low = sample < -200 or (low and sample <= 200)
    heard = [round(12 * log2(8 * RATE / (b - a) / 440)) for a, b in pairwise(rises[::8])]
    return [pitch for pitch, held in groupby(heard) if len(list(held)) > 2]


@pytest.mark.slow
def test_the_tune_comes_out_also_after_the_device_has_closed_itself(run):
    samples = run("speaker.play('card'); until_quiet(); speaker.play('bid_made'); until_quiet()")
    assert notes_in(samples) == [5, 10, 12, 14]  # D5 G5 A5 B5


def test_an_ending_reaches_the_device_sample_for_sample_and_then_it_closes(run):
    samples = run("""
os.environ["SDL_DISKAUDIODELAY"] = "1"
from oneonta_tui.sound import jukebox
jukebox.PAUSE_SECONDS = 0
play = worker.Mixer.play_music
worker.Mixer.play_music = lambda *arguments: play(*arguments) / 20  # As fast as the device.
speaker.play_ending(True, ["folk"])
until_quiet()
""")
    assert samples.tobytes().strip(b"\0") == b"".join(render(LIBRARY["folk"].win)).strip(b"\0")


def test_music_goes_on_under_effects_and_a_hush_and_the_device_closes_after_it(run):
    run("""
worker.QUIET_SECONDS = 0
speaker.set_music(["waltz"])
until(is_open)
from pygame import mixer
music, effect = mixer.Channel(0), mixer.Channel(1)
until(music.get_busy)
tune = music.get_sound()
speaker.play("bid_made")
until(effect.get_busy)
speaker.hush()
speaker.set_music(("waltz",))
until(lambda: not effect.get_busy())
time.sleep(0.3)
assert music.get_busy() and music.get_sound() is tune
del tune
speaker.set_music([])
until(lambda: not is_open())
""")


def test_hush_cuts_a_sound_short(run):
    run("""
worker.QUIET_SECONDS = 60
speaker.warm_up()
until(is_open)
from pygame import mixer
sound = mixer.Sound(buffer=bytes(4096))
mixer.Channel(1).play(sound, loops=-1)
assert mixer.get_busy()
speaker.hush()
until(lambda: not mixer.get_busy())
""")


@pytest.mark.parametrize(
    "script",
    ["worker.STALE_SECONDS = 0; speaker.play('win')", "speaker.play('win'); speaker.hush()"],
    ids=["stale", "hushed"],
)
def test_a_sound_that_waited_for_a_slow_device_is_dropped(run, script):
    samples = run(f"""
gate, really_open = threading.Event(), worker.Mixer.open
worker.Mixer.open = lambda self: gate.wait() and really_open(self)
{script}
time.sleep(0.05)
gate.set()
until_quiet()
""")
    assert samples and not any(samples)


def test_without_pygame_it_gives_up_once_and_silently(run):
    script = """
sys.modules["pygame"] = None
speaker.play("win")
until(lambda: threading.active_count() == 1)
speaker.play("win"); speaker.warm_up(); speaker.hush()
speaker.set_music(["folk"]); speaker.play_ending(True, ["folk"])
assert threading.active_count() == 1 and not is_open()
speaker.close()
"""
    assert not run(script)


def test_a_device_that_would_not_open_is_left_alone_for_a_while_and_then_heard(run):
    script = """
os.environ["AUDIODEV"] = "no-such-device"
tries, stops, really_open, now = [], [], worker.Mixer.open, time.monotonic()
worker.Mixer.open = lambda self: tries.append(1) or really_open(self)
worker.Mixer.stop_effects = lambda self: stops.append(1)
worker.monotonic = lambda: now
speaker.play("win"); speaker.play("win"); speaker.warm_up(); speaker.hush()
until(lambda: stops or threading.active_count() == 1)
assert (tries, stops, is_open()) == ([1], [1], False)
os.environ["SDL_AUDIODRIVER"] = "disk"
worker.monotonic = lambda: time.monotonic() + worker.RETRY_SECONDS
speaker.play("bid_made")
until_quiet()
"""
    assert notes_in(run(script, driver="alsa")) == [5, 10, 12, 14]


def test_an_unused_speaker_loads_and_starts_nothing(run):
    script = """
import sys, threading
from oneonta_tui.sound.speaker import Speaker
speaker = Speaker()
speaker.set_music([]); speaker.set_music(["polka"]); speaker.play_ending(True, [])
speaker.hush(); speaker.play("no such sound"); speaker.close(); speaker.play("win")
speaker.set_music(["folk"]); speaker.play_ending(True, ["folk"])
assert threading.active_count() == 1
assert not {"pygame", "oneonta_tui.sound.worker"} & set(sys.modules)
"""
    assert not run(script, prelude="")


@pytest.mark.parametrize("wait", ["", "until(is_open)"], ids=["loading", "playing"])
def test_leaving_without_closing_is_clean(run, wait):
    run(f"speaker.play('win')\n{wait}")


@pytest.mark.needs("signals")
def test_signals_still_wake_the_main_thread(run):
    run("""
import signal
reader, writer = os.pipe()
os.set_blocking(writer, False)
signal.set_wakeup_fd(writer)
numbers = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGWINCH]
for number in numbers:
    signal.signal(number, lambda *_: None)
speaker.play("win")
until(is_open)
for number in numbers:
    os.kill(os.getpid(), number)
    assert os.read(reader, 1) == bytes([number])
""")
