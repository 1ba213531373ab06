"""A session with several people in it: it waits for them all, and times its secret questions."""

from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from oneonta_tui.bots.characters import CHARACTERS, Character
from oneonta_tui.net.member import Member
from oneonta_tui.net.messages import WINDOW_SECONDS
from oneonta_tui.play.players import USUAL_CAST, Player
from oneonta_tui.play.records import Record
from oneonta_tui.play.session import Reseated, Session


class HostedSession(Session):
    times_windows = True
    places: Sequence[object] = ()  # By seat: a Member wherever a person sits.
    _window_ends = inf

    def member_in(self, seat: int) -> Member | None:
        return place if isinstance(place := self.places[seat], Member) else None

    @property
    def is_deal_due(self) -> bool:
        members = [place for place in self.places if isinstance(place, Member)]
        return self.is_between_deals and all(each.is_ready or each.has_stand_in for each in members)

    def replace_player(self, seat: int, player: Player) -> None:
        """The score stays with the seat."""
        self.players = [player if at == seat else each for at, each in enumerate(self.players)]
        self._note(Reseated())
        self.go_on()

    def record(self) -> Record:
        return replace(super().record(), hosted=True)

    def ask_for_deal(self, seat: int) -> None:
        member = self.member_in(seat)
        if member and self.is_between_deals:
            member.is_ready = True

    def keep_time(self, now: float) -> float:
        """Close a window whose time is up, and deal if all are ready. Returns the next deadline."""
        members = [member for seat in range(len(self.players)) if (member := self.member_in(seat))]
        if self.is_deal_due:
            for member in members:
                member.is_ready = False
            self.deal()
        if any(each.is_away and not each.has_stand_in for each in members):
            self._window_ends = inf  # Whoever comes back gets the whole time, asked or not.
            return inf
        if self.is_window_open and now >= self._window_ends:
            self._window_ends = inf
            self.close_window()
        if self.is_window_open:
            self._window_ends = min(self._window_ends, now + WINDOW_SECONDS)
        return self._window_ends

    def _character_in(self, seat: int) -> Character | None:
        member = self.member_in(seat)
        if member and member.has_stand_in:
            return CHARACTERS[USUAL_CAST[0]]
        return super()._character_in(seat)
