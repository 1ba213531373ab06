"""What the table screen hands to a game's board, and what it asks of one."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from msgspec import Struct

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import Game
from oneonta_tui.cards.tricks import Play, Trick, clockwise
from oneonta_tui.registry import part_of
from oneonta_tui.storage.settings import PORTRAITS, Settings
from oneonta_tui.table.questions import Choice, Question
from oneonta_tui.table.words import Moment, ViewT
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.sizes import CLASSIC, Size
from oneonta_tui.ui.table_screen.playback import Beat


class Slot(Struct, frozen=True):
    """A place in a hand: a click target, and the answer while sorting by hand."""

    seat: int
    index: int


class Scene(Moment[ViewT], frozen=True, kw_only=True):
    earlier: Sequence[ViewT]  # The last view of each earlier deal.
    settings: Settings
    slots: Mapping[int, Sequence[Card]]
    beat: Beat
    progress: float
    question: Question | None = None
    choice: Choice | None = None  # The selected one.
    size: Size = CLASSIC
    grabbed: Slot | None = None  # Under the mouse button, while it is down.
    hint: Decision | None = None
    hint_text: str = ""  # The selected move beside the best, or a puzzle's house rules.
    is_lesson: bool = False  # Its closing note needs the room of the last trick.
    by_computer: Sequence[int] = ()  # People's seats that the computer is playing.
    chat: Sequence[tuple[str, str]] | None = None  # Who said what, if there are friends.

    @property
    def asked_hand(self) -> int | None:
        """The seat whose cards answer the question."""
        return self.question.hand if self.question else None

    @property
    def lists_unseen(self) -> bool:
        return self.settings.unseen and self.view.scored is None and self.beat is not Beat.DEAL

    @property
    def is_scored(self) -> bool:
        """Whether the deal's result is on show."""
        return self.view.scored is not None and self.beat is Beat.REST

    @property
    def on_table(self) -> tuple[Play, ...]:
        """The trick on show, a card in flight included. A deal's last trick stays there."""
        view = self.view
        if view.trick or not view.tricks:
            return view.trick
        return view.tricks[-1].plays if self.beat is not Beat.REST or self.is_scored else ()

    @property
    def decided(self) -> tuple[Trick, ...]:
        """The tricks whose winners have been shown."""
        is_landing = self.beat is Beat.FLY and not self.view.trick
        return self.view.tricks[:-1] if is_landing else self.view.tricks

    @property
    def winner(self) -> int | None:
        """Of the trick on show."""
        is_whole = self.on_table and not self.view.trick and self.beat is not Beat.FLY
        return self.view.tricks[-1].winner if is_whole else None

    @property
    def previous_trick(self) -> Trick | None:
        """The last one that has left the table."""
        is_still_there = self.on_table and not self.view.trick
        gone = self.view.tricks[:-1] if is_still_there else self.view.tricks
        return gone[-1] if gone else None

    @property
    def last_trick(self) -> Trick | None:
        """The previous one, or the deal's last once the result is on show."""
        return self.view.tricks[-1] if self.is_scored and self.view.tricks else self.previous_trick

    def total(self, seat: int) -> int:
        """A seat's points, without this deal's until they have been shown."""
        unshown = self.view.scored[seat] if self.view.scored and not self.is_scored else 0
        return self.view.points[seat] - unshown

    def face(self, seat: int) -> str:
        """With a plus for each seat before it, from your own, that has the same portrait."""
        seats = clockwise(self.view.seat, len(self.players))
        before = [self._portrait(other) for other in seats[: seats.index(seat)]]
        return self._portrait(seat) + "+" * before.count(self._portrait(seat))

    def _portrait(self, seat: int) -> str:
        player = self.players[seat]
        if seat in self.by_computer:
            return "computer"
        is_own = seat == self.view.own_seat
        return player.portrait or (self.settings.portrait if is_own else PORTRAITS[0])


class Board(Protocol):
    """A game's module `board`: its own part of the screen."""

    def draw(self, canvas: Canvas, scene: Scene[Any]) -> None: ...

    def result_area(self, scene: Scene[Any]) -> Rect:
        """Free once a deal is scored."""

    def chat_areas(self, scene: Scene[Any]) -> Sequence[Rect]:
        """What a player can do without, best first, for chat that has no room in a panel."""

    def note_area(self, scene: Scene[Any]) -> Rect:
        """Where a lesson may write over the table."""


def board_of(game: Game) -> Board:
    board: Board = part_of(game, "board")
    return board
