"""The start-up show: the letters drop in, and a hand is dealt under them."""

from oneonta_tui.ui.art.cards import between, draw_back
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import LIME
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import FRAME_SECONDS, Screen
from oneonta_tui.ui.screens import title_art
from oneonta_tui.ui.screens.title import TitleScreen

_SHOW_SECONDS = 2.4


class IntroScreen(Screen):
    is_fleeting = True
    _elapsed = 0.0
    tips = ()
    takes_text = True

    def advance(self, seconds: float) -> float | None:
        if seconds and not self._elapsed:
            self.app.sound("intro")
        self._elapsed += seconds
        if self._elapsed >= _SHOW_SECONDS:
            self._end()
        return FRAME_SECONDS

    def draw(self, canvas: Canvas) -> None:
        falls = [self._progress(0.11 * at - 0.2, 0.55) for at in range(len(title_art.WORD))]
        places = title_art.title_places(canvas)
        title_art.draw_logo(canvas, places.logo, [*map(_bounce, falls)])
        fan = places.fan
        flights = [self._progress(0.5 + 0.16 * at, 0.35) for at in range(len(fan.places))]
        title_art.draw_fan(canvas, fan, flights.count(1))
        deck = places.menu.middle(fan.size.card_width, fan.size.card_height)
        with canvas.drawing_at(fan.size):
            for place, flight in zip(fan.places, flights, strict=True):
                if flight < 1:
                    draw_back(canvas, between((deck.x, deck.y), place, flight))
        if self._elapsed > 1.2:
            title_art.draw_credits(canvas, places)
        canvas.centered(canvas.prompt_bar, canvas.prompt_bar.y, "Press any key", LIME)

    def press(self, key: str) -> None:
        self.app.speaker.hush()
        self._end()

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action != "release":
            self.press("")

    def _progress(self, start: float, duration: float) -> float:
        return min(max((self._elapsed - start) / duration, 0), 1)

    def _end(self) -> None:
        self.app.show_only(TitleScreen(self.app))


def _bounce(progress: float) -> float:
    """The height, from 1 to 0, of something dropped that hops once."""
    if progress < 0.6:
        return 1 - (progress / 0.6) ** 2
    return 0.15 * (1 - ((progress - 0.8) / 0.2) ** 2)
