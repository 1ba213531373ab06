"""A person in a room, wherever they are."""

import secrets
from collections.abc import Callable

from oneonta_tui.net.connection import Allowance
from oneonta_tui.net.messages import Sitter
from oneonta_tui.net.multiplayer import Remark
from oneonta_tui.net.seat_codes import seat_code_of
from oneonta_tui.play.players import Player
from oneonta_tui.play.session import LocalSeat


class Member:
    def __init__(self, player: Player, token: str = "") -> None:
        self.player = player
        self.token = token or secrets.token_hex(16)
        self.hear: Callable[[Remark], None] | None = None  # None while they are away.
        self.seat: LocalSeat | None = None
        self.knows: str | None = None  # What their hello declared, if they are elsewhere.
        self.is_encrypted = True  # Their link, if they have one.
        self.household = ""  # Where their last link came from.
        self.can_own = True  # An older guest's program cannot.
        self.wants_seat = True
        self.promised: int | None = None  # The seat that a watcher takes at the next deal.
        self.left_to = ""  # The character who took their seat when they went.
        self.is_removed = False
        self.in_demo = False
        self.has_stand_in = False
        self.was_helped = False  # Whether the computer has played for them in this game.
        self.is_ready = False
        self.chat_allowance = Allowance(5, 1)
        self.idle_allowance = Allowance(20, 2)  # For messages that are no part of the game.
        self.request_allowance = Allowance(60, 30)  # An owner may hold an arrow key down.

    @property
    def seat_code(self) -> str:
        return seat_code_of(self.token)

    @property
    def is_away(self) -> bool:
        return self.hear is None

    @property
    def sitter(self) -> Sitter:
        by_computer = self.in_demo or self.has_stand_in
        return Sitter(self.player.name, None, self.player.face, self.is_away, by_computer)
