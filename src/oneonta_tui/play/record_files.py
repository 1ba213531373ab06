"""Finds the records in a file or a stream: one in any layout, or one on each line."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from oneonta_tui.causes import cause
from oneonta_tui.encoding import BOM, SIZE_LIMIT, decode_stream, decode_text
from oneonta_tui.play.records import Record, RecordError, decode, parse_json
from oneonta_tui.text import printable

_TOO_LARGE = f"it is larger than the limit of {SIZE_LIMIT // 2**20} MB"
_FENCED = re.compile(r"(\s*```\w*\n)(.*)```", re.DOTALL)  # As copied out of a message.
_RECORD_START = re.compile(r'\s*\{.*"(?:format|game|deals)"')


def read_record(path: str | Path) -> Record:
    """The one record in a file. Raises RecordError with a message that names the file."""
    pieces = _split(read_text(path))
    if len(pieces) > 1:
        raise _fault(path, f"it must hold one record, but has {len(pieces):,} separate lines")
    line, text = pieces[0]
    try:
        return decode(text, line)
    except RecordError as error:
        raise _fault(path, str(error)) from None


def read_records(path: str | Path) -> Iterator[Record | RecordError]:
    """Each record in a file, or what is wrong with it. Raises RecordError if there are none."""
    return _decode_each(_split(read_text(path)))


def stream_records(chunks: Iterable[bytes]) -> Iterator[Record | RecordError]:
    """The same for each line of a stream, without waiting for anything past that line."""
    for first_line, text in _whole_lines(chunks):
        # A record on several lines is understood if it came in one piece, as from `cat`.
        whole = "\n" in text.strip() and _is_json(text)
        yield from _decode_each([(first_line, text)] if whole else _lines(text, first_line))


def _fault(path: str | Path, trouble: str) -> RecordError:
    return RecordError(f"{printable(str(path))}: {trouble}")


def read_text(path: str | Path, to_text: Callable[[bytes], str] = decode_text) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
        if len(data) > SIZE_LIMIT:
            raise ValueError(_TOO_LARGE)
        text = to_text(data).replace(BOM, "")
    except FileNotFoundError:
        raise _fault(path, "there is no such file") from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112  It never raises. Windows says only "denied".
            raise _fault(path, "it is a folder, not a file") from None
        raise _fault(path, f"it cannot be read ({cause(error)})") from None
    except ValueError as error:
        raise _fault(path, str(error)) from None
    if not text.strip():
        raise _fault(path, "the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[tuple[int, str]]:
    """The complete lines that each chunk brings, with the number of the first."""
    number = 1
    pending = ""
    for text in decode_stream(chunks):
        finished, newline, begun = text.replace(BOM, "").rpartition("\n")
        if newline:
            # With no final newline, a record's last bracket is all that is left over.
            if begun.strip() and _is_json(pending + finished + newline + begun):
                finished, begun = finished + newline + begun, ""
                newline = ""
            yield number, pending + finished
            number += finished.count("\n") + len(newline)
            pending = ""
        pending += begun
        if len(pending) > SIZE_LIMIT:
            raise RecordError(f"line {number}: {_TOO_LARGE}")
    yield number, pending


def _decode_each(pieces: Iterable[tuple[int, str]]) -> Iterator[Record | RecordError]:
    for line, text in pieces:
        try:
            yield decode(text, line)
        except RecordError as error:
            yield error


def _lines(text: str, first: int) -> list[tuple[int, str]]:
    return [(number, line) for number, line in enumerate(text.split("\n"), first) if line.strip()]


def _split(text: str) -> list[tuple[int, str]]:
    """The text of each record, with the number of its first line."""
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = "\n" * fenced[1].count("\n") + fenced[2]
    if _is_json(text):
        return [(1, text)]
    lines = _lines(text, 1)
    return lines if _is_one_per_line([line for _, line in lines]) else [(1, text)]


def _is_one_per_line(lines: list[str]) -> bool:
    """Tells lines of records, however damaged, from one damaged record on several lines."""
    starts = [_RECORD_START.match(line) is not None for line in lines]
    closed = [sum(map(line.count, "{[")) == sum(map(line.count, "]}")) for line in lines]
    return (
        all(closed)
        or any(map(all, zip(starts, closed, strict=True)))
        or any(map(all, pairwise(starts)))
    )


def _is_json(text: str) -> bool:
    try:
        parse_json(text)
    except RecordError:
        return False
    return True
