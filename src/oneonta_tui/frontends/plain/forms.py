"""Changes declared options, one at a time: a game's rules, a lobby's seats or the settings."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.options import ON_OFF, Option, Value
from oneonta_tui.frontends.plain.dialogue import Dialogue, WrongAnswerError, text_in
from oneonta_tui.frontends.plain.speech import sentence, spelled
from oneonta_tui.frontends.plain.telling import in_force
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.table.seating import Seating

_YES_IS_ON = {"y": "1", "yes": "1", "n": "2", "no": "2"}
_THOUSANDS_COMMA = re.compile(r",(?=\d{3}\b)")


def rules_of(form: Seating | Lobby) -> dict[str, str]:
    return in_force(form.options, {**form.mode.fixed, **form.values})


def in_a_line(phrases: Mapping[str, str]) -> str:
    return " ".join(map(sentence, phrases.values()))


async def change_a_rule(dialogue: Dialogue, form: Seating | Lobby) -> None:
    options = form.options
    choices = [(options[name].label, name) for name in rules_of(form)]
    if name := await dialogue.choose("Change which?", [*choices, ("Back", "")]):
        value = await ask_value(dialogue, options[name], form.values[name])
        if value is None:
            return
        form.choose(name, value)
        if form.values.get(name) != value:
            dialogue.say("The other rules do not allow that.")


async def ask_value(dialogue: Dialogue, option: Option, now: Value) -> Value | None:
    """None to leave it as it is."""
    values = option.values
    dialogue.say(sentence(option.help), sentence(f"It is now {option.show(now)}"))
    if type(values[0]) in (int, float):
        span = f"from {values[0]} to {values[-1]}"
        question = f"{option.label}, {span}? Type a number, or back."
        return await dialogue.ask(
            question, partial(_number_in, option), " ".join(map(sentence, option.names))
        )
    choices = [*((_label(option, value), value) for value in values), ("Back", None)]
    return await dialogue.choose(
        f"{option.label}?", choices, _YES_IS_ON if values == ON_OFF else {}
    )


def _number_in(option: Option, line: str) -> Value | None:
    if not text_in(line):
        return None
    text = _THOUSANDS_COMMA.sub("", line).rstrip(".")
    with suppress(ValueError):
        number = float(text if "." in text else spelled(text))
        # A range finds a float only by going through all of its values.
        return option.values[option.values.index(int(number) if number.is_integer() else number)]
    raise WrongAnswerError(f"It must be {option.describe_values()}.")


def _label(option: Option, value: Value) -> str:
    character = CHARACTERS.get(str(value))
    return f"{value}, {character.level}" if character else option.show(value)
