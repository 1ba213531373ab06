"""Shows a table, and turns keys and clicks into its requests."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from oneonta_tui.cards.game import Move
from oneonta_tui.table.news import ChallengeBegun, DailyBegun, DailyResult, Hint, News
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.dialogs import attempt
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.keys import change_speed
from oneonta_tui.ui.screen import HELP_TIP, SHOW_ME_TIP, Screen, Tip
from oneonta_tui.ui.table_screen.autoplay import Autoplay
from oneonta_tui.ui.table_screen.hands import Hands
from oneonta_tui.ui.table_screen.high_score_entry import HighScoreEntry
from oneonta_tui.ui.table_screen.hints import Hints
from oneonta_tui.ui.table_screen.menu import VIEWS, game_menu
from oneonta_tui.ui.table_screen.narration import status
from oneonta_tui.ui.table_screen.offers import OFFER_KEYS, Offers
from oneonta_tui.ui.table_screen.playback import Beat, Playback
from oneonta_tui.ui.table_screen.pointer import Pointer
from oneonta_tui.ui.table_screen.prompts import Prompts
from oneonta_tui.ui.table_screen.result import draw_daily, draw_result
from oneonta_tui.ui.table_screen.scene import Scene, board_of
from oneonta_tui.ui.table_screen.sorting import Sorting
from oneonta_tui.ui.table_screen.sounds import TableSounds
from oneonta_tui.ui.widgets.menu import Entry
from oneonta_tui.ui.widgets.prompt import Prompt, draw_status

_LONGEST_HEADING = 60


class TableScreen(Screen):
    """Its parts never refer back to it, so closing it frees the table at once."""

    is_paced = True
    starts_games = True

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.words, self.board = words_of(table.game), board_of(table.game)
        self.title = table.game.title.upper()
        self._sounds = TableSounds(self.words, app.sound, table.updates[0].view)
        self.playback = Playback(table, lambda: app.settings, self._sounds.beat_began)
        self._hands = Hands()
        self._hands.update(self.playback.view, app.settings.autosort)
        self._sorting = Sorting(self._hands, self.playback)
        self.prompts = Prompts(app, table, self.playback)
        self._hints = Hints(app, table, self.playback, self.prompts)
        self._pointer = Pointer(app, self.playback, self.prompts, self._sorting)
        self._autoplay = Autoplay(app, table, self.playback)
        self._offers = Offers(app, table, self.playback)
        self._name_entry: HighScoreEntry | None = None
        self._daily: DailyResult | None = None

    @property
    def prompt(self) -> Prompt | None:
        return self._sorting.prompt or self.prompts.prompt

    @property
    def condition(self) -> str:
        """Goes before the game's own heading."""
        return "Demo" if self.app.demo else ""

    @property
    def heading(self) -> str:
        parts = self.words.heading(self.scene())
        heading = " · ".join(filter(None, (self.condition, *parts)))
        return heading if len(heading) <= _LONGEST_HEADING else f"{self.condition} · {parts[-1]}"

    @property
    def own_tips(self) -> Sequence[Tip]:
        return ()

    @property
    def own_entries(self) -> Sequence[Entry]:
        """For the game's menu."""
        return ()

    @property
    def tips(self) -> Sequence[Tip]:
        if self.takes_text:
            return (Tip("enter", "Enter", "OK"), Tip("esc", "Esc", "Not now"))
        tips = [*self._offers.tips, *self.own_tips]
        if self.prompt and self.prompt.can_go_back:
            tips.append(Tip("backspace", "Backspace", "Back"))
        if self._sorting.prompt:
            return (*tips, Tip(" ", "Space", "Done sorting"))
        is_playing = not self.playback.view.watching
        if is_playing and not self.app.settings.autosort:
            tips.append(Tip(" ", "Space", "Sort"))
        if is_playing and self.scene().is_scored:
            tips.append(Tip("r", "R", "Review"))
            if self._has_sheet:
                tips.append(Tip("x", "X", "Compare" if self.table.has_rival else "Challenge"))
        elif not self.table.no_help:
            tips.append(Tip("h", "H", "Hint"))
            tips += [SHOW_ME_TIP] if self.table.coaching.hint else []
        usual = [Tip("t", "T", "Tricks"), HELP_TIP] if len(tips) < 4 else []
        return (*tips, *usual, Tip("esc", "Esc", "Menu"))

    @property
    def _has_sheet(self) -> bool:
        return self.table.has_rival or bool(self.playback.view.winners and self.table.results)

    @property
    def takes_text(self) -> bool:
        return bool(self._name_entry and self._name_entry.is_open and self.playback.caught_up)

    @property
    def is_asking(self) -> bool:
        return self.prompt is not None

    @property
    def takes_minus(self) -> bool:
        return self.prompt is not None and "-" in self.prompt.question.unlisted

    @property
    def stage(self) -> object:
        return (self.prompt and self.prompt.question, self.playback.update, self.takes_text)

    def scene(self) -> Scene[Any]:
        playback, prompt, hint = self.playback, self.prompt, self.table.coaching.hint
        return Scene(
            game=self.table.game,
            view=playback.view,
            event=playback.update.event,
            earlier=playback.earlier,
            players=self.table.seat.players,
            settings=self.app.settings,
            slots=self._hands.slots,
            beat=playback.beat,
            progress=playback.progress,
            question=prompt.question if prompt else None,
            choice=prompt.choice if prompt else None,
            size=self.app.size,
            grabbed=self._pointer.grabbed,
            hint=hint.advice if hint else None,
            hint_text=self._hints.text,
        )

    def play_again(self) -> None:
        raise NotImplementedError

    def show_sheet(self) -> None:
        sheet = partial(self.table.sheet, self.playback.view)
        attempt(self.app, sheet, partial(self.app.open, "sheet"))

    def submit(self, move: Move) -> None:
        with suppress(RefusedError):  # The game has gone on, and the next frame will show it.
            self.table.move(move, self.playback.update.serial)

    def hear(self, news: News) -> None:
        if isinstance(news, Hint):
            self._hints.hear(news)
        elif isinstance(news, DailyBegun | ChallengeBegun):
            self.app.announce(news.text)
        elif isinstance(news, DailyResult):
            self._daily = news
            if news.is_first or not self.app.farewell:
                self.app.farewell = news.text

    def advance(self, seconds: float) -> float | None:
        settings, playback = self.app.settings, self.playback
        while self.table.news:
            self.hear(self.table.news.popleft())
        if settings.autosort or self.app.demo:
            self._sorting.end()
        if self._sorting.prompt:
            return None
        playback.clears_tricks = self.app.demo
        wait = playback.advance(seconds)
        self._hands.update(playback.view, settings.autosort)
        if playback.beat is Beat.DEAL:
            self._sounds.dealing(playback.progress)
        if playback.view.winners and self.table.results and not self._name_entry:
            self._name_entry = HighScoreEntry(self.table.results)
        self.prompts.update(self.scene(), self._answered)
        self._offers.update()
        own_wait = self._autoplay.advance()
        return wait if own_wait is None else own_wait

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene()
        self.board.draw(canvas, scene)
        if scene.is_scored:
            self.draw_score(canvas, scene)
        self.draw_prompt(canvas, scene)
        self.prompts.stale_keys.drawn()

    def draw_score(self, canvas: Canvas, scene: Scene[Any]) -> None:
        draw_result(canvas, scene, self.table)
        if self._daily and not self.table.has_rival:
            draw_daily(canvas, scene, self._daily)

    def draw_prompt(self, canvas: Canvas, scene: Scene[Any]) -> None:
        if self._name_entry and self.takes_text:
            self._name_entry.draw(canvas)
        elif self.prompt:
            self.prompt.draw(canvas)
        else:
            draw_status(canvas, status(scene))

    def press(self, key: str) -> None:
        app, scene, stale_keys = self.app, self.scene(), self.prompts.stale_keys
        if key in ("up", "down"):
            change_speed(app, faster=key == "up")
        elif self._name_entry and self.takes_text:
            if self._name_entry.is_typing or stale_keys.allows(key, app.pressed_at):
                stale_keys.used(key, app.pressed_at)
                self._name_entry.press(key)
        elif key == "u":
            attempt(app, self.table.undo, self.taken_back)
        elif self._sorting.prompt:
            self._sorting.press(key)
        elif key == " " and not app.settings.autosort and scene.slots and not scene.is_scored:
            self._sorting.begin(scene.view.seat if scene.asked_hand is None else scene.asked_hand)
        elif key == " " and scene.asked_hand is not None:
            app.announce("To sort by hand, press F3 first")
        elif key == "esc":
            self._show_menu()
        elif key == "h":
            self._hints.toggle()
        elif key == SHOW_ME_TIP.key:
            self._hints.show_me(scene)
        elif key == "e":
            app.change_settings(unseen=not app.settings.unseen)
            app.announce(f"The unseen cards are {'listed' if app.settings.unseen else 'put away'}")
        elif key in OFFER_KEYS:
            self._offers.press(key)
        elif key == "r":
            self._show_review(scene)
        elif key == "x" and self._has_sheet:
            self.show_sheet()
        elif key == "l":
            app.open("rules", self.table.game, self.table.seat.rules)
        elif key in VIEWS:
            app.open(VIEWS[key], scene, self.table.seat.rules)
        else:
            self.prompts.press(key, self.advance)

    def paste(self, text: str) -> bool:
        return self._name_entry is not None and self._name_entry.paste(text)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if not self.takes_text:
            self._pointer.click(action, mouse, self.stage)

    def taken_back(self, _: None) -> None:
        self.app.demo = False

    def close(self) -> None:
        for news in self.table.news:
            if isinstance(news, DailyResult):
                self.hear(news)
        self._autoplay.stop()
        self._offers.withdraw()
        self.prompts.prompt = self._sorting.prompt = None
        self.table.close()

    def _answered(self, answer: Move | bool | None) -> None:
        if isinstance(answer, str):
            self.submit(answer)
        elif answer is None:
            self.playback.hurry()
        elif self.playback.view.winners and answer:
            self.play_again()
        elif self.playback.view.winners:
            self.app.open("title")
        elif answer:
            attempt(self.app, self.table.next_deal)
        else:
            self._show_menu()

    def _show_menu(self) -> None:
        again = self.play_again if self.starts_games else None
        self.app.push(game_menu(self.app, self.table, self.press, self.own_entries, again))

    def _show_review(self, scene: Scene[Any]) -> None:
        last = scene.view.number - (not scene.is_scored)
        reviews = self.table.coaching.reviews
        onward = self.prompt if scene.is_scored else None
        attempt(
            self.app,
            lambda: self.table.review(last),
            lambda _: self.app.open("review", reviews, scene.view.seat, scene.names, last, onward),
        )
