"""The settings. Those that matter in lines come first."""

from collections.abc import Sequence

from msgspec.structs import asdict

from oneonta_tui.cards.options import options_of
from oneonta_tui.frontends.plain.dialogue import Dialogue, name_in
from oneonta_tui.frontends.plain.forms import ask_value
from oneonta_tui.frontends.plain.telling import in_force
from oneonta_tui.storage.settings import TUNES, Settings

_IN_LINES = ("name", "portrait", "autoplay", "forced_cards", "unseen", "more")


async def change_options(dialogue: Dialogue, names: Sequence[str] = _IN_LINES) -> None:
    profile, options = dialogue.profile, options_of(Settings)
    while True:
        values = asdict(profile.settings)
        labels = {
            **in_force(options, values),
            "name": f"Your name: {profile.settings.name or 'not given'}",
            "tunes": "Tunes",
            "more": "Settings of the full screen",
        }
        choices = [*((labels[name], name) for name in names), ("Back", "")]
        name = await dialogue.choose("Which option?", choices)
        if not name:
            return
        if name == "more":
            await change_options(dialogue, [each for each in labels if each not in _IN_LINES])
        elif name == "tunes":
            await _change_tunes(dialogue)
        elif name == "name":
            await ask_name(dialogue, "Your name?")
        elif (value := await ask_value(dialogue, options[name], values[name])) is not None:
            profile.change_settings(**{name: value})


async def ask_name(dialogue: Dialogue, question: str) -> None:
    if name := await dialogue.ask(f"{question} Type it, or no.", name_in):
        dialogue.profile.change_settings(name=name)


async def _change_tunes(dialogue: Dialogue) -> None:
    played = {*dialogue.profile.settings.tunes}
    choices = [(f"{tune}: {'On' if tune in played else 'Off'}", tune) for tune in TUNES]
    if tune := await dialogue.choose("Switch which tune?", [*choices, ("Back", "")]):
        dialogue.profile.change_settings(tunes=tuple(t for t in TUNES if t in played ^ {tune}))
