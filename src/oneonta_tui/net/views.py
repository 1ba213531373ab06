"""Views on the wire. A played card is applied by one rule, and the rest travels as differences."""

from typing import Any

from msgspec import ValidationError, convert, json

from oneonta_tui.net.messages import Show, Step
from oneonta_tui.play.seat import Dealt, Moved, Update
from oneonta_tui.rules.cards import find_card
from oneonta_tui.rules.game import Game, View

Fields = dict[str, Any]


class NonsenseError(Exception):
    """The host has sent what cannot be true."""


def fields_of(view: View) -> Fields:
    fields: Fields = json.decode(json.encode(view))
    return fields


def show(update: Update) -> Show:
    return Show(
        update.serial, fields_of(update.view), isinstance(update.event, Dealt), update.timed
    )


def step(before: View, update: Update) -> Step:
    event, view = update.event, update.view
    seat, move = (event.seat, event.move) if isinstance(event, Moved) else (None, "")
    won = view.tricks[-1].winner if len(view.tricks) > len(before.tricks) else None
    expected = _after_card(fields_of(before), seat, move, won)
    changes: Fields = {}
    additions: dict[str, list[Any]] = {}
    for key, value in fields_of(view).items():
        old = expected[key]
        if value == old:
            continue
        if old and isinstance(old, list) and isinstance(value, list) and value[: len(old)] == old:
            additions[key] = value[len(old) :]
        else:
            changes[key] = value
    return Step(seat, move, won, isinstance(event, Dealt), update.timed, changes, additions)


def after_step(game: Game, before: View, message: Step) -> View:
    try:
        fields = _after_card(fields_of(before), message.seat, message.move, message.won)
        for key, items in message.add.items():
            fields[key] = fields[key] + items
    except (LookupError, TypeError, ValueError):
        raise NonsenseError from None
    view = read_view(game, {**fields, **message.set})
    if message.dealt:
        is_sound = (
            before.scored and view.number == before.number + 1 and not (view.tricks or view.trick)
        )
    else:
        is_sound = not before.scored and view.number == before.number
        is_sound = is_sound and not {"trick", "tricks"} & {*message.set, *message.add}
    if not is_sound or view.seat != before.seat or (message.seat or 0) >= len(view.hands):
        raise NonsenseError
    return view


def read_view(game: Game, fields: Fields) -> View:
    try:
        view = convert(fields, game.view_type)
    except (ValidationError, RecursionError):
        raise NonsenseError from None
    return view


def _after_card(fields: Fields, seat: int | None, move: str, won: int | None) -> Fields:
    fields["legal"] = []
    if seat is None or find_card(move) != move:
        return fields
    if fields["hands"][seat] is not None:
        fields["hands"][seat].remove(move)
    fields["hand_sizes"][seat] -= 1
    fields["trick"].append([seat, move])
    if won is not None:
        fields["tricks"].append([fields["trick"], won])
        fields["trick"] = []
    return fields
