"""The listener and the call for a cable or a modem."""

from math import inf

from oneonta_tui.net.links.dialling import dial_command
from oneonta_tui.net.links.link import LinkError, Route, Wait, soonest
from oneonta_tui.net.links.modem import Modem
from oneonta_tui.net.links.serial_handshake import SerialHandshake
from oneonta_tui.net.links.serial_link import SerialLink
from oneonta_tui.net.links.serial_port import SerialPort
from oneonta_tui.text import printable

CABLE_BAUD, MODEM_BAUD = 38_400, 9600
SLOWEST, FASTEST = 300, 4_000_000
CABLE_LATENCY, MODEM_LATENCY = 0.25, 1.0  # Seconds for a round trip, bytes aside.
GREETING_TIMEOUT = 30.0  # A phone call with no game on it is ended after this.
REST = 2.0  # Before a listener tries again.
FIRST_REDIAL, LAST_REDIAL = 5.0, 300.0  # Doubling, since a person may be picking up the phone.


class SerialSource:
    def __init__(self, route: Route, is_host: bool) -> None:
        self._route = route
        self._is_host = is_host
        self._device = route.modem or route.serial
        self._baud = route.baud or (MODEM_BAUD if route.modem else CABLE_BAUD)
        if not SLOWEST <= self._baud <= FASTEST:
            raise LinkError(
                f"{self._baud} is not a baud rate. Use one from {SLOWEST} to {FASTEST}, "
                "such as 9600, and the same at both ends of a cable."
            )
        if route.dial:
            dial_command(route.dial)
        self._port: SerialPort | None = SerialPort(self._device, self._baud)
        self._modem: Modem | None = None
        self._handshake: SerialHandshake | None = None
        self._link: SerialLink | None = None  # The latest one made since the port was opened.
        self._retry_at = 0.0
        self._redial = FIRST_REDIAL
        self._hang_up_at = inf
        self._is_over = False
        self._is_new = True

    @property
    def status(self) -> str:
        device = printable(self._device)
        if self._handshake and self._handshake.is_linked:
            return f"Connected on {device}"
        if self._handshake:
            return f"Waiting for {'a friend' if self._is_host else 'the host'} on {device}"
        if self._modem:
            return self._modem.status
        if self._port:
            return f"Opening {device}"
        return "Waiting to dial again" if self._route.dial else f"Waiting to try {device} again"

    def poll(self, now: float) -> SerialLink | None:
        self._is_new = False
        if self._is_over or now < self._retry_at:
            return None
        try:
            link = self._advance(now)
        except LinkError:
            # The carrier goes after every call; the link has already told how that one ended.
            is_news = not (self._link and self._link.ending)
            self._give_up(now, is_news)
            if is_news:
                raise
            return None
        if link:
            self._link, self._redial, self._hang_up_at = link, FIRST_REDIAL, inf
            self._is_over = not self._is_host
        return link

    def wait(self) -> Wait:
        if self._is_over:
            return Wait()
        if self._is_new or not self._port:
            return Wait(until=self._retry_at)
        if self._handshake:
            is_untimed = self._modem and not self._handshake.is_linked and self._hang_up_at == inf
            timer = Wait(until=0.0 if is_untimed else self._hang_up_at)
            return soonest([self._handshake.poll_wait(), timer])
        return (self._modem or self._port).wait()

    def close(self) -> None:
        """As with TCP, a link that is still open outlives its source."""
        self._is_over = True
        if self._link and not self._link.closed and not self._link.ending:
            self._link.on_close = self._release
        else:
            self._release()

    def _advance(self, now: float) -> SerialLink | None:
        self._port = self._port or SerialPort(self._device, self._baud)
        if not self._port.is_ready(now):
            return None
        self._handshake = self._handshake or self._connect(self._port, now)
        if not self._handshake:
            return None
        link = self._handshake.poll(now)
        if self._modem and not link and not self._handshake.is_linked:
            self._hang_up_at = min(self._hang_up_at, now + GREETING_TIMEOUT)
            if now >= self._hang_up_at:
                raise LinkError(
                    "The modems connected, but no game answered. "
                    "Check the number, and that one of you hosts and the other joins."
                )
        return link

    def _connect(self, port: SerialPort, now: float) -> SerialHandshake | None:
        if not self._route.modem:
            return SerialHandshake(port, self._is_host, self._baud, CABLE_LATENCY)
        self._modem = self._modem or Modem(port, self._route.dial)
        if not self._modem.advance(now):
            return None
        baud = min(self._baud, self._modem.speed or self._baud)
        return SerialHandshake(self._modem, self._is_host, baud, MODEM_LATENCY)

    def _give_up(self, now: float, has_failed: bool) -> None:
        self._release()
        self._is_over = not self._is_host
        if self._route.dial:
            self._retry_at = now + self._redial
            self._redial = min(2 * self._redial, LAST_REDIAL)
        else:
            self._retry_at = now + REST if has_failed else now

    def _release(self) -> None:
        if self._port:
            modem = self._modem
            self._port.close(modem.hang_up if modem and modem.is_off_hook else None)
        self._port = self._modem = self._handshake = self._link = None
        self._hang_up_at = inf
