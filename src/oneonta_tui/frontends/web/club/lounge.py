"""A server's menu, and the ways from it and back."""

from collections.abc import Callable
from functools import partial

from oneonta_tui.frontends.plain.files import about
from oneonta_tui.frontends.web.club import boards
from oneonta_tui.frontends.web.club.alone import Alone, continue_game, open_daily, set_up
from oneonta_tui.frontends.web.club.friends import ClubRoom, TableList
from oneonta_tui.frontends.web.club.outside import NO_TABLE, TITLE, Knocking, name_form
from oneonta_tui.frontends.web.presenter import Actions, Presenter, Venue
from oneonta_tui.frontends.web.screen import Block, Choices, Heading, Overlay, WebPage, text
from oneonta_tui.net.club.usher import ClubVisit, Usher
from oneonta_tui.net.visit import Visit
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.table.daily.calendar import calendars
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.text import sentence_case

_GAMES_OFFERED = 3


class Lounge:
    def __init__(
        self, presenter: Presenter, usher: Usher, link_to: Callable[[str], str], only: str = ""
    ) -> None:
        """`link_to` makes a whole link of a code. `only` is the code of the one table allowed."""
        self.presenter, self.usher = presenter, usher
        self._link_to, self._only = link_to, only

    @property
    def whereabouts(self) -> str:
        """The game or table that is open, which is on the disk by now."""
        place = self.presenter.place
        if isinstance(place, Alone):
            return place.kept_game_id()
        return place.visit.table_name if isinstance(place, ClubRoom) else ""

    def arrive(self, code: str, last: str) -> None:
        """`code` has been checked. `last` is the `whereabouts` of the visit before."""
        presenter, usher = self.presenter, self.usher
        table = usher.tables.with_code(code) if code else None
        # By the way back, a watcher stays one.
        is_back = not table or (table.room.name == last and not table.is_seat_code(code))
        if not presenter.profile.settings.name and not (table and table.is_seat_code(code)):
            presenter.go(Naming(self, code))
        elif visit := (is_back and usher.way_back(last)) or (table and usher.way_to(code)):
            self.sit(visit)
        else:
            self.go_home()
            left = presenter.profile.games.find(Folder.UNFINISHED, last) if last else None
            try:
                if left and not self._only:
                    continue_game(presenter, left, self.go_home)
            except RefusedError as refusal:
                presenter.tell(str(refusal))

    def sit(self, visit: Visit) -> None:
        def leave() -> None:
            self.go_home()
            if visit.ending:
                self.presenter.tell(visit.ending)

        assert isinstance(visit, ClubVisit)
        self.presenter.go(ClubRoom(self.presenter, visit, leave, self._link_to))

    def follow(self, code: str, watch: bool = False) -> None:
        if visit := self.usher.way_to(code, watch):
            self.sit(visit)
        else:
            self.go_home()
            self.presenter.tell("That table has closed.")

    def go_home(self) -> None:
        self.presenter.go(Knocking())  # So that the game just left is among those to continue.
        self.presenter.go(Doorstep(self, self._only) if self._only else WebMenu(self))


class Naming(Venue):
    def __init__(self, lounge: Lounge, code: str) -> None:
        self._lounge, self._code = lounge, code

    def show(self, offers: Actions) -> WebPage:
        lounge, presenter = self._lounge, self._lounge.presenter
        if not self._code:
            form = name_form(presenter, offers, lounge.go_home, "Come in")
            return WebPage(TITLE, [form], "Welcome to the card room")
        form = name_form(presenter, offers, partial(lounge.follow, self._code), "Join the table")
        watch = offers.button("Only watch", partial(presenter.open, self._watching), look="quiet")
        return WebPage(TITLE, [form, Choices([watch])], "A seat at the card table")

    def _watching(self, offers: Actions) -> Overlay:
        watch = partial(self._lounge.follow, self._code, watch=True)
        return Overlay("Only watch", [name_form(self._lounge.presenter, offers, watch, "Watch")])


class Doorstep(Venue):
    """On a private server, for someone who has only a table's code."""

    def __init__(self, lounge: Lounge, code: str) -> None:
        self._back = partial(lounge.follow, code)

    def show(self, offers: Actions) -> WebPage:
        back = offers.button("Back to the table", self._back, look="main")
        words = text("This server is private, and your link opens only that table.")
        return WebPage(TITLE, [words, Choices([back])])


class WebMenu(Venue):
    def __init__(self, lounge: Lounge) -> None:
        self._lounge, self._presenter = lounge, lounge.presenter
        profile = lounge.presenter.profile
        left = profile.games.files(Folder.UNFINISHED)[:_GAMES_OFFERED]
        self._left = [(file, about(file)) for file in left if file.glance()]
        self._calendars = calendars(profile)

    def show(self, offers: Actions) -> WebPage:
        lounge, presenter, home = self._lounge, self._presenter, self._lounge.go_home
        tables = partial(presenter.go, TableList(presenter, lounge.usher, lounge.sit, home))
        note = "Join or watch a table, or open your own"
        first = [offers.button("Play with friends", tables, look="main", note=note)]
        for file, words in self._left:
            go_on = partial(continue_game, presenter, file, home)
            first.append(offers.button("Continue", go_on, file.name, note=words))
        games = [
            offers.button(mode.title, partial(set_up, presenter, mode, home), note=mode.summary)
            for mode in MODES.values()
        ]
        dailies = [
            offers.button(
                f"Daily {each.mode.title}",
                partial(open_daily, presenter, each.mode, home),
                note=sentence_case(each.status),
            )
            for each in self._calendars
        ]
        blocks: list[Block] = [Choices(first, is_menu=True)]
        for title, buttons in (("On your own", games), ("Today's deals", dailies)):
            blocks += [Heading(title), Choices(buttons, is_menu=True)]
        bar = [
            offers.button("Scores", self._show_scores),
            offers.button("Your name", partial(presenter.open, self._naming)),
        ]
        greeting = ", ".join(filter(None, ("Welcome", presenter.profile.settings.name)))
        return WebPage(TITLE, blocks, greeting, bar, code=NO_TABLE)

    def _show_scores(self) -> None:
        sheet = Overlay("Scores", boards.every_board(self._presenter.profile))
        self._presenter.open(lambda _: sheet)

    def _naming(self, offers: Actions) -> Overlay:
        presenter = self._presenter
        return Overlay("Your name", [name_form(presenter, offers, presenter.close_sheet, "Keep")])
