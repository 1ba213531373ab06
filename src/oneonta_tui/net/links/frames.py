"""The printable, checksummed lines that cross a cable or a modem. See docs/links.md."""

import re
from zlib import crc32

LARGEST_PAYLOAD = 128
LONGEST_LINE = 512  # Room for a frame with every byte escaped.
CHECK_DIGITS = 6

# Three plus signs in a row would call a modem out of the connection. One, as in a bid, is safe.
_UNSAFE = re.compile(rb"[^ -}]|(?<=\+)\+")
# A modem that has just lost its carrier would take AT or A/ in a chat line for a command.
_COMMAND = re.compile(rb"(?<=[Aa])[Tt/]")
_ESCAPE = re.compile(rb"~([0-9A-F]{2})")
_LINE_END = re.compile(rb"[\r\n]")


def encode(body: bytes, session: bytes = b"") -> bytes:
    """The session is checked but not sent, so a frame of an earlier link looks like noise."""
    text = _COMMAND.sub(_escaped, _UNSAFE.sub(_escaped, body))
    return text + _check(text, session) + b"\n"


def decode(line: bytes, session: bytes = b"") -> bytes:
    """The body, or nothing if the line is damaged."""
    text, check = line[:-CHECK_DIGITS], line[-CHECK_DIGITS:]
    if check != _check(text, session):
        return b""
    return _ESCAPE.sub(lambda match: bytes([int(match[1], 16)]), text)


class Lines:
    """Splits a stream at CR or LF, and keeps only the end of a line that is too long."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[bytes]:
        *lines, rest = _LINE_END.split(self._unfinished + data)
        self._unfinished = rest[-LONGEST_LINE:]
        return [line[-LONGEST_LINE:] for line in lines if line]


def _escaped(match: re.Match[bytes]) -> bytes:
    return b"~%02X" % match[0][0]


def _check(text: bytes, session: bytes) -> bytes:
    return b"%06X" % (crc32(session + text) & 0xFFFFFF)
