"""Steps through a recorded game with every hand face up, and the coach's verdict on each move."""

from collections.abc import Sequence

from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.deck import find_card
from oneonta_tui.cards.game import State
from oneonta_tui.coach.review import Verdict, judge
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.records import Record
from oneonta_tui.table.coaching import review_words
from oneonta_tui.table.words import words_of
from oneonta_tui.text import signed
from oneonta_tui.ui.app import App
from oneonta_tui.ui.art.cards import card_span
from oneonta_tui.ui.canvas import WIDTH, Canvas, Rect, clipped, wrapped
from oneonta_tui.ui.colors import (
    AQUA,
    BLACK,
    BLUE,
    GREY,
    LIME,
    PINK,
    SILVER,
    WHITE,
    YELLOW,
)
from oneonta_tui.ui.events import Mouse
from oneonta_tui.ui.layout import above, beside
from oneonta_tui.ui.screen import BACK_TIP, SHOW_ME_TIP, Screen, Tip
from oneonta_tui.ui.screens.replay_art import draw_hands, draw_trump_line
from oneonta_tui.ui.widgets.boxes import draw_panel
from oneonta_tui.ui.widgets.prompt import draw_status
from oneonta_tui.ui.widgets.scroll import Scroll

_MOVES_WIDTH = 23
_MOUSE_KEYS = {"left": "right", "right": "left", "wheel_down": "right", "wheel_up": "left"}


