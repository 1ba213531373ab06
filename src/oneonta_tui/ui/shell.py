"""Runs an app's screens with no terminal: lets time pass, draws them, and hands them input."""

from math import inf
from typing import cast
from weakref import ref

from oneonta_tui.ui import chrome
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.backgrounds import repaint
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.dialogs import Notice
from oneonta_tui.ui.events import Input, Key, Mouse, Paste
from oneonta_tui.ui.held_keys import HeldKeys
from oneonta_tui.ui.key_layout import KeyLayout
from oneonta_tui.ui.keys import BINDING_OF, FASTER, SLOWER, change_speed
from oneonta_tui.ui.reminder import Reminder, offered
from oneonta_tui.ui.screen import Screen

DOUBLE_CLICK_SECONDS = 0.4

_ANSWER_KEYS = frozenset(("enter", *"0123456789yn+-"))
# These change nothing at the end of a list, which is no mistake.
_MOVING_KEYS = frozenset(("up", "down", "home", "end", "pageup", "pagedown"))
_SIDEWAYS = ("left", "right")  # The same, on a screen that names them.


class Shell:
    def __init__(self, app: App) -> None:
        self.app = app
        self._shown = Canvas(app.look)
        self._shown_screen: ref[Screen] | None = None  # Weak, so that a closed table is freed.
        self._last_click: tuple[Mouse, float, object] | None = None
        self._layout = KeyLayout()
        self._held = HeldKeys()
        self._waiting_at: object = None  # The place that the waiting key was meant for.
        self._reminder = Reminder()

    @property
    def screen(self) -> Screen:
        return cast(Screen, self.app.screens[-1])

    @property
    def has_waiting_key(self) -> bool:
        return self._held.is_waiting

    @property
    def _place(self) -> object:
        return ref(self.screen), self.screen.stage

    def advance(self, seconds: float) -> float | None:
        """Let time pass. Returns how soon to be called again, or None to sleep until a key."""
        self.app.clock += seconds
        if self._held.is_waiting and self.app.clock >= self._held.due:
            self._release_waiting_key()
        if not self.app.screens:
            return None
        top = self.screen
        waits = [top.advance(seconds)]
        if not self.app.screens:
            return None
        if self._held.is_waiting:
            waits.append(self._held.due - self.app.clock)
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
            screen.draw(canvas)
        repaint(canvas, self.app.settings)
        chrome.draw_labels(canvas, self.app, screens[base], self.screen)
        self._reminder.draw(canvas, self.screen, self._place)
        self._shown, self._shown_screen = canvas, ref(self.screen)
        return canvas

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Mouse) and event.action == "release"):
            self._reminder.clear()
        key = self.meaning_of(event.name) if isinstance(event, Key) else ""
        if self._held.is_waiting and key != self._held.key:
            self._release_waiting_key()
            self.advance(0)
        if not self.app.screens:
            return
        if isinstance(event, Key):
            self._hear(event.name if self.screen.overhears(event.name, key) else key)
        elif isinstance(event, Paste):
            self._paste(event.text)
        elif event.action in ("wheel_up", "wheel_down"):
            self.screen.click(None, event)
        else:
            self._click(event)
        # The next event of a burst must meet what this one brought about.
        if self.app.screens:
            self.advance(0)

    def meaning_of(self, typed: str) -> str:
        screen = self.screen
        if self._is_text(typed):
            return typed
        if typed == "-" and (screen.takes_minus or "6" not in offered(self._shown)):
            return typed
        return self._layout.key_for(typed, is_final=screen.is_asking)

    def _is_text(self, key: str) -> bool:
        return len(key) == 1 and self.screen.takes_text

    def _is_bound(self, key: str) -> bool:
        """With other people present, a letter may be part of something said to them."""
        party = self.app.party
        is_talk = len(key) == 1 and key.isalpha() and party and party.others
        return key in BINDING_OF and not (is_talk or self._is_text(key))

    def _hear(self, key: str) -> None:
        app, is_text = self.app, self._is_text(key)
        is_answer = key in _ANSWER_KEYS and self.screen.is_asking and not is_text
        is_repeat = key == self._held.key and app.clock < self._held.due
        if not self._held.lets_through(key, app.clock, is_answer=is_answer):
            self._waiting_at = self._place
            return
        announced = app.announced_until
        is_step = key in _SIDEWAYS and any(tip.key in _SIDEWAYS for tip in self.screen.tips)
        self._press(key, app.clock)
        is_known = is_step or key in _MOVING_KEYS or (self._is_bound(key) and not is_text)
        if not (is_known or (is_answer and is_repeat)) and app.announced_until == announced:
            self._reminder.show_if_nothing_changes("No room for that." if is_text else "Keys here:")

    def _release_waiting_key(self) -> None:
        self._held.is_waiting = False
        if self._waiting_at == self._place:
            self._press(self._held.key, self._held.pressed_at)

    def _press(self, key: str, pressed_at: float) -> None:
        self.app.pressed_at = pressed_at
        if key in (FASTER, SLOWER):
            change_speed(self.app, faster=key == FASTER)
        elif self._is_bound(key):
            if self.screen.is_fleeting:
                self.screen.press(key)
            BINDING_OF[key].act(self.app)
        else:
            self.screen.press(key)

    def _paste(self, text: str) -> None:
        if not self.screen.takes_text or self.screen.is_fleeting:
            self._reminder.show("Nowhere to paste. Keys here:", self._place)
        elif not self.screen.paste(text):
            self._reminder.show("The paste was cut to fit.", self._place)

    def _click(self, mouse: Mouse) -> None:
        action = self._shown.action_at(mouse.x, mouse.y)
        if ref(self.screen) != self._shown_screen and not isinstance(action, Key | None):
            return  # Its screen was closed or covered earlier in the same burst.
        if mouse.action != "release" and self._is_stray_second_click(mouse, action):
            return
        if isinstance(action, Key) and mouse.action == "left":
            self._press(action.name, self.app.clock)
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
