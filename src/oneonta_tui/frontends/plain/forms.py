"""Changes declared options, one at a time: a game's rules, a lobby's seats or the settings."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import asdict

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode, Preset
from oneonta_tui.cards.options import ON_OFF, Option, Value
from oneonta_tui.frontends.plain.dialogue import (
    Action,
    Dialogue,
    Requests,
    WrongAnswerError,
    text_in,
)
from oneonta_tui.frontends.plain.houses import choose_house, delete_house, save_house
from oneonta_tui.frontends.plain.speech import sentence, spelled
from oneonta_tui.frontends.plain.telling import in_force
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.houses import Houses
from oneonta_tui.table.seating import Seating

_YES_IS_ON = {"y": "1", "yes": "1", "n": "2", "no": "2"}
_THOUSANDS_COMMA = re.compile(r",(?=\d{3}\b)")


def rules_of(form: Seating | Lobby) -> dict[str, str]:
    return in_force(form.options, {**form.mode.fixed, **form.values})


def in_a_line(phrases: Mapping[str, str]) -> str:
    return " ".join(map(sentence, phrases.values()))


def rules_aloud(profile: Profile, mode: Mode, rules: Rules) -> str:
    """Their name, if the mode has presets, and what is in force."""
    name = Houses(profile.house_rules, mode).name_of(rules)
    told = in_a_line(in_force(mode.in_force(rules), asdict(rules)))
    return f"House rules: {name}. {told}" if name else told


def table_aloud(profile: Profile, form: Seating | Lobby) -> str:
    if not form.mode.presets:
        return in_a_line(rules_of(form))
    seats = {name: text for name, text in rules_of(form).items() if name not in form.mode.options}
    return f"{rules_aloud(profile, form.mode, form.rules)} {in_a_line(seats)}"


def preset_words(
    dialogue: Dialogue, form: Seating | Lobby, changed: Callable[[], None]
) -> Requests:
    """Each preset's name, to type at any question of a set-up."""

    async def adopt(preset: Preset) -> None:
        if await dialogue.insist(partial(form.adopt, form.mode.rules(preset.options))):
            changed()

    return {each.name.lower(): partial(adopt, each) for each in form.mode.presets}


async def change_a_rule(dialogue: Dialogue, form: Seating | Lobby) -> None:
    """A mode with presets leads with them, and has its options on pages."""
    mode = form.mode
    if not mode.presets:
        await _change_one_of(dialogue, form, [*rules_of(form)])
        return
    houses = Houses(dialogue.profile.house_rules, mode)
    seats = [name for name in form.options if name not in mode.options]
    entries: list[tuple[str, Action]] = [("House rules", partial(choose_house, dialogue, form))]
    for title, names in {**mode.pages, "Seats": seats}.items():
        entries.append((title, partial(_change_one_of, dialogue, form, names)))
    if not houses.matching(form.rules):
        save = partial(save_house, dialogue, houses, form.rules)
        entries.append(("Name and keep these rules", save))
        dialogue = dialogue.offering({"save": save})
    if houses.own:
        entries.append(("Delete saved rules", partial(delete_house, dialogue, houses)))
    await dialogue.offer("Change what?", entries)


async def _change_one_of(dialogue: Dialogue, form: Seating | Lobby, names: Sequence[str]) -> None:
    options, used = form.options, rules_of(form)
    if unused := [options[name].label.lower() for name in names if name not in used]:
        dialogue.say(f"Not used with these choices: {'; '.join(unused)}.")
    choices = [(options[name].label, name) for name in names if name in used]
    if name := await dialogue.choose("Change which?", [*choices, ("Back", "")]):
        value = await ask_value(dialogue, options[name], form.values[name])
        if value is None or not await dialogue.insist(partial(form.choose, name, value)):
            return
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
