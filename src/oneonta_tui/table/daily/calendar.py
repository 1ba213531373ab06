"""A mode's daily deals, day by day: which are done, and the streak."""

from datetime import date
from enum import Enum

from oneonta_tui.cards.mode import Mode
from oneonta_tui.registry import DAILY_MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.text import counted, signed

FIRST_DAY = date(1997, 1, 1)


class Attendance(Enum):
    MISSED = "not played"
    BEGUN = "not finished"
    DONE = "done"
    LATE = "played later"


def today() -> date:
    return date.today()


class Calendar:
    """As it stood when it was made."""

    def __init__(self, profile: Profile, mode: Mode) -> None:
        dailies = profile.dailies[mode.name]
        self.mode = mode
        self.today = today()
        self.streak = dailies.streak(self.today)
        self._tries, self._late = dailies.days(), dailies.late_scores()

    def attendance(self, day: date) -> Attendance:
        first = self._tries.get(day)
        if first and first.score is not None:
            return Attendance.DONE
        if day in self._late:
            return Attendance.LATE
        return Attendance.BEGUN if first else Attendance.MISSED

    def is_done(self, day: date) -> bool:
        return self.attendance(day) is Attendance.DONE

    def score(self, day: date) -> int | None:
        return self._tries[day].score if self.is_done(day) else self._late.get(day)

    def about(self, day: date) -> str:
        score, words = self.score(day), self.attendance(day).value
        return words if score is None else f"{words}, score {signed(score)}"

    def nearest(self, day: date) -> date:
        """Tomorrow's cards stay unseen."""
        return min(max(day, FIRST_DAY), self.today)

    @property
    def status(self) -> str:
        streak = f", streak {counted(self.streak, 'day')}" if self.streak else ""
        return self.attendance(self.today).value + streak

    @property
    def badge(self) -> str:
        """The status in ten columns."""
        word = "done" if self.is_done(self.today) else "to do"
        return f"{word} {self.streak}d"[:10] if self.streak else word

    @property
    def summary(self) -> str:
        return f"One {self.mode.game.game_word}, the same for everyone today: {self.status}"


def calendars(profile: Profile) -> list[Calendar]:
    return [Calendar(profile, mode) for mode in DAILY_MODES]


def favourite(profile: Profile) -> Calendar:
    """The one with the longest streak, for a menu that has room for only one."""
    return max(calendars(profile), key=lambda each: each.streak)
