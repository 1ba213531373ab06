"""A list of kept games: to open one, or to look back through one."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from oneonta_tui.play.records import Record
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.table import saves
from oneonta_tui.table.descriptions import describe
from oneonta_tui.table.duplicate.challenges import sheet_of
from oneonta_tui.text import printable
from oneonta_tui.ui.app import App
from oneonta_tui.ui.canvas import Canvas, Rect, clipped, wrapped
from oneonta_tui.ui.colors import BLACK, GREY, WHITE, YELLOW
from oneonta_tui.ui.dialogs import Confirm, attempt
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import above, beside, is_tall
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens.game_preview import draw_preview
from oneonta_tui.ui.screens.title_art import draw_crest
from oneonta_tui.ui.widgets.boxes import draw_panel, draw_window, middle
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.scroll import Scroll

_WIDTH = 75
_COLUMNS = ((2, 20), (23, 14), (38, 9), (48, 9), (58, 16))  # The place and width of each.


class GamesScreen(Screen):
    """Open: the saves and the unfinished games."""

    folders: tuple[Folder, ...] = (Folder.SAVED, Folder.UNFINISHED)
    heading, verb = "Open a game", "Open"
    labels = ("Name", "Game", "At", "Score", "Date")
    emptiness = "No saved or unfinished games. Save one from the game's menu."
    mouse_keys = LIST_MOUSE_KEYS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._describe = cache(describe)
        self._peek = lru_cache(8)(saves.peek)
        self._selected = 0
        app.profile.games.repeat_warnings()
        self._read()

    @property
    def tips(self) -> Sequence[Tip]:
        own = (Tip("enter", "Enter", self.verb), Tip("e", "E", "Erase")) if self._files else ()
        return (*own, BACK_TIP)

    def draw(self, canvas: Canvas) -> None:
        if not self._files:
            self._draw_emptiness(canvas)
            return
        room = canvas.stage.inset(1, 0)
        sheet, preview = Rect(room.x, room.y, room.width - 1, room.height - 1), None
        if room.width >= _WIDTH + 40:
            sheet, preview = beside(sheet, _WIDTH, 3)
        elif is_tall(room):
            sheet, preview = above(sheet, sheet.height // 2 - 2)
        if self._scroll.height != sheet.height - 1:
            self._scroll.resize(sheet.height - 1)
            self._scroll.show(self._selected)
        if preview and (record := self._peek(self._files[self._selected])):
            draw_preview(canvas, preview, record, self.app.settings.portrait)
        draw_panel(canvas, sheet, "", WHITE)
        for label, (x, _) in zip(self.labels, _COLUMNS, strict=True):
            canvas.text(sheet.x + x * sheet.width // _WIDTH, sheet.y, label, WHITE)
        for y, at in enumerate(self._scroll.visible, sheet.y + 1):
            file, row = self._files[at], Rect(sheet.x, y, sheet.width)
            if at == self._selected:
                canvas.fill(row, YELLOW)
                canvas.text(row.x, y, "►", BLACK)
            about = self._describe(file)
            names = {Folder.SAVED: file.name, Folder.UNFINISHED: "(unfinished)"}
            name = names.get(file.folder) or about.company or "(nobody)"
            cells = (name, about.kind, about.place, about.score, file.date)
            for text, (x, width) in zip(cells, _COLUMNS, strict=True):
                canvas.text(
                    row.x + x * row.width // _WIDTH,
                    y,
                    clipped(text, width * row.width // _WIDTH),
                    GREY if text[:1] == "(" else BLACK,
                )
            canvas.target(row, at)
        self._scroll.draw_bar(canvas, sheet.right, sheet.y + 1)
        if self.app.permits.paths:
            path = printable(str(self._files[self._selected].path))
            draw_status(canvas, path[4 - canvas.width :])

    def press(self, key: str) -> None:
        page, last = self._scroll.height, len(self._files) - 1
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -last, "end": last}
        if key == "esc" or (key == "enter" and not self._files):
            self.dismiss()
        elif self._files and key in steps:
            self._selected = min(max(self._selected + steps[key], 0), last)
            self._scroll.show(self._selected)
        elif self._files and key in ("e", "delete"):
            erase = partial(self._erase, self._files[self._selected])
            self.app.push(Confirm(self.app, "Erase this game for good?", erase))
        elif key == "enter":
            self.open(self._files[self._selected])

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and isinstance(action, int):
            if action == self._selected:
                self.press("enter")
            self._selected = action
        else:
            super().click(action, mouse)

    def open(self, file: GameFile) -> None:
        if file.folder is Folder.UNFINISHED:
            self.app.open("continue", file)
        else:
            attempt(self.app, partial(saves.read, file), self._play_on)

    def _draw_emptiness(self, canvas: Canvas) -> None:
        why = self.app.profile.games.fault_in(*self.folders) or self.emptiness
        lines = wrapped(why, 62)[:8]
        area = middle(canvas, 68, len(lines) + 4)
        draw_crest(canvas, area)
        draw_window(canvas, area)
        for y, line in enumerate(lines, area.y + 2):
            canvas.centered(area, y, line, WHITE)

    def _play_on(self, record: Record) -> None:
        self.app.open("table", record)
        self.app.open("rules", record.log.game, record.log.rules, "The saved rules")

    def _read(self) -> None:
        files = self._files = self.app.profile.games.files(*self.folders)
        self._selected = max(min(self._selected, len(files) - 1), 0)
        self._scroll = Scroll(len(files), self.app.size.height - 7)
        self._scroll.show(self._selected)

    def _erase(self, file: GameFile) -> None:
        attempt(self.app, partial(saves.erase, self.app.profile.games, file))
        self._read()


class HistoryScreen(GamesScreen):
    folders = (Folder.FINISHED,)
    heading, verb = "History", "Step through"
    labels = ("With", "Game", "Ended at", "Score", "Date")
    emptiness = "No finished games yet. Every one will be kept here."

    @property
    def tips(self) -> Sequence[Tip]:
        own = Tip("r", "R", "Review"), Tip("x", "X", "Challenge")
        return (*own, *super().tips) if self._files else super().tips

    def press(self, key: str) -> None:
        if key == "r" and self._files:
            read = partial(saves.read, self._files[self._selected])
            attempt(self.app, read, partial(self.app.open, "review record"))
        elif key == "x" and self._files:
            file = self._files[self._selected]
            attempt(self.app, lambda: sheet_of(saves.read(file)), partial(self.app.open, "sheet"))
        else:
            super().press(key)

    def open(self, file: GameFile) -> None:
        attempt(self.app, partial(saves.read, file), partial(self.app.open, "replay"))
