"""One person's settings, scores and games. It is handed to whatever needs them."""

import os
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from oneonta_tui.cards.options import Value
from oneonta_tui.registry import DAILY_MODES
from oneonta_tui.storage.dailies import Dailies
from oneonta_tui.storage.game_store import GameStore
from oneonta_tui.storage.home import HOME_VARIABLE, Home
from oneonta_tui.storage.host_key import HostKey
from oneonta_tui.storage.house_rules import HouseRules
from oneonta_tui.storage.known_hosts import KnownHosts
from oneonta_tui.storage.ladders import Ladders
from oneonta_tui.storage.lessons import Lessons
from oneonta_tui.storage.mistakes import Mistakes
from oneonta_tui.storage.phone_book import PhoneBook
from oneonta_tui.storage.preferences import Preferences
from oneonta_tui.storage.progress import Progress
from oneonta_tui.storage.quota import UNLIMITED, Quota
from oneonta_tui.storage.scores import HighScores
from oneonta_tui.storage.settings import Settings
from oneonta_tui.storage.standings import Standings
from oneonta_tui.storage.training import Training
from oneonta_tui.text import listed

if TYPE_CHECKING:  # Only a server loads SQLite.
    from oneonta_tui.storage.club.membership import Membership
    from oneonta_tui.storage.club.scores import SharedScores


class Profile:
    def __init__(
        self, root: str | Path | None, overrides: Mapping[str, Value] = {}, quota: Quota = UNLIMITED
    ) -> None:
        """`overrides` are settings for this run only."""
        self.warnings: deque[str] = deque()  # What must be read. A front end takes them.
        self.warn = self.warnings.append
        home = Home(root, self.warn, quota=quota)
        self.backlog = home.backlog
        self._preferences = Preferences(home, overrides)
        self.games = GameStore(home)
        self.club: Membership | None = None  # On a server: see `join_club`.
        self.scores: HighScores | SharedScores = HighScores(home)
        self.standings = Standings(home)
        self.progress = Progress(home)
        self.ladders = Ladders(home)
        self.dailies = {mode.name: Dailies(home, mode.name) for mode in DAILY_MODES}
        self.training = Training(home)
        self.mistakes = Mistakes(home)
        self.lessons = Lessons(home)
        self.house_rules = HouseRules(home)
        self.phone_book = PhoneBook(home)
        self.host_key = HostKey(home)
        self.known_hosts = KnownHosts(home)

    @classmethod
    def of_this_user(cls, overrides: Mapping[str, Value] = {}) -> Self:
        return cls(os.environ.get(HOME_VARIABLE), overrides)

    @property
    def settings(self) -> Settings:
        return self._preferences.current

    def close(self) -> str:
        """A last try at what the disk refused. Returns what to say if some is lost after all."""
        losses = self.backlog.retry().items()
        return " ".join(f"{why}, so these were not saved: {listed(lost)}." for why, lost in losses)

    def change_settings(self, **values: Any) -> None:
        self._preferences.change(**values)
        if self.club and "name" in values:
            self.club.rename(self.settings.name)
