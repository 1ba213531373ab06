"""Games against the computer, and the daily deals."""

from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.mode import Mode
from oneonta_tui.frontends.web.at_table import AtTable
from oneonta_tui.frontends.web.club.boards import daily_board
from oneonta_tui.frontends.web.presenter import Action, Actions, Presenter
from oneonta_tui.frontends.web.screen import Block, Choices, Overlay, Share, text
from oneonta_tui.frontends.web.setting_up import lobby_sheet
from oneonta_tui.play.session import NewGame
from oneonta_tui.storage.game_store import GameFile
from oneonta_tui.table.autosave import Unfinished, claim
from oneonta_tui.table.daily.calendar import Calendar
from oneonta_tui.table.daily.tries import first_result
from oneonta_tui.table.opening import deal_of, open_table
from oneonta_tui.table.seating import Seating
from oneonta_tui.table.solo import SoloTable


class Alone(AtTable):
    table: SoloTable

    def __init__(self, presenter: Presenter, table: SoloTable, leave: Action) -> None:
        super().__init__(presenter, table, leave, self._play_again)
        self._is_written = False

    def kept_game_id(self) -> str:
        if not self._is_written:
            self._is_written = True
            self.table.write_now()
        return self.table.game_id

    def asides(self, offers: Actions) -> list[Block]:
        if not self.moment.view.winners:
            return []
        return [Choices([offers.button("Back to the menu", self._leave)])]

    def _play_again(self) -> None:
        self.presenter.go(Alone(self.presenter, self.table.rematch(), self._leave))


def play(presenter: Presenter, start: NewGame | Unfinished, leave: Action) -> None:
    presenter.go(Alone(presenter, open_table(presenter.profile, presenter.tasks, start), leave))


def continue_game(presenter: Presenter, file: GameFile, leave: Action) -> None:
    play(presenter, claim(presenter.profile, file), leave)


def set_up(presenter: Presenter, mode: Mode, leave: Action) -> None:
    seating = Seating.last_chosen(presenter.profile, mode)

    def start() -> None:
        seating.remember(presenter.profile)
        play(presenter, seating.new_game, leave)

    def sheet(offers: Actions) -> Overlay:
        choices = lobby_sheet(presenter, seating, offers)
        lead = Choices([offers.button("Start", start, look="main")], is_menu=True)
        return replace(choices, title=mode.title, blocks=[lead, *choices.blocks])

    presenter.open(sheet)


def open_daily(presenter: Presenter, mode: Mode, leave: Action) -> None:
    """Today's deal, or its result once it is done."""
    profile = presenter.profile
    calendar = Calendar(profile, mode)
    day = calendar.today

    def deal() -> None:
        play(presenter, deal_of(profile, mode, day), leave)

    if not calendar.is_done(day):
        deal()
        return
    blocks = [text(f"Today's deal is {calendar.about(day)}."), *daily_board(profile, mode)]

    def add_result() -> Thinking[None]:
        if result := (yield from first_result(profile, mode, day)):
            blocks.insert(1, Share("Your result", result.text))

    def sheet(offers: Actions) -> Overlay:
        practice = offers.button("Practice on these cards", deal)
        return Overlay(f"Daily {mode.title}", [*blocks, Choices([practice])])

    presenter.tasks.start(add_result())
    presenter.open(sheet)
