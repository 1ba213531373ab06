"""A guest's side of a table: gets in, stays in, and comes back after a drop."""

from collections.abc import Callable, Sequence
from math import inf

from msgspec.structs import replace

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Game, Rules
from oneonta_tui.net.connection import Connection
from oneonta_tui.net.guest_seat import GuestSeat
from oneonta_tui.net.links.link import LinkError, Source, Wait
from oneonta_tui.net.links.trust import CONSENT, DoubtError, UnsafeError
from oneonta_tui.net.messages import (
    ENCRYPTION,
    MOST_WATCHERS,
    VERSION,
    ChatLine,
    Company,
    DemoSwitch,
    FinishedDeal,
    FromHost,
    Hello,
    Message,
    Ping,
    Readied,
    Refused,
    Request,
    RoomState,
    Say,
    Show,
    Sitter,
    Tally,
    ViewStep,
    WantSeat,
    Welcome,
)
from oneonta_tui.net.multiplayer import Party, Remark, clean_chat
from oneonta_tui.net.newer_rules import known_here
from oneonta_tui.net.roll_call import seat_code_words
from oneonta_tui.net.seat_codes import as_seat_code
from oneonta_tui.net.views import NonsenseError
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Unranked
from oneonta_tui.registry import GAMES
from oneonta_tui.text import clean_name, printable

_WELCOME_SECONDS = 45.0
_NONSENSE = "The host sent what cannot be true, so you have left its table."
_NEWER_RULES = "That table plays by rules that your Oneonta does not know. Upgrade your copy."
_NOT_ENCRYPTED = "That table takes only encrypted links, and yours is not one."
_BARRED = "The host has removed you from the table, or someone with your name or address."
_REFUSALS = {
    "code": "That is not this table's code. Ask the host for the one on their screen.",
    "full": "That table is full. Ask the host for more seats, or for another game.",
    "started": "That game has already started. Ask the host for a new table.",
    "replaced": "Your seat has been taken up again from another window. "
    "Its seat code, typed as the table's code, brings it here.",
    "removed": "The host has removed you from the table.",
    "busy": "The server has as many visitors as it takes, in all or from your address. "
    "Try again later.",
    "closed": "The host has closed the table.",
}


