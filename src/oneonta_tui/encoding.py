"""From bytes to text, however the editor or the shell saved them."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

BOM = "\ufeff"
SIZE_LIMIT = 32 * 2**20  # The most bytes that are read as one record.

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252.

    Raises ValueError with a message that reads well after the file's name and a colon.
    """
    codec = _sniff(data)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        if codec != "utf-8":
            raise ValueError(f"it is damaged {codec[:6].upper()} text") from error
        # By line, so that one stray byte does not garble the rest.
        text = "".join(map(_decode_line, data.splitlines(keepends=True)))
    if "\0" in text and _CONTROL.subn("", text)[1] > len(text) / 20:
        raise ValueError("it is not a text file")
    return text.removeprefix(BOM)


def decode_stream(chunks: Iterable[bytes]) -> Iterator[str]:
    """Text as soon as it arrives, with `\\n` for each line end and U+FFFD for bad bytes."""
    chunks = iter(chunks)
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= 4 or b"\n" in head[1:]:
            break
    decoder = IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(_sniff(head))("replace"), translate=True
    )
    for chunk in chain([head], chunks):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def _sniff(data: bytes) -> str:
    for codec in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        mark = BOM.encode(codec)
        first = data[: len(mark)]
        # With no mark, the zero bytes of a leading ASCII character give the encoding away.
        if first == mark or (len(first) == len(mark) and _is_ascii_text(first, codec)):
            return codec
    return "utf-8"


def _is_ascii_text(unit: bytes, codec: str) -> bool:
    char = unit.decode(codec, "replace")
    return char.isascii() and not _CONTROL.match(char)


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
