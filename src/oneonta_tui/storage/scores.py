"""The high scores: the best ten parties of each solitaire setting."""

import datetime
import os
from collections.abc import Callable, Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import asdict, replace

from oneonta_tui.rules.oneonta.options import OneontaRules, make_rules
from oneonta_tui.storage.json_file import FileType, JsonFile, Warn
from oneonta_tui.text import clean_name, counted, quoted

PLACES = 10


class Score(Struct, frozen=True):
    name: str
    points: Annotated[int, Meta(ge=-9999, le=9999)]
    date: str  # As in 1997-03-21.
    id: str
    # Points given away (zero or less), and points owed to the order of the leads.
    skill: Annotated[float, Meta(ge=-9999, le=9999)] | None = None
    luck: Annotated[float, Meta(ge=-9999, le=9999)] | None = None


class Table(Struct, frozen=True):
    rules: OneontaRules
    scores: tuple[Score, ...]  # Best first, and the earlier of equals first.


class _Setting(Struct, frozen=True, order=True):
    cards: int
    rounds: int
    doubling: bool
    exposed: bool


class _StoredTable(Struct, frozen=True):
    setting: _Setting
    scores: tuple[Score, ...]


class _Stored(Struct, frozen=True):
    tables: tuple[_StoredTable, ...]


def ranked_setting(rules: object) -> OneontaRules | None:
    """The rules themselves, if games played by them have high scores."""
    return rules if isinstance(rules, OneontaRules) and rules.solitaire else None


def describe_setting(rules: OneontaRules) -> str:
    return ", ".join(
        [
            counted(rules.cards, "card"),
            counted(rules.rounds, "round"),
            "doubling" if rules.doubling else "no doubling",
            "exposed dummy" if rules.exposed else "hidden dummy",
        ]
    )


class HighScores:
    """Every question is answered from the disk, so erasing the file erases the scores."""

    def __init__(self, warn: Warn) -> None:
        self._file = JsonFile(SCORES_FILE, warn)

    def tables(self) -> list[Table]:
        """The tables that have a score, by cards, rounds, doubling and dummy."""
        return [Table(_rules_of(each.setting), each.scores) for each in self._file.read().tables]

    def table(self, rules: OneontaRules) -> tuple[Score, ...]:
        return _scores_in(self._file.read(), _setting_of(rules))

    def add(self, rules: OneontaRules, name: str, points: int, game_id: str = "") -> Score:
        """Enter a score dated today. It is in `table(rules)` if it made the ten.

        A game that is entered twice keeps one place.
        """
        today = datetime.date.today().isoformat()
        score = Score(clean_name(name), points, today, game_id or os.urandom(8).hex())
        self._file.repeat_warnings()
        self._edit(rules, lambda scores: (*(s for s in scores if s.id != score.id), score))
        return score

    def rename(self, rules: OneontaRules, score: Score, name: str) -> Score:
        return self._amend(rules, replace(score, name=clean_name(name)))

    def rate(self, rules: OneontaRules, score: Score, skill: float, luck: float) -> Score:
        return self._amend(rules, replace(score, skill=round(skill, 2), luck=round(luck, 2)))

    @property
    def shown_path(self) -> str:
        return self._file.shown_path

    def erase(self) -> bool:
        """Erase every table. False, after a warning, if the file had to stay."""
        return self._file.erase()

    def _amend(self, rules: OneontaRules, amended: Score) -> Score:
        self._edit(rules, lambda scores: (amended if s.id == amended.id else s for s in scores))
        return amended

    def _edit(
        self, rules: OneontaRules, edit: Callable[[tuple[Score, ...]], Iterable[Score]]
    ) -> None:
        setting = _setting_of(rules)

        def change(stored: _Stored) -> _Stored:
            tables = {table.setting: table.scores for table in stored.tables}
            tables[setting] = tuple(edit(tables.get(setting, ())))
            return _ranked(tables)

        self._file.update(change)


def _setting_of(rules: OneontaRules) -> _Setting:
    return _Setting(rules.cards, rules.rounds, rules.doubling, rules.exposed)


def _rules_of(setting: _Setting) -> OneontaRules:
    return make_rules(asdict(setting))


def _scores_in(stored: _Stored, setting: _Setting) -> tuple[Score, ...]:
    return next((table.scores for table in stored.tables if table.setting == setting), ())


def _ranked(tables: dict[_Setting, tuple[Score, ...]]) -> _Stored:
    # The sort is stable and new scores are appended, so the earlier of equals stays ahead.
    return _Stored(
        tuple(
            _StoredTable(setting, tuple(sorted(scores, key=lambda s: -s.points)[:PLACES]))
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
        _rules_of(table.setting)  # Refuses a setting that cannot be played.
        tables[table.setting] = (*tables.get(table.setting, ()), *map(_cleaned, table.scores))
    return _ranked(tables)


SCORES_FILE = FileType("ONEONTA.SCR", "data", "high scores", 1, _parse)
