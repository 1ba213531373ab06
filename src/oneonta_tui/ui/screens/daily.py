"""The calendar of daily deals, with the chosen day's result beside it."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.mode import Mode
from oneonta_tui.registry import DAILY_MODES
from oneonta_tui.table.daily.calendar import Attendance, Calendar, calendars, favourite
from oneonta_tui.table.daily.tries import first_result
from oneonta_tui.table.news import DailyResult
from oneonta_tui.table.opening import deal_of
from oneonta_tui.text import LONGEST_NAME, counted, sentence_case, signed
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import AQUA, BLACK, GREY, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.dialogs import MenuDialog, TextDialog, attempt
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.layout import above, beside, is_tall
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_button, draw_panel
from oneonta_tui.ui.widgets.daily_board import draw_daily_board
from oneonta_tui.ui.widgets.daily_card import CARD_ROWS, COPY_TIP, draw_daily_card
from oneonta_tui.ui.widgets.field import TextField
from oneonta_tui.ui.widgets.menu import Entry
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.scroll import Scroll

_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}
_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_MARKS = {
    Attendance.DONE: ("*", LIME),
    Attendance.LATE: ("+", AQUA),
    Attendance.BEGUN: ("?", YELLOW),
    Attendance.MISSED: (" ", WHITE),
}
_WEEKS = 6


def offer_dailies(app: App) -> None:
    entries = [
        Entry(each.mode.title, partial(open_daily, app, each.mode), aside=each.badge)
        for each in calendars(app.profile)
    ]
    if app.profile.club:
        entries.append(Entry("Today's boards", partial(app.open, "calendar", None, True)))
    app.push(MenuDialog(app, "Daily deal", entries))


def _play(app: App, mode: Mode, day: date) -> None:
    def play(name: str = "") -> None:
        if name:
            app.change_settings(name=name)
        attempt(app, partial(deal_of, app.profile, mode, day), partial(app.open, "table"))

    club = app.profile.club
    if club and not (club.is_guest or app.settings.name):
        app.push(TextDialog(app, "Your name, for the board?", TextField(LONGEST_NAME, ""), play))
    else:
        play()


def open_daily(app: App, mode: Mode) -> None:
    """Today's deal, or its result once it is done."""
    calendar = Calendar(app.profile, mode)
    if not calendar.is_done(calendar.today):
        _play(app, mode, calendar.today)
        return
    if not app.screens:
        app.open("title")
    app.open("calendar", mode)


