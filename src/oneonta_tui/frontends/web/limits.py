"""How much browsers may ask of the machine. docs/phones.md says what happens past each."""

from msgspec import Struct


class WebLimits(Struct, frozen=True, kw_only=True):
    requests: int = 96  # Connections that have not yet become a visit.
    request_seconds: float = 10.0  # To ask and be answered, or to open a WebSocket and say hello.
    longest_line: int = 8190  # Of a request. A proxy may pass on another site's cookies.
    most_headers: int = 64
    request_burst: int = 600  # Requests from one address at once...
    request_rate: int = 30  # ...and then each second.
    visit_cost: int = 10  # A WebSocket counts as so many requests.
    visits: int = 64
    visits_per_address: int = 16
    largest_message: int = 16_384
    wire_burst: int = 65_536  # Bytes that are read from one connection at once...
    wire_rate: int = 8192  # ...and then each second.
    message_cost: int = 200  # A message counts as so many bytes more than it has.
    heartbeat_seconds: float = 20.0  # A ping unanswered for half of this ends the visit.
    unread_output: int = 262_144  # More ends the connection.


LIMITS = WebLimits()
