"""Wins and losses for you and every character, and your own figures, for each way to play."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field
from msgspec.structs import replace

from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile
from oneonta_tui.text import clean_name

Count = Annotated[int, Meta(ge=0, le=10**9)]

_CHART_DEALS = 300
_RECENT_GAMES = 50


class WinsAndLosses(Struct, frozen=True):
    wins: Count = 0
    losses: Count = 0

    @property
    def percentage(self) -> float:
        return 100 * self.wins / max(self.wins + self.losses, 1)

    def after(self, has_won: bool) -> "WinsAndLosses":
        return WinsAndLosses(self.wins + has_won, self.losses + (not has_won))


class Page(Struct, frozen=True):
    games: Count = 0
    you: WinsAndLosses = WinsAndLosses()
    characters: dict[str, WinsAndLosses] = field(default_factory=dict)
    streak: Count = 0  # Wins in a row, up to the last game.
    best_streak: Count = 0
    feats: dict[str, Count] = field(default_factory=dict)
    given_away: tuple[Annotated[float, Meta(ge=0, le=9999)], ...] = ()  # By deal, the latest last.

    def ranked(self, characters: Sequence[str]) -> list[tuple[str | None, WinsAndLosses]]:
        """Best first. None stands for the player."""
        rows: list[tuple[str | None, WinsAndLosses]] = [(None, self.you)]
        rows += [(name, self.characters.get(name, WinsAndLosses())) for name in characters]
        return sorted(
            rows, key=lambda row: (row[1] == WinsAndLosses(), -row[1].percentage, -row[1].wins)
        )


class Result(Struct, frozen=True):
    game_id: str
    mode: str
    has_won: bool | None  # None in solitaire.
    characters: Mapping[str, bool]  # Whether each won.
    feats: Sequence[str]


class _Stored(Struct, frozen=True):
    pages: dict[str, Page]
    # A game that is continued after a crash at its very end must not count twice.
    counted: tuple[str, ...] = ()
    charted: str = ""


class Standings:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(STANDINGS_FILE, home)

    @property
    def has_failed(self) -> bool:
        return self._file.has_failed

    @property
    def has_games(self) -> bool:
        return bool(self._file.read().pages)

    def page(self, mode: str) -> Page:
        return self._file.read().pages.get(mode, Page())

    def add(self, result: Result) -> None:
        def change(stored: _Stored) -> _Stored:
            if result.game_id in stored.counted:
                return stored
            page = _after(stored.pages.get(result.mode, Page()), result)
            counted = (*stored.counted, result.game_id)[-_RECENT_GAMES:]
            return replace(stored, pages={**stored.pages, result.mode: page}, counted=counted)

        self._file.update(change)

    def add_given_away(self, mode: str, points: Sequence[float], game_id: str = "") -> None:
        def change(stored: _Stored) -> _Stored:
            if game_id and game_id == stored.charted:
                return stored
            page = stored.pages.get(mode, Page())
            series = (*page.given_away, *(round(each, 2) for each in points))[-_CHART_DEALS:]
            return replace(
                stored,
                pages={**stored.pages, mode: replace(page, given_away=series)},
                charted=game_id,
            )

        self._file.update(change)

    def reset(self) -> None:
        self._file.erase()


def _after(page: Page, result: Result) -> Page:
    characters = {
        name: page.characters.get(name, WinsAndLosses()).after(has_won)
        for name, has_won in result.characters.items()
    }
    streak = page.streak + 1 if result.has_won else 0
    return Page(
        page.games + 1,
        page.you if result.has_won is None else page.you.after(result.has_won),
        {**page.characters, **characters},
        streak,
        max(streak, page.best_streak),
        dict(Counter(page.feats) + Counter(result.feats)),
        page.given_away,
    )


def _parse(document: dict[str, Any]) -> _Stored:
    stored = convert(document or {"pages": {}}, _Stored)
    for page in stored.pages.values():
        if any(name != clean_name(name) for name in page.characters):
            raise ValueError("a name in it cannot be shown")
        if not all(feat.isprintable() for feat in page.feats):
            raise ValueError("a word in it cannot be shown")
    return stored


_ROWS = ("pages.*", "pages.*.*", "pages.*.*.*", "counted", "counted.*", "charted")
STANDINGS_FILE = FileType("standings.json", "data", "standings", 1, _parse, _ROWS)
