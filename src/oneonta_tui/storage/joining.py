"""Makes a profile one of a server's."""

from oneonta_tui.storage.club.database import Database
from oneonta_tui.storage.club.membership import Membership
from oneonta_tui.storage.club.scores import SharedScores
from oneonta_tui.storage.profile import Profile


def join_club(profile: Profile, database: Database, key: str) -> None:
    """From now on its scores are the shared ones. Without a key it is a guest's."""
    profile.club = Membership(database, key, profile.settings.name, profile.warn)
    profile.scores = SharedScores(profile.club)
