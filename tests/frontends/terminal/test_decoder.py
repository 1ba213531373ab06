from itertools import pairwise
from math import inf
from unicodedata import category

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oneonta_tui.frontends.terminal.decoder import LONGEST_PASTE, PASTE_END, PASTE_START, Decoder
from oneonta_tui.ui.events import Key, Mouse, Paste

KEYS = {
    b"7": "7",
    b" ": " ",
    b"Q": "Q",
    "é".encode(): "é",
    "東".encode(): "東",
    b"\r": "enter",
    b"\n": "enter",
    b"\r\n": "enter",
    b"\r\0": "enter",
    b"\t": "tab",
    b"\x7f": "backspace",
    b"\x08": "backspace",
    b"\x0c": "redraw",
    b"\x1b[A": "up",
    b"\x1bOB": "down",
    b"\x1b[C": "right",
    b"\x1bOD": "left",
    b"\x1b[H": "home",
    b"\x1b[1~": "home",
    b"\x1bOF": "end",
    b"\x1b[8~": "end",
    b"\x1b[3~": "delete",
    b"\x1b[5~": "pageup",
    b"\x1b[6~": "pagedown",
    b"\x1bOP": "f1",
    b"\x1bOY": "f10",
    b"\x1b[11~": "f1",
    b"\x1b[15~": "f5",
    b"\x1b[17~": "f6",
    b"\x1b[18~": "f7",
    b"\x1b[21~": "f10",
    b"\x1b[[A": "f1",
    b"\x1b[[E": "f5",
    b"\x1bOp": "0",
    b"\x1bOt": "4",
    b"\x1bOy": "9",
    b"\x1bOk": "+",
    b"\x1bOm": "-",
    b"\x1bOM": "enter",
}
CLICKS = {
    b"\x1b[<0;1;1M": [Mouse("left", 0, 0)],
    b"\x1b[<0;300;25m": [Mouse("release", 299, 24)],
    b"\x1b[<2;5;6M\x1b[<2;5;6m": [Mouse("right", 4, 5)],
    b"\x1b[<16;5;6M": [Mouse("left", 4, 5)],
    b"\x1b[<64;5;6M": [Mouse("wheel_up", 4, 5)],
    b"\x1b[<65;5;6M": [Mouse("wheel_down", 4, 5)],
    b"\x1b[M 12\x1b[M#12": [Mouse("left", 16, 17), Mouse("release", 16, 17)],
    b'\x1b[M"\xc8!\x1b[M#\xc8!': [Mouse("right", 167, 0)],
}
JUNK = [
    b"\x1b[24~",
    b"\x1b[15;2~",
    b"\x1b[1;5A",
    b"\x1bO2P",
    b"\x1bO1;2P",
    b"\x1b[23$",
    b"\x1b[11^",
    b"\x1b[12;40R",
    b"\x1b[?2004;2$y",
    b"\x1b[?64;1;2c",
    b"\x1b[I",
    b"\x1b[[1",
    b"\x1b]11;rgb:0000/1111/2222\x07",
    b"\x1b]52;c;" + b"1234" * 30 + b"\x1b\\",
    b"\x1bP1+r544e=787465726d\x1b\\",
    b"\x1b_Gi=31;OK\x1b\\",
    b"\x1b5",
    b"\x1b\r",
    "\x1bé".encode(),
    b"\x1b[<1;5;6M",
    b"\x1b[<32;5;6M",
    b"\x1b[<66;5;6M",
    b"\x1b[<0;0;0M",
    b"\x1b[<0;" + b"9" * 5000 + b";1M",
    b"\x1b[M \x001",
    b"\xff",
    b"\xc2\x9b",
    b"\x01",
    PASTE_END,
]


def decode(*chunks, **options):
    decoder = Decoder(**options)
    events = [event for chunk in chunks for event in decoder.feed(chunk, 0)]
    return events + decoder.expire(100)


def keys(*names):
    return [Key(name) for name in names]


def cut(data, places):
    edges = sorted({0, len(data), *(place % (len(data) + 1) for place in places)})
    return [data[start:end] for start, end in pairwise(edges)]


def test_keys():
    assert {data: decode(data) for data in KEYS} == {data: keys(KEYS[data]) for data in KEYS}


def test_clicks():
    assert {data: decode(data) for data in CLICKS} == CLICKS


def test_clicks_are_dropped_with_the_mouse_off():
    assert decode(*CLICKS, b"1", mouse=False) == keys("1")


def test_a_vt100_has_function_keys_on_its_keypad():
    data = b"\x1bOt\x1bOu\x1bOv\x1bOl\x1bOw\x1bOx"
    assert decode(data, term="vt100") == keys("f5", "f6", "f7", "f8", "f9", "f10")


def test_each_return_counts():
    assert decode(b"\r\r\n\n\r") == keys(*["enter"] * 4)


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: repr(junk[:16]))
def test_junk_vanishes_and_spares_its_neighbours(junk):
    assert decode(b"a" + junk + b"b") == keys("a", "b")


def test_a_sequence_that_is_cut_short_spares_the_next():
    assert decode(b"\x1b[12\x1b[A\x1b[M1\x1b[B\x1b]0;1\x1b[C") == keys("up", "down", "right")


