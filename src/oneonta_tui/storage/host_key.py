"""The secret by which guests know this host again."""

import secrets
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile


class _Stored(Struct, frozen=True):
    ed25519: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]  # The private key, in hex.


class HostKey:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(HOST_KEY_FILE, home)

    def secret(self) -> bytes:
        """An Ed25519 private key, made on first use. If the disk refuses, it lasts for this run."""
        if not self._file.read().ed25519:
            new = _Stored(secrets.token_hex(32))
            self._file.update(lambda stored: stored if stored.ed25519 else new)
        return bytes.fromhex(self._file.read().ed25519)


def _parse(document: dict[str, Any]) -> _Stored:
    return convert(document, _Stored) if document else _Stored("")


HOST_KEY_FILE = FileType("host-key.json", "data", "host keys", 1, _parse, is_private=True)
