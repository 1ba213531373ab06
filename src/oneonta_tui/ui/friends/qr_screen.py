"""The page's link, for a phone's camera."""

from collections.abc import Sequence

from oneonta_tui.net.links.page_address import is_local_link, plain_http_words
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.qr_code import Picture, qr_pictures
from oneonta_tui.ui.canvas import Canvas, Rect, wrapped
from oneonta_tui.ui.colors import WHITE, YELLOW
from oneonta_tui.ui.screen import BACK_TIP, Screen, Tip

QR_TIP = Tip("r", "R", "QR code")
_SWAP_TIP = Tip(" ", "Space", "Swap dark and light")
_NARROWEST_WORDS, _WIDEST_WORDS = 24, 35
_GAP = 3


class QrScreen(Screen):
    closing_keys = ("esc", "enter")
    is_for_others = True

    def __init__(self, app: App, link: str) -> None:
        super().__init__(app)
        self._link = link
        self._is_swapped = self._can_swap = False
        self._was_playing = self._is_playing

    @property
    def _is_playing(self) -> bool:
        return bool(self.app.party and self.app.party.table)

    @property
    def heading(self) -> str:
        return "Join from a phone"

    @property
    def tips(self) -> Sequence[Tip]:
        return (_SWAP_TIP, BACK_TIP) if self._can_swap else (BACK_TIP,)

    def advance(self, seconds: float) -> float | None:
        """A game that begins meanwhile is not left waiting behind this."""
        if self._is_playing and not self._was_playing:
            self.dismiss()
        return None

    def press(self, key: str) -> None:
        self._is_swapped ^= self._can_swap and key == _SWAP_TIP.key
        super().press(key)

    def draw(self, canvas: Canvas) -> None:
        stage = canvas.stage
        room = Rect(stage.x, stage.y, stage.width, stage.height + 1)  # With the prompt bar's row.
        # Without colours, nothing says whether the terminal is dark or light.
        pair = canvas.look.mono and self._fitting(canvas, room, (False, True))
        pictures = pair or self._fitting(canvas, room, (self._is_swapped and canvas.look.mono,))
        self._can_swap = canvas.look.mono and len(pictures) == 1
        if not pictures:
            self._draw_words(canvas, room.inset(4, 0), self._why_not(canvas))
            return
        width, height = len(pictures[0][0]), len(pictures[0])
        span = len(pictures) * (width + _GAP) - _GAP
        words_width = min(room.width - 2 - span - _GAP, _WIDEST_WORDS)
        has_words = words_width >= _NARROWEST_WORDS
        area = room.middle(span + has_words * (_GAP + words_width), height + (not has_words))
        for at, picture in enumerate(pictures):
            canvas.paste(area.x + at * (width + _GAP), area.y, picture)
        how = f"Point a phone's camera at {'either' if pair else 'this'}."
        if has_words:
            words = Rect(area.right - words_width, area.y, words_width, height)
            self._draw_words(canvas, words, how)
        elif area.height > height:
            canvas.centered(room, area.bottom - 1, f"{how} {plain_http_words(self._link)}", WHITE)

    def _fitting(self, canvas: Canvas, room: Rect, negatives: Sequence[bool]) -> list[Picture]:
        kinds = [
            qr_pictures(self._link, has_blocks=not canvas.look.ascii, is_negative=is_negative)
            for is_negative in negatives
        ]
        for pictures in zip(*kinds, strict=True):
            width = len(pictures) * (len(pictures[0][0]) + _GAP) - _GAP
            if width <= room.width and len(pictures[0]) <= room.height:
                return [*pictures]
        return []

    def _why_not(self, canvas: Canvas) -> str:
        least = qr_pictures(self._link, has_blocks=not canvas.look.ascii)[-1]
        columns, rows = max(len(least[0]) + 2, 80), len(least) + 4
        cause = "In ASCII, the QR code" if canvas.look.ascii else "The QR code of so long a link"
        return f"{cause} needs a window of {columns}x{rows}. Enlarge this one, or send the link."

    def _draw_words(self, canvas: Canvas, area: Rect, first: str) -> None:
        nearby = "The phone must be on the same network. " * is_local_link(self._link)
        network = (nearby + plain_http_words(self._link)).strip()
        lines = [
            (line, ink)
            for text, ink in ((first, WHITE), (self._link, YELLOW), (network, WHITE))
            if text
            for line in (*wrapped(text, area.width), "")
        ]
        for y, (line, ink) in enumerate(lines, area.middle(0, len(lines) - 1).y):
            canvas.text(area.x, y, line, ink)
