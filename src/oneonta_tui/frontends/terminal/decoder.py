"""Bytes from the terminal into keys, clicks and pastes.

Digits play cards, so a sequence that is not understood must vanish whole. blessed's `inkey`
spills such sequences as text, which is why it is not used.
"""

import re
from codecs import getincrementaldecoder
from math import inf

from oneonta_tui.frontends.terminal.keys import CONTROLS, sequences
from oneonta_tui.text import typable
from oneonta_tui.ui.events import Input, Key, Mouse, Paste

ESC = b"\x1b"
ESC_WAIT = 0.05  # Seconds of silence that make a lone Esc the key.
TAIL_WAIT = 0.5  # Seconds of silence after which a begun sequence is dropped.

PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"
# A paste with no end marker is over once it falls silent, or slows to the pace of typing.
PASTE_SILENCE = 2.0
PASTE_GRACE = 5.0
PASTE_BYTES_PER_SECOND = 200
LONGEST_PASTE = 2048  # In bytes, and more than any text box holds.

_LONGEST_SEQUENCE = 32

_TOKEN = re.compile(
    rb"""
      [^\x00-\x1f\x7f]+                                 # text
    | [^\x1b]                                           # a control code
    | \x1b (?=\x1b)                                     # Esc, with more behind it
    | \x1b \[M [^\x1b]{0,3} (?=\x1b) | \x1b \[M ...     # the old mouse report
    | \x1b \[\[ (?: [^\x1b] | (?=\x1b) )                # the Linux console's F1 to F5
    | \x1b \[ \d{1,2} \$                                # rxvt's shifted keys
    | \x1b (?: \[ (?![M\[]) | O ) [^@-~\x1b]* (?: [@-~] | (?=\x1b) )    # CSI and SS3
    | \x1b [\]PX^_] [^\x07\x1b]* (?: \x07 | (?=\x1b) )  # OSC, DCS and other strings
    | \x1b [^\[O\]PX^_]                                 # Alt and a key, or a string's end
    """,
    re.VERBOSE | re.DOTALL,
)
_PASTED_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_PASTED_BREAK = re.compile(r" *[\t-\r\x85\u2028\u2029]\s*")
_LATE_TAIL = re.compile(rb"\[|O[0-9A-Za-z]")
_MOUSE_REPORT = re.compile(rb"\x1b\[<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])")
_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M([ -\xff]{3})")

_LEFT, _MIDDLE, _RIGHT, _ANY_RELEASE, _WHEEL_UP, _WHEEL_DOWN = 0, 1, 2, 3, 64, 65
_SHIFT_ALT_CTRL = 4 | 8 | 16


def _paste(data: bytes) -> Paste:
    """Line ends and tabs go, though they still part words. So do colours and other codes."""
    text = _PASTED_SEQUENCE.sub("", data[:LONGEST_PASTE].decode(errors="ignore"))
    return Paste(typable(" ".join(filter(None, _PASTED_BREAK.split(text)))))


class Decoder:
    """Call `feed` with what arrives, and `expire` when nothing has arrived by `deadline`."""

    def __init__(self, term: str = "", *, mouse: bool = True) -> None:
        self.deadline = inf
        self._sequences = sequences(term)
        self._mouse = mouse
        self._text = getincrementaldecoder("utf-8")("ignore")
        self._unread = b""
        self._button_down: int | None = None
        self._paste_limit: float | None = None
        self._pasted = b""
        self._esc_time = -inf
        self._return_time = -inf

    @property
    def expecting(self) -> bool:
        """Whether more is on its way: a button's release, or the rest of a sequence or paste."""
        return self._button_down is not None or self.deadline < inf

    def feed(self, data: bytes, now: float) -> list[Input]:
        events: list[Input] = []
        if _LATE_TAIL.match(data):
            # A slow link can hold a sequence's tail back until its Esc has counted as the key.
            if now - self._esc_time <= TAIL_WAIT:
                data = ESC + data
        elif self._unread == ESC and self._paste_limit is None:
            events += self.expire(now)
        self._esc_time = -inf
        if self._paste_limit is not None:
            self._paste_limit += len(data) / PASTE_BYTES_PER_SECOND

        data, at = self._unread + data, 0
        while at < len(data):
            if self._paste_limit is not None:
                end = data.find(PASTE_END, at)
                if end < 0:
                    sure = max(at, len(data) - len(PASTE_END))
                    self._pasted, at = (self._pasted + data[at:sure])[:LONGEST_PASTE], sure
                    break
                events.append(_paste(self._pasted + data[at:end]))
                at, self._paste_limit, self._pasted = end + len(PASTE_END), None, b""
            elif token := _TOKEN.match(data, at):
                events += self._decode(token[0], now)
                at = token.end()
            else:
                break
        self._unread = data[at : at + _LONGEST_SEQUENCE]
        self.deadline = self._next_deadline(now)
        return events

    def expire(self, now: float) -> list[Input]:
        if now < self.deadline:
            return []
        unread, pasted, was_pasting = self._unread, self._pasted, self._paste_limit is not None
        self.abandon()
        if was_pasting:
            return [_paste(pasted + unread.partition(ESC)[0])]
        if unread != ESC:
            return []
        self._esc_time = now
        return [Key("esc")]

    def abandon(self) -> None:
        """Drop whatever has begun to arrive."""
        self._unread, self._pasted, self._paste_limit, self.deadline = b"", b"", None, inf

    def _next_deadline(self, now: float) -> float:
        if self._paste_limit is not None:
            return min(now + PASTE_SILENCE, self._paste_limit)
        if not self._unread:
            return inf
        return now + (ESC_WAIT if self._unread == ESC else TAIL_WAIT)

    def _decode(self, token: bytes, now: float) -> list[Input]:
        ends_crlf = token == b"\n" and now - self._return_time <= TAIL_WAIT
        self._return_time = now if token == b"\r" else -inf
        if token[0] >= ord(" ") and token not in CONTROLS:
            return [Key(char) for char in typable(self._text.decode(token))]
        self._text.reset()
        if token == ESC:
            return [Key("esc")]
        if name := CONTROLS.get(token) or self._sequences.get(token):
            return [] if ends_crlf else [Key(name)]
        if token == PASTE_START:
            self._paste_limit = now + PASTE_GRACE
        elif self._mouse and (report := _MOUSE_REPORT.fullmatch(token)):
            code, column, row = map(int, report.groups()[:3])
            return self._click(code, column - 1, row - 1, released=report[4] == b"m")
        elif self._mouse and (report := _OLD_MOUSE_REPORT.fullmatch(token)):
            code, column, row = (byte - ord(" ") for byte in report[1])
            return self._click(code, column - 1, row - 1, released=False)
        return []

    def _click(self, code: int, x: int, y: int, *, released: bool) -> list[Input]:
        button: int | None = code & ~_SHIFT_ALT_CTRL
        if button == _ANY_RELEASE:
            button, released = self._button_down, True
        if button in (_LEFT, _MIDDLE, _RIGHT):
            self._button_down = None if released else button
        if x < 0 or y < 0:
            return []
        if released:
            return [Mouse("release", x, y)] if button == _LEFT else []
        if button in (_LEFT, _RIGHT):
            return [Mouse("left" if button == _LEFT else "right", x, y)]
        if button in (_WHEEL_UP, _WHEEL_DOWN):
            return [Mouse("wheel_up" if button == _WHEEL_UP else "wheel_down", x, y)]
        return []
