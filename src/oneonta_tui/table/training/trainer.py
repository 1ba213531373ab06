"""Sets one puzzle after another, and keeps the result of each first try before it is told."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.mode import Mode
from oneonta_tui.coach.puzzles import Puzzle, shipped
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.mistakes import Mistake
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.refusals import RefusedError, Why
from oneonta_tui.table.training import rating, spacing
from oneonta_tui.table.training.drill import Drill
from oneonta_tui.text import counted, signed

_MISTAKE_EVERY = 3  # While any is due, so that a backlog does not crowd out the rest.


class Answered(Struct, frozen=True):
    move: Move
    is_right: bool
    headline: str
    result: str  # What it did to the rating, or when the mistake comes back.


def modes_to_train(theme: str | None = None) -> list[Mode]:
    return [mode for mode in MODES.values() if _has_puzzles(mode, theme)]


def _has_puzzles(mode: Mode, theme: str | None) -> bool:
    return any(theme in (None, puzzle.theme) for puzzle in shipped(mode))


class Trainer:
    def __init__(
        self,
        profile: Profile,
        tasks: Tasks,
        mode: Mode | None = None,
        theme: str | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        """With no mode, it is the one last trained that has the theme."""
        self._profile = profile
        self._tasks = tasks
        self._clock = clock
        self.mode = mode or _usual_mode(profile, theme)
        puzzles = shipped(self.mode)
        self._puzzles = [each for each in puzzles if each.theme == theme] or puzzles
        if not self._puzzles:
            raise RefusedError(Why.NO_PUZZLES, detail=self.mode.short_title)
        self.theme = theme
        self._practised: set[str] = set()
        self._count = 0
        self._thinking: Thinking[None] | None = None
        self.next()

    @property
    def standing(self) -> tuple[str, str]:
        return f"Rating {self.form.rating}", f"Streak {self.form.streak}"

    @property
    def task(self) -> str:
        """Says nothing of the theme."""
        if isinstance(self.drill.source, Mistake):
            return "From a game of yours"
        return "Seen before, not rated" if self._is_repeat else "Find the best move"

    @property
    def about(self) -> str:
        """For after the answer."""
        source = self.drill.source
        level = f" Difficulty {source.difficulty} of 5." if isinstance(source, Puzzle) else ""
        return f"Theme: {source.theme}.{level}"

    def next(self) -> None:
        self.close()
        self.form = self._profile.training.form(self.mode.name)
        self.outcome: Answered | None = None
        self._is_tried = self._is_repeat = False
        is_mistakes_turn = self._count % _MISTAKE_EVERY == 0
        self.drill: Drill = (is_mistakes_turn and self._due_mistake()) or self._puzzle()
        self._count += 1
        self._thinking = self.drill.think()
        self._tasks.start(self._thinking)

    def answer(self, move: Move) -> Answered:
        source, is_right = self.drill.source, move in self.drill.answer
        if move not in self.drill.view.legal:
            raise RefusedError(Why.ILLEGAL, detail="That move is not on offer")
        if self._is_tried or self._is_repeat:
            result = "Only a first try is rated."
        elif isinstance(source, Mistake):
            result = self._space(source, is_right)
        else:
            result = self._rate(source, is_right)
        self._is_tried = True
        self.outcome = Answered(move, is_right, "Right!" if is_right else "Not the best.", result)
        return self.outcome

    def try_again(self) -> None:
        self.outcome = None

    def close(self) -> None:
        if self._thinking:
            self._thinking.close()

    def _rate(self, puzzle: Puzzle, solved: bool) -> str:
        training, before, day = self._profile.training, self.form, self._clock().astimezone().date()
        training.change(self.mode.name, lambda form: rating.after_try(form, puzzle, solved, day))
        form = self.form = training.form(self.mode.name)
        told = f"Rating {form.rating} ({signed(form.rating - before.rating)})."
        if form.streak > 1:
            record = ", your best yet" if form.best_streak > before.best_streak else ""
            return f"{told} {form.streak} in a row{record}!"
        return f"{told} That ends a streak of {before.streak}." if before.streak > 1 else told

    def _space(self, mistake: Mistake, solved: bool) -> str:
        now = self._clock()
        memory = spacing.after_asking(mistake.memory, solved, now)
        self._profile.mistakes.replace(mistake, replace(mistake, memory=memory))
        days = round((memory.due - now) / timedelta(1))
        return f"It comes back in {counted(days, 'day') if days else 'a few minutes'}."

    def _due_mistake(self) -> Drill | None:
        """One that has been asked before goes first, since its timing matters."""
        due = [
            each
            for each in self._profile.mistakes.all()
            if each.mode == self.mode.name
            and self.theme in (None, each.theme)
            and each.due <= self._clock()
        ]
        for mistake in sorted(due, key=lambda each: (bool(each.memory), each.due), reverse=True):
            try:
                return Drill.of_mistake(mistake)
            except ValueError as error:
                self._profile.warn(
                    f"One of your past mistakes is damaged ({error}), so it is left out."
                )
                self._profile.mistakes.replace(mistake, None)
        return None

    def _puzzle(self) -> Drill:
        """Once all are tried they come round again, those that were missed first."""
        solved = {each.puzzle: each.solved for each in self.form.tries}
        if fresh := [each for each in self._puzzles if each.id not in solved]:
            return Drill.of_puzzle(rating.next_for(self.form, fresh))
        if len(self._practised) == len(self._puzzles):
            self._practised.clear()
        rest = [each for each in self._puzzles if each.id not in self._practised]
        puzzle = rating.next_for(self.form, [each for each in rest if not solved[each.id]] or rest)
        self._practised.add(puzzle.id)
        self._is_repeat = True
        return Drill.of_puzzle(puzzle)


def _usual_mode(profile: Profile, theme: str | None) -> Mode:
    """Only as many modes' puzzles are read as it takes."""
    names = [*reversed(profile.training.forms()), *MODES]
    modes = [MODES[name] for name in names if name in MODES]
    return next((mode for mode in modes if _has_puzzles(mode, theme)), modes[0])
