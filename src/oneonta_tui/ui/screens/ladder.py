"""The ladder of each game, and the moment when a rung is climbed."""

from collections.abc import Sequence

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.table.progress.ladder import (
    HOW_TO_CLIMB,
    RUNGS,
    Climb,
    Ladder,
    current_ladder,
    ladders,
)
from oneonta_tui.text import sentence_case
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, draw_portrait
from oneonta_tui.ui.canvas import Canvas, Rect, wrapped
from oneonta_tui.ui.colors import AQUA, BLACK, LIME, SILVER, WHITE, YELLOW
from oneonta_tui.ui.events import Key, Mouse
from oneonta_tui.ui.layout import beside
from oneonta_tui.ui.personas import PERSONAS
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip
from oneonta_tui.ui.widgets.boxes import draw_button, draw_panel, draw_window, middle
from oneonta_tui.ui.widgets.menu import LIST_MOUSE_KEYS
from oneonta_tui.ui.widgets.prompt import Pick, draw_status
from oneonta_tui.ui.widgets.tabs import Tabs

_RUNGS_WIDTH = 36


class LadderScreen(Screen):
    heading = "Ladder"
    mouse_keys = LIST_MOUSE_KEYS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read()
        modes = [ladder.mode for ladder in self._ladders]
        at = modes.index(current_ladder(app.profile).mode)
        self._tabs = Tabs([mode.standings_title for mode in modes], at)
        self._chosen: str | None = None

    @property
    def tips(self) -> Sequence[Tip]:
        play = Tip("enter", "Enter", f"Play {self._rival}")
        return Tip("right", "←→", "Game"), Tip("up", "↑↓", "Rival"), play, BACK_TIP

    @property
    def _ladder(self) -> Ladder:
        return self._ladders[self._tabs.at]

    @property
    def _rival(self) -> str:
        return self._chosen or self._ladder.suggested

    def advance(self, seconds: float) -> float | None:
        if self._revision != self.app.catching_up.revision:
            self._read()
        return None

    def draw(self, canvas: Canvas) -> None:
        room = self._tabs.draw(canvas)
        room = room.middle(max(room.width * 3 // 4, 100), room.height)
        rungs, rival = beside(room, max(room.width // 3, _RUNGS_WIDTH))
        self._draw_rungs(canvas, rungs)
        _draw_rival(canvas, rival, self._rival)
        draw_status(canvas, HOW_TO_CLIMB)

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            step = 1 if key == "up" else -1
            self._chosen = RUNGS[(RUNGS.index(self._rival) + step) % len(RUNGS)]
        elif key in [*"123456789"]:
            self._chosen = RUNGS[int(key) - 1]
        elif key == "enter":
            self.app.open("table", self._ladder.game_against(self._rival))
        elif key in ("left", "right", "tab"):
            self._tabs.press(key)
            self._chosen = None
        else:
            super().press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        super().click(action, mouse)
        if mouse.action == "left" and action:
            self._tabs.click(action, mouse)
            self._chosen = action.key if isinstance(action, Pick) else None

    def _read(self) -> None:
        self._revision = self.app.catching_up.revision
        self._ladders = ladders(self.app.profile)

    def _draw_rungs(self, canvas: Canvas, area: Rect) -> None:
        ladder = self._ladder
        draw_panel(canvas, area, sentence_case(ladder.standing))
        pitch = max((area.height - 2) // (len(RUNGS) - 1), 1)
        rails = Rect(area.x, area.y + 1, area.width, area.height - 1).middle(
            _RUNGS_WIDTH - 2, pitch * (len(RUNGS) - 1) + 1
        )
        for x in rails.x, rails.x + 4:
            canvas.down(x, range(rails.y, rails.bottom), "║", SILVER)
        for at, name in enumerate(RUNGS):
            row = Rect(rails.x + 6, rails.bottom - 1 - pitch * at, rails.width - 6)
            is_beaten, is_chosen = name in ladder.beaten, name == self._rival
            state = "beaten" if is_beaten else "next" if name == ladder.next else ""
            ink = LIME if is_beaten else YELLOW if state else SILVER
            canvas.text(rails.x, row.y, f"╟─{at + 1}─╢", ink)
            words = f"{'►' if is_chosen else ' '}{name:<7}{CHARACTERS[name].level:<13}{state:<7}"
            canvas.text(row.x, row.y, words, *((BLACK, AQUA) if is_chosen else (ink, BLACK)))
            canvas.target(row, Pick(name))


def _draw_rival(canvas: Canvas, area: Rect, name: str) -> None:
    draw_panel(canvas, area, f"{name}, {CHARACTERS[name].level}")
    persona = PERSONAS[name]
    story = wrapped(" ".join(persona.story), min(area.width - 4, 72))
    scale = max(
        min((area.height - 10) // PORTRAIT_HEIGHT, (area.width - 4) // PORTRAIT_WIDTH, 4), 1
    )
    body = area.middle(PORTRAIT_WIDTH * scale, PORTRAIT_HEIGHT * scale + 8)
    draw_portrait(canvas, body.x, body.y, name, scale)
    y = body.y + PORTRAIT_HEIGHT * scale
    canvas.centered(area, y + 1, f'"{persona.greeting}"', YELLOW)
    for at, line in enumerate(story):
        canvas.centered(area, y + 2 + at, line, SILVER)
    draw_button(canvas, area, y + 7, f"Play {name} (Enter)", Key("enter"), YELLOW)


class RungDialog(Screen):
    floats = True
    closing_keys = ("esc", "enter", " ")
    mouse_keys = {"left": "enter", "right": "esc"}  # noqa: RUF012
    tips = (Tip("enter", "Enter", "Go on"),)

    def __init__(self, app: App, climb: Climb) -> None:
        super().__init__(app)
        self._climb = climb

    def draw(self, canvas: Canvas) -> None:
        ladder, name = self._climb.ladder, self._climb.names[-1]
        scale = 2 if canvas.height < 45 else 3
        area = middle(canvas, 62, PORTRAIT_HEIGHT * scale + 9)
        draw_window(canvas, area, "A rung higher" if ladder.next else "The top of the ladder")
        face = area.middle(PORTRAIT_WIDTH * scale, area.height)
        draw_portrait(canvas, face.x, area.y + 2, name, scale)
        y = area.bottom - 7
        canvas.centered(area, y, f'"{PERSONAS[name].vexed[-1]}"', WHITE)
        canvas.centered(area, y + 2, self._climb.text, YELLOW)
        spans = [(f"{rung} ", LIME) if rung in ladder.beaten else ("· ", SILVER) for rung in RUNGS]
        width = sum(len(text) for text, _ in spans)
        canvas.spans(area.x + (area.width - width + 1) // 2, y + 4, spans)
