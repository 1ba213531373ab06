"""The table: shows one seat's game, and hands keys and clicks to its parts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.game import Move, View
from oneonta_tui.coach.advice import advise
from oneonta_tui.play.seat import Seat
from oneonta_tui.table.words import words_of
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.keys import change_speed
from oneonta_tui.ui.screen import HELP_TIP, Screen, Tip
from oneonta_tui.ui.table_screen.coaching import Coaching
from oneonta_tui.ui.table_screen.custody import Custody
from oneonta_tui.ui.table_screen.demo import Demo
from oneonta_tui.ui.table_screen.hands import Hands
from oneonta_tui.ui.table_screen.high_score_entry import Placing
from oneonta_tui.ui.table_screen.menu import VIEWS, game_menu
from oneonta_tui.ui.table_screen.narration import status
from oneonta_tui.ui.table_screen.playback import Beat, Playback
from oneonta_tui.ui.table_screen.pointer import Pointer
from oneonta_tui.ui.table_screen.prompts import Asking
from oneonta_tui.ui.table_screen.result import draw_result
from oneonta_tui.ui.table_screen.scene import Scene, board_of
from oneonta_tui.ui.table_screen.sorting import Sorting
from oneonta_tui.ui.table_screen.sounds import TableSounds
from oneonta_tui.ui.widgets.prompt import Prompt, draw_status

if TYPE_CHECKING:
    from oneonta_tui.ui.app import App

_LONGEST_HEADING = 60


class TableScreen(Screen):
    grows = True

    def __init__(self, app: "App", seat: Seat, custody: Custody) -> None:
        super().__init__(app)
        self.seat = seat
        self.custody = custody
        self.words, self.board = words_of(seat.game), board_of(seat.game)
        self.title = seat.game.title.upper()
        self._sounds = TableSounds(self.words, app.sound)
        self.playback = Playback(seat, lambda: app.settings, self._sounds.beat_began)
        self.hands = Hands()
        self.hands.update(self.playback.view, app.settings.autosort)
        self.sorting = Sorting(self.hands, self.scene)
        self.asking = Asking(self)
        self._pointer = Pointer(self)
        self.coaching = Coaching(self)
        self._demo = Demo(seat, self.playback, app.tasks, self.advise)
        self.placing: Placing | None = None

    @property
    def prompt(self) -> Prompt | None:
        return self.sorting.prompt or self.asking.prompt

    @property
    def heading(self) -> str:
        news = self.custody.heading() or ("Demo" if self.app.demo else "")
        parts = self.words.heading(self.scene())
        heading = " · ".join(filter(None, (news, *parts)))
        return heading if len(heading) <= _LONGEST_HEADING else f"{news} · {parts[-1]}"

    @property
    def tips(self) -> Sequence[Tip]:
        if self.custody.takes_text:
            return (Tip("enter", "Enter", "Send"), Tip("esc", "Esc", "Cancel"))
        if self.takes_text:
            return (Tip("enter", "Enter", "OK"), Tip("esc", "Esc", "Not now"))
        tips = [*self.custody.tips(self)]
        if self.prompt and self.prompt.can_go_back:
            tips.append(Tip("backspace", "Backspace", "Back"))
        if self.sorting.prompt:
            return (*tips, Tip(" ", "Space", "Done sorting"))
        if not self.app.settings.autosort:
            tips.append(Tip(" ", "Space", "Sort"))
        if self.scene().is_scored:
            tips.append(Tip("r", "R", "Review"))
        elif self.custody.allows_hints:
            tips.append(Tip("h", "H", "Hint"))
        usual = [Tip("t", "T", "Tricks"), HELP_TIP] if len(tips) < 4 else []
        return (*tips, *usual, Tip("esc", "Esc", "Menu"))

    @property
    def takes_text(self) -> bool:
        is_naming = self.placing and self.placing.name_field and self.playback.caught_up
        return bool(is_naming) or self.custody.takes_text

    @property
    def stage(self) -> object:
        return (self.prompt and self.prompt.question, self.playback.update, self.takes_text)

    def scene(self) -> Scene[Any]:
        playback, prompt = self.playback, self.prompt
        return Scene(
            game=self.seat.game,
            view=playback.view,
            event=playback.update.event,
            earlier=playback.earlier,
            players=self.seat.players,
            settings=self.app.settings,
            slots=self.hands.slots,
            beat=playback.beat,
            progress=playback.progress,
            question=prompt.question if prompt else None,
            choice=prompt.choice if prompt else None,
            size=self.app.size,
            grabbed=self._pointer.grabbed,
            hint=self.coaching.hint,
            by_computer=self.custody.by_computer(),
        )

    def submit(self, move: Move) -> None:
        self.playback.is_answered = self.seat.submit(move, self.playback.update.serial)

    def advise(self, view: View) -> Thinking[Decision]:
        """What demo mode would do."""
        return advise(self.seat.game, view)

    def advance(self, seconds: float) -> float | None:
        waits = (self._play_on(seconds), self.custody.tend(self))
        return min((wait for wait in waits if wait is not None), default=None)

    def _play_on(self, seconds: float) -> float | None:
        settings = self.app.settings
        if settings.autosort or self.app.demo:
            self.sorting.end()
        if self.sorting.prompt:
            return None
        self.playback.clears_tricks = self.app.demo
        wait = self.playback.advance(seconds)
        view = self.playback.view
        self.hands.update(view, settings.autosort)
        if self.playback.beat is Beat.DEAL:
            self._sounds.dealing(self.playback.progress)
        self.keep_score(view)
        self.asking.update()
        if self.app.demo:
            own_wait = self._demo.play(settings.delay)
        else:
            self._demo.stop()
            own_wait = self._autoplay() if view.scored is None else self._redeal()
        return wait if own_wait is None else own_wait

    def _autoplay(self) -> float | None:
        """Play a hand's last card. Returns how soon to be called again, if it is that far."""
        view = self.playback.view
        is_last = view.to_move is not None and view.hand_sizes[view.to_move] == 1
        if not (self.app.settings.autoplay and is_last and view.legal and self.playback.caught_up):
            return None
        left = self.app.settings.delay / 2 - self.playback.since_move
        if left <= 0:
            self.submit(view.legal[0])
        return max(left, 0)

    def _redeal(self) -> float | None:
        """A deal that was not played has no score to study, so the next comes by itself."""
        playback, settings = self.playback, self.app.settings
        is_unplayed = playback.view.scored is not None and not playback.view.tricks
        if not (is_unplayed and playback.caught_up and settings.autotrick and settings.delay):
            return None
        left = max(2.5 * settings.delay, 1.5) - playback.since_move
        if left <= 0:
            self.ask_for_deal()
        return max(left, 0)

    def ask_for_deal(self) -> None:
        self.playback.is_answered = True
        self.seat.ask_for_deal()

    def keep_score(self, view: View) -> None:
        self.coaching.update()
        # As soon as the last card is played, so that quitting during its flight loses nothing.
        if view.winners and not self.placing:
            self.placing = Placing.of(self.app, self.seat, view, self.custody.game_id)
        if self.placing and (account := self.coaching.account):
            self.placing.rate(account)

    def draw_score(self, canvas: Canvas, scene: Scene[Any]) -> None:
        draw_result(
            canvas,
            scene,
            self.coaching.account,
            self.placing,
            self.custody.number,
            self.seat.unranked,
        )

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene()
        self.board.draw(canvas, scene)
        if scene.is_scored:
            self.draw_score(canvas, scene)
        if self.placing and self.takes_text:
            self.placing.draw_name_question(canvas)
        elif self.prompt and not self.custody.is_cut_off:
            self.prompt.draw(canvas)
        else:
            draw_status(canvas, self.custody.status(self) or status(scene))
        self.custody.draw(self, canvas)
        self.asking.guard.drawn()

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            change_speed(self.app, faster=key == "up")
        elif self.placing and self.takes_text:
            guard = self.asking.guard
            if self.placing.is_typing or guard.allows(key, self.app.clock):
                guard.used(key, self.app.clock)
                self.placing.press(key)
        elif self.custody.press(self, key):
            # The Enter that sends a message must not bounce on to a card.
            self.asking.guard.used(key, self.app.clock)
        elif self.sorting.prompt:
            self.sorting.press(key)
        elif key == " " and not self.app.settings.autosort and not self.scene().is_scored:
            asked = self.scene().asked_hand
            self.sorting.begin(self.playback.view.seat if asked is None else asked)
        elif key == "esc":
            self.app.push(game_menu(self))
        elif key == "h":
            self.coaching.toggle_hint()
        elif key == "r":
            self.coaching.show_review()
        elif key == " " and self.scene().asked_hand is not None:
            self.app.announce("To sort by hand, press F3 first")
        elif key in VIEWS:
            self.app.push(VIEWS[key](self))
        else:
            self.asking.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if not self.takes_text:
            self._pointer.click(action, mouse)

    def close(self) -> None:
        self._demo.stop()
        self.coaching.stop()
        self.seat.leave()
        self.custody.close()