def test_a_lone_esc_is_the_key_after_a_short_silence():
    decoder = Decoder()
    assert decoder.feed(b"\x1b", 10) == []
    assert decoder.expire(10.04) == []
    assert decoder.expire(10.06) == keys("esc")
    assert decoder.deadline == inf
    assert decoder.feed(b"1", 10.1) == keys("1")


def test_esc_twice():
    assert decode(b"\x1b\x1b") == keys("esc", "esc")


@pytest.mark.parametrize(("later", "names"), [(b"1", ["esc", "1"]), (b"[A", ["up"])])
def test_esc_when_the_game_was_too_busy_to_notice_the_silence(later, names):
    decoder = Decoder()
    decoder.feed(b"\x1b", 0)
    assert decoder.feed(later, 0.3) == keys(*names)


@pytest.mark.parametrize(
    ("tail", "time", "names"),
    [(b"[18~", 0.4, ["f7"]), (b"OQ", 0.4, ["f2"]), (b"O", 0.4, ["O"]), (b"[1", 0.7, ["[", "1"])],
)
def test_a_tail_that_comes_after_its_esc_has_counted(tail, time, names):
    decoder = Decoder()
    decoder.feed(b"\x1b", 0)
    assert decoder.expire(0.05) == keys("esc")
    assert decoder.feed(tail, time) == keys(*names)


def test_a_begun_sequence_gets_half_a_second():
    patient, spent = Decoder(), Decoder()
    for decoder, time in ((patient, 0.4), (spent, 0.6)):
        decoder.feed(b"\x1b[1", 0)
        assert decoder.expire(time) == []
    assert patient.feed(b"8~", 0.4) == keys("f7")
    assert spent.feed(b"8", 0.6) == keys("8")


def test_an_endless_paste_ends_in_silence():
    decoder = Decoder()
    assert decoder.feed(PASTE_START + b"123\x1b", 0) == []
    assert decoder.expire(3) == [Paste("123")]
    assert decoder.feed(b"4", 3) == keys("4")


@pytest.mark.parametrize(("chunk", "gets_through"), [(b"1", True), (b"1" * 100, False)])
def test_typing_outlasts_an_endless_paste_but_a_slow_paste_stays_one(chunk, gets_through):
    decoder = Decoder()
    events = decoder.feed(PASTE_START, 0)
    for tenth in range(100):
        events += decoder.expire(tenth / 10) + decoder.feed(chunk, tenth / 10)
    assert bool(events) == gets_through


def test_a_release_is_expected_after_a_press():
    decoder = Decoder()
    decoder.feed(b"\x1b[<2;1;1M", 0)
    assert decoder.expecting
    decoder.feed(b"\x1b[<2;1;1m", 0)
    assert not decoder.expecting


PLACES = st.lists(st.integers(0, 9999), max_size=30)
PIECES = st.sampled_from([*KEYS, *CLICKS, *JUNK, PASTE_START, *cut(b"\x1b[OM]P<;$~", range(11))])
STREAMS = st.lists(PIECES | st.binary(max_size=4), max_size=12).map(b"".join)


@given(STREAMS, PLACES)
def test_any_split_gives_the_same_events(data, places):
    whole = decode(data)
    assert decode(*cut(data, places)) == whole
    assert decode(*cut(data, range(min(len(data), 300)))) == whole


SEQUENCES = st.one_of(
    st.sampled_from(JUNK),
    st.from_regex(rb"\x1b\[[0-?]{3,40}[ -/]{0,2}[@-~]", fullmatch=True),
    st.from_regex(rb"\x1b[\]P_][ -~]{0,60}\x1b\\", fullmatch=True),
    st.from_regex(rb"\x1b\[M[ -~]{3}", fullmatch=True),
)


@pytest.mark.slow
@given(st.lists(SEQUENCES, max_size=5).map(b"".join), PLACES)
def test_sequences_never_leak_characters(data, places):
    assert [event for event in decode(*cut(data, places)) if isinstance(event, Key)] == []


@given(STREAMS.filter(lambda data: PASTE_END not in data), PLACES)
def test_nothing_pasted_is_a_key_or_a_control_code(data, places):
    paste, *after = decode(*cut(PASTE_START + data + PASTE_END + b"x", places))
    assert after == keys("x")
    assert not {*map(category, paste.text)} & {"Cc", "Zl", "Zp"}


@pytest.mark.parametrize(
    ("pasted", "text"),
    [
        ("host:7000\r\n", "host:7000"),
        ("\none \r\n\r\n two\tthree\u2028four", "one two three four"),
        ("\x1b[31mred\x1b[0m\x1b]0;title\x07\x7f\u202e?", "red?"),
        ("प्रिया\u3000👩\u200d🚀", "प्रिया\u3000👩\u200d🚀"),
        ("x" * 100_000, "x" * LONGEST_PASTE),
    ],
    ids=range(5),
)
def test_a_paste_is_one_line_of_text(pasted, text):
    data = PASTE_START + pasted.encode() + PASTE_END
    assert decode(data) == decode(*cut(data, range(60))) == [Paste(text)]


def test_joiners_and_wide_spaces_are_typed_but_bidi_codes_are_not():
    typed = decode("\u200d\u202e\u3000\u2066\xa0".encode())
    assert typed == [Key("\u200d"), Key("\u3000"), Key(" ")]
