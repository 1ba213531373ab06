"""Who is in a room, in which seat, and what they hear. It knows nothing of the game."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import ChatLine, Company, Sitter, Watcher
from oneonta_tui.net.multiplayer import Remark, clean_chat
from oneonta_tui.net.newer_rules import known_here
from oneonta_tui.play.players import USUAL_CAST
from oneonta_tui.storage.settings import PORTRAITS
from oneonta_tui.text import NAME_CODE_POINTS, clean_name, shortened

Occupant: TypeAlias = Member | str  # A person, or the name of a character.

_MOST_REMEMBERED = 32
_MOST_RETOLD = 20


def own_name(wanted: str, others: Sequence[str] = ()) -> str:
    """No two at a table share a name, and nobody passes for a character or for the reader."""
    taken = {name.casefold() for name in ("you", *CHARACTERS, *others)}
    name = clean_name(wanted) or "Guest"
    numbered = (f"{shortened(name, 14, NAME_CODE_POINTS - 2)}{number}" for number in range(2, 100))
    names = (name, *numbered)
    return next(name for name in names if name.casefold() not in taken)


class Gathering:
    def __init__(self, places: Sequence[Occupant]) -> None:
        self.places = [*places]
        self.watchers: list[Member] = []
        # These have no place now. Their tokens are still known, to let them in or keep them out.
        self.gone: deque[Member] = deque(maxlen=_MOST_REMEMBERED)
        self.removed: deque[Member] = deque(maxlen=_MOST_REMEMBERED)
        self.owner: Member | None = next(iter(self.members), None)
        # Each message, with whom it was for, by seat code, and whether they have had it.
        self._chat: deque[tuple[Remark, dict[str, bool]]] = deque(maxlen=_MOST_RETOLD)

    @property
    def members(self) -> list[Member]:
        return [place for place in self.places if isinstance(place, Member)]

    @property
    def people(self) -> list[Member]:
        return [*self.members, *self.watchers]

    @property
    def company(self) -> Company:
        seats = {p: at for at, p in enumerate(self.places) if isinstance(p, Member)}
        newer = {*known_here().split()}
        return Company(
            seats.get(self.owner) if self.owner else None,
            tuple(Watcher(w.player.name, w.wants_seat, w.promised) for w in self.watchers),
            tuple(
                at for p, at in seats.items() if p.knows is not None and newer - {*p.knows.split()}
            ),
            unencrypted=tuple(each.player.name for each in self.people if not each.is_encrypted),
        )

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(p.sitter if isinstance(p, Member) else Sitter(p, p) for p in self.places)

    @property
    def ready_seats(self) -> tuple[int, ...]:
        return tuple(at for at, p in enumerate(self.places) if isinstance(p, Member) and p.is_ready)

    def named(self, name: str) -> Member | None:
        return next((each for each in self.people if each.player.name == name), None)

    def place(self, seat: int, newcomer: Occupant) -> None:
        """In the lobby. Whoever sat there takes the newcomer's seat; nobody is sent away."""
        places = self.places
        if newcomer in places:
            other = places.index(newcomer)
            places[seat], places[other] = newcomer, places[seat]
        elif isinstance(places[seat], str):
            places[seat] = newcomer

    def chat(self, member: Member, text: str) -> None:
        if text := clean_chat(text):
            self.announce(text, member.player.name)
            audience = {each.seat_code: not each.is_away for each in (*self.people, *self.gone)}
            self._chat.append((Remark(member.player.name, text), audience))

    def retell(self, member: Member) -> Iterator[ChatLine]:
        """The chat since they first came. A phone forgets it each time that it is locked."""
        code = member.seat_code
        for remark, audience in self._chat:
            if code in audience:
                yield ChatLine(remark.name, remark.text, again=audience[code])
                audience[code] = True

    def report(self, subject: Member, deed: str) -> None:
        self.announce(f"{subject.player.name} {deed}.", about=subject)

    def announce(self, text: str, name: str = "", about: Member | None = None) -> None:
        for member in self.people:
            if member.hear:
                member.hear(Remark(name, text, is_own=member is about))

    def _own_face(self, wanted: str) -> str:
        worn = [each.player.face or PORTRAITS[0] for each in self.people]
        return min((wanted if wanted in PORTRAITS else PORTRAITS[0], *PORTRAITS), key=worn.count)

    def _free_seat(self, left_to: str = "") -> int | None:
        """That character's, if it is there. One that is kept for someone else goes last."""
        kept = {each.left_to for each in self.gone}
        free = {at: p for at, p in enumerate(self.places) if isinstance(p, str)}
        return min(free, key=lambda at: (free[at] != left_to, free[at] in kept), default=None)

    def _free_character(self) -> str:
        return next(name for name in USUAL_CAST if name not in self.places)