class ReplayScreen(Screen):
    mouse_keys = _MOUSE_KEYS

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record = record
        self._log = record.log
        self._words = words_of(record.log.game)
        self.title = record.log.game.title.upper()
        players = record.players or against_computer(record.log.rules)
        self._names = review_words.names_in(record)
        self._faces = [
            app.settings.portrait if at == record.seat else each.portrait
            for at, each in enumerate(players[: record.log.rules.players])
        ]
        self._verdict: Verdict | None = None
        self._comment = ""
        self._judging: Thinking[None] | None = None
        self._go_to(0, 0)

    @property
    def heading(self) -> str:
        deals, word = self._log.deals, self._log.game.deal_word.title()
        moves = f"Move {self._move} of {len(deals[self._deal].moves)}"
        number, last = (deals[at].opening.view(0).shown_number for at in (self._deal, -1))
        return f"Replay · {word} {number} of {last} · {moves}"

    @property
    def tips(self) -> Sequence[Tip]:
        word = self._log.game.deal_word.title()
        steps = Tip("left", "←", "Back"), Tip("right", "→", "Next"), Tip("down", "↑↓", word)
        coach = SHOW_ME_TIP, Tip("r", "R", "Review")
        return (*steps, *coach, Tip("p", "P", "Play on"), replace(BACK_TIP, word="Leave"))

    def draw(self, canvas: Canvas) -> None:
        state = self._states[self._move]
        logged = self._log.deals[self._deal]
        move = logged.moves[self._move - 1] if self._move else None
        room, notes = above(canvas.stage, canvas.stage.height - 4 - (canvas.width < 120))
        hands = room.inset(1, 0)
        if hands.width >= 108:
            hands, moves = beside(hands, hands.width - _MOVES_WIDTH - 2)
            self._draw_moves(canvas, moves)
        draw_hands(canvas, hands, state, move, self._names, self._faces, self._words)
        draw_trump_line(canvas, hands.x, notes.y - 1, state.view(0), self._names)
        canvas.fill(notes, BLACK)
        if move:
            self._draw_move(canvas, notes.y, move)
        else:
            canvas.text(2, notes.y + 1, "The cards as dealt. Right steps forward.", WHITE)
        view = state.view(0)
        totals = [
            f"{clipped(name, 6)} {view.points[seat]}"
            + (f" ({signed(view.scored[seat])})" if view.scored and len(view.hands) < 5 else "")
            for seat, name in enumerate(self._names[: self._log.rules.players])
        ]
        draw_status(canvas, ("Final: " if view.winners else "") + ", ".join(totals))

    def press(self, key: str) -> None:
        deals, deal, move = self._log.deals, self._deal, self._move
        last = len(deals) - 1
        if key in ("right", " ", "enter") and (move < len(deals[deal].moves) or deal < last):
            self._go_to(*((deal, move + 1) if move < len(deals[deal].moves) else (deal + 1, 0)))
        elif key in ("left", "backspace") and (move or deal):
            self._go_to(*((deal, move - 1) if move else (deal - 1, len(deals[deal - 1].moves))))
        elif key in ("up", "pageup"):
            self._go_to(deal if move else max(deal - 1, 0), 0)
        elif key in ("down", "pagedown") and deal < last:
            self._go_to(deal + 1, 0)
        elif key == "home":
            self._go_to(0, 0)
        elif key in ("end", "down", "pagedown"):
            self._go_to(last, len(deals[last].moves))
        elif key in ("right", " ", "enter"):
            self.app.announce("That was the last move")
        elif key in ("left", "backspace"):
            self.app.announce("This is the start")
        elif key == "p":
            self._play_from_here()
        elif key == "r":
            self.app.open("review record", self._record, deal + 1)
        elif key == SHOW_ME_TIP.key and (shown := self._verdict):
            self.app.open(
                "show me", shown.game, shown.view, shown.fair_advice, shown.move, self._names
            )
        elif key == SHOW_ME_TIP.key:
            self.app.announce("Show me needs a move that the coach has judged")
        else:
            super().press(key)

    def click(self, action: object | None, mouse: Mouse) -> None:
        if mouse.action == "left" and isinstance(action, int) and action < len(self._states):
            self._go_to(self._deal, action)
        else:
            super().click(action, mouse)

    def close(self) -> None:
        if self._judging:
            self._judging.close()

    def _go_to(self, deal: int, move: int) -> None:
        logged = self._log.deals[deal]
        self._deal, self._move, self._verdict = deal, move, None
        self._states: list[State] = [*(state for state, _ in logged.steps()), logged.latest]
        self.close()
        before = self._states[move - 1]
        if move and before.chooser is not None and len(before.legal_moves()) > 1:
            self._judging = self._judge(before, before.chooser, logged.moves[move - 1])
            self.app.tasks.start(self._judging)

    def _judge(self, state: State, seat: int, move: str) -> Thinking[None]:
        self._verdict = yield from judge(self._log.game, state.view(seat), move)
        self._comment = review_words.comment(self._verdict, self._names)

    def _draw_moves(self, canvas: Canvas, area: Rect) -> None:
        draw_panel(canvas, area, "The moves", WHITE)
        moves = self._log.deals[self._deal].moves
        scroll = Scroll(len(moves), area.height - 1)
        scroll.show(min(self._move + scroll.height // 3, max(len(moves) - 1, 0)))
        for y, at in enumerate(scroll.visible, area.y + 1):
            row, seat, move = Rect(area.x, y, area.width), self._states[at].to_move or 0, moves[at]
            view = self._states[at].view(seat)
            if at + 1 == self._move:
                canvas.fill(row, YELLOW)
                canvas.text(row.x, y, "►", BLACK)
            canvas.text(row.x + 4, y, clipped(self._names[seat], 8), BLUE)
            if not find_card(move):
                canvas.text(row.x + 13, y, self._words.move_label(view, move), BLACK)
            else:
                canvas.text(row.x + 13, y, *card_span(move, view, canvas.look))
                canvas.right(row.x + 3, y, "" if view.trick else str(len(view.tricks) + 1), GREY)
            canvas.target(row, at + 1)

    def _draw_move(self, canvas: Canvas, y: int, move: str) -> None:
        before, verdict = self._states[self._move - 1], self._verdict
        assert before.to_move is not None
        chosen = self._words.move_words(before.view(before.to_move), move)
        is_forced = len(before.legal_moves()) == 1
        who = f"{self._names[before.to_move]} {'had' if is_forced else 'chose'} to "
        x = canvas.spans(2, y, [(who, AQUA), (f"{chosen}. ", WHITE)])
        if is_forced:
            canvas.text(x, y, "There was no choice.", SILVER)
        elif not verdict:
            canvas.text(x, y, "The coach is thinking...", SILVER)
        elif verdict.given_away:
            mark = verdict.mark.word.title() if verdict.mark else "Cost"
            brief, cost = f"{mark}: {verdict.given_away:.2f}.", review_words.cost(verdict)
            canvas.text(x, y, cost if x + len(cost) < WIDTH - 1 else brief, PINK)
        elif review_words.is_doubted(verdict):
            canvas.text(x, y, review_words.acquittal(verdict), SILVER)
        else:
            canvas.text(x, y, f"√ {review_words.acquittal(verdict)}", LIME)
        if verdict:
            room = Rect(canvas.stage.x, y + 1, canvas.stage.width, canvas.stage.bottom - y - 1)
            for at, line in enumerate(
                wrapped(self._comment, room.width - 2)[: room.height], room.y
            ):
                canvas.text(room.x + 1, at, line, YELLOW)

    def _play_from_here(self) -> None:
        if self._states[self._move].winners:
            self.app.announce("The game is over here: step back first")
            return
        record = replace(self._record, log=self._log.until(self._deal + 1, self._move))
        self.app.open("table", record)
