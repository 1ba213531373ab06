"""Views on the wire. The usual changes follow by rule, and the rest travel as differences."""

from functools import cache
from typing import Any

from msgspec import ValidationError, convert, json, structs

from oneonta_tui.cards.deck import find_card
from oneonta_tui.cards.game import Game, View
from oneonta_tui.cards.options import as_written
from oneonta_tui.cards.tricks import Play
from oneonta_tui.net.messages import Show, ViewStep
from oneonta_tui.net.newer_rules import unknown_to
from oneonta_tui.play.seat import Dealt, Moved, Update

Fields = dict[str, Any]


class NonsenseError(Exception):
    """The host has sent what cannot be true."""


def fields_of(view: View) -> Fields:
    fields: Fields = json.decode(json.encode(view))
    fields["rules"] = as_written(view.rules)
    if not view.ranking.low:
        del fields["ranking"]["low"]
    if not view.watching:
        del fields["watching"]
    return fields


@cache
def _unsaid(view_type: type[View]) -> Fields:
    """What a game's own fields hold when they are left out."""
    own = [each for each in structs.fields(view_type) if each.name not in View.__struct_fields__]
    return {each.name: json.decode(json.encode(each.default)) for each in own if not each.required}


def show(update: Update, with_rules: bool = True) -> Show:
    """Under rules that every client knows, the fields that only newer rules use are left out."""
    view, fields = update.view, fields_of(update.view)
    if not unknown_to("", view.rules):
        usual = _unsaid(type(view)).items()
        fields = {key: value for key, value in fields.items() if (key, value) not in usual}
    if not with_rules:
        del fields["rules"]
    return Show(update.serial, fields, isinstance(update.event, Dealt), update.timed)


def step(before: View, update: Update) -> ViewStep:
    event, view = update.event, update.view
    seat, move = (event.seat, event.move) if isinstance(event, Moved) else (None, "")
    if seat == before.to_move:
        seat = None
    won = view.tricks[-1].winner if len(view.tricks) > len(before.tricks) else None
    is_dealt = isinstance(event, Dealt)
    expected = _as_usual(before, ViewStep(seat, move, won, is_dealt))
    changes: Fields = {}
    additions: dict[str, list[Any]] = {}
    for key, value in fields_of(view).items():
        old = expected.get(key)
        if value == old:
            continue
        if old and isinstance(old, list) and isinstance(value, list) and value[: len(old)] == old:
            additions[key] = value[len(old) :]
        else:
            changes[key] = value
    return ViewStep(seat, move, won, is_dealt, update.timed, changes, additions)


def mover(before: View, message: ViewStep) -> int | None:
    if not message.move:
        return None
    return before.to_move if message.seat is None else message.seat


def after_step(game: Game, before: View, message: ViewStep) -> View:
    try:
        fields = _as_usual(before, message)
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
        return convert(fields, game.view_type)
    except (ValidationError, RecursionError):
        raise NonsenseError from None


def _as_usual(before: View, message: ViewStep) -> Fields:
    fields, seat, move = fields_of(before), mover(before, message), message.move
    fields["legal"] = []
    if message.dealt:
        dealer = (before.dealer + 1) % len(before.hands)
        fields.update(number=before.number + 1, dealer=dealer, trick=[], tricks=[], scored=None)
    if seat is None:
        return fields
    fields["to_move"] = (seat + 1) % len(before.hands) if message.won is None else message.won
    if find_card(move) != move:
        return fields
    if fields["hands"][seat] is not None:
        fields["hands"][seat].remove(move)
    fields["hand_sizes"][seat] -= 1
    fields["trick"].append([seat, move])
    if message.won is not None:
        fields["tricks"].append([fields["trick"], message.won])
        fields["trick"] = []
    if fields["to_move"] == before.own_seat:
        trick = [Play(*play) for play in fields["trick"]]
        fields["legal"] = [*before.ranking.playable(fields["hands"][before.seat], trick)]
    return fields
