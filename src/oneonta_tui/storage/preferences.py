"""The settings in force: those saved, under this run's flags."""

from collections.abc import Mapping
from functools import cache
from typing import Any, get_type_hints

from msgspec import ValidationError, convert
from msgspec.structs import replace

from oneonta_tui.cards.options import Value, options_of
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile
from oneonta_tui.storage.settings import Settings
from oneonta_tui.text import clean_name

# Kept as a plain mapping, so that keys from another version survive a rewrite.
SETTINGS_FILE: FileType[dict[str, Any]] = FileType("settings.json", "config", "settings", 1, dict)


class Preferences:
    def __init__(self, home: Home, overrides: Mapping[str, Value] | None = None) -> None:
        self._file = JsonFile(SETTINGS_FILE, home)
        values: dict[str, Any] = {}
        faults = []
        for name, saved in self._file.read().items():
            if name in Settings.__struct_fields__:
                try:
                    values[name] = _checked(name, saved)
                except ValueError as fault:
                    faults.append(str(fault))
        if faults:
            home.warn(
                f"Unusable settings in {self._file.shown_path}: {'; '.join(faults)}. "
                f"The {'default applies' if len(faults) == 1 else 'defaults apply'} instead."
            )
        values.update(overrides or {})
        self.current = Settings(**values)

    def change(self, **values: Any) -> None:
        """Apply these settings now and store them, leaving the file's other keys alone."""
        if "name" in values:
            values["name"] = clean_name(values["name"])
        self.current = replace(self.current, **values)
        self._file.update(lambda saved: {**saved, **values})


@cache
def _field_types() -> dict[str, Any]:
    return get_type_hints(Settings)


def _checked(name: str, saved: object) -> object:
    """A saved value as its field holds it. Raises ValueError if it will not do."""
    try:
        value = convert(saved, _field_types()[name])
    except ValidationError:
        value = None
    option = options_of(Settings).get(name)
    if option is None:
        if value is None:
            raise ValueError(f"{name} holds the wrong kind of value")
        return clean_name(value) if name == "name" else value
    # Fractional values are the steps that keys go through, and anything between them is fine.
    if steps := [step for step in option.values if isinstance(step, float)]:
        if value is None or not min(steps) <= value <= max(steps):
            raise ValueError(f"{name} must be a number from {min(steps):g} to {max(steps):g}")
    elif not option.allows(value):
        raise ValueError(f"{name} must be {option.describe_values()}")
    return value
