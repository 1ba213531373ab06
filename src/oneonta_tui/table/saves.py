"""Games in files: saving one by name, reading one, and erasing one."""

from datetime import date
from itertools import count
from pathlib import Path

from oneonta_tui.cards.game import Game
from oneonta_tui.play.record_files import read_record
from oneonta_tui.play.records import Record, RecordError, encode
from oneonta_tui.storage.disk import cause_of
from oneonta_tui.storage.game_store import Folder, GameFile, GameStore
from oneonta_tui.storage.journal import InUseError, Journal
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why
from oneonta_tui.text import is_clean, shortened

LONGEST_SAVE_NAME = 24  # In graphemes.
_MOST_CODE_POINTS = 3 * LONGEST_SAVE_NAME
_LARGEST_PEEKED = 100_000  # Bytes. A longer game would take a while to replay.


def free_name(store: GameStore, game: Game) -> str:
    stem, taken = f"{game.title} {date.today()}", _names(store)
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def save(store: GameStore, record: Record, name: str, sure: bool) -> Path:
    is_short = shortened(name, LONGEST_SAVE_NAME, _MOST_CODE_POINTS) == name
    if not (name and is_short and is_clean(name)):
        raise RefusedError(Why.BAD_SAVE_NAME, detail=str(LONGEST_SAVE_NAME))
    taken = _names(store).get(name.casefold())
    if taken and not sure:
        raise UnconfirmedError(Why.NAME_TAKEN, detail=taken)
    try:
        return store.put(Folder.SAVED, taken or name, encode(record))
    except OSError as error:
        cause = cause_of(error)
    except UnicodeError:
        cause = "This system cannot spell that name"
    raise RefusedError(Why.FILE_TROUBLE, detail=f"{cause}, so the game was not saved")


def read(file: GameFile) -> Record:
    try:
        return read_record(file.path)
    except RecordError as error:
        raise unreadable(error) from None


def peek(file: GameFile) -> Record | None:
    """For a preview. What is wrong with a file is said only when it is opened."""
    try:
        if file.path.stat().st_size > _LARGEST_PEEKED:
            return None
        if file.folder is Folder.UNFINISHED:
            return Journal(file.path, lambda _: None).read()
        return read_record(file.path)
    except (OSError, RecordError):
        return None


def unreadable(error: RecordError) -> RefusedError:
    return RefusedError(Why.FILE_TROUBLE, detail=f"{error}. The file is left as it is")


def erase(store: GameStore, file: GameFile) -> None:
    try:
        if file.folder is Folder.UNFINISHED:
            journal = Journal(file.path, store.warn)
            journal.claim()
            journal.close(keep=False)
            store.drop(Folder.HOSTED, file.name)
        file.path.unlink(missing_ok=True)
    except InUseError as error:
        raise RefusedError(Why.FILE_TROUBLE, detail=str(error)) from None
    except OSError as error:
        detail = f"{cause_of(error)}, so the game cannot be erased"
        raise RefusedError(Why.FILE_TROUBLE, detail=detail) from None


def _names(store: GameStore) -> dict[str, str]:
    """Some disks tell no case from another."""
    return {file.name.casefold(): file.name for file in store.files(Folder.SAVED, quietly=True)}
