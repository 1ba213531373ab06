import copy
import itertools
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oneonta_tui.encoding import SIZE_LIMIT
from oneonta_tui.play.record_files import read_record, read_records, stream_records
from oneonta_tui.play.records import Record, RecordError, decode, encode
from tests.cards.playing import REPEATABLE

PRETTY = (Path(__file__).parents[1] / "cases" / "format-1.json").read_text()
SAMPLE = json.loads(PRETTY)
LINE = json.dumps(SAMPLE)
GONE = ...  # In place of a value: remove it.


def changed(path, value):
    """The sample as text, with the value at a dotted path replaced."""
    record = holder = copy.deepcopy(SAMPLE)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        holder = holder[key]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(record)


def fault(text):
    with pytest.raises(RecordError) as caught:
        decode(text)
    return str(caught.value)


def outcomes(results):
    return ["ok" if isinstance(result, Record) else str(result) for result in results]


@pytest.fixture
def saved(tmp_path):
    def save(text, codec="utf-8"):
        path = tmp_path / "game.json"
        path.write_bytes(text.encode(codec))
        return path

    return save


def test_a_format_1_record_is_still_read_and_written_the_same():
    record = decode(PRETTY)
    assert record.seed == 1997
    assert record.log.state.view(0).points == (3, 0)
    assert record.log.state.legal_moves() == ("QH", "TH")
    assert json.loads(encode(record)) == SAMPLE
    assert "\n" not in encode(record)