class CalendarScreen(Screen):
    mouse_keys = {"wheel_up": "pageup", "wheel_down": "pagedown", "right": "esc"}  # noqa: RUF012

    def __init__(self, app: App, mode: Mode | None = None, shows_board: bool = False) -> None:
        """On a server, the day's board can take the month's place. A day that is done opens so."""
        super().__init__(app)
        self._shows_board = bool(app.profile.club and (shows_board or mode))
        self._calendar = Calendar(app.profile, mode) if mode else favourite(app.profile)
        self._thinking: Thinking[None] | None = None
        self._go_to(self._calendar.today)

    @property
    def heading(self) -> str:
        return f"The daily deal · {self._calendar.mode.title}"

    @property
    def _other_mode(self) -> Mode:
        return DAILY_MODES[(DAILY_MODES.index(self._calendar.mode) + 1) % len(DAILY_MODES)]

    @property
    def tips(self) -> Sequence[Tip]:
        other = Tip("tab", "Tab", self._other_mode.title)
        moving = Tip("left", "←↑↓→", "Day"), Tip("pageup", "PgUp", "Month"), other
        if self._shows_board:
            moving = Tip("left", "←→", "Day"), Tip("m", "M", "Month"), other
        elif self._board:
            moving = moving[0], Tip("r", "R", "Ranking"), other
        if not self._calendar.is_done(self._day):
            return *moving, Tip("enter", "Enter", "Play"), BACK_TIP
        copying = [COPY_TIP] if self._result else []
        return *moving, *copying, Tip("p", "P", "Practice"), BACK_TIP

    def draw(self, canvas: Canvas) -> None:
        room = canvas.stage.inset(1, 0)
        room = room.middle(max(room.width * 3 // 4, 100), max(room.height * 4 // 5, 18))
        if is_tall(canvas.stage):
            month, day = above(room, min(room.height * 3 // 5, room.height - 16))
        else:
            month, day = beside(room, min(room.width * 3 // 5, room.width - 40), 1)
        if self._board and self._shows_board:
            self._scroll.height = month.height - 1
            draw_daily_board(canvas, month, self._board, self._scroll.top)
            self._scroll.draw_bar(canvas, month.right - 1, month.y + 1)
        else:
            self._draw_month(canvas, month)
        self._draw_day(canvas, day)
        streak = self._calendar.streak
        start = f"Your streak is {counted(streak, 'day')}." if streak else "No streak yet."
        rule = "Only a first try, begun on its day, counts."
        if club := self.app.profile.club:
            rule = "A first try with no help goes on the board."
            rule = "Come with an ssh key to be on the board." if club.is_guest else rule
        draw_status(canvas, f"{start} {rule}")

    def press(self, key: str) -> None:
        day, calendar = self._day, self._calendar
        if key == ("m" if self._shows_board else "r") and self._board:
            self._shows_board = not self._shows_board
        elif self._shows_board and key in ("up", "down", "pageup", "pagedown"):
            self._scroll.press(key)
        elif key in _STEPS:
            self._go_to(day + timedelta(_STEPS[key]))
        elif key == "pageup":
            self._go_to(day.replace(day=1) - timedelta(1))
        elif key == "pagedown":
            self._go_to(day.replace(day=monthrange(day.year, day.month)[1]) + timedelta(1))
        elif key == "tab":
            self._calendar = Calendar(self.app.profile, self._other_mode)
            self._go_to(day)
        elif key in ("home", "end"):
            self._go_to(calendar.today)
        elif key == COPY_TIP.key and self._result:
            self.app.copy(self._result.text)
        elif key == ("p" if calendar.is_done(day) else "enter"):
            _play(self.app, calendar.mode, day)
        else:
            super().press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        super().click(action, mouse)
        if mouse.action == "left" and isinstance(action, date):
            self._go_to(action)

    def close(self) -> None:
        if self._thinking:
            self._thinking.close()

    def _go_to(self, day: date) -> None:
        self.close()
        self._day = self._calendar.nearest(day)
        club = self.app.profile.club
        self._board = club.board(self._calendar.mode.name, self._day) if club else None
        self._scroll = Scroll(len(self._board.rows) if self._board else 0, 1)
        self._result: DailyResult | None = None
        self._thinking = self._find_result()
        self.app.tasks.start(self._thinking)

    def _find_result(self) -> Thinking[None]:
        self._result = yield from first_result(self.app.profile, self._calendar.mode, self._day)
        if self._result and self._day == self._calendar.today:
            self.app.farewell = self._result.text

    def _draw_month(self, canvas: Canvas, area: Rect) -> None:
        calendar, first = self._calendar, self._day.replace(day=1)
        draw_panel(canvas, area, f"{first:%B %Y}")
        across, down = area.width // 7, max((area.height - 5) // _WEEKS, 1)
        grid = area.middle(7 * across, _WEEKS * down + 2)
        for at, name in enumerate(_WEEKDAYS):
            canvas.centered(Rect(grid.x + across * at, grid.y, across), grid.y, f" {name} ", SILVER)
        for at in range(monthrange(first.year, first.month)[1]):
            day, (week, weekday) = first + timedelta(at), divmod(first.weekday() + at, 7)
            cell = Rect(grid.x + across * weekday, grid.y + 2 + down * week, across, down)
            mark, ink = _MARKS[calendar.attendance(day)]
            if day > calendar.today:
                canvas.centered(cell, cell.y, f" {day.day:>2} ", GREY)
                continue
            is_chosen = day == self._day
            words = f"{'►' if is_chosen else ' '}{day.day:>2}{mark}"
            canvas.centered(cell, cell.y, words, *((BLACK, YELLOW) if is_chosen else (ink, BLACK)))
            if down > 2 and (score := calendar.score(day)) is not None:
                canvas.centered(cell, cell.y + 1, f"{signed(score):>3} ", SILVER)
            canvas.target(cell, day)
        canvas.centered(area, area.bottom - 1, "* done  + later  ? unfinished", SILVER)

    def _draw_day(self, canvas: Canvas, area: Rect) -> None:
        calendar, day = self._calendar, self._day
        is_today = day == calendar.today
        draw_panel(canvas, area, "Today" if is_today else f"{day:%A} {day.day} {day:%B}")
        top = area.middle(area.width, CARD_ROWS + 4).y
        canvas.centered(area, top, f"{sentence_case(calendar.about(day))}.", YELLOW)
        if self._result:
            draw_daily_card(canvas, area, top + 2, self._result)
        if not calendar.is_done(day):
            club = self.app.profile.club
            whom = "every guest" if club and club.is_guest else "everyone"
            canvas.centered(area, top + 3, f"The same cards for {whom}.", WHITE)
            if not is_today:
                canvas.centered(area, top + 4, "A past day is not ranked.", SILVER)
            draw_button(canvas, area, top + 7, "Play (Enter)", Key("enter"), YELLOW)
        elif is_today:
            canvas.centered(area, top + CARD_ROWS + 3, "New cards tomorrow.", WHITE)
