"""The high scores, one solitaire setting at a time."""

from collections.abc import Sequence

from oneonta_tui.storage.scores import HighScores, Score, describe_setting
from oneonta_tui.text import signed
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.cards import draw_back, draw_face
from oneonta_tui.ui.canvas import Canvas, Rect, clipped
from oneonta_tui.ui.colors import (
    BLACK,
    BROWN,
    LIME,
    SILVER,
    WHITE,
    YELLOW,
)
from oneonta_tui.ui.dialogs import Confirm
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import above, beside, is_tall
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.screens.title_art import draw_logo, logo_in
from oneonta_tui.ui.widgets.boxes import draw_box, draw_panel
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.score_table import ROWS, draw_score_table
from oneonta_tui.ui.widgets.scroll import Scroll

_TURNS = {"left": -1, "up": -1, "pageup": -1, "right": 1, "down": 1, "pagedown": 1}

# From the left: each place, the card that stands for it, and its step's colour.
_PODIUM = ((2, "2H", SILVER), (1, "AS", YELLOW), (3, "3D", BROWN))


def _draw_podium(canvas: Canvas, room: Rect, scores: Sequence[Score]) -> None:
    width = min(room.width // 3, 25)
    size = canvas.size.fitting(
        lambda size: size.card_width <= width and 2 * size.card_height + 4 <= room.height
    )
    rise = 1 + size.card_height // 5
    area = room.middle(3 * width, size.card_height + 2 * rise + 5)
    with canvas.drawing_at(size):
        for at, (place, card, paper) in enumerate(_PODIUM):
            top = area.y + size.card_height + 1 + rise * (place - 1)
            step = Rect(area.x + width * at, top, width, area.bottom - top)
            canvas.fill(step, paper)
            draw_box(canvas, step, BLACK)
            corner = (step.middle(size.card_width, 0).x, top - size.card_height - 1)
            if place > len(scores):
                draw_back(canvas, corner)
                continue
            draw_face(canvas, corner, card)
            name, tag = scores[place - 1].name, scores[place - 1].tag
            canvas.centered(step, top + 1, clipped(name, width - 2 - len(tag)) + tag, BLACK)
            canvas.centered(step, top + 2, signed(scores[place - 1].points), BLACK)


class ScoresScreen(Screen):
    heading = "High scores"
    closing_keys = ("esc", "enter")
    mouse_keys = LIST_MOUSE_KEYS

    def __init__(self, app: App, rules: object = None) -> None:
        """Opens at the table for `rules`, or else at the one that was played last."""
        super().__init__(app)
        self._tables = app.profile.scores.tables()
        interest = [
            (table.rules == rules, max((score.date for score in table.scores), default=""))
            for table in self._tables
        ]
        self._at = interest.index(max(interest)) if interest else 0

    @property
    def tips(self) -> Sequence[Tip]:
        turns = [Tip("left", "←", "Previous"), Tip("right", "→", "Next")]
        erase = [Tip("e", "E", "Erase all")] if self._tables and not self.app.profile.club else []
        return (*(turns if len(self._tables) > 1 else []), *erase, BACK_TIP)

    def draw(self, canvas: Canvas) -> None:
        stage = canvas.stage.inset(1, 0)
        pitch = 2 if stage.height >= 2 * ROWS + (26 if is_tall(stage) else 7) else 1
        height = pitch * ROWS + 6
        if stage.height >= height + 20 and not is_tall(stage):
            head, stage = above(stage, stage.height * 3 // 10 + 1, 0)
            draw_logo(canvas, logo_in(head))
        room, podium = stage, None
        if is_tall(stage):
            podium, room = above(stage, min(stage.height - height - 2, stage.height // 2))
        elif stage.width >= 115:
            wide = stage.middle(min(stage.width, 220), stage.height)
            podium, room = beside(wide, min(wide.width * 2 // 5, wide.width - 73), 1)
        others = None
        if len(self._tables) > 1 and room.width >= 130:
            room, others = beside(room, 74, 1)
        elif len(self._tables) > 1 and room.height >= height + 5:
            spare = min(room.height - height - 2, len(self._tables) + 1)
            room, others = above(room.middle(room.width, height + spare + 1), height)
        block = room.middle(room.width, height)
        area = Rect(block.middle(52, 0).x, block.y + 2 + (pitch == 1), 52, pitch * ROWS)
        scores = self._tables[self._at].scores if self._tables else ()
        book = self.app.profile.scores
        own = None if isinstance(book, HighScores) else next(filter(book.is_own, scores), None)
        draw_score_table(canvas, area, scores, own, pitch)
        if podium:
            _draw_podium(canvas, podium, scores)
        if others:
            self._draw_others(canvas, others)
        if not self._tables:
            text = "No scores yet. Finish a solitaire partie to set one."
            canvas.centered(block, area.y - 2, text, WHITE)
            return
        setting = describe_setting(self._tables[self._at].rules)
        canvas.centered(block, area.y - 2, f"Solitaire: {setting}", YELLOW)
        place = f"Table {self._at + 1} of {len(self._tables)}. Each setting has its own."
        if len(self._tables) == 1:
            place = "Each setting has a table of its own."
        if club := self.app.profile.club:
            place += " Guests are not ranked." if club.is_guest else " Each player's best."
        canvas.centered(block, area.bottom + 1, place, LIME)
        key = "Skill: points given away against best play. Luck: what the leads added."
        canvas.centered(block, area.bottom + 3, key, WHITE)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and isinstance(action, int) and action < len(self._tables):
            self._at = action
        else:
            super().click(action, mouse)

    def _draw_others(self, canvas: Canvas, room: Rect) -> None:
        area = room.middle(55, min(len(self._tables) + 1, room.height))
        draw_panel(canvas, area, "The best at each setting")
        scroll = Scroll(len(self._tables), area.height - 1)
        scroll.show(self._at)
        for y, at in enumerate(scroll.visible, area.y + 1):
            table, ink = self._tables[at], YELLOW if at == self._at else WHITE
            canvas.text(
                area.x, y, f"{'►' if at == self._at else ' '} {describe_setting(table.rules)}", ink
            )
            canvas.right(
                area.right - 1, y, "".join(signed(s.points) for s in table.scores[:1]), ink
            )
            canvas.target(Rect(area.x, y, area.width), at)

    def press(self, key: str) -> None:
        super().press(key)
        if self._tables and key in _TURNS:
            self._at = (self._at + _TURNS[key]) % len(self._tables)
        elif self._tables and key == "e" and not self.app.profile.club:
            self.app.push(Confirm(self.app, "Erase the high scores of every setting?", self._erase))

    def _erase(self) -> None:
        assert isinstance(self.app.profile.scores, HighScores)
        self.app.profile.scores.erase()
        self._tables = self.app.profile.scores.tables()
        self._at = 0
