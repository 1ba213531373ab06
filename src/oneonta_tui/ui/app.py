"""The running program, apart from its terminal: a stack of screens and what they share."""

import gc
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from oneonta_tui.play.tasks import Tasks
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.settings import TUNES, Settings
from oneonta_tui.ui import chrome
from oneonta_tui.ui.art.backgrounds import repaint
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.events import Input, Key, Mouse
from oneonta_tui.ui.keys import BINDING_OF, FASTER, SLOWER, change_speed
from oneonta_tui.ui.screen import Screen
from oneonta_tui.ui.sizes import CLASSIC, Size, size_for

if TYPE_CHECKING:
    from oneonta_tui.net.multiplayer import Party

ANNOUNCE_SECONDS = 2.5
DOUBLE_CLICK_SECONDS = 0.4


class App:
    def __init__(self, look: Look, speaker: Speaker, profile: Profile) -> None:
        self._terminal_look = look
        self.room = (CLASSIC.width, CLASSIC.height)  # The window's columns and rows.
        self.speaker = speaker
        self.tasks = Tasks()
        self.demo: bool = False
        self.clock = 0.0
        self.announcement = ""
        self.farewell = ""  # Printed once the terminal is given back, where it can be copied.
        self.party: Party | None = None  # The other people, while there are any.
        self.screens: list[Screen] = []
        self._announced_at = self._announced_until = 0.0
        self._shown = Canvas(look)
        self._shown_screen: Screen | None = None
        self._last_click: tuple[Mouse, float, object] | None = None
        self.profile = profile

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def look(self) -> Look:
        settings = self.settings
        return replace(
            self._terminal_look,
            back=settings.card_back,
            front=settings.card_front,
            four_colours=settings.four_colours,
        )

    @property
    def size(self) -> Size:
        return size_for(self.settings.display, *self.room)

    def change_settings(self, **values: Any) -> None:
        self.profile.change_settings(**values)
        if {"sound", "effects", "music", "tunes"} & {*values}:
            self.tune_speaker()

    def tune_speaker(self) -> None:
        """Make what is heard agree with the settings."""
        settings = self.settings
        self.speaker.set_music(self._tunes if settings.music == "always" else ())
        if settings.sound and settings.effects:
            self.speaker.warm_up()
        else:
            self.speaker.hush()

    def sound(self, name: str) -> None:
        if name in ("win", "loss") and self._tunes and self.settings.music != "off":
            self.speaker.play_ending(name == "win", self._tunes)
        elif self.settings.sound and self.settings.effects:
            self.speaker.play(name)

    @property
    def _tunes(self) -> list[str]:
        return [tune for tune in TUNES if tune in self.settings.tunes and self.settings.sound]

    def announce(self, text: str, seconds: float = ANNOUNCE_SECONDS) -> None:
        """Say something in the top of the frame for a moment."""
        self.announcement = text
        self._announced_at, self._announced_until = self.clock, self.clock + seconds

    def warn(self, message: str) -> None:
        """Say something that must be read."""
        self.profile.warn(message)

    def push(self, screen: Screen) -> None:
        if self._announced_at != self.clock and not self.party:
            self.announcement = ""  # It was about the screen that is now covered.
        self.screens.append(screen)

    def remove(self, screen: Screen) -> None:
        self.screens.remove(screen)
        screen.close()
        if self.screens:
            self.screen.uncovered()

    def close_any(self, kind: type[Screen]) -> bool:
        """Take away the screen of this kind, and all above it. Returns whether there was one."""
        found = [at for at, screen in enumerate(self.screens) if isinstance(screen, kind)]
        while found and len(self.screens) > found[0]:
            self.remove(self.screen)
        return bool(found)

    def show_only(self, screen: Screen, party: "Party | None" = None) -> None:
        """Any party but this one is left."""
        was_showing = bool(self.screens)
        if self.party is party:
            self.party = None
        self.quit()
        self.party = party
        if was_showing:
            gc.collect()  # A table is full of cycles, and would otherwise linger for many games.
        self.push(screen)

    def quit(self) -> None:
        """The program ends when no screen is left."""
        while self.screens:
            self.screens.pop().close()
        if self.party:
            self.party.close()
            self.party = None

    def advance(self, seconds: float) -> float | None:
        """Let time pass. Returns how soon to be called again, or None to sleep until a key."""
        self.clock += seconds
        top = self.screen
        waits = [top.advance(seconds)]
        while self.profile.warnings:
            from oneonta_tui.ui.screens.dialogs import Notice

            self.push(Notice(self, self.profile.warnings.pop()))
        if self.screen is not top:
            waits.append(0.0)
        if self.announcement:
            left = self._announced_until - self.clock
            if left > 0:
                waits.append(left)
            else:
                self.announcement = ""
        return min((wait for wait in waits if wait is not None), default=None)

    def draw(self) -> Canvas:
        canvas = Canvas.of_size(self.look, self.size)
        base = max(at for at, screen in enumerate(self.screens) if not screen.floats)
        chrome.draw_frame(canvas, self.settings.border)
        for screen in self.screens[base:]:
            canvas.forget_targets()
            with nullcontext(canvas) if screen.grows else canvas.classic_stage() as stage:
                screen.draw(stage)
        repaint(canvas, self.settings)
        chrome.draw_labels(canvas, self, self.screens[base])
        self._shown, self._shown_screen = canvas, self.screen
        return canvas

    def handle(self, event: Input) -> None:
        if isinstance(event, Key):
            self._press(event.name)
        elif event.action in ("wheel_up", "wheel_down"):
            self.screen.click(None, event)
        else:
            self._click(event)
        # The next event of a burst must meet what this one brought about.
        if self.screens:
            self.advance(0)

    def _press(self, key: str) -> None:
        is_text = len(key) == 1 and self.screen.takes_text
        if not is_text:
            key = key.lower()
        if key in (FASTER, SLOWER):
            change_speed(self, faster=key == FASTER)
        elif key in BINDING_OF and not is_text:
            if self.screen.is_fleeting:
                self.screen.press(key)
            BINDING_OF[key].act(self)
        else:
            self.screen.press(key)

    def _click(self, mouse: Mouse) -> None:
        action = self._shown.action_at(mouse.x, mouse.y)
        if self.screen is not self._shown_screen and not isinstance(action, Key | None):
            return  # Its screen was closed or covered earlier in the same burst.
        if mouse.action != "release" and self._is_stray_second_click(mouse, action):
            return
        if isinstance(action, Key) and mouse.action == "left":
            self._press(action.name)
        else:
            self.screen.click(action, mouse)

    def _is_stray_second_click(self, mouse: Mouse, action: object) -> bool:
        """The second half of a double click must not land on what the first half brought up."""
        stage = (self.screen, None if isinstance(action, Key) else self.screen.stage)
        if self._last_click:
            first, at, first_stage = self._last_click
            is_near = abs(mouse.x - first.x) <= 1 and abs(mouse.y - first.y) <= 1
            is_double = is_near and self.clock - at < DOUBLE_CLICK_SECONDS
            if is_double and mouse.action == first.action and stage != first_stage:
                return True
        self._last_click = (mouse, self.clock, stage)
        return False
