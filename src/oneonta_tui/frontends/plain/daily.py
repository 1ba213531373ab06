"""The daily deal and its calendar, in lines."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from oneonta_tui.cards.mode import Mode
from oneonta_tui.frontends.plain.dialogue import WAYS_BACK, Dialogue, WrongAnswerError
from oneonta_tui.frontends.plain.sitting import play_alone
from oneonta_tui.registry import DAILY_MODES
from oneonta_tui.table.daily.calendar import FIRST_DAY, Calendar, calendars
from oneonta_tui.table.daily.tries import first_result
from oneonta_tui.table.opening import deal_of
from oneonta_tui.text import counted

_DAYS_LISTED = 7
_NAMED_DAYS = {"today": "1", "yesterday": "2"}


async def offer_dailies(dialogue: Dialogue) -> None:
    entries = [
        (f"{each.mode.title} ({each.status})", partial(open_daily, dialogue, each.mode))
        for each in calendars(dialogue.profile)
    ]
    await dialogue.offer("Which daily deal?", entries)


async def open_daily(dialogue: Dialogue, mode: Mode, day: date | None = None) -> None:
    """The deal of that day or of today, or its result once it is done."""
    calendar = Calendar(dialogue.profile, mode)
    day = day or calendar.today

    async def play() -> None:
        await play_alone(dialogue, deal_of(dialogue.profile, mode, day))

    if not calendar.is_done(day):
        await play()
        return
    dialogue.say(f"The daily deal of {day} is {calendar.about(day)}.")
    if result := await dialogue.result_of(first_result(dialogue.profile, mode, day)):
        dialogue.say(*dialogue.share(result.text))
    entries = ("Calendar", partial(browse, dialogue, mode)), ("Practice on these cards", play)
    await dialogue.offer("What now?", entries)


async def browse(dialogue: Dialogue, mode: Mode) -> None:
    calendar = Calendar(dialogue.profile, mode)
    days = {str(at + 1): calendar.today - timedelta(at) for at in range(_DAYS_LISTED)}

    others = {each.name: each for each in DAILY_MODES if each is not mode}

    def understand(line: str) -> date | Mode | None:
        word = line.lower().rstrip(".!")
        if word in others:
            return others[word]
        if word in WAYS_BACK:
            return None
        with suppress(ValueError):
            day = days.get(_NAMED_DAYS.get(word, word)) or date.fromisoformat(word)
            if day != calendar.nearest(day):
                raise WrongAnswerError(f"There are deals from {FIRST_DAY} until today.")
            return day
        raise WrongAnswerError(f"Type 1 to {len(days)}, a date such as {calendar.today}, or back.")

    dialogue.say(f"Your streak is {counted(calendar.streak, 'day')}. A past day is not ranked.")
    dialogue.say(f"This is the calendar of {mode.title}. Type {' or '.join(others)} for another.")
    listing = " ".join(
        f"{key}: {day:%A} {day}, {calendar.about(day)}." for key, day in days.items()
    )
    answer = await dialogue.ask("Which day? Type a number, a date or back.", understand, listing)
    if isinstance(answer, Mode):
        await browse(dialogue, answer)
    elif answer:
        await open_daily(dialogue, mode, answer)
