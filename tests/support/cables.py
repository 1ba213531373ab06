"""A null-modem cable and a pair of modems, on ports that any process can open by name."""

import random
import re
import select
import threading
import time

from tests.support.ports import new_port


class Noise:
    """Flips, loses or adds to about `rate` of the bytes."""

    def __init__(self, rate, seed):
        self.rate = rate
        self.faults = 0
        self._random = random.Random(seed)

    def __call__(self, data):
        if not self.rate:
            return data
        return b"".join(map(self._spoil, data))

    def _spoil(self, byte):
        if self._random.random() >= self.rate:
            return bytes([byte])
        self.faults += 1
        flipped = byte ^ 1 << self._random.randrange(8)
        return bytes(self._random.choice([[flipped], [], [self._random.randrange(256), byte]]))


class _PortPair:
    """`ends` are the names of the two ports. `carried[i]` counts the bytes sent from end i."""

    def __init__(self, noise=0.0, seed=0):
        self._ports = (new_port(), new_port())
        self.ends = tuple(port.name for port in self._ports)
        self.carried = [0, 0]
        self._noises = [Noise(noise, f"{seed} {end}") for end in (0, 1)]
        self._lock = threading.Lock()
        self._is_open = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def faults(self):
        return sum(noise.faults for noise in self._noises)

    def close(self):
        """To a program that has an end open, this is the device being unplugged."""
        if self._is_open:
            self._is_open = False
            self._thread.join()
            for port in self._ports:
                port.close()

    def inject(self, end, data):
        """Make bytes arrive at an end. What it has no room for is lost."""
        self._ports[end].write(data)

    def _carry(self, end, data):
        self.carried[end] += len(data)
        self.inject(1 - end, self._noises[end](data))

    def _run(self):
        while self._is_open:
            ready, _, _ = select.select(self._ports, [], [], 0.01)
            with self._lock:
                for port in ready:
                    if data := port.read():
                        self._take(self._ports.index(port), data)
                self._tick()

    def _tick(self):
        pass


class Cable(_PortPair):
    _is_cut = False

    def cut(self):
        self._is_cut = True

    def restore(self):
        self._is_cut = False

    def _take(self, end, data):
        if not self._is_cut:
            self._carry(end, data)


class Modems(_PortPair):
    """Either one reaches the other by dialling any number.

    `outcomes` are the results of the next calls, such as "BUSY"; after them calls go through.
    A command that starts with one of `refused` gets ERROR. `commands[i]` is what modem i was told.
    """

    GUARD = 0.1
    RING_EVERY = 0.2

    def __init__(self, outcomes=(), refused=(), speed=2400, noise=0.0, seed=0):
        self.outcomes = [*outcomes]
        self.commands = ([], [])
        self.is_connected = False
        self._refused = tuple(refused)
        self._speed = speed
        self._typed = [b"", b""]
        self._echoes = [True, True]
        self._is_online = [False, False]
        self._is_escaping = [False, False]
        self._last_data = [0.0, 0.0]
        self._caller = None
        self._ring_at = 0.0
        super().__init__(noise, seed)

    def cut(self):
        """Lose the carrier."""
        with self._lock:
            self._drop(0, 1)

    def _take(self, end, data):
        now = time.monotonic()
        if self._is_online[end]:
            if self._is_escaping[end] and data.startswith(b"AT"):
                self._escape(end)  # This thread may have been kept waiting through the guard time.
            else:
                self._is_escaping[end], self._last_data[end] = data.endswith(b"+++"), now
                self._carry(end, data)
                return
        if self._caller == end:  # Any key gives up a call.
            self._caller = None
            self._say(end, "NO CARRIER")
        if self._echoes[end]:
            self.inject(end, data)
        *lines, self._typed[end] = (self._typed[end] + data).split(b"\r")
        for line in lines:
            if command := re.search(rb"AT.*", line, re.IGNORECASE):
                self._obey(end, command[0].decode(errors="replace").upper())

    def _obey(self, end, command):
        self.commands[end].append(command)
        if command.startswith(self._refused):
            self._say(end, "ERROR")
        elif command.startswith("ATD"):
            if self.outcomes:
                self._say(end, self.outcomes.pop(0))
            elif self._caller is not None:
                self._say(end, "BUSY")
            else:
                self._caller, self._ring_at = end, 0.0
        elif command == "ATS12?":
            self._say(end, f"{round(50 * self.GUARD):03}\r\n\r\nOK")
        elif command == "ATA":
            self._answer(end)
        else:
            if command.startswith(("ATZ", "ATH")):
                self._drop(1 - end)
            self._echoes[end] = command == "ATZ" or (self._echoes[end] and "E0" not in command)
            self._say(end, "OK")

    def _answer(self, end):
        if self._caller != 1 - end:
            self._say(end, "NO CARRIER")
            return
        self._caller, self.is_connected, self._is_online = None, True, [True, True]
        for each in (0, 1):
            self._say(each, f"CONNECT {self._speed}")

    def _drop(self, *told):
        if self.is_connected:
            self.is_connected = False
            self._is_online, self._is_escaping = [False, False], [False, False]
            for end in told:
                self._say(end, "NO CARRIER")

    def _escape(self, end):
        self._is_online[end] = self._is_escaping[end] = False
        self._say(end, "OK")

    def _tick(self):
        now = time.monotonic()
        if self._caller is not None and now >= self._ring_at:
            self._ring_at = now + self.RING_EVERY
            self._say(1 - self._caller, "RING")
        for end in (0, 1):
            if self._is_escaping[end] and now >= self._last_data[end] + self.GUARD:
                self._escape(end)

    def _say(self, end, result):
        self.inject(end, f"\r\n{result}\r\n".encode())
