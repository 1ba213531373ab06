"""A record's text as plain values, within its limits, and the place of any fault in its syntax."""

import json
from contextlib import suppress
from typing import Any, TypeAlias

from msgspec import DecodeError, Raw, Struct
from msgspec.json import decode as decode_json
from msgspec.json import encode as encode_json

from oneonta_tui.text import MOST_DIGITS, quoted

Fields: TypeAlias = dict[str, Any]

MOST_DEPTH = 32  # Of lists and objects within one another. A record itself needs five.
MOST_BRACKETS = 2_000_000  # More than the longest game that fits the limit on size.
_LARGE = 2**20
_TOO_DEEP = f"the brackets are nested too deeply: the limit is {MOST_DEPTH} levels"
REPEATED = object()  # Stands for the value of a key that is given more than once.
_SYNTAX_FAULTS = {
    "Expecting value": "a value was expected",
    "Expecting ',' delimiter": "a comma or a closing bracket was expected",
    "Expecting ':' delimiter": "a colon was expected",
    "Expecting property name": "a key in double quotes was expected",
    "Illegal trailing comma": "nothing follows the comma",
    "Unterminated string": "this quote is never closed",
    "Invalid control character": "a closing quote was expected",
    "Invalid \\": "this backslash means nothing",
    "Extra data": "more follows the end of the record (several records need one line each)",
}


class JsonError(ValueError):
    """The message says where and why."""


class _Wanted(Struct, omit_defaults=True):
    """The keys that are read, of a record or of a journal's first line."""

    format: Raw = Raw()
    game: Raw = Raw()
    rules: Raw = Raw()
    first_dealer: Raw = Raw()
    seed: Raw = Raw()
    deals: Raw = Raw()
    table: Raw = Raw()
    record: Raw = Raw()


def parse(text: str, first_line: int) -> object:
    if len(text) > _LARGE:
        text = _without_bulk(text)
    if text.count("{") + text.count("[") > MOST_BRACKETS:
        raise JsonError(f"it has more than the limit of {MOST_BRACKETS:,} lists and objects")
    # Unlike msgspec, the standard parser tells the line of a fault and shows repeated keys.
    try:
        return json.loads(text, object_pairs_hook=_mark_repeats, parse_int=_parse_int)
    except json.JSONDecodeError as error:
        raise JsonError(_describe_syntax(error, first_line)) from None
    except RecursionError:
        raise JsonError(_TOO_DEEP) from None


def _without_bulk(text: str) -> str:
    """msgspec can pass over keys that we ignore without building their values."""
    with suppress(DecodeError, RecursionError, UnicodeError):
        wanted = encode_json(decode_json(text, type=_Wanted)).decode()
        if len(wanted) < len(text) / 2:  # Otherwise the text itself, to find repeated keys in.
            return wanted
    return text


def _mark_repeats(pairs: list[tuple[str, object]]) -> Fields:
    fields: Fields = {}
    for key, value in pairs:
        fields[key] = REPEATED if key in fields else value
    return fields


def _parse_int(digits: str) -> float:
    return int(digits) if len(digits) <= MOST_DIGITS else float("inf")


def _describe_syntax(error: json.JSONDecodeError, first_line: int) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest:
        last_line = first_line + error.doc.rstrip().count("\n")
        return f"line {last_line}: not valid JSON: the record stops before its end"
    faults = (plain for start, plain in _SYNTAX_FAULTS.items() if error.msg.startswith(start))
    fault = next(faults, error.msg)
    if rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        fault = "nothing follows the comma"
    place = f"line {first_line + error.lineno - 1}, column {error.colno}"
    found = quoted(rest.partition("\n")[0], 20)
    return f"{place}: not valid JSON at {found}: {fault}"


def check_depth(fields: Fields) -> None:
    level: list[Any] = [fields]
    for _ in range(MOST_DEPTH):
        groups = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for group in groups for value in group if isinstance(value, (dict, list))]
    if level:
        raise JsonError(_TOO_DEEP)
