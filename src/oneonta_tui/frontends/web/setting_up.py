"""Forms for the rules and the seats, made from their options."""

from collections.abc import Callable, Mapping
from functools import partial
from types import SimpleNamespace

from oneonta_tui.cards.options import Option, Value
from oneonta_tui.frontends.web.presenter import Actions, Presenter
from oneonta_tui.frontends.web.screen import Block, Choices, Field, Fields, Heading, Overlay
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.seating import Seating

_LONGEST_LIST = 60  # Of more values than this, one is typed.


def option_forms(
    offers: Actions,
    options: Mapping[str, Option],
    values: Mapping[str, Value],
    choose: Callable[[str, Value], object],
) -> list[Fields]:
    """One for each option that applies."""

    def form(name: str, option: Option) -> Fields:
        is_listed = len(option.values) <= _LONGEST_LIST
        listed = {option.show(value): value for value in option.values} if is_listed else {}

        def change(given: Mapping[str, str]) -> None:
            typed = given[name].strip().replace(",", "")
            value = listed[given[name]] if listed else int(typed) if typed.isdecimal() else ""
            if not option.allows(value):
                detail = f"{option.label} must be {option.describe_values()}."
                raise RefusedError(Why.ILLEGAL, detail=detail)
            choose(name, value)

        field = Field(name, option.label, option.show(values[name]), [*listed], help=option.help)
        return offers.form(f"option {name}", [field], change)

    chosen = SimpleNamespace(**values)
    return [form(n, o) for n, o in options.items() if o.applies is None or o.applies(chosen)]


def lobby_sheet(presenter: Presenter, lobby: Lobby | Seating, offers: Actions) -> Overlay:
    mode, options = lobby.mode, lobby.options

    def choose(name: str, value: Value) -> None:
        presenter.insist(partial(lobby.choose, name, value))

    presets = [
        offers.button(
            preset.name,
            partial(presenter.insist, partial(lobby.adopt, mode.rules(preset.options))),
            note=preset.summary,
            look="chosen" if mode.plays_as(preset, lobby.rules) else "",
        )
        for preset in mode.presets
    ]
    blocks: list[Block] = [Choices(presets, is_menu=True)] if presets else []
    seats = {name: option for name, option in options.items() if name not in mode.options}
    for title, group in (("Seats", seats), ("Rules", mode.options)):
        if forms := option_forms(offers, group, lobby.values, choose):
            blocks += [Heading(title), *forms]
    return Overlay("Rules and seats", blocks)
