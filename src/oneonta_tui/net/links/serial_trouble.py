"""Why pyserial could not open a port. Each system and each URL handler says it differently."""

import os
import re
import socket
import sys

from oneonta_tui.causes import cause, error_name
from oneonta_tui.net.links.addresses import example_device

# On Windows pyserial sets no errno. Its message ends with the repr of the system's error.
_WINDOWS_ERROR = re.compile(r"Error\((\d+), ['\"](.*)['\"], None, (\d+)\)$")


def trouble(device: str, error: Exception) -> str:
    """What follows the device's name in the message."""
    source = _system_error(error)
    name = error_name(source) if source else ""
    if "://" in device:
        if isinstance(source, socket.gaierror):
            return "names no machine that can be found. Check the spelling."
        if source:
            return f"cannot be opened ({cause(source)}). Check the address and the port."
        return "cannot be opened. Check the server, and the URL's form: socket://HOST:PORT."
    if name == "ENOENT":
        return f"does not exist. Plug it in and check its name, such as {example_device()}."
    if "Could not configure" in str(error) or os.path.isdir(device):  # noqa: PTH112  Never raises.
        return f"is not a serial port. Name one, such as {example_device()}."
    if "Cannot configure" in str(error):  # Windows does not tell the two apart.
        return (
            "is not a serial port, or cannot run at this speed. "
            f"Name one, such as {example_device()}, or try another --baud."
        )
    if name in ("EBUSY", "EAGAIN") or (name == "EACCES" and sys.platform == "win32"):
        return "is in use. Close the other program that has it open."
    if name in ("EACCES", "EPERM"):
        group = ", often dialout," if sys.platform == "linux" else ""
        return f"is not yours to use. Join the group that owns it{group} and log in again."
    because = f" ({cause(source)})" if source else ""
    return f"cannot be opened{because}. Check the name and the baud rate."


def _system_error(error: BaseException | None) -> OSError | None:
    while error:
        if isinstance(error, TimeoutError) or (isinstance(error, OSError) and error.errno):
            return error
        if found := _WINDOWS_ERROR.search(str(error)):
            original = OSError(int(found[1]), found[2])
            setattr(original, "winerror", int(found[3]))  # noqa: B010  It is declared only there.
            return original
        error = error.__context__
    return None
