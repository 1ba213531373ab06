"""Runs an app's screens with no terminal: lets time pass, draws them, and hands them input."""

from contextlib import nullcontext
from math import inf
from typing import cast
from weakref import ref

from oneonta_tui.ui import chrome
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.backgrounds import repaint
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.dialogs import Notice
from oneonta_tui.ui.events import Input, Key, Mouse
from oneonta_tui.ui.keys import BINDING_OF, FASTER, SLOWER, change_speed
from oneonta_tui.ui.screen import Screen

DOUBLE_CLICK_SECONDS = 0.4


class Shell:
    def __init__(self, app: App) -> None:
        self.app = app
        self._shown = Canvas(app.look)
        self._shown_screen: ref[Screen] | None = None  # Weak, so that a closed table is freed.
        self._last_click: tuple[Mouse, float, object] | None = None

    @property
    def screen(self) -> Screen:
        return cast(Screen, self.app.screens[-1])

    def advance(self, seconds: float) -> float | None:
        """Let time pass. Returns how soon to be called again, or None to sleep until a key."""
        self.app.clock += seconds
        top = self.screen
        waits = [top.advance(seconds)]
        while self.app.profile.warnings:
            self.app.push(Notice(self.app, self.app.profile.warnings.pop()))
        if self.screen is not top:
            waits.append(0.0)
        if self.app.announcement:
            left = self.app.announced_until - self.app.clock
            if left <= 0:
                self.app.announcement = ""
            elif left < inf:
                waits.append(left)
        return min((wait for wait in waits if wait is not None), default=None)

    def draw(self) -> Canvas:
        canvas = Canvas.of_size(self.app.look, self.app.size)
        screens = cast(list[Screen], self.app.screens)
        base = max(at for at, screen in enumerate(screens) if not screen.floats)
        chrome.draw_frame(canvas, self.app.settings.border)
        for screen in screens[base:]:
            canvas.forget_targets()
            with nullcontext(canvas) if screen.grows else canvas.classic_stage() as stage:
                screen.draw(stage)
        repaint(canvas, self.app.settings)
        chrome.draw_labels(canvas, self.app, screens[base], self.screen)
        self._shown, self._shown_screen = canvas, ref(self.screen)
        return canvas

    def handle(self, event: Input) -> None:
        if isinstance(event, Key):
            self._press(event.name)
        elif event.action in ("wheel_up", "wheel_down"):
            self.screen.click(None, event)
        else:
            self._click(event)
        # The next event of a burst must meet what this one brought about.
        if self.app.screens:
            self.advance(0)

    def _press(self, key: str) -> None:
        is_text = len(key) == 1 and self.screen.takes_text
        if not is_text:
            key = key.lower()
        if key in (FASTER, SLOWER):
            change_speed(self.app, faster=key == FASTER)
        elif key in BINDING_OF and not is_text:
            if self.screen.is_fleeting:
                self.screen.press(key)
            BINDING_OF[key].act(self.app)
        else:
            self.screen.press(key)

    def _click(self, mouse: Mouse) -> None:
        action = self._shown.action_at(mouse.x, mouse.y)
        if ref(self.screen) != self._shown_screen and not isinstance(action, Key | None):
            return  # Its screen was closed or covered earlier in the same burst.
        if mouse.action != "release" and self._is_stray_second_click(mouse, action):
            return
        if isinstance(action, Key) and mouse.action == "left":
            self._press(action.name)
        else:
            self.screen.click(action, mouse)

    def _is_stray_second_click(self, mouse: Mouse, action: object) -> bool:
        """The second half of a double click must not land on what the first half brought up."""
        stage = (ref(self.screen), None if isinstance(action, Key) else self.screen.stage)
        if self._last_click:
            first, at, first_stage = self._last_click
            is_near = abs(mouse.x - first.x) <= 1 and abs(mouse.y - first.y) <= 1
            is_double = is_near and self.app.clock - at < DOUBLE_CLICK_SECONDS
            if is_double and mouse.action == first.action and stage != first_stage:
                return True
        self._last_click = (mouse, self.app.clock, stage)
        return False
