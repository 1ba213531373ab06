"""A guided deal: fixed cards, fixed moves, and a note for each of the learner's."""

from collections.abc import Mapping
from fnmatch import fnmatchcase

from msgspec import Struct, field
from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import Deal, Game, Move, State, View
from oneonta_tui.play.log import Log
from oneonta_tui.play.session import Runner, Session


class Step(Struct, frozen=True):
    move: Move
    note: str = ""  # A move with no note is made for the learner, or belongs to another seat.
    # What is wrong with other moves, by patterns such as `?H|LJ`. Any left out are as good.
    faults: Mapping[str, str] = field(default_factory=dict)

    def fault_of(self, move: Move) -> str:
        for patterns, fault in self.faults.items():
            if any(fnmatchcase(move, pattern) for pattern in patterns.split("|")):
                return fault
        return ""


class Lesson(Struct, frozen=True, kw_only=True):
    name: str  # It is stored, so it never changes.
    title: str
    summary: str
    rules: Mapping[str, object] = field(default_factory=dict)
    dealer: int = 0
    deal: Deal
    steps: tuple[Step, ...]
    closing: str


class Course(Struct, frozen=True):
    lessons: tuple[Lesson, ...]
    # What a listener is told in place of each phrase that speaks of the full screen.
    unseen: Mapping[str, str] = field(default_factory=dict)

    def aloud(self, note: str) -> str:
        for phrase, instead in self.unseen.items():
            note = note.replace(phrase, instead)
        return note


def dealt(turned: str, *hands: str) -> Deal:
    return Deal(tuple(tuple(hand.split()) for hand in hands), turned)


def unspoken(moves: str) -> tuple[Step, ...]:
    """Moves of one word each, which need no note."""
    return tuple(map(Step, moves.split()))


class LessonSession(Session):
    """The learner is seat 0."""

    def __init__(self, game: Game, lesson: Lesson, run: Runner) -> None:
        self._script = lesson.steps
        log = Log(game, game.make_rules(lesson.rules), lesson.dealer, lesson.deal)
        super().__init__(log, 0, (), run)
        # By the learner's view: what to do and why, or what to say about the finished deal.
        self.steps: dict[View, Step] = {}
        state = log.state
        for step in lesson.steps:
            if step.note:
                self.steps[state.view(0)] = step
            state = state.after(step.move)
        self.steps[state.view(0)] = Step("", lesson.closing)

    def view(self, seat: int) -> View:
        view = super().view(seat)
        return view if view in self.steps else replace(view, legal=())

    def _computer_move(self, state: State) -> Thinking[Move | None]:
        yield
        step = self._script[len(self.log.deals[-1].moves)]
        return None if step.note else step.move
