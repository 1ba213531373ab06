"""Ports that need no pty: a modem behind a URL, and pyserial as it is on Windows."""

import errno
import socket
import threading
import time
from types import SimpleNamespace

import pytest
import serial

from oneonta_tui.net.links.link import LinkError, Route
from oneonta_tui.net.links.routes import open_call
from oneonta_tui.net.links.serial_port import SerialPort


def url_of(server):
    return f"socket://127.0.0.1:{server.getsockname()[1]}"


def emulate(server, answers, heard):
    """A modem that connects at once. `heard` gets each command and escape."""
    with server.accept()[0] as line:
        unread = b""
        while data := line.recv(4096):
            unread = (unread + data).rpartition(b"\n")[2]  # Without the game's frames.
            if unread.startswith(b"+++"):
                heard.append("+++")
                unread = unread[3:]
            *commands, unread = unread.split(b"\r")
            for command in map(bytes.decode, filter(None, commands)):
                heard.append(command)
                answer = {"ATDT1": "CONNECT", **answers}.get(command, "OK")
                line.sendall(f"\r\n{answer}\r\n".encode())


@pytest.mark.parametrize(
    ("answers", "least", "most"),
    [
        ({"ATS12?": "010\r\n\r\nOK"}, 0.2, 0.5),
        ({"ATS12=10": "ERROR", "ATS12?": "050\r\n\r\nOK"}, 1, 1.5),
        ({"ATS12?": "100\r\n\r\nOK"}, 2, 2.5),
        ({"ATS12=10": "ERROR", "ATS12?": "ERROR"}, 1, 1.5),
        ({}, 1, 1.5),
    ],
    ids=["accepted", "refused", "ignored", "unknown", "only ever OK"],
)
def test_a_modem_at_a_url_dials_and_hangs_up_with_its_own_guard_time(
    loop, monkeypatch, answers, least, most
):
    def write_to_a_handle(*_):
        raise OSError(errno.EBADF, "Bad file descriptor")

    heard, pauses = [], []
    links = "oneonta_tui.net.links"
    monkeypatch.setattr(f"{links}.serial_port.os", SimpleNamespace(write=write_to_a_handle))
    monkeypatch.setattr(f"{links}.modem.time", SimpleNamespace(sleep=pauses.append))
    monkeypatch.setattr(f"{links}.modem.SETTLE", 0)
    with socket.create_server(("127.0.0.1", 0)) as server:
        modem = threading.Thread(target=emulate, args=(server, answers, heard), daemon=True)
        modem.start()
        guest = loop.add(open_call(Route(modem=url_of(server), dial="1")))
        loop.run(lambda: guest.failures or "Waiting for the host" in guest.source.status)
        assert not guest.failures
        loop.remove(guest)
        modem.join(30)
    assert heard[-3:] == ["ATDT1", "+++", "ATH0"]
    assert len(pauses) == 2 and all(least < pause <= most for pause in pauses)


def test_a_port_whose_writes_block_as_on_windows_holds_nothing_up(monkeypatch):
    sent, gate = [], threading.Event()
    device = serial.serial_for_url("loop://", timeout=0)
    device.write = lambda data: gate.wait(5) and sent.append(data)
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: device)
    port = SerialPort("COM3", 300)
    assert port.is_ready(0)
    for data in (b"one", b"two", b"three"):
        port.write(data)
    gate.set()
    port.drain()
    assert b"".join(sent) == b"onetwothree"


def on_system(monkeypatch, name):
    for module in ("addresses", "serial_trouble"):
        monkeypatch.setattr(f"oneonta_tui.net.links.{module}.sys", SimpleNamespace(platform=name))


def refusal(monkeypatch, error):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    with pytest.raises(LinkError) as caught:
        SerialPort("COM9", 9600)
    return str(caught.value)


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (
            "could not open port 'COM9': FileNotFoundError(2, 'Datei nicht gefunden.', None, 2)",
            "does not exist. Plug it in and check its name, such as COM3.",
        ),
        (
            "could not open port 'COM9': PermissionError(13, \"L'accès est refusé.\", None, 5)",
            "is in use.",
        ),
        (
            "could not open port 'COM9': OSError(22, 'The semaphore has expired.', None, 121)",
            "cannot be opened (the device does not answer).",
        ),
        (
            "Cannot configure port, something went wrong. "
            "Original message: OSError(22, 'The parameter is incorrect.', None, 87)",
            "or try another --baud.",
        ),
    ],
)
def test_what_pyserial_says_on_windows_is_put_into_words(monkeypatch, said, words):
    on_system(monkeypatch, "win32")
    message = refusal(monkeypatch, serial.SerialException(said))
    assert words in message and "Error" not in message and "/dev/" not in message


def test_the_advice_fits_a_mac(monkeypatch):
    on_system(monkeypatch, "darwin")
    missing, denied = (serial.SerialException(code, "") for code in (errno.ENOENT, errno.EACCES))
    assert refusal(monkeypatch, missing).endswith("such as /dev/cu.usbserial.")
    assert "dialout" not in refusal(monkeypatch, denied)


def failure_of(url):
    port = SerialPort(url, 9600)
    with pytest.raises(LinkError) as caught:
        while not port.is_ready(0):
            time.sleep(0.01)
    return str(caught.value)


def test_a_url_that_fails_is_put_into_words(monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror(11001, "getaddrinfo failed")

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        # macOS lets a call to such a port time out.
        assert any(map(failure_of(url_of(deaf)).count, ["(nothing is listening", "timed out)"]))
    assert failure_of("socket://127.0.0.1").endswith("socket://HOST:PORT.")
    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert "names no machine" in failure_of("socket://den.invalid:23")
