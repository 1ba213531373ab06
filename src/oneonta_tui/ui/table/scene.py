"""What the table hands to a game's layout, and what it asks of one."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from oneonta_tui.bots.bot import Decision
from oneonta_tui.play.lesson import Lesson
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Event
from oneonta_tui.rules.cards import Card
from oneonta_tui.rules.game import Game, Move, View
from oneonta_tui.rules.tricks import Play, Trick
from oneonta_tui.storage.settings import Settings
from oneonta_tui.ui.canvas import Canvas, Rect, Span
from oneonta_tui.ui.sizes import CLASSIC, Size
from oneonta_tui.ui.table.playback import Beat
from oneonta_tui.ui.widgets.prompt import Choice, Question

ViewT = TypeVar("ViewT", bound=View, covariant=True)


class Slot(Struct, frozen=True):
    """A place in a hand: a click target, and the answer while sorting by hand."""

    seat: int
    index: int


class Pickable(Struct, frozen=True):
    """The topic of a question that is answered with a card from this seat's hand."""

    seat: int
    lifted: Slot | None = None  # The slot whose card is being moved.


class Scene(Struct, Generic[ViewT], frozen=True, kw_only=True):
    game: Game
    view: ViewT
    event: Event  # What led to the view.
    earlier: Sequence[ViewT]  # The last view of each earlier deal.
    players: Sequence[Player]
    settings: Settings
    slots: Mapping[int, Sequence[Card]]
    beat: Beat
    progress: float
    question: Question | None = None
    choice: Choice | None = None  # The selected one.
    size: Size = CLASSIC
    grabbed: Slot | None = None  # Under the mouse button, while it is down.
    hint: Decision | None = None
    by_computer: Sequence[int] = ()  # People's seats that the computer is playing.

    @property
    def names(self) -> list[str]:
        return [
            "You" if at == self.view.seat else each.name for at, each in enumerate(self.players)
        ]

    @property
    def pickable(self) -> Pickable | None:
        topic = self.question.topic if self.question else None
        return topic if isinstance(topic, Pickable) else None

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

    def total(self, seat: int) -> int:
        """A seat's points, without this deal's until they have been shown."""
        unshown = self.view.scored[seat] if self.view.scored and not self.is_scored else 0
        return self.view.points[seat] - unshown

    def face(self, seat: int) -> str:
        player = self.players[seat]
        if seat in self.by_computer:
            return "computer"
        return self.settings.portrait if seat == self.view.seat else player.character or player.face

    def does(self, seat: int, verb: str) -> str:
        """`You lead`, `Vera leads`."""
        return f"You {verb}" if seat == self.view.seat else f"{self.names[seat]} {verb}s"


class Layout(Protocol):
    """A game's own part of the table. Its package in `ui/layouts/` is one."""

    def result_area(self, size: Size) -> Rect:
        """Free once a deal is scored."""

    def role(self, rules: Any, seat: int) -> str:
        """What the player in another seat is to you, at set-up."""

    def heading(self, scene: Scene[Any]) -> tuple[str, str]:
        """Two parts, of which the first is dropped when room is short."""

    def draw(self, canvas: Canvas, scene: Scene[Any]) -> None: ...

    def status(self, scene: Scene[Any]) -> str:
        """What is going on, while nothing is asked."""

    def question(self, scene: Scene[Any]) -> Question:
        """Asks for one of the view's legal moves."""

    def deal_result(self, scene: Scene[Any]) -> Sequence[Sequence[Span]]:
        """Lines that explain the score of the finished deal."""

    def deal_sound(self, view: Any) -> str: ...

    def standing(self, scene: Scene[Any]) -> str:
        """The totals, in a few words."""

    def verdict(self, scene: Scene[Any]) -> str:
        """How the game ended."""

    def bids_of(self, view: Any, seat: int) -> str:
        """What a seat has bid, in a few characters."""

    def deal_summary(self, view: Any) -> str:
        """A finished deal in a few words, for its review."""

    def explain(self, view: Any, advice: Decision) -> str:
        """Why the coach's move is best, in one line."""

    def move_label(self, view: Any, move: Move) -> str:
        """A move that is not a card, in at most nine characters."""

    def move_words(self, view: Any, move: Move) -> str:
        """`play the K♥`."""

    def note_area(self, size: Size, view: Any) -> Rect:
        """Where a lesson may write over the table."""

    def lesson(self) -> Lesson: ...


def layout_for(game: Game) -> Layout:
    layout: Layout = import_module(f"oneonta_tui.ui.layouts.{game.name}")
    return layout
