"""A game as JSON: the rules, the cards as dealt and the moves. See docs/records.md."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.deal_checks import check_dealer
from oneonta_tui.cards.deck import Hand, parse_card
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Deal, Game, Rules
from oneonta_tui.cards.options import as_written, describe_value
from oneonta_tui.play import record_json
from oneonta_tui.play.challenge import code
from oneonta_tui.play.challenge.spelling import CodeError
from oneonta_tui.play.log import Log, LoggedDeal
from oneonta_tui.play.players import Player
from oneonta_tui.play.record_json import REPEATED, Fields, JsonError, check_depth
from oneonta_tui.play.seat import Unranked
from oneonta_tui.registry import GAMES
from oneonta_tui.text import clean_name, listed, printable, quoted

T = TypeVar("T")

FORMAT = 1
_KINDS = {int: "a whole number", str: "text in quotes", list: "a list", dict: "an object"}


class RecordError(ValueError):
    """A record that cannot be read or could not have happened. The message says where and why."""


class Record(Struct, frozen=True):
    log: Log
    seed: int | None = None  # Of the deals that are still to come.
    players: Sequence[Player] = ()  # Empty if it does not say.
    seat: int = 0  # Whose record it is.
    unranked: Sequence[Unranked] = ()
    daily: str = ""  # The date, if it is a daily deal.
    hosted: bool = False
    challenge: code.Challenge | None = None  # The friend's, if it is played against one.


class _Table(Struct, frozen=True, omit_defaults=True):
    """The key `table`: what Oneonta itself adds to a record."""

    players: tuple[Player, ...]
    unranked: tuple[str, ...]
    points: tuple[int, ...] = ()  # Only so that a list can show the score without replaying.
    seat: int = 0
    daily: date | None = None
    hosted: bool = False
    challenge: str = ""


def encode(record: Record) -> str:
    """The record on one line."""
    return json.dumps(to_fields(record), separators=(",", ":"))


def to_fields(record: Record) -> Fields:
    log = record.log
    fields = {
        "format": FORMAT,
        "game": log.game.name,
        "rules": as_written(log.rules),
        "first_dealer": log.first_dealer,
        "deals": [deal_fields(logged) for logged in log.deals],
    }
    if record.seed is not None:
        fields["seed"] = record.seed
    if record.players:
        table = _Table(
            tuple(record.players),
            tuple(reason.name.lower() for reason in record.unranked),
            log.state.view(0).points,
            record.seat,
            date.fromisoformat(record.daily) if record.daily else None,
            record.hosted,
            code.encode(record.challenge) if record.challenge else "",
        )
        fields["table"] = to_builtins(table)
    return fields


def deal_fields(logged: LoggedDeal) -> Fields:
    return {**to_builtins(logged.deal), "moves": logged.moves}


def decode(text: str, first_line: int = 1) -> Record:
    """Read and replay one record. `first_line` is where the text starts in its file."""
    return from_fields(_as(dict, parse_json(text, first_line), "a record"))


def from_fields(fields: Fields) -> Record:
    _check_format(_field(fields, "format", int))
    with _place():
        check_depth(fields)
    game = _game(_field(fields, "game", str))
    chosen = _field(fields, "rules", dict, {})
    with _place("rules"):
        rules = game.make_rules({name: _field(chosen, name, object) for name in chosen})
    first_dealer = _field(fields, "first_dealer", int, 0)
    with _place():
        check_dealer(rules, first_dealer)
    seed = _seed(fields)
    record = Record(_replay(game, rules, first_dealer, _field(fields, "deals", list)), seed)
    with _place("table"):
        return _with_table(record, fields["table"]) if "table" in fields else record


def _with_table(record: Record, fields: object) -> Record:
    rules = record.log.rules
    try:
        table = convert(fields, _Table)
    except (ValidationError, UnicodeError) as error:
        raise RecordError(printable(str(error)[:100])) from None
    if len(table.players) != rules.seats or table.seat not in range(rules.players):
        raise RecordError(f"it does not fit the game's {rules.seats} seats")
    for player in table.players:
        if player.character is not None and player.character not in CHARACTERS:
            raise RecordError(f"there is no character called {quoted(player.character)}")
    # A reason from a later version is still a reason.
    reasons = [Unranked.__members__.get(name.upper(), Unranked.FILE) for name in table.unranked]
    return replace(
        record,
        players=[replace(player, name=clean_name(player.name)) for player in table.players],
        seat=table.seat,
        unranked=reasons,
        daily=table.daily.isoformat() if table.daily else "",
        hosted=table.hosted,
        challenge=code.decode(table.challenge) if table.challenge else None,
    )


def parse_json(text: str, first_line: int = 1) -> object:
    with _place():
        return record_json.parse(text, first_line)


@contextmanager
def _place(name: str = "") -> Iterator[None]:
    """Says where a fault inside the block lies."""
    try:
        yield
    except (RuleError, JsonError, RecordError, CodeError) as error:
        raise RecordError(f"{name}: {error}" if name else str(error)) from None


def _as(kind: type[T], value: object, name: str) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise RecordError(f"{name} must be {_KINDS[kind]}, not {describe_value(value)}")
    return value


def _field(fields: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    if key not in fields:
        if default is None:
            raise RecordError(f"the key {quoted(key)} is missing")
        return default
    if fields[key] is REPEATED:
        raise RecordError(f"the key {quoted(key)} is given more than once")
    return _as(kind, fields[key], key)


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise RecordError(
            f"the record's format is {describe_value(number)}, and this Oneonta reads only "
            f"format {FORMAT}: upgrade Oneonta to read it"
        )
    if number < 1:
        raise RecordError(f"format must be {FORMAT}, not {describe_value(number)}")


def _game(name: str) -> Game:
    game = GAMES.get(name.strip().lower())
    if game is None:
        raise RecordError(f"game must be {listed([*GAMES], 'or')}, not {quoted(name)}")
    return game


def _seed(fields: Fields) -> int | None:
    if fields.get("seed") is None:
        return None
    seed = _field(fields, "seed", int)
    if seed < 0:
        raise RecordError(f"seed must be 0 or more, not {describe_value(seed)}")
    return seed


def _replay(game: Game, rules: Rules, first_dealer: int, deals: list[object]) -> Log:
    log = None
    for number, entry in enumerate(deals, 1):
        with _place(f"deal {number}"):
            fields = _as(dict, entry, "a deal")
            deal = _deal(fields, rules)
            if log is None:
                log = Log(game, rules, first_dealer, deal)
            else:
                log.add_deal(deal)
            moves = _field(fields, "moves", list, [])
        for count, move in enumerate(_filled(moves), 1):
            with _place(f"deal {number}, move {count}"):
                log.add_move(game.parse_move(_as(str, move, "a move")))
    if log is None:
        raise RecordError("deals must hold at least one deal")
    return log


def _deal(fields: Fields, rules: Rules) -> Deal:
    held = enumerate(_field(fields, "hands", list))
    hands = tuple(_hand(f"the hand of seat {seat}", cards) for seat, cards in held)
    model = rules.lay_out(rules.pack, 0)
    if "turned" not in fields and not model.turned:
        return Deal(hands)
    turned = _field(fields, "turned", str)
    kitty = _hand("the kitty", _field(fields, "kitty", list)) if model.kitty else ()
    with _place("turned"):
        return Deal(hands, parse_card(turned), kitty)


def _hand(name: str, cards: object) -> Hand:
    entries = _filled(_as(list, cards, name))
    with _place(name):
        return tuple(parse_card(_as(str, card, "a card")) for card in entries)


def _filled(entries: list[object]) -> Iterator[object]:
    return (entry for entry in entries if not isinstance(entry, str) or entry.strip())
