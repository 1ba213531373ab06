"""The rules that the player has saved under names of their own."""

from typing import Any
from unicodedata import normalize

from msgspec import Struct, convert

from oneonta_tui.cards.options import Value
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile
from oneonta_tui.text import clean_name


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing or how an accent is encoded."""
    return clean_name(normalize("NFKC", name)).casefold()


class SavedHouse(Struct, frozen=True):
    mode: str
    name: str
    rules: dict[str, Value]  # Judged when used, so that a later version's options are not lost.

    def is_called(self, mode: str, name: str) -> bool:
        return (self.mode, folded(self.name)) == (mode, folded(name))


class _Stored(Struct, frozen=True):
    houses: tuple[SavedHouse, ...]

    def without(self, mode: str, name: str) -> tuple[SavedHouse, ...]:
        return tuple(each for each in self.houses if not each.is_called(mode, name))


class HouseRules:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(HOUSE_RULES_FILE, home)

    def of(self, mode: str) -> list[SavedHouse]:
        return [each for each in self._file.read().houses if each.mode == mode]

    def put(self, house: SavedHouse) -> None:
        self._file.update(lambda old: _Stored((*old.without(house.mode, house.name), house)))

    def remove(self, mode: str, name: str) -> None:
        self._file.update(lambda old: _Stored(old.without(mode, name)))


def _parse(document: dict[str, Any]) -> _Stored:
    houses = convert(document or {"houses": []}, _Stored).houses
    if not all(clean_name(each.name) for each in houses):
        raise ValueError("some rules in it have no name")
    return _Stored(tuple(SavedHouse(folded(h.mode), clean_name(h.name), h.rules) for h in houses))


HOUSE_RULES_FILE = FileType("house-rules.json", "config", "house rules", 1, _parse, ("houses.*",))
