"""Options, each declared once as an annotated field of a frozen struct.

Flags, the set-up screen and the readers of records and settings are all derived from these.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar, get_type_hints

from msgspec import Struct

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.text import listed, quoted

Value: TypeAlias = bool | int | float | str
StructT = TypeVar("StructT", bound=Struct)

ON_OFF = (True, False)


class Option(Struct, frozen=True, eq=False):
    label: str
    values: Sequence[Value]
    help: str
    applies: Callable[[Any], bool] | None = None  # Given all the values; None means always.
    names: Sequence[str] = ()  # What people see for each value, where the value will not do.
    # Left out of records and messages while at its default, so that older programs read them.
    is_optional: bool = False

    def show(self, value: Value) -> str:
        if self.names:
            return self.names[self.values.index(value)]
        if isinstance(value, bool):
            return "On" if value else "Off"
        return str(value)

    def allows(self, value: object) -> bool:
        # True equals 1 and 7.0 equals 7, but neither is the same JSON type.
        return type(value) is type(self.values[0]) and value in self.values

    def describe_values(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]:,} to {self.values[-1]:,}"
        return listed([str(value).lower() for value in self.values], "or")


@cache
def options_of(holder: type[Struct]) -> Mapping[str, Option]:
    """The options that a struct declares, by field name."""
    hints = get_type_hints(holder, include_extras=True)
    return {
        name: note
        for name in holder.__struct_fields__
        for note in getattr(hints[name], "__metadata__", ())
        if isinstance(note, Option)
    }


def as_written(chosen: Struct) -> dict[str, Any]:
    """The options' values, for a record or a message."""
    usual = type(chosen)()
    return {
        name: getattr(chosen, name)
        for name, option in options_of(type(chosen)).items()
        if not option.is_optional or getattr(chosen, name) != getattr(usual, name)
    }


def optional_in(holder: type[Struct]) -> list[str]:
    """The options that an older program may not know."""
    return [name for name, option in options_of(holder).items() if option.is_optional]


def describe_value(value: object) -> str:
    """Any JSON value from outside, short and safe enough for a message."""
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, int | float) and abs(value) >= 10**20:
        return "a huge number"
    return "null" if value is None else str(value).lower()


def choose(holder: type[StructT], chosen: Mapping[str, object]) -> StructT:
    """Build `holder` from values that came from outside; the rest keep their defaults."""
    options = options_of(holder)
    for name, value in chosen.items():
        if name not in options:
            raise RuleError(f"there is no option {quoted(name)} (there are {listed([*options])})")
        if not options[name].allows(value):
            given = describe_value(value)
            raise RuleError(f"{name} must be {options[name].describe_values()}, not {given}")
    return holder(**chosen)
