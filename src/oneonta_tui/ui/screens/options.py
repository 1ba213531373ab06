"""The options, for every game. Each change shows at once and is remembered."""

from oneonta_tui.cards.deck import JOKERS
from oneonta_tui.cards.options import Option, Value, options_of
from oneonta_tui.storage.settings import TUNES, Settings
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.backgrounds import is_hard_to_read
from oneonta_tui.ui.art.cards import draw_back, draw_face
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import BLACK, PINK, WHITE, YELLOW
from oneonta_tui.ui.dialogs import NameDialog
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.keys import NO_SOUND
from oneonta_tui.ui.layout import above, beside, is_tall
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
    *("card_back", "card_front", "four_colours", "display", "unseen"),
)
_NEED_MANY_COLOURS = ("background", "background_colour", "text_colour")
_SAMPLES = ("KH", "", "TD", "QC", "AS", "JD", "LJ", "9C", "QH", "8S", "KC", "SJ", "JS", "7H", "AD")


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
        area, preview = self._places(canvas)
        draw_window(canvas, area)
        self._form.draw(canvas, area.inset(2, 1))
        self._draw_preview(canvas, preview)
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
        if name in ("effects", "music", "tunes") and not app.permits.sound:
            return f"{NO_SOUND}."
        if name in ("effects", "music", "tunes") and not app.settings.sound:
            return "All sound is off just now. F1 or S brings it back."
        for size in SIZES:
            if name == "display" and size.name == app.settings.display != app.size.name:
                needed = f"{size.width}x{size.height}"
                return f"This needs a window of {needed}. Until then, it is {app.size.name}."
        return ""

    def _places(self, canvas: Canvas) -> tuple[Rect, Rect]:
        """Of the list, and of the preview."""
        stage = canvas.stage
        if is_tall(stage):
            width, height = self._form.size_in(above(stage, stage.height - 28)[0].inset(3, 0))
            room, preview = above(stage, height + 4)
            return room.middle(width + 4, height + 2), preview
        margin = (stage.width - 78) // 40
        room = stage.inset(margin, 0)
        share = max(room.width * 3 // 5, room.width - 70)
        width, height = self._form.size_in(Rect(0, 0, share, room.height - 3))
        room, preview = beside(room, width + 4, 2 + margin)
        return room.middle(width + 4, min(height + 2, room.height)), preview

    def _draw_preview(self, canvas: Canvas, area: Rect) -> None:
        settings = self.app.settings
        size = next((size for size in SIZES if size.name == settings.display), canvas.size)
        scale = canvas.size.portrait_scale
        head = PORTRAIT_HEIGHT * scale + 2
        if size not in SIZES:
            rows = 1 if area.width > 3 * area.height else 2
            size = size.fitting(
                lambda size: (
                    5 * size.card_width <= area.width
                    and head + rows * (size.card_height + 1) + 2 <= area.height
                )
            )
        if head + size.card_height + 2 > area.height or size.card_width * 3 > area.width:
            is_about_you = self._form.name in ("name", "portrait")
            head, size = (head, canvas.size) if is_about_you else (0, size)
        across = min(area.width // size.card_width, 8)
        down = max((area.height - head - 2) // (size.card_height + 1), 1)
        down = min(down, len(_SAMPLES) // across)
        height = min(head + down * (size.card_height + 1) + 2, area.height)
        block = area.middle(across * size.card_width, height)
        if head:
            draw_portrait(canvas, block.x + 1, block.y, settings.portrait, scale)
            x, name = block.x + 2 + PORTRAIT_WIDTH * scale, settings.name or "You"
            canvas.text(x, block.y + 2 * scale - 1, clipped(name, area.right - x), YELLOW)
        with canvas.drawing_at(size):
            for at, card in enumerate(_SAMPLES[: across * down]):
                row, column = divmod(at, across)
                y = block.y + head + (size.card_height + 1) * row
                place = (block.x + size.card_width * column, y)
                if card:
                    draw_face(canvas, place, card, trump=card[1] == "H" or card in JOKERS)
                else:
                    draw_back(canvas, place)
        if is_hard_to_read(settings) and self.app.look.colors == 256:
            canvas.centered(area, block.bottom - 1, " Hard to read! ", BLACK, YELLOW)
        else:
            canvas.centered(area, block.bottom - 1, "Words look like this.", WHITE)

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
            app.push(ColourChooser(app, name, self._form.option.label, self._places))
        elif name == "autoplay":
            app.change_settings(autoplay=value != "Off", forced_cards=value == _AUTOPLAYS[-1])
        elif name != "win_trick":
            app.change_settings(**{name: value})
        elif value == _WAIT:
            app.change_settings(autotrick=False)
        else:
            app.change_settings(autotrick=True, delay=float(str(value).split()[0]))
