import errno
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from oneonta_tui import causes
from oneonta_tui.cli.main import main
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import RecordError


def on_windows(code, number):
    error = OSError(code, "In the language of Windows")
    error.winerror = number
    return error


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "the disk is full"),
        (OSError(errno.EINVAL, "Invalid argument", "a?"), "the system does not allow that name"),
        (OSError(errno.EINVAL, "Invalid argument"), "the system does not allow it"),
        (OSError(10065, "Unknown error"), "the machine is unreachable"),
        (OSError(99_999, "Unknown error 99999"), "the system reports error 99999"),
        (OSError(99_999, "Connect call failed ('::1', 5)"), "the system reports error 99999"),
        (OSError(99_999, "Too odd (while attempting to bind on ('', 5))"), "too odd"),
        (TimeoutError(), "the connection timed out"),
        (on_windows(errno.EINVAL, 1392), "in the language of Windows"),
        (on_windows(errno.EACCES, 32), "another program has the file open"),
        (OSError("A \x1b is in the way."), "a ? is in the way"),
    ],
)
def test_an_error_is_put_into_words(monkeypatch, error, words):
    monkeypatch.setitem(errno.errorcode, 10065, "WSAEHOSTUNREACH")
    assert causes.cause(error) == words


def test_no_other_module_shows_the_systems_own_words():
    source = Path(causes.__file__).parent
    users = [path.name for path in source.rglob("*.py") if b"strerror" in path.read_bytes()]
    assert users == ["causes.py"]


@pytest.mark.parametrize(("system", "status"), [("win32", 141), ("linux", 1)])
def test_a_closed_pipe_on_windows_is_as_quiet_as_elsewhere(monkeypatch, tmp_path, system, status):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(causes, "sys", SimpleNamespace(platform=system))
    with (tmp_path / "out").open("w") as file, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", SimpleNamespace(write=write, encoding="", fileno=file.fileno))
        assert main(["--version"]) == status


def test_a_folder_is_called_one_though_windows_only_denies_it(monkeypatch, tmp_path):
    def deny(*_):
        raise OSError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(RecordError) as caught:
        patch.setattr(Path, "open", deny)
        read_record(tmp_path)
    assert "it is a folder" in str(caught.value)
