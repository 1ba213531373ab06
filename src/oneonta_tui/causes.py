"""The system's errors in plain words, which are the same on every system."""

import errno
import sys

from oneonta_tui.text import printable

# By name, because the numbers differ, and Windows has a second set for sockets.
_BY_NAME = {
    "EACCES": "permission is denied",
    "EPERM": "permission is denied",
    "EROFS": "the disk is read-only",
    "ENOSPC": "the disk is full",
    "EDQUOT": "your share of the disk is full",
    "EISDIR": "a folder is in the file's place",
    "ENOTDIR": "a file is in its folder's place",
    "EEXIST": "a file is in its folder's place",
    "ENOENT": "there is no such file or folder",
    "ENAMETOOLONG": "the name is too long",
    "EILSEQ": "the system does not allow that name",
    "EINVAL": "the system does not allow it",
    "EBADF": "it is not open for that",
    "EIO": "the device has failed",
    "EMFILE": "too many files are open",
    "ECONNREFUSED": "nothing is listening there",
    "ECONNRESET": "the connection was lost",
    "ECONNABORTED": "the connection was lost",
    "ETIMEDOUT": "the connection timed out",
    "ENETDOWN": "the network is down",
    "ENETUNREACH": "the network is unreachable",
    "EHOSTDOWN": "the machine is unreachable",
    "EHOSTUNREACH": "the machine is unreachable",
    "EADDRNOTAVAIL": "the address cannot be used from here",
    "EAFNOSUPPORT": "this machine has no network of that kind",
}
# Python folds these into EACCES, EINVAL and ENOENT.
_BY_WINDOWS_CODE = {
    19: _BY_NAME["EROFS"],
    21: "the drive is not ready",
    31: _BY_NAME["EIO"],
    32: "another program has the file open",
    33: "another program has the file open",
    121: "the device does not answer",
    123: _BY_NAME["EILSEQ"],
    206: _BY_NAME["ENAMETOOLONG"],
}


def error_name(error: OSError) -> str:
    """Such as `EACCES`, also for a Windows socket's WSAEACCES."""
    return errno.errorcode.get(error.errno or 0, "").removeprefix("WSA")


def cause(error: OSError) -> str:
    """A clause that says what went wrong, safe to show."""
    name, windows_code = error_name(error), getattr(error, "winerror", None)
    if windows_code in _BY_WINDOWS_CODE:
        return _BY_WINDOWS_CODE[windows_code]
    if name == "EINVAL" and windows_code:
        name = ""  # It stands for any code that Python does not know, so Windows' words say more.
    elif name == "EINVAL" and error.filename:
        name = "EILSEQ"  # All that `open` says on Windows of a name with ? or * in it.
    elif isinstance(error, TimeoutError):
        name = "ETIMEDOUT"
    words = _BY_NAME.get(name) or error.strerror or str(error)
    if words.startswith(("Unknown error", "Connect call failed")) or not words:
        return f"the system reports error {error.errno}"
    # `create_server` adds the address, as Python would print it.
    words = printable(words.partition(" (while")[0]).rstrip(".")
    return words[:1].lower() + words[1:]


def is_broken_pipe(error: BaseException | None) -> bool:
    """Of a failed write. On Windows, one to a pipe that nobody reads fails with EINVAL."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)
