"""The host's key, as ssh wants it."""

import asyncssh
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from oneonta_tui.storage.host_key import HostKey


def ssh_key(stored: HostKey) -> asyncssh.SSHKey:
    key = Ed25519PrivateKey.from_private_bytes(stored.secret())
    return asyncssh.import_private_key(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
