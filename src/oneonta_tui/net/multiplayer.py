"""What a front end knows of the people at a table, on the host's side and on a guest's."""

from collections import deque
from collections.abc import Callable, Sequence

from msgspec import Struct

from oneonta_tui.cards.game import Game, Rules, View
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.net.messages import (
    LONGEST_CHAT,
    WINDOW_SECONDS,
    Company,
    LetIn,
    Request,
    Sitter,
    Swap,
    Tally,
    ToLobby,
    Watcher,
)
from oneonta_tui.net.newer_rules import unknown_to
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.text import listed, one_line, printable, shortened

_LINES_KEPT = 200
_MOST_UNREAD = 64


class Remark(Struct, frozen=True):
    name: str  # Empty for news of the table itself.
    text: str
    is_own: bool = False  # News of the very person who hears it.


def clean_chat(text: str) -> str:
    return shortened(printable(one_line(text)), LONGEST_CHAT, LONGEST_CHAT)


class Party:
    def __init__(self) -> None:
        self.lines: deque[Remark] = deque(maxlen=_LINES_KEPT)
        self.unread: deque[Remark] = deque(maxlen=_MOST_UNREAD)
        self.draft: str | None = None  # A message being typed. It outlasts a change of screen.
        self.alarm = ""  # What cannot wait its turn. A front end says it at once, and clears it.
        self.table: Table | None = None  # None in the lobby.
        self._alarmed_at: object = None
        self.own_name = ""  # As the room knows it, if it has said.
        self.seat_code = ""  # Takes this person's place from any machine.
        self.trouble = ""  # What is wrong with the link just now.
        # Called after each service, whatever is on the screen. Returns how soon to call it again.
        self.attend: Callable[[], float | None] = lambda: None

    @property
    def game(self) -> Game | None:
        """None, like the rules, until the room has been reached."""
        raise NotImplementedError

    @property
    def rules(self) -> Rules | None:
        raise NotImplementedError

    @property
    def own_seat(self) -> int | None:
        """None for a watcher."""
        raise NotImplementedError

    @property
    def company(self) -> Company:
        raise NotImplementedError

    @property
    def tally(self) -> Tally:
        raise NotImplementedError

    @property
    def invitation(self) -> str:
        """What a friend types to come too."""
        raise NotImplementedError

    @property
    def page_link(self) -> str:
        """What a friend opens in a browser. Empty if there is no page, or it is not known here."""
        return ""

    @property
    def is_owner(self) -> bool:
        return self.own_seat is not None and self.own_seat == self.company.owner

    @property
    def as_watcher(self) -> Watcher | None:
        """This person, if the room has them watching."""
        return next((each for each in self.company.watchers if each.name == self.own_name), None)

    @property
    def others(self) -> list[str]:
        """The other people, seated or watching. A watcher's own name is among them."""
        seated = [s for at, s in enumerate(self.sitters) if not s.character and at != self.own_seat]
        return [each.name for each in seated] + [each.name for each in self.company.watchers]

    @property
    def exposure(self) -> str:
        """Which links are not encrypted, as a sentence with no full stop. Empty if all are."""
        names = [f"{name}'s" for name in self.company.unencrypted]
        links = "link is" if len(names) == 1 else "links are"
        return f"{listed(names)} {links} not encrypted" if names else ""

    @property
    def free_seats(self) -> list[int]:
        """The characters' seats that nobody has been promised."""
        promised = [each.promised for each in self.company.watchers]
        return [at for at, s in enumerate(self.sitters) if s.character and at not in promised]

    @property
    def latecomers(self) -> list[str]:
        """Those whom this person could give a seat."""
        can_seat = self.is_owner and self.free_seats and self.table and not self.table.view.winners
        waiting = [w for w in self.company.watchers if w.wants_seat and w.promised is None]
        return [each.name for each in waiting if can_seat]

    @property
    def sitters(self) -> Sequence[Sitter]:
        raise NotImplementedError

    @property
    def ready_seats(self) -> Sequence[int]:
        """Of those who have asked for the next deal."""
        raise NotImplementedError

    @property
    def absent(self) -> list[str]:
        """Those whom the game is waiting for."""
        return [each.name for each in self.sitters if each.away and not each.computer]

    def waiting_for(self, view: View, is_between_deals: bool) -> str:
        """What holds the game up, if it is not simply the next move."""
        if self.trouble:
            return self.trouble
        if self.absent and not view.winners:
            return f"Waiting for {listed(self.absent)} to come back."
        done = (view.own_seat, *self.ready_seats)
        people = [(at, each) for at, each in enumerate(self.sitters) if not each.character]
        slow = [each.name for at, each in people if not (each.away or at in done)]
        return f"Waiting for {listed(slow)}." if slow and is_between_deals else ""

    def partner_words(self, seat: int) -> str:
        """`with Ann`; nothing for someone who plays for themselves."""
        assert self.rules
        side, sitters = self.rules.side, self.sitters
        allies = [s.name for at, s in enumerate(sitters) if at != seat and side(at) == side(seat)]
        return f"with {listed(allies)}" if allies else ""

    def seat_words(self, seat: int) -> str:
        """A seat as a latecomer might be offered it: `Mabel, with Ann`."""
        return ", ".join(filter(None, (self.sitters[seat].name, self.partner_words(seat))))

    def outdated_by(self, rules: Rules) -> list[str]:
        """Those whose programs could not play by these rules."""
        dated = self.company.dated if unknown_to("", rules) else ()
        return [each.name for at, each in enumerate(self.sitters) if at in dated]

    def request(self, request: Request) -> None:
        """One of the owner's. What comes of it shows in the room, sooner or later."""
        if not self.is_owner:
            raise RefusedError(Why.NOT_THE_HOST)
        self._request(request)

    def let_in(self, name: str, seat: int) -> None:
        self.request(LetIn(name, seat))

    def check_seats_can_change(self) -> None:
        if not self.is_owner:
            raise RefusedError(Why.NOT_THE_HOST)
        if not self.table or self.table.view.scored is None or self.table.view.winners:
            raise RefusedError(Why.CARDS_ARE_OUT, self.game)

    def swap_seats(self, one: int, other: int) -> None:
        self.check_seats_can_change()
        self.request(Swap(one, other))

    def go_to_lobby(self) -> None:
        """The owner takes everyone along."""
        self.stand_up()
        if self.is_owner:
            self.request(ToLobby())

    def stand_up(self) -> None:
        if self.table:
            self.table.close()
        self.table = None

    def service(self, now: float) -> Wait:
        """Do all that is due, without blocking. Returns what to sleep on."""
        wait = self._serve(now)
        self._watch_the_clock()
        seconds = self.attend()
        return wait if seconds is None else soonest([wait, Wait(until=now + seconds)])

    def say(self, text: str) -> None:
        raise NotImplementedError

    def set_demo(self, is_on: bool) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def hear(self, line: Remark) -> None:
        self.lines.append(line)
        self.unread.append(line)

    def _watch_the_clock(self) -> None:
        if self.table and self.table.latest is not self._alarmed_at:
            self._alarmed_at, view = self.table.latest, self.table.view
            if self.table.latest.timed and view.legal:
                deed = words_of(self.table.game).move_words(view, view.legal[-1])
                self.alarm = f"You have {WINDOW_SECONDS:.0f} seconds to {deed}"

    def _request(self, request: Request) -> None:
        raise NotImplementedError

    def _serve(self, now: float) -> Wait:
        raise NotImplementedError