class Guest(Party):
    sitters: Sequence[Sitter] = ()
    ready_seats: Sequence[int] = ()
    game: Game | None = None
    rules: Rules | None = None
    own_seat: int | None = None
    company: Company = Company()
    tally: Tally = Tally()

    def __init__(
        self, call: Callable[[], Source], hello: Hello, retry_seconds: float = 0.5
    ) -> None:
        super().__init__()
        self.hello = replace(hello, knows=known_here(), evening=True)
        self.number = 0  # Of its seat.
        self.seat: GuestSeat | None = None
        self.ending = ""  # Why it has given up, once it has.
        self.refusal = ""
        self.doubt: DoubtError | None = None  # No call is made until `answer_doubt`.
        self._is_encrypted = True
        self._open_call = call
        self._retry_seconds = retry_seconds
        self._call: Source | None = None
        self._connection: Connection | None = None
        self._due = -inf  # To call again, or to stop waiting for a welcome.
        self._is_welcome = self._was_welcome = self._is_first_link = self._in_demo = False

    @property
    def status(self) -> str:
        return self._call.status if self._call and not self._connection else "Knocking"

    @property
    def invitation(self) -> str:
        return self.hello.code and f"the code {self.hello.code}"

    @property
    def exposure(self) -> str:
        return super().exposure if self._is_encrypted else "Your link is not encrypted"

    def answer_doubt(self, typed: str) -> None:
        doubt, self.doubt = self.doubt, None
        if doubt and typed.strip().lower() == CONSENT:
            doubt.accept()
        elif doubt:
            self._give_up("You have not joined, and neither your name nor the code was sent.")

    @property
    def next_in_line(self) -> str:
        """Who would get this person's seat, if they may give it up now."""
        watchers = self.company.watchers
        is_free_to = not (self.seat or self.is_owner or self.own_seat is None)
        waiting = (each.name for each in watchers if each.wants_seat)
        return next(waiting, "") if is_free_to and len(watchers) < MOST_WATCHERS else ""

    def want_seat(self, is_wanted: bool) -> None:
        """As a watcher, or to make way for the `next_in_line`."""
        self.hello = replace(self.hello, watch=not is_wanted)
        self._send(WantSeat(is_wanted))

    def say(self, text: str) -> None:
        self._send(Say(clean_chat(text)))

    def set_demo(self, is_on: bool) -> None:
        if is_on != self._in_demo:
            self._in_demo = is_on
            self._send(DemoSwitch(is_on))

    def _request(self, request: Request) -> None:
        self._send(request)

    def _serve(self, now: float) -> Wait:
        try:
            if not (self.ending or self.doubt):
                self._talk(now)
        except NonsenseError:
            self._give_up(_NONSENSE)
        except DoubtError as doubt:
            self._hang_up()
            if self.table:  # Whoever is busy with their cards must not be hurried into a yes.
                self._give_up(f"{doubt.headline} You have left its table. Join again to decide.")
            else:
                self.doubt, self.trouble = doubt, ""
        except UnsafeError as error:
            self._give_up(str(error))
        except LinkError as error:
            self._lose_link(str(error), now)
        if self._connection:
            return self._connection.wait()
        if self._call:
            return self._call.wait()
        return Wait(until=inf if self.ending or self.doubt else self._due)

    def close(self) -> None:
        self._hang_up()

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        if self._call:
            self._call.close()
        self._call = self._connection = None
        self._is_welcome = False

    def _send(self, message: Message) -> None:
        if self._connection and self._is_welcome:
            self._connection.send(message)

    def _talk(self, now: float) -> None:
        if not self._call and now >= self._due:
            self._call = self._open_call()
        if self._call and not self._connection and (link := self._call.poll(now)):
            self._connection, self._due = Connection(link, FromHost, now), now + _WELCOME_SECONDS
            self._is_encrypted = self._connection.is_encrypted
            seat = self.seat
            self._connection.send(
                replace(self.hello, game_id=seat.game_id, deals=seat.deals_known)
                if seat
                else self.hello
            )
        if not self._connection:
            return
        for message in self._connection.receive(now):
            if not self._connection:
                break
            if self._is_in_turn(message):
                self._obey(message)
            else:
                self._connection.strike()
        if self._connection and not self._is_welcome and now >= self._due:
            raise LinkError("Something answers there, but it is not an Oneonta table.")

    def _lose_link(self, reason: str, now: float) -> None:
        self._hang_up()
        if self.seat and self.seat.is_over:
            self._give_up(_REFUSALS["closed"])
        elif self._was_welcome or self.hello.token:
            cause = "The link to the host is down." if self._was_welcome else reason
            self.trouble = f"{cause} Trying again..."
            self._due = now + self._retry_seconds
        else:
            self._give_up(reason)

    def _give_up(self, reason: str) -> None:
        self._hang_up()
        self.ending = self.trouble = reason

    def _is_in_turn(self, message: FromHost) -> bool:
        """A link starts with one welcome."""
        return (
            isinstance(message, Refused | Ping) or isinstance(message, Welcome) != self._is_welcome
        )

    def _obey(self, message: FromHost) -> None:
        if isinstance(message, Refused) and message.needs:
            self.refusal = message.why
            self._give_up(_NOT_ENCRYPTED if message.needs == ENCRYPTION else _NEWER_RULES)
        elif isinstance(message, Refused) and message.why == "removed" and not self._was_welcome:
            self.refusal = message.why
            self._give_up(_BARRED)
        elif isinstance(message, Refused) or (
            isinstance(message, Welcome) and message.v != VERSION
        ):
            self.refusal = message.why if isinstance(message, Refused) else "version"
            older = "your" if message.v > VERSION else "the host's"
            mismatch = (
                f"The host's Oneonta speaks another version of the protocol. Upgrade {older} copy."
            )
            unknown = "The host turned you away."
            self._give_up(
                mismatch if self.refusal == "version" else _REFUSALS.get(self.refusal, unknown)
            )
        elif isinstance(message, Welcome):
            code = printable(message.code) or self.hello.code
            self.own_name = clean_name(message.name)
            if as_seat_code(self.hello.code) == message.seat_code != "":
                self.hello = replace(self.hello, name=self.own_name)
            self.hello = replace(self.hello, token=message.token, code=code)
            self._learn_seat_code(as_seat_code(message.seat_code))
            self._is_first_link = not self._was_welcome
            self._is_welcome = self._was_welcome = True
            self.trouble, self.tally = "", Tally()
            if self._in_demo:
                self._send(DemoSwitch(True))
        elif isinstance(message, ChatLine):
            remark = Remark(clean_name(message.name), clean_chat(message.text), message.own)
            if not message.again:
                self.hear(remark)
            elif self._is_first_link:
                self.lines.append(remark)
        elif isinstance(message, RoomState):
            self._take_room(message)
        elif isinstance(message, Company):
            watchers = (replace(each, name=clean_name(each.name)) for each in message.watchers)
            exposed = tuple(map(clean_name, message.unencrypted))
            self.company = replace(message, watchers=tuple(watchers), unencrypted=exposed)
        elif isinstance(message, Tally):
            rows = (replace(each, name=clean_name(each.name)) for each in message.rows)
            self.tally = replace(message, rows=tuple(rows))
        elif isinstance(message, Readied):
            self.ready_seats = message.seats
        elif isinstance(message, Show | ViewStep | FinishedDeal):
            if not self.seat:
                raise NonsenseError
            self.seat.take(message)
            self.ready_seats = ()

    def _learn_seat_code(self, seat_code: str) -> None:
        if seat_code and seat_code != self.seat_code:
            self.seat_code = seat_code
            self.hear(Remark("", f"Only you see this. {seat_code_words(self)}", is_own=True))

    def _take_room(self, room: RoomState) -> None:
        try:
            game = GAMES[room.game]
            is_unchanged = not room.rules and game is self.game
            rules = self.rules if is_unchanged and self.rules else game.make_rules(room.rules)
        except (KeyError, RuleError):
            raise NonsenseError from None
        is_id_safe = all(char in "0123456789abcdef" for char in room.game_id)
        if not (is_id_safe and 1 < rules.players == len(room.sitters) > room.seat):
            raise NonsenseError
        self.game, self.rules, self.number = game, rules, room.seat
        self.own_seat = None if room.watching else room.seat
        self.sitters = [
            replace(
                each,
                name=clean_name(each.name) or "?",
                character=each.character if each.character in CHARACTERS else None,
            )
            for each in room.sitters
        ]
        if not room.game_id:
            self.seat = None
            return
        if not self.seat or self.seat.game_id != room.game_id:
            self.seat = GuestSeat(room.game_id, game, rules, self._send, room.watching)
        elif (self.seat.game, self.seat.rules) != (game, rules):
            raise NonsenseError
        elif self.seat.is_watching != room.watching:
            self.seat = self.seat.exchanged()
        self.seat.players = [
            Player(each.name, each.character, clean_name(each.face)) for each in self.sitters
        ]
        if room.helped:
            self.seat.forfeit_rank(Unranked.DEMO)
