import codecs

import pytest

from oneonta_tui.encoding import decode_stream, decode_text

TEXT = '{"name": "Zoë ♥ 🂡"}\n'
SAVED = [
    (mark + TEXT).encode(codec)
    for codec in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    for mark in ("", "\ufeff")
]


@pytest.mark.parametrize("data", SAVED, ids=range(len(SAVED)))
def test_unicode_is_read_with_or_without_a_mark(data):
    assert decode_text(data) == TEXT
    one_byte_at_a_time = (bytes([byte]) for byte in data)
    assert "".join(decode_stream(one_byte_at_a_time)).removeprefix("\ufeff") == TEXT


def test_only_lines_that_are_not_utf_8_are_read_as_windows_1252():
    assert decode_text(codecs.BOM_UTF8 + b"Zo\xeb \x80\n" + "J♥".encode()) == "Zoë €\nJ♥"


@pytest.mark.parametrize("text", ["", "7", "{}"])
def test_very_short_files(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode("utf-16")[:-1], "damaged UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (bytes(100), "not a text file"),
    ],
)
def test_what_is_not_text_is_refused(data, message):
    with pytest.raises(ValueError, match=message):
        decode_text(data)


def test_a_stream_evens_out_line_ends_and_survives_bad_bytes():
    assert "".join(decode_stream([b"one\r", b"\nt\xffo\rend"])) == "one\nt\ufffdo\nend"
