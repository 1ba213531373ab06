"""The numbers that the modem dials."""

from typing import Any

from msgspec import Struct, convert

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile
from oneonta_tui.text import clean_name, printable

MOST_ENTRIES = 9  # One for each digit key.
LONGEST_NUMBER = 60  # With its spaces and dashes.


class Contact(Struct, frozen=True):
    name: str
    number: str


class _Stored(Struct, frozen=True):
    entries: tuple[Contact, ...]


class PhoneBook:
    def __init__(self, home: Home) -> None:
        self._warn = home.warn
        self._file = JsonFile(PHONE_BOOK_FILE, home)

    def entries(self) -> list[Contact]:
        return [*self._file.read().entries]

    def add(self, name: str, number: str) -> bool:
        """A name that is already there gets the new number. A refusal is a warning."""
        try:
            entry = _cleaned(Contact(name, number))
        except ValueError as error:
            self._warn(f"Nothing was added to the phone book: {error}.")
            return False
        self._file.update(lambda stored: _with(stored, entry))
        if entry not in self.entries():
            self._warn(f"The phone book holds only {MOST_ENTRIES} numbers. Remove one first.")
            return False
        return True

    def remove(self, name: str) -> None:
        key = _key(name)
        self._file.update(
            lambda stored: _Stored(tuple(each for each in stored.entries if _key(each.name) != key))
        )


def _key(name: str) -> str:
    return clean_name(name).casefold()


def _cleaned(entry: Contact) -> Contact:
    name, number = clean_name(entry.name), printable(entry.number.strip())
    if not name or not 0 < len(number) <= LONGEST_NUMBER:
        raise ValueError(f"an entry needs a name and a number of up to {LONGEST_NUMBER} characters")
    return Contact(name, number)


def _with(stored: _Stored, entry: Contact) -> _Stored:
    by_name = {_key(each.name): each for each in (*stored.entries, entry)}
    return _Stored(tuple(by_name.values())[:MOST_ENTRIES])


def _parse(document: dict[str, Any]) -> _Stored:
    entries = convert(document or {"entries": []}, _Stored).entries
    if len(entries) > MOST_ENTRIES:
        raise ValueError(f"it has more than {MOST_ENTRIES} entries")
    return _Stored(tuple(map(_cleaned, entries)))


PHONE_BOOK_FILE = FileType("phone-book.json", "data", "phone numbers", 1, _parse, ("entries.*",))
