"""Rules by name: choosing a preset, and saving or deleting the player's own."""

from collections.abc import Sequence
from functools import partial

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode, Preset
from oneonta_tui.frontends.plain.dialogue import Dialogue, name_in
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.table.houses import Houses
from oneonta_tui.table.seating import Seating


def presets_aloud(mode: Mode) -> list[str]:
    return (
        ["Type one of these names to play by its rules.", *_described(mode.presets)]
        if mode.presets
        else []
    )


def _described(houses: Sequence[Preset]) -> list[str]:
    return [f"{each.name}: {each.summary}." for each in houses]


async def choose_house(dialogue: Dialogue, form: Seating | Lobby) -> None:
    houses = Houses(dialogue.profile.house_rules, form.mode)
    # The names alone are the choices, so that a word of a description is never taken for one.
    dialogue.say(*_described(houses.all))
    choices = [*((each.name, each) for each in houses.all), ("Back", None)]
    if house := await dialogue.choose("Which house rules?", choices):
        await dialogue.insist(partial(form.adopt, houses.rules_of(house)))


async def save_house(dialogue: Dialogue, houses: Houses, rules: Rules) -> None:
    name = await dialogue.ask("A name for these rules? Type it, or back.", name_in)
    if name and await dialogue.insist(partial(houses.save, name, rules)):
        dialogue.say(f"Saved as {name}.")


async def delete_house(dialogue: Dialogue, houses: Houses) -> None:
    choices = [*((each.name, each) for each in houses.own), ("Back", None)]
    house = await dialogue.choose("Delete which?", choices)
    if house and await dialogue.insist(partial(houses.delete, house)):
        dialogue.say(f"{house.name} is deleted.")
