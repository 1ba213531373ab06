"""A first try is a match between the player and the puzzle. The rating picks the next one."""

from collections.abc import Sequence
from datetime import date

from openskill.models import BradleyTerryFull

from oneonta_tui.cards.chance import draw
from oneonta_tui.coach.puzzles import Puzzle
from oneonta_tui.storage.training import HIGHEST_RATING, LOWEST_RATING, PuzzleForm, PuzzleTry

# With this beta, 400 points are odds of about ten to one, as in chess. Tau keeps a rating moving.
_MODEL = BradleyTerryFull(beta=100, tau=10)
_PUZZLE_DOUBT = 100  # Its rating is an estimate too.
_EASIER_BY = 100  # So that about two in three are solved.
_SHORTLIST = 10


def after_try(form: PuzzleForm, puzzle: Puzzle, solved: bool, day: date) -> PuzzleForm:
    """Only the first try at a puzzle counts."""
    if any(each.puzzle == puzzle.id for each in form.tries):
        return form
    sides = [
        [_MODEL.rating(form.rating, form.doubt)],
        [_MODEL.rating(puzzle.rating, _PUZZLE_DOUBT)],
    ]
    (player,), _ = _MODEL.rate(sides, ranks=[0, 1] if solved else [1, 0])
    step = max(abs(round(player.mu) - form.rating), 1)
    rating = min(max(form.rating + (step if solved else -step), LOWEST_RATING), HIGHEST_RATING)
    streak = form.streak + 1 if solved else 0
    tries = (*form.tries, PuzzleTry(puzzle.id, day, puzzle.theme, solved, rating))
    return PuzzleForm(tries, round(player.sigma, 1), streak, max(streak, form.best_streak))


def next_for(form: PuzzleForm, puzzles: Sequence[Puzzle]) -> Puzzle:
    """It depends on nothing else, so leaving and coming back skips no puzzle."""
    near = sorted(puzzles, key=lambda each: abs(each.rating + _EASIER_BY - form.rating))
    last = form.tries[-1].theme if form.tries else ""
    return min(
        near[:_SHORTLIST],
        key=lambda each: (each.theme == last, draw("puzzle", each.id, len(form.tries))),
    )
