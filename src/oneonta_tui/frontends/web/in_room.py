"""A whole stay in a room: the lobby, a game, and round again."""

from functools import partial

from msgspec.structs import replace

from oneonta_tui.frontends.web import sheets
from oneonta_tui.frontends.web.at_table import AtTable
from oneonta_tui.frontends.web.people import People, state_of
from oneonta_tui.frontends.web.presenter import Action, Actions, Presenter, Venue
from oneonta_tui.frontends.web.screen import Block, Button, Choices, Overlay, WebPage, text
from oneonta_tui.frontends.web.setting_up import lobby_sheet
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.net.messages import Start
from oneonta_tui.net.visit import Visit
from oneonta_tui.table.news import News, SentAway


class InRoom(Venue):
    def __init__(self, presenter: Presenter, visit: Visit, leave: Action) -> None:
        """`leave` must go somewhere else. It is also called if the visit gets an `ending`."""
        self._presenter, self._visit, self._leave = presenter, visit, leave
        self._people = People(presenter, visit)
        self._game: _SharedTable | None = None

    def service(self, now: float) -> Wait:
        presenter, visit = self._presenter, self._visit
        wait = visit.service(now)
        self._people.listen()
        if visit.seat_code and not visit.ending:
            hello = visit.hello
            presenter.kept.update(code=hello.code, token=hello.token, seat=visit.seat_code)
            presenter.kept["name"] = hello.name
        table = visit.table
        is_finished = table and table.view.winners
        if visit.ending and not (is_finished and visit.refusal in ("", "closed")):
            self._leave()
            return Wait(until=now)
        # The result of a finished game may be read until another begins.
        if table and table.is_left_behind and (visit.seat or not is_finished):
            visit.stand_up()
            return self.service(now)
        if table is not (self._game and self._game.table):
            self._game = (
                _SharedTable(presenter, visit, self._people, self._leave) if table else None
            )
            presenter.close_sheets()
        if visit.alarm:
            presenter.close_sheets()
            presenter.tell(visit.alarm)
            visit.alarm = ""
        if not self._game:
            return wait
        return soonest([wait, self._game.service(now)])

    def show(self, offers: Actions) -> WebPage:
        visit = self._visit
        if self._game and self._game.table is visit.table:
            screen = self._game.show(offers)
        elif visit.game and visit.rules:
            screen = self._lobby(offers)
        else:
            screen = WebPage("Oneonta", [text("Knocking at the table…", "quiet")])
        code = visit.hello.code if visit.seat_code else ""
        return replace(screen, trouble=visit.trouble, code=code, is_final=bool(visit.ending))

    def close(self) -> None:
        self._visit.close()

    def _lobby(self, offers: Actions) -> WebPage:
        presenter, visit, people = self._presenter, self._visit, self._people
        assert visit.game
        if visit.is_owner:
            change = offers.button("Rules and seats", self._set_up)
            lead: Block = Choices([change, offers.button("Start", self._start, look="main")])
        else:
            lead = text("Waiting for the host to start.", "own")
        leave = partial(presenter.confirm, "Leave this table?", self._leave, "Leave")
        bar = [
            offers.button("Rules", partial(presenter.open, self._rules)),
            people.chat_button(offers),
            offers.button("Leave", leave),
        ]
        blocks = [lead, *people.prompts(offers), *people.roll(offers), *people.codes()]
        return WebPage(visit.game.title, blocks, "The lobby", bar)

    def _rules(self, offers: Actions) -> Overlay:
        visit = self._visit
        assert visit.game
        assert visit.rules
        blocks = sheets.rules_in_force(self._presenter.profile, visit.game, visit.rules)
        return Overlay("Rules in force", blocks)

    def _set_up(self) -> None:
        self._presenter.open(partial(lobby_sheet, self._presenter, Lobby(self._visit)))

    def _start(self) -> None:
        start = partial(self._visit.request, Start())
        if self._visit.others:
            start()
        else:
            question = "Nobody has joined yet. Latecomers can take a computer's seat."
            self._presenter.confirm(question, start, "Start anyway")


class _SharedTable(AtTable):
    def __init__(self, presenter: Presenter, visit: Visit, people: People, leave: Action) -> None:
        assert visit.table
        super().__init__(presenter, visit.table, leave, visit.go_to_lobby)
        self._visit, self._people = visit, people

    def report(self, news: News) -> None:
        if not isinstance(news, SentAway):  # The way out says why.
            super().report(news)

    def seat_notes(self) -> dict[int, str]:
        # A seat at the side of a phone has room for one word.
        return {at: state_of(each, is_brief=True) for at, each in enumerate(self._visit.sitters)}

    def asides(self, offers: Actions) -> list[Block]:
        visit, view = self._visit, self.table.view
        is_ready = self.table.is_answered and view.scored is not None
        waiting = "" if visit.trouble else visit.waiting_for(view, is_ready)
        return [*([text(waiting, "own")] if waiting else []), *self._people.prompts(offers)]

    def bar(self, offers: Actions) -> list[Button]:
        *looks, menu = super().bar(offers)
        return [*looks, self._people.chat_button(offers), menu]

    def menu(self, offers: Actions) -> list[Button]:
        people = self.opener(offers, "People and your seat code", self._people.sheet)
        return [*super().menu(offers), people]
