"""A guided game: fixed deals, fixed moves, and a note for each of the learner's."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import Deal, Game, Move, State, View
from oneonta_tui.play.log import Log
from oneonta_tui.play.session import Runner, Session


class Step(Struct, frozen=True):
    move: Move
    note: str = ""  # A move with no note is made for the learner, or belongs to another seat.


class Chapter(Struct, frozen=True):
    deal: Deal
    steps: tuple[Step, ...]
    closing: str


class Lesson(Struct, frozen=True):
    rules: Mapping[str, object]
    first_dealer: int
    chapters: tuple[Chapter, ...]
    # What a listener is told in place of each phrase that speaks of the full screen.
    unseen: Mapping[str, str] = field(default_factory=dict)

    def aloud(self, note: str) -> str:
        for phrase, instead in self.unseen.items():
            note = note.replace(phrase, instead)
        return note


def dealt(turned: str, *hands: str) -> Deal:
    return Deal(tuple(tuple(hand.split()) for hand in hands), turned)


class LessonSession(Session):
    """The learner is seat 0."""

    def __init__(self, game: Game, lesson: Lesson, run: Runner) -> None:
        self._chapters = lesson.chapters
        log = Log(game, game.make_rules(lesson.rules), lesson.first_dealer, self._chapters[0].deal)
        super().__init__(log, 0, (), run)
        # By the learner's view: what to do and why, or what to say about the finished deal.
        self.steps: dict[View, Step] = {}
        state = log.state
        for number, chapter in enumerate(self._chapters):
            state = state.after_deal(chapter.deal) if number else state
            for step in chapter.steps:
                if step.note:
                    self.steps[state.view(0)] = step
                state = state.after(step.move)
            self.steps[state.view(0)] = Step("", chapter.closing)

    def view(self, seat: int) -> View:
        view = super().view(seat)
        return view if view in self.steps else replace(view, legal=())

    def _next_deal(self) -> Deal:
        return self._chapters[len(self.log.deals)].deal

    def _computer_move(self, state: State) -> Thinking[Move | None]:
        yield
        step = self._chapters[len(self.log.deals) - 1].steps[len(self.log.deals[-1].moves)]
        return None if step.note else step.move
