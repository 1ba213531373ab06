"""What other people add to a sitting: chat, waits, a clock, and questions that lapse."""

from collections.abc import Callable
from time import monotonic

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.frontends.plain.dialogue import Dialogue, Lapsed, Requests
from oneonta_tui.frontends.plain.people import PEOPLE_HELP, people_requests
from oneonta_tui.frontends.plain.sitting import Sitting, leave
from oneonta_tui.net.links.link import Wait
from oneonta_tui.net.messages import LONGEST_CHAT, Sitter, StandIn
from oneonta_tui.net.multiplayer import Party, Remark
from oneonta_tui.net.roll_call import watcher_status, watching_words
from oneonta_tui.net.visit import Visit
from oneonta_tui.table.news import News, NextGameBegun, SentAway
from oneonta_tui.text import clean_name

CHAT_HELP = "Say, and then a message: chat. Chat: the last messages. Who: everyone at the table."
_HOST_HELP = "Computer: let it play for those who are away. Seats: change them, between deals."
_CHAT_RETOLD = 10


def in_company(dialogue: Dialogue, party: Party) -> Dialogue:
    """A dialogue that keeps the links served and tells the chat, whatever it is waiting for."""

    def serve() -> Wait:
        wait = party.service(monotonic())
        while party.unread:
            dialogue.say(_remark(party.unread.popleft()))
        return wait

    def chat(text: str) -> None:
        if len(text) > LONGEST_CHAT:
            dialogue.say(f"That was not sent: a message holds at most {LONGEST_CHAT} characters.")
        elif isinstance(party, Visit) and (party.trouble or not party.rules):
            dialogue.say("That was not sent: there is no link to the host.")
        else:
            party.say(text)

    def retell() -> None:
        lines = [_remark(line) for line in party.lines if line.name]
        dialogue.say(*lines[-_CHAT_RETOLD:] or ["Nobody has said anything yet."])

    party.set_demo(dialogue.in_demo)
    requests: Requests = {
        "say ": chat,
        "say": lambda: dialogue.say("Type say and your message on one line."),
        "chat": retell,
        "who": lambda: dialogue.say(who_is_at(party), _exposure(party)),
        "menu": leave,
        **people_requests(dialogue, party),
    }
    return dialogue.offering(requests, serve, dialogue.on_change(lambda: [_exposure(party)]))


def who_is_at(party: Party) -> str:
    seats = (f"Seat {at}: {_sitter(each)}." for at, each in enumerate(party.sitters, 1))
    return " ".join([*seats, watching_words(party)]).strip() or "You have no seat yet."


def _exposure(party: Party) -> str:
    return party.exposure and f"{party.exposure}."


def why_renamed(wanted: str, given: str) -> str:
    """Nothing if the name was given as it was wanted."""
    if clean_name(wanted) in ("", given):
        return ""
    is_character = clean_name(wanted).title() in CHARACTERS
    why = "belongs to a computer player" if is_character else "is taken"
    return f"You are {given} at this table, since the name you gave {why}."


def _sitter(sitter: Sitter) -> str:
    notes = {"computer": sitter.character, "away": sitter.away}
    notes["played by the computer"] = sitter.computer
    return ", ".join([sitter.name, *(note for note in notes if notes[note])])


def _remark(line: Remark) -> str:
    return f"{line.name} says: {line.text}" if line.name else line.text


class SharedSitting(Sitting):
    def __init__(self, dialogue: Dialogue, party: Party) -> None:
        assert party.table
        self._party = party
        self._hold_up = ""
        self._helped: set[str] = set()
        self._turn_told_at: object = None
        self._prospects: list[str] = []
        super().__init__(dialogue, party.table)

    def _requests(self) -> Requests:
        return {
            **super()._requests(),
            "who": lambda: self._say(who_is_at(self._party), self._whose_turn()),
            "computer": self._stand_in,
            "seats": self._change_seats,
        }

    def _help(self) -> list[str]:
        own = _HOST_HELP if self._party.is_owner else ""
        return [*super()._help(), CHAT_HELP, *PEOPLE_HELP, own]

    def _leaving_help(self) -> str:
        if isinstance(self._party, Visit):
            return "Menu or quit: leave the table. Your seat waits for you to rejoin."
        return super()._leaving_help()

    async def _take_turn(self) -> None:
        if self._table.view.watching:
            await self._wait(lambda: self._table.view.winners)
        else:
            await super()._take_turn()

    async def _wait(self, is_done: Callable[[], object]) -> None:
        await self._dialogue.listen_until(
            is_done, lambda: self._hold_up or self._whose_turn() or "It is not your turn."
        )

    def _whose_turn(self) -> str:
        view = self._table.view
        if view.to_move is None:
            return ""
        whose = "your" if view.to_move == view.own_seat else f"{self._now.names[view.to_move]}'s"
        return f"It is {whose} turn."

    def _tell_turn(self) -> None:
        """Only another person's: the computer's move, or one's own question, follows at once."""
        view = self._table.view
        if view is not self._turn_told_at and view.to_move not in (None, view.own_seat):
            self._turn_told_at, mover = view, self._party.sitters[view.to_move or 0]
            self._say("" if mover.character or mover.away else self._whose_turn())

    def _tell(self) -> None:
        super()._tell()
        party, table = self._party, self._table
        helped = {each.name for each in party.sitters if each.computer}
        self._say(*(f"The computer plays for {name}." for name in sorted(helped - self._helped)))
        self._helped = helped
        is_ready = table.is_answered and table.view.scored is not None
        if (hold_up := party.waiting_for(table.view, is_ready)) != self._hold_up:
            self._hold_up = hold_up
            can_help = party.is_owner and party.absent and not table.view.winners
            self._say(hold_up, "Type computer to let it play meanwhile." if can_help else "")
        prospects = [f"{name} would like to play. Type let in." for name in party.latecomers]
        prospects.append(watcher_status(party))
        self._say(*(line for line in prospects if line not in self._prospects))
        self._prospects = prospects
        self._tell_turn()
        alarm, party.alarm = party.alarm, ""
        if alarm and table.view.legal:
            self._say(f"{alarm}.")
            raise Lapsed  # Whatever else was being asked gives way.

    def _report(self, news: News) -> list[str]:
        if isinstance(news, SentAway | NextGameBegun) and not self._table.view.winners:
            self._is_cut_short = True
        # The lobby says why a guest was sent away.
        return [] if isinstance(news, SentAway) else super()._report(news)

    def _parting_words(self) -> str:
        party = self._party
        if isinstance(party, Visit) and not (self._is_cut_short or self._table.view.winners):
            if self._table.view.watching:
                return ""
            if party.seat_code:
                return f"Your seat waits. Rejoin it, or join with the code {party.seat_code}."
            return "Your seat waits. Choose Play with friends, and then Rejoin."
        return super()._parting_words()

    def _stand_in(self) -> None:
        if not self._party.is_owner:
            self._say("Only the host can let the computer play.")
        elif self._party.absent:
            self._party.request(StandIn())
        else:
            self._say("Nobody is being waited for.")

    async def _change_seats(self) -> None:
        host = self._party
        if not host.is_owner:
            self._say("Only the host can change the seats.")
            return
        host.check_seats_can_change()
        self._say("Each score stays with its seat.")
        seats = [(each.name, at) for at, each in enumerate(host.sitters)]
        one = await self._dialogue.choose("Who moves?", [*seats, ("Back", None)])
        if one is not None:
            others = [seat for seat in seats if seat[1] != one]
            other = await self._dialogue.choose("To whose seat?", [*others, ("Back", None)])
            if other is not None:
                host.swap_seats(one, other)
