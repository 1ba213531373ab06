"""One browser's stay: the place that it is at, the sheet over that, and what it may choose."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from time import monotonic
from typing import Any, TypeAlias

from msgspec import json
from msgspec.structs import replace

from oneonta_tui.frontends.waiting import think_or_sleep
from oneonta_tui.frontends.web.screen import (
    Button,
    Choices,
    Field,
    Fields,
    Greeting,
    Overlay,
    Tap,
    WebPage,
    text,
)
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError

Action: TypeAlias = Callable[[], object]
Filled: TypeAlias = Callable[[Mapping[str, str]], object]
SheetMaker: TypeAlias = Callable[["Actions"], Overlay]

_LINES_SPOKEN = 8


class Actions:
    """What may be chosen on one screen. An id says what it is for, so a late tap finds nothing."""

    def __init__(self) -> None:
        self.actions: dict[str, Filled] = {}

    def add(self, name: str, action: Action) -> str:
        return self._add(name, lambda _: action())

    def button(self, label: str, action: Action, about: object = "", **looks: Any) -> Button:
        """`about` tells apart buttons that have one label."""
        return Button(self.add(f"{label} {about}".strip(), action), label, **looks)

    def form(self, name: str, fields: Sequence[Field], action: Filled, submit: str = "") -> Fields:
        """`action` is given a value for every field, and one of its options if it has any."""

        def check(values: Mapping[str, str]) -> None:
            given = {each.name: values.get(each.name, each.value) for each in fields}
            if all(given[each.name] in each.options for each in fields if each.options):
                action(given)

        return Fields(self._add(name, check), fields, submit)

    def _add(self, name: str, action: Filled) -> str:
        while name in self.actions:
            name += "+"
        self.actions[name] = action
        return name


class Venue:
    """Somewhere that a browser can be: a menu, a room, a game."""

    def service(self, now: float) -> Wait:
        """Do all that is due, without blocking. Returns what to sleep on."""
        return Wait()

    def show(self, offers: Actions) -> WebPage:
        raise NotImplementedError

    def close(self) -> None:
        pass


class Presenter:
    def __init__(self, profile: Profile, hello: Greeting, tasks: Tasks | None = None) -> None:
        """Call `go` next."""
        self.profile, self.tasks = profile, tasks or Tasks()
        self.kept = dict(hello.kept)  # The browser stores it. It may have been tampered with.
        self.place = Venue()
        self.is_over = False  # Once set, `run` returns. The page then calls again.
        self._sheets: list[SheetMaker] = []
        self._offers = Actions()
        self._under_sheet: set[str] = set()  # The ids of what the place itself offers.
        self._numbers = count(1)
        self._notice: tuple[int, str] | None = None
        self._spoken: deque[tuple[int, str]] = deque(maxlen=_LINES_SPOKEN)
        self._woken = asyncio.Event()

    def go(self, place: Venue) -> None:
        left, self.place = self.place, place
        self.close_sheets()
        left.close()
        self.wake()

    def wake(self) -> None:
        self._woken.set()

    def open(self, sheet: SheetMaker) -> None:
        """It is made afresh for each screen."""
        self._sheets.append(sheet)

    def is_open(self, sheet: SheetMaker) -> bool:
        return self._sheets[-1:] == [sheet]

    def close_sheet(self) -> None:
        del self._sheets[-1:]

    def close_sheets(self) -> None:
        self._sheets.clear()

    def tell(self, words: str) -> None:
        self._notice = next(self._numbers), words

    def speak(self, words: str) -> None:
        """What the eye can see for itself."""
        if words:
            self._spoken.append((next(self._numbers), words))

    def confirm(self, question: str, action: Action, yes: str = "Yes") -> None:
        def agree() -> None:
            self.close_sheet()
            action()

        def sheet(offers: Actions) -> Overlay:
            no = offers.button("No", self.close_sheet)
            buttons = [no, offers.button(yes, agree, question, look="main")]
            return Overlay("Are you sure?", [*map(text, question.splitlines()), Choices(buttons)])

        self.open(sheet)

    def insist(self, request: Callable[[bool], object]) -> None:
        """`request` is given `sure`. If something would be lost, the player is asked first."""
        try:
            request(False)
        except UnconfirmedError as doubt:
            self.confirm(str(doubt), partial(request, True))

    def take(self, tap: Tap) -> None:
        self.screen()  # What is on offer now, and not when the last screen was sent.
        if action := self._offers.actions.get(tap.id):
            if tap.id in self._under_sheet:  # Or a second tap would open a sheet on its twin.
                self.close_sheets()
            try:
                action(tap.values)
            except RefusedError as refusal:
                self.tell(str(refusal))
        self.wake()

    def service(self, now: float) -> Wait:
        place = self.place
        wait = place.service(now)
        while self.profile.warnings:
            self.tell(self.profile.warnings.popleft())
        return wait if place is self.place else self.service(now)

    def screen(self) -> WebPage:
        offers = self._offers = Actions()
        screen, sheet = self.place.show(offers), None
        self._under_sheet = {*offers.actions}
        if self._sheets:
            close = offers.button("Close", self.close_sheet, len(self._sheets))
            sheet = replace(self._sheets[-1](offers), close=close)
        spoken, keep = [*self._spoken], dict(self.kept)
        return replace(screen, sheet=sheet, notice=self._notice, spoken=spoken, keep=keep)

    async def run(self, send: Callable[[str], Awaitable[object]]) -> None:
        """Sends each screen that differs from the last, until it is over or is cancelled."""
        sent = ""

        async def update() -> Wait:
            nonlocal sent
            wait = self.service(monotonic())
            if (screen := json.encode(self.screen()).decode()) != sent:
                sent = screen
                await send(screen)
                return Wait(until=0)  # A bell may have rung meanwhile.
            return wait

        try:
            while not self.is_over:
                wait = await update()
                if not self.is_over:
                    await think_or_sleep(self.tasks, self._woken, wait)
        except asyncio.CancelledError:
            # If the host's program is ending, its last word is still in the link.
            with suppress(ConnectionError, TimeoutError):
                async with asyncio.timeout(1):
                    await update()
            raise
        finally:
            self.close()

    def close(self) -> None:
        self.go(Venue())
