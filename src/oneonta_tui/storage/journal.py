"""An unfinished game on disk: its record, then one line for each thing that has happened since."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import to_builtins

from oneonta_tui.cards.game import Deal
from oneonta_tui.encoding import decode_journal
from oneonta_tui.play import records
from oneonta_tui.play.record_files import read_text
from oneonta_tui.play.records import Record, RecordError
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import Change, Reseated, Rewound, Session
from oneonta_tui.registry import DAILY_MODES, mode_of
from oneonta_tui.storage import disk
from oneonta_tui.storage.game_store import whole_lines
from oneonta_tui.storage.home import Warn
from oneonta_tui.storage.quota import UNLIMITED, Quota
from oneonta_tui.text import printable

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT = 1


class InUseError(Exception):
    def __init__(self) -> None:
        super().__init__("That game is being played in another copy of Oneonta")


class Journal:
    """Holds the game's lock from `claim` or the first write until `close`."""

    def __init__(self, path: Path, warn: Warn, quota: Quota = UNLIMITED) -> None:
        self.path = path
        self._quota = quota
        self._warn = warn
        self._lock: BaseFileLock | None = None
        self._session: Session | None = None
        self._file: int | None = None
        self._has_warned = False

    def claim(self) -> None:
        from filelock import FileLock, Timeout  # Slow to import, so not before the first frame.

        self._lock = self._lock or FileLock(self.path.with_suffix(".lock"))
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise InUseError from None
        except (OSError, NotImplementedError):
            pass  # Where it cannot be locked it cannot be written either, and `flush` says so.

    def read(self) -> Record:
        """Raises RecordError, with the file's name, if it cannot be understood."""
        text = read_text(self.path, decode_journal)
        try:
            record = records.from_fields(_merged(text))
            if record.daily and mode_of(record.log.game, record.log.rules) not in DAILY_MODES:
                raise RecordError("it is a kind of daily deal that this Oneonta does not have")
        except RecordError as error:
            raise RecordError(f"{printable(str(self.path))}: {error}") from None
        if _has_damaged_tail(text):
            self._warn(
                "The end of this game's file was damaged, as by a power cut. "
                "It goes on from the last move that was whole."
            )
        return record

    def follow(self, session: Session) -> None:
        """From now on, write each change before any seat is told of it."""
        self._session = session
        session.watchers.append(self._append)

    def flush(self) -> bool:
        """Write the game so far, if it is not on disk yet. Returns whether it is now."""
        if self._session and self._file is None:
            self._rewrite()
        return self._file is not None

    def close(self, keep: bool = True) -> None:
        if keep:
            self.flush()
        if self._session:
            self._session.watchers.remove(self._append)
            self._session = None
        self._close_file()
        with suppress(OSError):
            if not keep:
                self.path.unlink(missing_ok=True)
            if self._lock:
                self._lock.release(force=True)
            if not keep:
                self.path.with_suffix(".lock").unlink(missing_ok=True)

    def _append(self, entry: Change) -> None:
        assert self._session
        if self._file is not None and not isinstance(entry, Reseated):
            view = self._session.log.state.view(0)
            may_change_score = view.scored or isinstance(entry, Rewound)
            lines = [_as_json(entry), *([{"points": view.points}] if may_change_score else [])]
            data = "".join(json.dumps(line) + "\n" for line in lines).encode()
            with suppress(OSError):
                self._quota.spend(self.path, len(data), appending=True)
                if os.write(self._file, data) == len(data):
                    if view.scored:
                        os.fsync(self._file)  # A power cut then costs one deal at most.
                    return
        # Half a line may have been written, and nothing may follow that.
        self._rewrite()

    def _rewrite(self) -> None:
        assert self._session
        self._close_file()
        head = {"format": FORMAT, "record": records.to_fields(self._session.record())}
        data = json.dumps(head).encode() + b"\n"
        try:
            self._quota.spend(self.path, len(data))
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not (self._lock and self._lock.is_locked):
                self.claim()
            disk.write_whole(self.path, data)
            self._file = os.open(self.path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        except OSError as error:
            # At a game's end, the one warning comes with its results.
            if not (self._has_warned or self._session.log.state.winners):
                self._has_warned = True
                self._warn(
                    f"{disk.cause_of(error)}, so this game cannot be kept in "
                    f"{printable(str(self.path.parent))}. It lasts until you leave it."
                )

    def _close_file(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                os.close(self._file)
            self._file = None


def _as_json(entry: str | Deal | Rewound | Unranked) -> object:
    if isinstance(entry, str):
        return entry
    if isinstance(entry, Deal):
        return to_builtins(entry)
    return {"back": entry.moves} if isinstance(entry, Rewound) else {"unranked": entry.name.lower()}


def _has_damaged_tail(text: str) -> bool:
    """A line that was only begun does not count: its move was never shown."""
    ended_lines = text.rstrip("\r\n").count("\n") + text.endswith("\n")
    return "\0" in text or ended_lines > len(whole_lines(text))


def _merged(text: str) -> dict[str, Any]:
    """The fields of the record that the journal adds up to."""
    lines = [(number, line) for number, line in enumerate(whole_lines(text), 1) if line.strip()]
    head = records.parse_json(lines[0][1]) if lines else None
    if not isinstance(head, dict) or type(head.get("format")) is not int or head["format"] < 1:
        raise RecordError("it does not begin as a journal does")
    if head["format"] > FORMAT:
        raise RecordError("a newer version of Oneonta wrote it: upgrade Oneonta to go on with it")
    fields: Any = head.get("record")
    if not isinstance(fields, dict):
        raise RecordError("line 1 is damaged")
    for number, line in lines[1:]:
        try:
            _add(fields, records.parse_json(line, number))
        except (LookupError, TypeError, AttributeError):
            raise RecordError(f"line {number} is damaged") from None
    return fields


def _add(fields: Any, entry: Any) -> None:
    moves = fields["deals"][-1]["moves"]
    if isinstance(entry, str):
        moves.append(entry)
    elif "hands" in entry:
        fields["deals"].append({**entry, "moves": []})
    elif "back" in entry:
        if type(entry["back"]) is not int or not 0 <= entry["back"] <= len(moves):
            raise LookupError
        del moves[entry["back"] :]
    elif "unranked" in entry:
        fields["table"]["unranked"].append(entry["unranked"])
    else:
        fields["table"]["points"] = entry["points"]
