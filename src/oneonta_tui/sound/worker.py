"""The thread that owns the audio device. It sleeps on a queue, and shuts a silent device."""

import atexit
import signal
import sys
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
from time import monotonic
from typing import Literal

from msgspec import Struct

from oneonta_tui.sound.device import RETRY_SECONDS, Mixer, NoDeviceError

QUIET_SECONDS = 3.0  # An open mixer wakes dozens of times a second, even when silent.
STALE_SECONDS = 0.25  # Any later, and a sound no longer belongs to what is on the screen.
STALE_INTRO_SECONDS = 1.0  # The jingle goes with no one moment, and always waits for pygame.
EXIT_WAIT_SECONDS = 1.0


class _Request(Struct, frozen=True):
    action: Literal["open", "play", "stop", "music", "win", "loss", "finish"]
    name: str = ""
    deadline: float = 0.0
    hushes: int = 0  # How many had come before it.
    categories: tuple[str, ...] = ()


class Worker:
    def __init__(self) -> None:
        self._requests: SimpleQueue[_Request] = SimpleQueue()
        self._hushes = 0
        self._finished = False
        self._thread = Thread(target=self._run, name="sound", daemon=True)
        with suppress(RuntimeError):  # The system has no thread to spare.
            self._thread.start()
        atexit.register(self._leave)

    def warm_up(self) -> None:
        self._send(_Request("open"))

    def play(self, name: str) -> None:
        patience = STALE_INTRO_SECONDS if name == "intro" else STALE_SECONDS
        self._send(_Request("play", name, monotonic() + patience, self._hushes))

    def set_music(self, categories: tuple[str, ...]) -> None:
        self._send(_Request("music", categories=categories))

    def play_ending(self, has_won: bool, categories: tuple[str, ...]) -> None:
        self._send(_Request("win" if has_won else "loss", categories=categories))

    def hush(self) -> None:
        self._hushes += 1
        self._send(_Request("stop"))

    def finish(self) -> None:
        self._finished = True
        self._send(_Request("finish"))

    def _send(self, request: _Request) -> None:
        if self._thread.is_alive():
            self._requests.put(request)

    def _leave(self) -> None:
        """Python must not shut down in the middle of a call into SDL, unless that call hangs."""
        atexit.unregister(self._leave)
        self.finish()
        if self._thread.is_alive():
            with suppress(KeyboardInterrupt):
                self._thread.join(EXIT_WAIT_SECONDS)

    def _run(self) -> None:
        if sys.platform != "win32":
            # Leave signals to the main thread. The threads that SDL starts inherit the mask.
            signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        # Whatever else goes wrong with sound, the remedy is to end the thread and stay silent.
        with suppress(Exception):
            device = Mixer()
            # pygame has just registered its own clean-up, and this must come before it.
            atexit.register(self._leave)
            try:
                self._serve(device)
            finally:
                device.close()

    def _serve(self, device: Mixer) -> None:
        # Imported here, so that it is this thread that waits for the music to load.
        from oneonta_tui.sound.jukebox import Jukebox

        jukebox = Jukebox(device, Random())
        sounding_until = retry_at = 0.0
        while not self._finished:
            closing = sounding_until + QUIET_SECONDS if device.is_open else inf
            due = closing if jukebox.is_idle else jukebox.due
            wait = None if due == inf else max(due - monotonic(), 0)
            try:
                request = self._requests.get(timeout=wait)
            except Empty:
                if jukebox.is_idle:
                    device.close()
                else:
                    jukebox.advance()
                continue
            if request.action == "stop":
                device.stop_effects()
                jukebox.stop_ending()
            elif request.action == "music":
                jukebox.set_music(request.categories)
            elif request.action in ("win", "loss"):
                jukebox.play_ending(request.action == "win", request.categories)
            elif request.action != "finish" and (device.is_open or monotonic() >= retry_at):
                try:
                    device.open()
                except NoDeviceError:
                    retry_at = monotonic() + RETRY_SECONDS
                    continue
                length = device.play(request.name) if self._is_wanted(request) else 0.0
                sounding_until = max(sounding_until, monotonic() + length)

    def _is_wanted(self, request: _Request) -> bool:
        return (
            request.action == "play"
            and request.hushes == self._hushes
            and monotonic() <= request.deadline
            and not self._finished
        )
