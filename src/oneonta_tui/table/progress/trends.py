"""What the progress page says of one mode."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from statistics import fmean

from msgspec import Struct

from oneonta_tui.cards.mode import Mode
from oneonta_tui.coach.puzzles import themes
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.progress import Assessment
from oneonta_tui.storage.training import ThemeTally
from oneonta_tui.text import counted, signed

_RECENT = 10  # Games or puzzles, for a trend.
_THEME_GAMES = 20  # Older faults may have been mended.
_FEWEST_TRIES = 3


class Series(Struct, frozen=True):
    """A figure after each game or puzzle, the latest last."""

    days: Sequence[date]
    values: Sequence[float]


class Weakness(Struct, frozen=True):
    theme: str
    evidence: str
    meaning: str


class Trends(Struct, frozen=True):
    mode: Mode
    accuracy: Series
    rating: Series
    weakness: Weakness | None

    @property
    def accuracy_words(self) -> str:
        if not (values := self.accuracy.values):
            return f"Finish a {self.mode.game.game_word}, and the coach will rate your play."
        recent, before = values[-_RECENT:], values[-2 * _RECENT : -_RECENT]
        games = counted(len(recent), "game") if len(recent) > 1 else "game"
        # Rounded down, as in a review.
        words = f"Accuracy {int(fmean(recent))}% in your last {games}"
        if len(before) < _RECENT // 2:
            return words
        return f"{words}, {int(fmean(before))}% in the {len(before)} before"

    @property
    def rating_words(self) -> str:
        if not (values := self.rating.values):
            return "Solve a puzzle, and you will have a rating."
        words = f"Puzzle rating {values[-1]:.0f} after {counted(len(values), 'puzzle')}"
        if len(values) <= _RECENT:
            return words
        return f"{words}, {signed(round(values[-1] - values[-1 - _RECENT]))} in the last {_RECENT}"


def trends_of(profile: Profile) -> list[Trends]:
    return [_trends(profile, mode) for mode in MODES.values()]


def _trends(profile: Profile, mode: Mode) -> Trends:
    games, puzzles = profile.progress.games(mode.name), profile.training.form(mode.name)
    known = themes(mode.game)
    return Trends(
        mode,
        Series([date.fromtimestamp(g.ended) for g in games], [g.accuracy or 0.0 for g in games]),
        Series([each.day for each in puzzles.tries], [each.rating for each in puzzles.tries]),
        _costliest(games[-_THEME_GAMES:], known) or _most_missed(puzzles.by_theme, known),
    )


def _costliest(games: Sequence[Assessment], known: Mapping[str, str]) -> Weakness | None:
    losses = defaultdict[str, float](float)
    for game in games:
        for theme, points in game.losses.items():
            losses[theme] += points
    theme = max(known, key=losses.__getitem__, default="")
    if losses[theme] < 0.05:
        return None
    span = counted(len(games), "game")
    return Weakness(theme, f"{losses[theme]:.1f} points given away in {span}", known[theme])


def _most_missed(tallies: Mapping[str, ThemeTally], known: Mapping[str, str]) -> Weakness | None:
    """For a player whose games have shown no fault."""
    shares = {
        theme: tally.solved / tally.tried
        for theme, tally in tallies.items()
        if theme in known and tally.tried >= _FEWEST_TRIES and tally.solved < tally.tried
    }
    if not shares:
        return None
    theme = min(shares, key=shares.__getitem__)
    evidence = f"{tallies[theme].solved} of {tallies[theme].tried} puzzles solved"
    return Weakness(theme, evidence, known[theme])
