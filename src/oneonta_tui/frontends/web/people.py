"""The others in a room: chat, who is here, the codes, and the owner's say over them."""

from collections.abc import Callable, Mapping
from functools import partial

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.frontends.web.art import face_url
from oneonta_tui.frontends.web.presenter import Actions, Presenter
from oneonta_tui.frontends.web.screen import (
    Block,
    Button,
    Choices,
    Field,
    Item,
    Items,
    Overlay,
    Share,
    text,
)
from oneonta_tui.net.messages import LONGEST_CHAT, Remove, Sitter, StandIn
from oneonta_tui.net.roll_call import seat_code_words, watcher_status
from oneonta_tui.net.tally import tally_words
from oneonta_tui.net.visit import Visit
from oneonta_tui.play.players import Player

_LINES_SHOWN = 40


def state_of(sitter: Sitter, is_brief: bool = False) -> str:
    played_for = "computer" if is_brief else "computer plays"
    return played_for if sitter.computer else "away" if sitter.away else ""


class People:
    def __init__(self, presenter: Presenter, visit: Visit) -> None:
        self._presenter, self._visit = presenter, visit
        self._unread = 0

    def listen(self) -> None:
        presenter, visit = self._presenter, self._visit
        while visit.unread:
            line = visit.unread.popleft()
            words = f"{line.name}: {line.text}" if line.name else line.text
            if line.is_own or presenter.is_open(self._chat):
                presenter.speak(words)
            else:
                presenter.tell(words)
                self._unread += bool(line.name)

    def chat_button(self, offers: Actions) -> Button:
        def read() -> None:
            self._unread = 0
            self._presenter.open(self._chat)

        return offers.button("Chat", read, badge=self._unread)

    def sheet(self, offers: Actions) -> Overlay:
        blocks = [*self.roll(offers), *self.codes()]
        if self._visit.is_owner and self._visit.table:
            blocks.append(Choices([offers.button("Change seats", self._ask_who_moves)]))
        return Overlay("People", blocks)

    def roll(self, offers: Actions) -> list[Block]:
        visit, items = self._visit, []
        for seat, each in enumerate(visit.sitters):
            bot = CHARACTERS[each.character] if each.character else None
            notes = [
                "you" if seat == visit.own_seat else "",
                "host" if seat == visit.company.owner else "",
                f"{bot.level} computer" if bot else state_of(each),
                visit.partner_words(seat),
            ]
            face = face_url(Player(each.name, each.character, each.face).portrait)
            powers = self._powers(offers, each.name)
            items.append(Item(each.name, " · ".join(filter(None, notes)), face, powers))
        for watcher in visit.company.watchers:
            note = "watching, and would like to play" if watcher.wants_seat else "watching"
            items.append(Item(watcher.name, note, buttons=self._powers(offers, watcher.name)))
        tally = tally_words(visit.tally)
        return [Items(items), *([text(tally, "own")] if tally else [])]

    def codes(self) -> list[Block]:
        visit = self._visit
        link = Share("Friends join with this link", f"#{visit.hello.code}", is_link=True)
        return [link, text(seat_code_words(visit), "quiet")]

    def prompts(self, offers: Actions) -> list[Block]:
        """What a watcher may ask for, and what waits for the owner's word."""
        visit, buttons = self._visit, []
        me = visit.as_watcher
        if me and me.promised is None:
            label = "Stop waiting for a seat" if me.wants_seat else "Ask for a seat"
            buttons.append(offers.button(label, partial(visit.want_seat, not me.wants_seat)))
        if name := visit.next_in_line:
            question = f"Watch the next game, and let {name} play?"
            ask = partial(
                self._presenter.confirm, question, partial(visit.want_seat, False), "Watch"
            )
            buttons.append(offers.button(f"Give {name} your seat", ask, look="quiet"))
        if visit.is_owner and visit.absent and visit.table and not visit.table.view.winners:
            stand_in = partial(visit.request, StandIn())
            buttons.append(offers.button("Let the computer play", stand_in))
        for name in visit.latecomers[:1]:
            buttons.append(offers.button(f"Give {name} a seat", partial(self._ask_where, name)))
        is_full = me and me.wants_seat and me.promised is None and not visit.free_seats
        why = "Every seat is taken. " if is_full else ""
        status = [text(why + watcher_status(visit), "quiet")] if me else []
        return [*status, *([Choices(buttons)] if buttons else [])]

    def _powers(self, offers: Actions, name: str) -> list[Button]:
        visit, buttons = self._visit, []
        if name in visit.latecomers:
            buttons.append(offers.button("Let in", partial(self._ask_where, name), name))
        if visit.is_owner and name in visit.others:
            question = f"Remove {name} for the rest of the evening?"
            remove = partial(visit.request, Remove(name))
            ask = partial(self._presenter.confirm, question, remove, "Remove")
            buttons.append(offers.button("Remove", ask, name, look="quiet"))
        return buttons

    def _chat(self, offers: Actions) -> Overlay:
        lines = [*self._visit.lines][-_LINES_SHOWN:]
        items = [Item(each.name, each.text) for each in lines]
        field = Field("text", "Message", longest=LONGEST_CHAT)
        form = offers.form("say", [field], self._say, "Send")
        return Overlay("Chat", [Items(items, is_log=True), form])

    def _say(self, values: Mapping[str, str]) -> None:
        if self._visit.trouble:
            self._presenter.tell("That was not sent: there is no link to the host.")
        elif values["text"].strip():
            self._visit.say(values["text"])

    def _ask_where(self, name: str) -> None:
        visit = self._visit
        seats = {seat: visit.seat_words(seat) for seat in visit.free_seats}
        self._pick(f"Whose seat does {name} take?", seats, partial(visit.let_in, name))

    def _ask_who_moves(self) -> None:
        visit = self._visit
        visit.check_seats_can_change()
        names = dict(enumerate(each.name for each in visit.sitters))

        def ask_where_to(one: int) -> None:
            others = {seat: name for seat, name in names.items() if seat != one}
            self._pick("To whose seat?", others, partial(visit.swap_seats, one))

        self._pick("Who moves? Each score stays with its seat", names, ask_where_to)

    def _pick(self, title: str, seats: dict[int, str], then: Callable[[int], None]) -> None:
        def choose(seat: int) -> None:
            self._presenter.close_sheet()
            then(seat)

        def sheet(offers: Actions) -> Overlay:
            buttons = [offers.button(seats[at], partial(choose, at), title) for at in seats]
            return Overlay(title, [Choices(buttons, is_menu=True)])

        self._presenter.open(sheet)
