"""Someone who is on the server now, by whatever way in."""

import asyncio
from collections.abc import Callable

from msgspec import Struct, field

from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.whereabouts import Whereabouts


class Caller(Struct, frozen=True):
    """One visit at a time for each key or return code: a second takes the place of the first."""

    id: str  # Letters and digits. It is the same at their next visit, if they are kept.
    is_guest: bool  # Unranked, and kept only for a while.
    is_kept: bool  # If not, their profile goes when they do.
    address: str
    profile: Profile
    whereabouts: Whereabouts
    end: Callable[[str], None]  # Asks the visit to stop, with these words for the visitor.
    has_left: asyncio.Event = field(default_factory=asyncio.Event)
