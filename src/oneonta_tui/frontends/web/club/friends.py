"""A server's tables: the list, opening one, and asking others to it."""

from collections.abc import Callable, Mapping
from functools import partial

import segno
from msgspec.structs import replace

from oneonta_tui.cards.mode import Mode, Preset
from oneonta_tui.frontends.web.club.outside import code_form
from oneonta_tui.frontends.web.entrance import tidy_code
from oneonta_tui.frontends.web.in_room import InRoom
from oneonta_tui.frontends.web.presenter import Action, Actions, Presenter, Venue
from oneonta_tui.frontends.web.screen import (
    Block,
    Choices,
    Field,
    Heading,
    Item,
    Items,
    Overlay,
    Share,
    WebPage,
    text,
)
from oneonta_tui.net.club.usher import ClubVisit, ListedTable, Usher
from oneonta_tui.net.links.link import Wait
from oneonta_tui.net.visit import Visit
from oneonta_tui.registry import MODES
from oneonta_tui.table.seating import Seating

_REFRESH_SECONDS = 1.0
_AS_LAST = "With the rules that you last chose"
_ANYONE, _INVITED = "Anyone", "By link only"


class TableList(Venue):
    def __init__(
        self, presenter: Presenter, usher: Usher, sit: Callable[[Visit], None], back: Action
    ) -> None:
        self._presenter, self._usher, self._sit, self._back = presenter, usher, sit, back
        self._company = _ANYONE

    def service(self, now: float) -> Wait:
        return Wait(until=now + _REFRESH_SECONDS)

    def show(self, offers: Actions) -> WebPage:
        presenter = self._presenter
        new = offers.button("Open a table", partial(presenter.open, self._opening), look="main")
        blocks: list[Block] = [Choices([new], is_menu=True)]
        for each in self._usher.listings():
            blocks += self._listed(offers, each)
        if len(blocks) == 1:
            blocks.append(text("No table is open. Open one, and send its link round.", "quiet"))
        bar = [
            offers.button("Back", self._back),
            offers.button("I have a code", partial(presenter.open, self._asking_code)),
        ]
        return WebPage("Play with friends", blocks, "The tables here", bar)

    def _listed(self, offers: Actions, table: ListedTable) -> list[Block]:
        def join(watch: bool) -> None:
            self._sit(self._usher.join(table.name, watch))

        ways = {"Return": False} if table.is_own else {"Join": False, "Watch": True}
        buttons = [offers.button(way, partial(join, ways[way]), table.name) for way in ways]
        note = " · ".join(filter(None, (", ".join(table.people), table.stage)))
        return [Items([Item(f"{table.game}: {table.rules}", note)]), Choices(buttons)]

    def _asking_code(self, offers: Actions) -> Overlay:
        def join(typed: str) -> None:
            self._sit(self._usher.join_by_code(tidy_code(typed)))

        hint = "A table's code, or the code of your seat."
        return Overlay("I have a code", [code_form(offers, join, hint, "Join")])

    def _opening(self, offers: Actions) -> Overlay:
        def choose(values: Mapping[str, str]) -> None:
            self._company = values["company"]

        field = Field("company", "Who may join", self._company, (_ANYONE, _INVITED))
        blocks: list[Block] = [offers.form("company", [field], choose)]
        for mode in (each for each in MODES.values() if not each.is_solitaire):
            buttons = [
                offers.button(each.name, partial(self._open, mode, each), note=each.summary)
                for each in mode.presets
            ] or [offers.button(mode.game.title, partial(self._open, mode, None), note=_AS_LAST)]
            blocks += [Heading(mode.game.title), Choices(buttons, is_menu=True)]
        blocks.append(text("Every rule can still be changed in the lobby.", "quiet"))
        return Overlay("Open a table", blocks)

    def _open(self, mode: Mode, preset: Preset | None) -> None:
        if preset:
            seating = Seating.last_chosen(self._presenter.profile, mode)
            seating.adopt(mode.rules(preset.options))
            seating.remember(self._presenter.profile)
        self._sit(self._usher.open(mode, is_private=self._company == _INVITED))


class ClubRoom(InRoom):
    def __init__(
        self, presenter: Presenter, visit: ClubVisit, leave: Action, link_to: Callable[[str], str]
    ) -> None:
        super().__init__(presenter, visit, leave)
        self.visit, self._link_to = visit, link_to

    def show(self, offers: Actions) -> WebPage:
        screen = super().show(offers)
        if self.visit.table or not screen.bar:
            return screen
        return replace(screen, bar=[offers.button("Invite", self._invite), *screen.bar])

    def _invite(self) -> None:
        code = self.visit.table_code
        link = self._link_to(code)
        # In the message itself, since the address of a picture would carry the code into logs.
        picture = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
        blocks = [
            Items([Item("Point a camera at this", link, picture)]),
            Share("Or send this link", f"#{code}", is_link=True),
            Share("In a terminal", self.visit.invitation),
        ]
        self._presenter.open(lambda _: Overlay("Invite", blocks))