def test_optional_keys_have_defaults_and_unknown_ones_are_ignored():
    deal = {key: SAMPLE["deals"][0][key] for key in ("hands", "turned")} | {"note": [1]}
    fields = {"format": 1, "game": "oneonta", "rules": {"cards": 7}, "deals": [deal], "by": "me"}
    record = decode(json.dumps(fields))
    assert (record.seed, record.log.first_dealer, record.log.rules.rounds) == (None, 0, 5)
    assert record.log.deals[0].moves == []
    assert "seed" not in encode(record)


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("deals.1.moves", ["", " 2 ", "\r\n", "k♥\ufe0f", " "]),
        ("deals.1.hands.0", ["10s", "j♠", "", "Q h", "10♡", " ac", "td\n", "sj"]),
        ("deals.1.turned", " k♣ "),
        ("game", "Oneonta"),
    ],
)
def test_what_people_type_is_written_back_in_the_one_spelling(path, typed):
    assert json.loads(encode(decode(changed(path, typed)))) == SAMPLE


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("format", GONE, "the key 'format' is missing"),
        ("format", True, "format must be a whole number, not true"),
        ("format", "1", "format must be a whole number, not the text '1'"),
        ("format", 0, "format must be 1, not 0"),
        ("game", "bridge", "not 'bridge'"),
        ("rules", None, "rules must be an object, not null"),
        ("rules.jokers", 3, "rules: there is no option 'jokers'"),
        ("rules.cards", 7.0, "rules: cards must be a whole number from 7 to 10, not 7.0"),
        ("rules.cards", 10**3000, "not a huge number"),
        ("rules.cards", "\ud800\x1b", "not the text '??'"),
        ("rules.doubling", 1, "rules: doubling must be true or false, not 1"),
        ("rules.open_hands", True, "rules: open_hands is for two players only"),
        ("rules", {"players": 2, "exposed": True}, "rules: exposed is for solitaire only"),
        ("rules", {"players": 7}, "rules: 7 players can have at most 7 cards"),
        ("rules.rounds", 1, "deal 2: the game was already over"),
        ("first_dealer", 1, "first_dealer must be 0, not 1"),
        ("seed", -1, "seed must be 0 or more"),
        ("deals", [], "deals must hold at least one deal"),
        ("deals.1", [], "deal 2: a deal must be an object, not a list"),
        ("deals.0.hands", GONE, "deal 1: the key 'hands' is missing"),
        ("deals.0.hands.1", GONE, "deal 1: there must be 2 hands, not 1"),
        ("deals.0.hands.1", "AS", "deal 1: the hand of seat 1 must be a list"),
        ("deals.0.hands.1.0", GONE, "deal 1: seat 1 must be dealt 7 cards, not 6"),
        ("deals.0.hands.1.0", "ZZ", "deal 1: the hand of seat 1: 'ZZ' is not a card"),
        ("deals.0.hands.1.0", "9S", "deal 1: 9S is not in the 22-card deck"),
        ("deals.1.turned", "AC", "deal 2: AC is dealt twice"),
        ("deals.0.moves.14", GONE, "deal 2: the deal before it is not finished"),
        ("deals.0.moves.0", 4, "deal 1, move 1: a move must be text in quotes, not 4"),
        ("deals.0.moves.6", "AS", "deal 1, move 7: AS is not legal: hearts were led and seat 0"),
        ("deals.1.moves", ["", "2", "AS"], "deal 2, move 2: AS is not legal: the hidden dummy"),
        ("deals.0.moves", [*SAMPLE["deals"][0]["moves"], "AS"], "move 16: AS comes after the end"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_fault_is_named_with_its_place(path, value, message):
    assert message in fault(changed(path, value))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"game": 1, "game": 2, "deals": 0, "format": 2}', "upgrade"),
        (f"[{LINE}]", "a record must be an object, not a list"),
        (LINE.replace('"cards": 7', '"cards": 7, "cards": 8'), "'cards' is given more than once"),
        (LINE.replace("1997", "9" * 5000), "seed must be a whole number, not a huge number"),
        ("[" * 200_000, "nested too deeply"),
        (PRETTY.replace('"oneonta",', '"oneonta"'), "line 4, column 3: not valid JSON"),
        (LINE[:-1] + ",}", "nothing follows the comma"),
        (PRETTY.rstrip()[:-1], "line 18: not valid JSON: the record stops before its end"),
    ],
    ids=range(8),
)
def test_faults_in_the_json(text, message):
    assert message in fault(text)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield ".".join(map(str, (*path, key)))
            yield from paths_in(value[key], (*path, key))


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(exclude_categories=()))
    | st.sampled_from(["AS", "LJ", "+7x2", "-0", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)
MUTATED = st.builds(
    changed, st.sampled_from([*paths_in(SAMPLE)]), st.just(GONE) | JSON_VALUES
) | st.builds(
    lambda at, cut, extra: LINE[:at] + extra + LINE[at + cut :],
    st.integers(0, len(LINE)),
    st.integers(0, 9),
    st.text(max_size=3),
)


@pytest.mark.slow
@settings(REPEATABLE, max_examples=400)
@given(MUTATED)
def test_a_mutated_record_is_read_or_refused_in_one_safe_line(text):
    try:
        written = encode(decode(text))
    except RecordError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 200
    else:
        assert encode(decode(written)) == written


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_and_streams_as_editors_save_them(saved, codec, newline):
    path = saved(PRETTY.rstrip().replace("\n", newline), codec)
    assert encode(read_record(path)) == encode(decode(LINE))
    assert outcomes(stream_records([path.read_bytes()])) == ["ok"]
    path = saved(newline.join(["", LINE, " ", LINE]), codec)
    assert outcomes(read_records(path)) == ["ok", "ok"]
    assert outcomes(stream_records([path.read_bytes()])) == ["ok", "ok"]


@pytest.mark.parametrize(
    "lines",
    [
        [LINE[:60], LINE, "oops", LINE],
        ["{", LINE],
        [LINE, "[" * 5000, "\0"],
        [LINE[:60], LINE[:90]],
        ["oops", "[]", "{}"],
    ],
    ids=range(5),
)
def test_each_bad_line_gets_its_own_error(saved, lines):
    path = saved("\n".join(lines))
    results = outcomes(read_records(path))
    assert [result == "ok" for result in results] == [line == LINE for line in lines]
    assert outcomes(stream_records(bytes([byte]) for byte in path.read_bytes())) == results


@pytest.mark.parametrize(
    "text",
    [
        PRETTY[:-20],
        PRETTY[1:],
        PRETTY + PRETTY,
        PRETTY.replace('"TD",', '"TD"'),
        "My game\n" + LINE.replace(' "deals"', '\n"deals"'),
    ],
    ids=range(5),
)
def test_a_broken_record_on_many_lines_gets_one_error(saved, text):
    [result] = outcomes(read_records(saved(text)))
    assert "not valid JSON" in result


def test_a_stream_is_answered_before_more_is_read():
    chunks = iter([b"x\n", f"{LINE}\n".encode(), b"unread\n"])
    first, second = outcomes(itertools.islice(stream_records(chunks), 2))
    assert (first[:7], second, [*chunks]) == ("line 1,", "ok", [b"unread\n"])


def test_an_endless_line_is_refused():
    with pytest.raises(RecordError, match="limit of 32 MB"):
        list(stream_records(itertools.repeat(b"x" * 2**22)))


def test_files_that_hold_no_single_record(tmp_path, saved):
    def refusal(path):
        with pytest.raises(RecordError) as caught:
            read_record(path)
        return str(caught.value).removeprefix(f"{path}: ")

    assert refusal(tmp_path / "missing") == "there is no such file"
    assert refusal(tmp_path) == "it is a folder, not a file"
    assert refusal(saved(" \n")) == "the file is empty"
    assert refusal(saved("\0" * 99)) == "it is damaged, or is not a text file"
    assert refusal(saved(f"{LINE}\n{LINE}")).startswith("it must hold one record")
    assert refusal(saved(" " * (SIZE_LIMIT + 1))) == "it is larger than the limit of 32 MB"


def test_the_limit_on_nesting_is_32_levels():
    def nested(levels):
        return f'{LINE[:-1]}, "note": {"[" * (levels - 1)}{"]" * (levels - 1)}}}'

    assert encode(decode(nested(32))) == encode(decode(LINE))
    for levels in (33, 500, 100_000):
        assert fault(nested(levels)).endswith("nested too deeply: the limit is 32 levels")
