"""The high scores: the best ten parties of each solitaire setting."""

import datetime
import os
from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import replace

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode, Scoring
from oneonta_tui.registry import MODES
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile
from oneonta_tui.text import clean_name, quoted

PLACES = 10


class Score(Struct, frozen=True):
    name: str
    points: Annotated[int, Meta(ge=-9999, le=9999)]
    date: str  # As in 1997-03-21.
    id: str
    # Points given away (zero or less), and points owed to the order of the leads.
    skill: Annotated[float, Meta(ge=-9999, le=9999)] | None = None
    luck: Annotated[float, Meta(ge=-9999, le=9999)] | None = None

    @property
    def tag(self) -> str:
        """What follows the name, where a name is not enough."""
        return ""


class ScoreList(Struct, frozen=True):
    rules: Rules
    scores: tuple[Score, ...]  # Best first, and the earlier of equals first.


_Setting: TypeAlias = tuple[bool | int | str, ...]  # The values of the mode's scoring options.


class _StoredList(Struct, frozen=True):
    setting: dict[str, bool | int | str]
    scores: tuple[Score, ...]


class _Stored(Struct, frozen=True):
    tables: tuple[_StoredList, ...]


def _scored_mode() -> tuple[Mode, Scoring]:
    """The file names no mode, so it serves the first that has high scores."""
    return next((mode, mode.scoring) for mode in MODES.values() if mode.scoring)


def describe_setting(rules: Rules) -> str:
    return _scored_mode()[1].describe(rules)


class HighScores:
    """Every question is answered from the disk, so erasing the file erases the scores."""

    def __init__(self, home: Home) -> None:
        self._file = JsonFile(SCORES_FILE, home)

    def tables(self) -> list[ScoreList]:
        """The tables that have a score, in the order of their settings."""
        return [ScoreList(rules_of(each.setting), each.scores) for each in self._file.read().tables]

    def table(self, rules: Rules) -> tuple[Score, ...]:
        return next((each.scores for each in self.tables() if each.rules == rules), ())

    def add(self, rules: Rules, name: str, points: int, game_id: str = "") -> Score:
        """Enter a score dated today. It is in `table(rules)` if it made the ten.

        A game that is entered twice keeps one place.
        """
        today = datetime.date.today().isoformat()
        score = Score(clean_name(name), points, today, game_id or os.urandom(8).hex())
        self._edit(rules, lambda scores: (*(s for s in scores if s.id != score.id), score))
        return score

    def rename(self, rules: Rules, score: Score, name: str) -> Score:
        return self._amend(rules, replace(score, name=clean_name(name)))

    def rate(self, rules: Rules, score: Score, skill: float, luck: float) -> Score:
        return self._amend(rules, replace(score, skill=round(skill, 2), luck=round(luck, 2)))

    @property
    def has_failed(self) -> bool:
        return self._file.has_failed

    @property
    def shown_path(self) -> str:
        return self._file.shown_path

    def erase(self) -> bool:
        """Erase every table. False, after a warning, if the file had to stay."""
        return self._file.erase()

    def _amend(self, rules: Rules, amended: Score) -> Score:
        self._edit(rules, lambda scores: (amended if s.id == amended.id else s for s in scores))
        return amended

    def _edit(self, rules: Rules, edit: Callable[[tuple[Score, ...]], Iterable[Score]]) -> None:
        setting = setting_of(rules)

        def change(stored: _Stored) -> _Stored:
            tables = {setting_of(rules_of(table.setting)): table.scores for table in stored.tables}
            tables[setting] = tuple(edit(tables.get(setting, ())))
            return _ranked(tables)

        self._file.update(change)


def setting_of(rules: Rules) -> _Setting:
    return tuple(getattr(rules, name) for name in _scored_mode()[1].options)


def values_of(rules: Rules) -> dict[str, bool | int | str]:
    return dict(zip(_scored_mode()[1].options, setting_of(rules), strict=True))


def rules_of(setting: dict[str, bool | int | str]) -> Rules:
    """Raises ValueError for a setting that cannot be played."""
    mode, scoring = _scored_mode()
    if missing := [name for name in scoring.options if name not in setting]:
        raise ValueError(f"a setting does not give {missing[0]}")
    return mode.rules({name: setting[name] for name in scoring.options})


def _ranked(tables: dict[_Setting, tuple[Score, ...]]) -> _Stored:
    names = _scored_mode()[1].options
    # The sort is stable and new scores are appended, so the earlier of equals stays ahead.
    return _Stored(
        tuple(
            _StoredList(
                dict(zip(names, setting, strict=True)),
                tuple(sorted(scores, key=lambda s: -s.points)[:PLACES]),
            )
            for setting, scores in sorted(tables.items())
            if scores
        )
    )


def _cleaned(score: Score) -> Score:
    try:
        day = convert(score.date, datetime.date)
    except ValidationError:
        raise ValueError(f"{quoted(score.date)} is not a date like 1997-03-21") from None
    return replace(score, name=clean_name(score.name), date=day.isoformat())


def _parse(document: dict[str, Any]) -> _Stored:
    tables: dict[_Setting, tuple[Score, ...]] = {}
    for table in convert(document or {"tables": []}, _Stored).tables:
        setting = setting_of(rules_of(table.setting))
        tables[setting] = (*tables.get(setting, ()), *map(_cleaned, table.scores))
    return _ranked(tables)


SCORES_FILE = FileType(
    "ONEONTA.SCR", "data", "high scores", 1, _parse, ("tables.*.scores.*", "tables.*")
)
