"""The hosts that have been reached encrypted, and the key that each had."""

from typing import Any

from msgspec import Struct, convert

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile


class KnownHost(Struct, frozen=True):
    address: str  # As it was typed.
    port: int
    ip: str = ""  # Where that led.
    key: str = (
        ""  # Its fingerprint. Any text is kept: a spoilt one must warn, and not be forgotten.
    )

    @property
    def names(self) -> set[str]:
        return {each.strip().lower().rstrip(".") for each in (self.address, self.ip)} - {""}

    def is_at(self, other: "KnownHost") -> bool:
        return self.port == other.port and bool(self.names & other.names)


class _Stored(Struct, frozen=True):
    hosts: tuple[KnownHost, ...]


class KnownHosts:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(KNOWN_HOSTS_FILE, home)

    @property
    def has_failed(self) -> bool:
        """Whether some may be missing, because the file could not be read."""
        return self._file.has_failed or self._file.has_lost_rows

    def all(self) -> tuple[KnownHost, ...]:
        return self._file.read().hosts

    def remember(self, host: KnownHost) -> None:
        """In place of any other key that was known there."""

        def change(stored: _Stored) -> _Stored:
            kept = (h for h in stored.hosts if not h.is_at(host) or h.key == host.key)
            return _Stored(tuple(dict.fromkeys((*kept, host))))

        if change(stored := self._file.read()) != stored:
            self._file.update(change)


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document or {"hosts": []}, _Stored)


KNOWN_HOSTS_FILE = FileType(
    "known-hosts.json", "data", "known hosts", 1, _parse, ("hosts.*",), is_private=True
)
