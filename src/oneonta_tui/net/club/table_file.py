"""All of a server's table but its game, which has a journal. See docs/files.md."""

from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, json

from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import Tally, Word
from oneonta_tui.play.players import Player
from oneonta_tui.play.records import RecordError
from oneonta_tui.storage import disk
from oneonta_tui.storage.game_store import GameFile
from oneonta_tui.text import clean_name

FORMAT = 1
_MOST_BYTES = 65_536


class Attendee(Struct, frozen=True, omit_defaults=True):
    name: Word
    face: Word
    token: Word
    standing: Literal["seated", "unseated", "removed"]
    wants_seat: bool = True
    was_helped: bool = False
    has_stand_in: bool = False

    def as_member(self) -> Member:
        member = Member(Player(clean_name(self.name), None, self.face), self.token)
        member.wants_seat, member.is_removed = self.wants_seat, self.standing == "removed"
        member.was_helped, member.has_stand_in = self.was_helped, self.has_stand_in
        return member


class TableFile(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    code: Annotated[str, Meta(pattern="^[A-Z0-9]{1,20}$")]
    is_private: bool
    game: Word
    rules: dict[str, bool | int | str]
    places: tuple[Word, ...]  # The name of a person or a character, by seat.
    people: tuple[Attendee, ...] = ()
    opener: Word = ""  # The lasting part of a token,
    keys: dict[str, Word] = {}  # as is each of these, by visitor.
    game_id: Annotated[str, Meta(pattern="^[0-9a-f]*$")] = ""  # Empty in the lobby.
    is_over: bool = False  # Whether that game is in the tally.
    tally: Tally = Tally()
    emptied: float | None = None  # When the last person left, in seconds since 1970.


class _Versioned(Struct):
    format: int


def read_table_file(file: GameFile) -> TableFile:
    """Raises RecordError, which quotes none of it."""
    try:
        data = disk.read_start(file.path, _MOST_BYTES) or b""
        if json.decode(data, type=_Versioned).format > FORMAT:
            raise RecordError("a newer Oneonta wrote it")
        return json.decode(data, type=TableFile)
    except OSError as error:
        raise RecordError(disk.cause_of(error)) from None
    except (DecodeError, UnicodeError, RecursionError):
        raise RecordError("its file is damaged") from None
