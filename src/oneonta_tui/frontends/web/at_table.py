"""Any `Table`, shown at a pace that can be followed. `in_room.py` adds the other people."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from math import inf
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.game import View
from oneonta_tui.frontends.plain.narrator import result
from oneonta_tui.frontends.plain.speech import spoken
from oneonta_tui.frontends.web import felt, sheets
from oneonta_tui.frontends.web.asking import Asking
from oneonta_tui.frontends.web.presenter import Action, Actions, Presenter, Venue
from oneonta_tui.frontends.web.screen import (
    Block,
    Button,
    Choices,
    Felt,
    Field,
    Overlay,
    Share,
    Switch,
    WebPage,
    text,
)
from oneonta_tui.net.links.link import Wait
from oneonta_tui.storage.settings import Settings
from oneonta_tui.table.news import ClaimOffer, DailyResult, Hint, News, Weighed
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import Moment, words_of
from oneonta_tui.ui.table_screen.playback import Beat, Playback

PACES = {"Slow": 1.8, "Steady": 1.0, "Quick": 0.5, "No pauses": 0.0}  # Seconds between moves.
_USUAL_PACE = "Steady"
_HOLD = 1.6  # A whole trick lies there for this many pauses.


class AtTable(Venue):
    def __init__(self, presenter: Presenter, table: Table, leave: Action, again: Action) -> None:
        """`again` answers the table's closing question with a yes."""
        self.presenter, self.table = presenter, table
        self._leave, self._again = leave, again
        self._playback = Playback(table, self._settings, self._began)
        self._then: float | None = None
        self._asking: Asking | None = None
        self._claim = ""
        self._daily: DailyResult | None = None

    @property
    def moment(self) -> Moment[Any]:
        """The one on show."""
        return self.table.moment(self._playback.update)

    def service(self, now: float) -> Wait:
        table, playback = self.table, self._playback
        seconds = playback.advance(0 if self._then is None else now - self._then)
        self._then = now
        while table.news:
            self.report(table.news.popleft())
        if not (playback.caught_up and table.view.legal):
            self._asking = None
        elif move := table.shortcuts.automatic_move:
            self._asking = None
            table.move(move)
            return Wait(until=now)
        elif not self._asking or self._asking.update is not table.latest:
            self._asking, offer = Asking(table), table.shortcuts.offer()
            self._claim = offer.text if isinstance(offer, ClaimOffer) else ""
            self.presenter.speak(spoken(self._asking.question.text))
        return Wait(until=inf if seconds is None else now + seconds)

    def report(self, news: News) -> None:
        if isinstance(news, DailyResult):
            self._daily = news
        elif isinstance(news, Hint):
            self.presenter.open(lambda _: Overlay("Hint", [text(news.text)]))
        elif not isinstance(news, Weighed):
            self.presenter.tell(news.text)

    def show(self, offers: Actions) -> WebPage:
        moment, is_held = self.moment, self._playback.beat is Beat.HOLD
        asking = self._asking if self._playback.caught_up else None
        status, panel = felt.status(moment, is_held), list[Block]()
        if asking:
            status = " ".join([*asking.question.recaps[-1:], asking.question.text]).strip()
            status = re.sub(":$", ".", status)  # Nothing is typed after it here.
            buttons = asking.buttons(offers)
            if self._claim:
                buttons.append(offers.button(f"Claim: {self._claim.lower()}", self._claim_rest))
            panel = [Choices(buttons)] if buttons else []
        elif moment.view.scored is not None and not is_held:
            panel = [*felt.result(moment), *self._after_deal(offers)]
        is_over = moment.view.scored is not None
        table = Felt(
            felt.facts(moment),
            felt.seats(moment, is_held, self.seat_notes()),
            felt.middle(moment),
            status,
            [*panel, *self.asides(offers)],
            [] if is_over else felt.hands(moment, offers, asking),
        )
        subtitle, title = words_of(moment.game).heading(moment)
        turn = f"{self.table.game_id[:6]} {asking.update.serial}" if asking else ""
        return WebPage(title, [table], subtitle, self.bar(offers), turn=turn)

    def close(self) -> None:
        self.table.close()

    def seat_notes(self) -> dict[int, str]:
        return {}

    def asides(self, offers: Actions) -> list[Block]:
        """Under the question or the result."""
        return []

    def bar(self, offers: Actions) -> list[Button]:
        return [
            self.opener(offers, "Last trick", lambda _: sheets.last_trick(self.moment)),
            self.opener(offers, "Score", self._score),
            self.opener(offers, "Menu", self._menu),
        ]

    def opener(
        self, offers: Actions, label: str, sheet: Callable[[Actions], Overlay], **looks: Any
    ) -> Button:
        return offers.button(label, partial(self.presenter.open, sheet), **looks)

    def menu(self, offers: Actions) -> list[Button]:
        table, view = self.table, self.moment.view
        rules = sheets.rules_in_force(table.profile, table.game, view.rules)
        buttons = [
            self.opener(offers, "Rules in force", lambda _: Overlay("Rules in force", rules))
        ]
        if not view.watching:
            review = f"Review the last {table.game.deal_word}"
            buttons.append(offers.button(review, self._review))
            buttons.append(offers.button("Claim the rest", self._claim_rest))
        if not table.no_help:
            buttons.append(offers.button("Hint", partial(self._insist, table.hint)))
            buttons.append(offers.button("Undo", partial(self._insist, table.undo)))
        return buttons

    def _menu(self, offers: Actions) -> Overlay:
        leave = offers.button("Leave the table", self._ask_to_leave, look="quiet")
        pace = Field("pace", "Pace", self._pace, [*PACES])
        return Overlay(
            "Menu",
            [
                Choices(self.menu(offers), is_menu=True),
                Switch("sound", "Sound and buzz at your turn"),
                Switch("four-colours", "Four-colour deck"),
                offers.form("pace", [pace], self._set_pace),
                Choices([leave]),
            ],
        )

    def _score(self, offers: Actions) -> Overlay:
        return sheets.score(self.moment, self._playback.earlier)

    def _after_deal(self, offers: Actions) -> list[Block]:
        table, view = self.table, self.moment.view
        blocks: list[Block] = []
        buttons = [] if view.watching else [offers.button("Review", self._review)]
        if table.has_rival and (comparison := table.comparison(view)):
            blocks.append(text(f"{comparison.latest} {comparison.standing}", "quiet"))
        if view.winners:
            if not table.no_help and table.results and table.results.ranking:
                blocks.append(text(table.results.ranking, "quiet"))
            if self._daily:
                blocks.append(Share("Your result", self._daily.text))
            buttons.append(offers.button(table.closing_question, self._again, look="main"))
        elif self._playback.caught_up and not view.watching:
            label = f"Next {table.game.deal_word}"
            buttons.append(offers.button(label, table.next_deal, view.number, look="main"))
        return [*blocks, Choices(buttons)]

    def _review(self) -> None:
        moment = self.moment
        review = self.table.review(moment.view.deals_finished)
        self.presenter.open(lambda _: sheets.review(moment.game, review, moment.names))

    def _claim_rest(self) -> None:
        self.table.shortcuts.claim()
        self._playback.is_rushing = True
        self.presenter.close_sheets()

    def _insist(self, request: Callable[[bool], object]) -> None:
        self.presenter.close_sheets()
        self.presenter.insist(request)

    def _ask_to_leave(self) -> None:
        if question := self.table.leaving_warning():
            self.presenter.confirm(question.text, self._leave, "Leave")
        else:
            self._leave()

    @property
    def _pace(self) -> str:
        pace = self.presenter.kept.get("pace", "")
        return pace if pace in PACES else _USUAL_PACE

    def _set_pace(self, values: Mapping[str, str]) -> None:
        self.presenter.kept["pace"] = values["pace"]

    def _settings(self) -> Settings:
        """The page moves the cards by itself."""
        delay = PACES[self._pace] * (_HOLD if self._playback.beat is Beat.HOLD else 1)
        return replace(self.table.profile.settings, delay=delay, animation="off", autotrick=True)

    def _began(self, beat: Beat, view: View) -> None:
        moment, lines = self.moment, []
        if beat is Beat.FLY:
            lines = [moment.playing(view.trick or view.tricks[-1].plays)]
        elif beat is Beat.REST and view.scored:
            lines = result(moment)
        elif beat is Beat.HOLD or (beat is Beat.REST and not (view.trick or view.tricks)):
            lines = [felt.status(moment, beat is Beat.HOLD)]
        self.presenter.speak(spoken(" ".join(lines)))
