import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from oneonta_tui.encoding import decode_stream, decode_text

TEXT = '{"name": "Zoë ♥ 🂡"}\n'
UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
SAVED = [(mark + TEXT).encode(codec) for codec in UNICODE for mark in ("", "\ufeff")]
LAYOUTS = st.sampled_from(
    [
        '{"name":"%s"}',
        '{\r\n  "format": 1,\r\n  "name": "%s"\r\n}',
        " " * 40 + '["%s"]',
        '```\n"%s"',
    ]
)


@pytest.mark.parametrize("data", SAVED, ids=range(len(SAVED)))
def test_unicode_is_read_with_or_without_a_mark(data):
    assert decode_text(data) == TEXT
    one_byte_at_a_time = (bytes([byte]) for byte in data)
    assert "".join(decode_stream(one_byte_at_a_time)).removeprefix("\ufeff") == TEXT


@given(st.text(st.characters(codec="utf-8", min_codepoint=32)), LAYOUTS, st.sampled_from(UNICODE))
@example("Ã©", '{"name":"%s"}', "utf-8")
@example("ÉÉÉ ½¼ 漢字", '{"name":"%s"}', "utf-8")
@example("coding: cp1252 Zoë", '{"name":"%s"}', "utf-8")
def test_no_name_makes_unicode_look_like_something_else(name, layout, codec):
    assert decode_text((layout % name).encode(codec)) == layout % name


@given(st.sampled_from(["Zoë", "é", "O’Neil €", "Šárka", "Œuvre ½", "ÞÓR"]), LAYOUTS)
def test_windows_1252_is_read(name, layout):
    assert decode_text((layout % name).encode("cp1252")) == layout % name


def test_stray_bytes_do_not_keep_a_file_shut():
    assert decode_text(codecs.BOM_UTF8 + b'["Zo\xeb \x80"]') == '["Zoë €"]'
    assert decode_text(b'["Zo\xeb", "\x81"]').startswith('["Zoë", ')


@pytest.mark.parametrize("text", ["", "7", "{}"])
def test_very_short_files(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode("utf-16")[:-1], "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (bytes(100), "not a text file"),
    ],
)
def test_what_is_not_text_is_refused(data, message):
    with pytest.raises(ValueError, match=message):
        decode_text(data)


@pytest.mark.parametrize("codec", UNICODE)
@pytest.mark.parametrize("text", ["\n{}\n", "{\n}\n"])
def test_a_stream_may_trickle_in_and_begin_with_a_short_line(codec, text):
    assert "".join(decode_stream(bytes([byte]) for byte in text.encode(codec))) == text


def test_a_stream_evens_out_line_ends_and_survives_bad_bytes():
    assert "".join(decode_stream([b"one\r", b"\nt\xffo\rend"])) == "one\nt\ufffdo\nend"
