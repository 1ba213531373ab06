"""How much one visitor may ask of the machine."""

from msgspec import Struct


class SshLimits(Struct, frozen=True, kw_only=True):
    connections: int = 64
    connections_per_address: int = 16
    sessions_per_connection: int = 1  # In its whole life.
    login_seconds: float = 60.0  # Until a session starts. A first caller has a question to answer.
    keepalive_seconds: float = 15.0  # Three that go unanswered end the connection.
    largest_window: tuple[int, int] = (500, 200)  # A larger one is taken to be this size.
    unread_input: int = 16_384  # Bytes typed and not yet acted on. More ends the visit.
    wire_burst: int = 65_536  # Bytes of any kind that are read at once...
    wire_rate: int = 16_384  # ...and then each second.
    processor_burst: float = 1.0  # Seconds for keys, drawing and saving at once...
    processor_share: float = 0.25  # ...and then this much of the time.
    lagging_output: int = 65_536  # With more bytes than this unread, frames are left out.
    unread_output: int = 1_048_576  # More ends the connection.
