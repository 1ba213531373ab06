"""The reliable layer, on a simulated line that takes as long as its baud rate says."""

import random
import re
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oneonta_tui.net.links import frames
from oneonta_tui.net.links.link import LinkError, Wait
from oneonta_tui.net.links.serial_handshake import SerialHandshake
from tests.support.cables import Noise

MOVE = b'{"type":"moved","seat":2,"action":"play JH","turn":1234567}\n'


class Half:
    def __init__(self, line, noise):
        self.line, self.noise = line, noise
        self.arriving = deque()
        self.lines = frames.Lines()
        self.free_at = self.written = 0

    def write(self, data):
        self.written += len(data)
        self.free_at = max(self.free_at, self.line.now) + 10 * len(data) / self.line.baud
        if not self.line.is_cut:
            self.other.arriving.append((self.free_at, self.noise(data)))

    def read_lines(self, now):
        data = b""
        while self.arriving and self.arriving[0][0] <= now:
            data += self.arriving.popleft()[1]
        return self.lines.feed(data)

    def wait(self):
        return Wait(until=self.arriving[0][0]) if self.arriving else Wait()


class Line:
    """End 0 is the host."""

    def __init__(self, baud=2400, noise=0.0, seed=0):
        self.baud, self.now, self.is_cut = baud, 0.0, False
        self.halves = [Half(self, Noise(noise, f"{seed} {end}")) for end in (0, 1)]
        self.halves[0].other, self.halves[1].other = self.halves[::-1]
        self.wires, self.links, self.received = [None, None], [None, None], [b"", b""]
        self.endings = [[], []]
        self.restart(0)
        self.restart(1)
        self.run(lambda: all(self.links))

    def restart(self, end):
        self.wires[end] = SerialHandshake(self.halves[end], end == 0, self.baud, 0.25)
        self.links[end] = None

    def run(self, is_done):
        while not is_done():
            waits = [wire.poll_wait() for wire in self.wires]
            waits += [link.wait() for link in self.links if link]
            self.now = max(self.now + 1e-4, min(wait.until for wait in waits))
            assert self.now < 3600
            for end in (0, 1):
                try:
                    self.received[end] += (
                        self.links[end].receive(self.now) if self.links[end] else b""
                    )
                except LinkError as error:
                    self.endings[end].append(str(error))
                    self.links[end] = None
                self.links[end] = self.wires[end].poll(self.now) or self.links[end]

    def deliver(self, there, back=b""):
        self.received = [b"", b""]
        self.links[0].send(there)
        self.links[1].send(back)
        self.run(lambda: not any(link.backlog for link in self.links))
        assert self.received == [back, there]

    @property
    def written(self):
        return sum(half.written for half in self.halves)


def test_the_examples_in_the_docs():
    assert frames.encode(b"C0123ABCD") == b"C0123ABCDAF4DBE\n"
    assert frames.encode(b'L00{"seat":2}', b"0123ABCD4567EF89") == b'L00{"sea~74":2}6C9E42\n'


@given(st.binary(min_size=1, max_size=131) | st.from_regex(rb"[aAtT/+~\n:J]{1,40}", fullmatch=True))
def test_frames_are_printable_and_mean_nothing_to_a_modem(body):
    frame = frames.encode(body, b"session")
    assert re.fullmatch(rb"[ -~]+\n", frame) and not re.search(rb"(?i)a[t/]|\+\+", frame)
    assert frames.decode(*frames.Lines().feed(frame), b"session") == body


def test_every_flipped_bit_and_another_session_are_noticed():
    line = frames.encode(MOVE, b"one")[:-1]
    assert not frames.decode(line, b"two")
    for bit in range(8 * len(line)):
        flipped = (int.from_bytes(line) ^ 1 << bit).to_bytes(len(line))
        assert not frames.decode(flipped, b"one")


def test_an_endless_line_is_not_kept():
    lines = frames.Lines()
    assert not any(lines.feed(b"x" * 4096) for _ in range(100))
    assert [*map(len, lines.feed(b"\n"))] == [frames.LONGEST_LINE]


@pytest.mark.parametrize(("noise", "most"), [(0, 82), (0.001, 120)])
def test_a_move_is_lean(noise, most):
    line = Line(noise=noise)
    before = line.written
    for _ in range(300):
        line.deliver(MOVE)
    assert len(MOVE) == 60 and (line.written - before) / 300 < most


@pytest.mark.parametrize("baud", [300, 2400, 115_200])
def test_a_slow_clean_line_causes_no_repeats(baud):
    line = Line(baud)
    line.deliver(b"x" * 12_800, b"y" * 12_800)
    assert line.written < 2 * 100 * (138 + 10) + 200


@pytest.mark.parametrize("seed", range(10))
def test_noise_changes_nothing(seed):
    line = Line(38_400, noise=0.003, seed=seed)
    line.deliver(MOVE * 100, random.Random(seed).randbytes(1000))
    assert all(half.noise.faults for half in line.halves)


def test_a_restarted_guest_ends_the_old_link_and_gets_none_of_its_bytes():
    line = Line()
    line.links[0].send(MOVE * 3)
    line.restart(1)
    line.run(lambda: line.endings[0] and all(line.links))
    assert (line.endings[0], line.received[1]) == (["The other end has started again."], b"")
    line.deliver(MOVE, MOVE)


@pytest.mark.parametrize("is_heard", [True, False])
def test_a_restarted_host_ends_the_guests_link(is_heard):
    line = Line()
    line.restart(0)
    line.is_cut = not is_heard
    line.wires[0].poll(line.now)
    line.is_cut = False
    if not is_heard:
        line.links[1].send(MOVE)
    line.run(lambda: line.endings[1])
    assert line.endings[1] == ["The host has started again."]
    line.restart(1)
    line.run(lambda: all(line.links))
    line.deliver(MOVE, MOVE)


def test_a_dead_line_ends_the_link():
    line = Line()
    line.is_cut = True
    line.links[0].send(MOVE)
    line.run(lambda: line.endings[0])
    assert "stopped answering" in line.endings[0][0]


@given(st.lists(st.tuples(st.sampled_from([*"DLKNBWC?"]), st.binary(max_size=9), st.booleans())))
def test_well_checked_nonsense_cannot_crash_a_host(bodies):
    line = Line()
    link = line.links[0]
    link.send(MOVE * 9)
    for kind, rest, in_session in bodies:
        line.halves[1].write(frames.encode(kind.encode() + rest, link.session * in_session))
    line.wires[0].pump(1000)
    assert 0 <= link.backlog <= len(MOVE) * 9
