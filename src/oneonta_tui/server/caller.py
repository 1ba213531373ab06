"""Someone who is on the server now, by whatever way in."""

from msgspec import Struct

from oneonta_tui.storage.profile import Profile


class Caller(Struct, frozen=True):
    """One visit at a time for each key: a second takes the place of the first."""

    id: str  # Letters and digits. A key's is the same at every visit, and a guest's never is.
    is_guest: bool  # Without a key. Their profile goes when they do.
    address: str
    profile: Profile
