"""The options, for every game. Each change shows at once and is remembered."""

from oneonta_tui.cards.options import Option, Value, options_of
from oneonta_tui.storage.settings import TUNES, Settings
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.backgrounds import is_hard_to_read
from oneonta_tui.ui.art.cards import draw_back, draw_face
from oneonta_tui.ui.art.portraits import draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, PINK, WHITE, YELLOW
from oneonta_tui.ui.dialogs import NameDialog
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.screen import BACK_TIP, FORM_TIPS, Screen
from oneonta_tui.ui.screens.choosers import ColourChooser, TunesChooser
from oneonta_tui.ui.sizes import SIZES
from oneonta_tui.ui.widgets.boxes import draw_window
from oneonta_tui.ui.widgets.form import Form
from oneonta_tui.ui.widgets.prompt import draw_status

_WAIT = "wait for Enter"
# Stepping one of these opens a window of its own.
_OPENS = ("", " ")
_AUTOPLAYS = ("Off", "Last Trick", "Forced cards")
_OWN_ROWS = {
    "name": Option("Your name", _OPENS, "For the high scores and the table. Enter changes it."),
    "win_trick": Option(
        "Win Trick",
        (_WAIT, "1 s", "2 s", "3 s"),
        "How long a won trick stays: F4 and the delay in one. Enter always goes on.",
    ),
    "autoplay": Option("AutoPlay", _AUTOPLAYS, "Which cards are played for you."),
    "tunes": Option(
        "Kinds of music", _OPENS, "Any of six. Enter shows them.", lambda s: s.music != "off"
    ),
    "background_colour": Option(
        "Background colour",
        _OPENS,
        "Any colour. Enter shows the palette.",
        lambda s: s.background == "colour",
    ),
    "text_colour": Option(
        "Text colour", _OPENS, "For the words on the table. Enter shows the palette."
    ),
}
_ROWS = (
    *("name", "portrait", "win_trick", "autoplay", "animation", "automouse", "table_talk"),
    *("effects", "music", "tunes", "background", "background_colour", "text_colour", "border"),
    *("card_back", "card_front", "four_colours", "display"),
)
_NEED_MANY_COLOURS = ("background", "background_colour", "text_colour")
_FORM = Rect(1, 2, 48, len(_ROWS) + 2)
_PREVIEW = Rect(51, 2, 28, 20)


class OptionsScreen(Screen):
    heading = "Options"
    tips = (*FORM_TIPS, BACK_TIP)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        declared = {**options_of(Settings), **_OWN_ROWS}
        self._form = Form({name: declared[name] for name in _ROWS}, {}, self._change)
        self._read_settings()

    def advance(self, seconds: float) -> float | None:
        self._read_settings()  # The F-keys change them too.
        return None

    def draw(self, canvas: Canvas) -> None:
        self._read_settings()
        draw_window(canvas, _FORM)
        self._form.draw(canvas, _FORM.inset(2, 1))
        self._draw_preview(canvas)
        warning = self._warning()
        draw_status(canvas, warning or self._form.help, PINK if warning else WHITE)

    def press(self, key: str) -> None:
        form = self._form
        if key == "enter" and form.option.values == _OPENS and form.applies(form.option):
            self._change(form.name, "")
        elif key in ("esc", "enter"):
            self.dismiss()
        else:
            form.press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        self._form.click(action, mouse)

    def _warning(self) -> str:
        app, name = self.app, self._form.name
        if name in _NEED_MANY_COLOURS and app.look.colors < 256:
            return "This needs a terminal with 256 colours, so it will not show here."
        if name in _NEED_MANY_COLOURS and is_hard_to_read(app.settings):
            return "The text will be hard to read on this background. Change Text colour."
        if name in ("effects", "music", "tunes") and not app.settings.sound:
            return "All sound is off just now. F1 or S brings it back."
        for size in SIZES:
            if name == "display" and size.name == app.settings.display != app.size.name:
                needed = f"{size.width}x{size.height}"
                return f"This needs a window of {needed}. Until then, it is {app.size.name}."
        return ""

    def _draw_preview(self, canvas: Canvas) -> None:
        settings, area = self.app.settings, _PREVIEW
        size = next((size for size in SIZES if size.name == settings.display), self.app.size)
        size = size.at_step(min(size.step, 2))
        top = area.y
        if not size.step or self._form.name in ("name", "portrait"):
            draw_portrait(canvas, area.x + 1, top, settings.portrait)
            canvas.text(area.x + 11, top + 1, clipped(settings.name or "You", 16), YELLOW)
            top, size = top + 6, SIZES[0]
        with canvas.drawing_at(size):
            across = area.width // size.card_width
            cards = ["KH", "", "TD", "QC", "AS", "JD", "LJ", "9C"][: 2 * across]
            for at, card in enumerate(cards):
                row, column = divmod(at, across)
                left = area.x + (area.width - across * size.card_width) // 2
                place = (left + size.card_width * column, top + (size.card_height + 1) * row)
                if card:
                    draw_face(canvas, place, card, trump=card in ("KH", "LJ"))
                else:
                    draw_back(canvas, place)
        if is_hard_to_read(settings) and self.app.look.colors == 256:
            canvas.centered(area, area.bottom - 1, " Hard to read! ", BLACK, YELLOW)
        elif size.step < 2:
            canvas.centered(area, area.bottom - 1, "Words look like this.", WHITE)

    def _read_settings(self) -> None:
        settings = self.app.settings
        self._form.values = {
            **{name: getattr(settings, name) for name in options_of(Settings)},
            "name": settings.name or "(none yet)",
            "win_trick": f"{settings.delay:g} s" if settings.autotrick else _WAIT,
            "autoplay": _AUTOPLAYS[2 if settings.forced_cards else settings.autoplay],
            "tunes": f"{sum(tune in settings.tunes for tune in TUNES)} of {len(TUNES)}",
            "background_colour": f"no. {settings.background_colour}",
            "text_colour": f"no. {settings.text_colour}",
        }

    def _change(self, name: str, value: Value) -> None:
        app = self.app
        if name == "name":
            app.push(NameDialog(app))
        elif name == "tunes":
            app.push(TunesChooser(app))
        elif name.endswith("_colour"):
            app.push(ColourChooser(app, name, self._form.option.label))
        elif name == "autoplay":
            app.change_settings(autoplay=value != "Off", forced_cards=value == _AUTOPLAYS[-1])
        elif name != "win_trick":
            app.change_settings(**{name: value})
        elif value == _WAIT:
            app.change_settings(autotrick=False)
        else:
            app.change_settings(autotrick=True, delay=float(str(value).split()[0]))
