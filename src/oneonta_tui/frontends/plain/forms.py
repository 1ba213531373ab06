"""Changes declared options, one at a time: a game's rules, a lobby's seats or the settings."""

from collections.abc import Mapping

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.options import Option, Value
from oneonta_tui.frontends.plain.dialogue import Dialogue, WrongAnswerError
from oneonta_tui.frontends.plain.speech import sentence, spelled
from oneonta_tui.frontends.plain.telling import in_force
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.table.seating import Seating


def rules_of(form: Seating | Lobby) -> dict[str, str]:
    return in_force(form.options, {**form.mode.fixed, **form.values})


def in_a_line(phrases: Mapping[str, str]) -> str:
    return " ".join(map(sentence, phrases.values()))


async def change_a_rule(dialogue: Dialogue, form: Seating | Lobby) -> None:
    options = form.options
    choices = [(options[name].label, name) for name in rules_of(form)]
    if name := await dialogue.choose("Change which?", [*choices, ("Back", "")]):
        value = await ask_value(dialogue, options[name])
        form.choose(name, value)
        if form.values.get(name) != value:
            dialogue.say("The other rules do not allow that.")


async def ask_value(dialogue: Dialogue, option: Option) -> Value:
    dialogue.say(sentence(option.help))
    if not isinstance(option.values, range):
        choices = [(_label(option, value), value) for value in option.values]
        return await dialogue.choose(f"{option.label}?", choices)

    def understand(line: str) -> int:
        digits = spelled(line.replace(",", ""))
        if not (digits.isdecimal() and option.allows(int(digits))):
            raise WrongAnswerError(f"It must be {option.describe_values()}.")
        return int(digits)

    span = f"from {option.values[0]} to {option.values[-1]}"
    return await dialogue.ask(f"{option.label}, {span}?", understand)


def _label(option: Option, value: Value) -> str:
    character = CHARACTERS.get(str(value))
    return f"{value}, {character.level}" if character else option.show(value)
