"""From bytes to text, however the editor or the shell saved them."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain
from json import detect_encoding
from math import inf

BOM = "\ufeff"
SIZE_LIMIT = 32 * 2**20  # The most bytes that are read as one record.

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode_text(data: bytes) -> str:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or in Windows-1252.

    Raises ValueError with a message that reads well after the file's name and a colon.
    """
    from charset_normalizer import from_bytes  # Late: a start that reads no file is spared it.

    data = data.removeprefix(codecs.BOM_UTF8)
    # Latin-1 has the five bytes that Windows-1252 leaves out, so something always fits.
    encodings = [detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    # JSON is not prose: judged by its letters, a short UTF-8 file can lose to Windows-1252.
    # On a sample of one byte all candidates tie, and a tie goes to Unicode.
    matches = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=encodings,
        preemptive_behaviour=False,
    )
    text = str(matches[0])
    if "\0" in text and _CONTROL.subn("", text)[1] > len(text) / 20:
        raise ValueError("it is damaged, or is not a text file")
    return text.removeprefix(BOM)


def decode_journal(data: bytes) -> str:
    """Only this program writes them. A bad byte shows up later, as a damaged line."""
    return data.decode(errors="replace")


def decode_stream(chunks: Iterable[bytes]) -> Iterator[str]:
    """Text as soon as it arrives, with `\\n` for each line end and U+FFFD for bad bytes."""
    chunks = iter(chunks)
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= 4 or b"\n" in head[1:]:
            break
    encoding = detect_encoding(head[: len(head) // 2 * 2])  # Without half a UTF-16 character.
    decoder = IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(encoding)("replace"), translate=True
    )
    for chunk in chain([head], chunks):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)
