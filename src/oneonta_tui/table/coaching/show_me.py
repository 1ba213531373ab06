"""Show me, ready to be told: an imagined deal, and the two ways in which it goes on."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.bots.errands import anywhere
from oneonta_tui.bots.imagined import Imagined
from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.game import Game, Move, State, View
from oneonta_tui.coach.advice import explain, rival_of, runner_up
from oneonta_tui.coach.examples import Example, Examples
from oneonta_tui.coach.marks import loses
from oneonta_tui.play.log import LoggedDeal
from oneonta_tui.table.words import Words, words_of
from oneonta_tui.text import decimal, signed

CAVEAT = "One likely lie of the cards. The real one may differ."


class Way(Struct, frozen=True):
    move: Move
    deed: str  # `play the K♥`.
    own_bids: tuple[str, ...]  # In brief: the move, unless it is a card, and the mover's next.
    bids: tuple[tuple[int, str], ...]  # The seat and deed of each later move that is not a card.
    final: View  # The mover's.
    summary: str
    score: str


class Showing(Struct, frozen=True):
    fork: State  # Where the two part.
    best: Way
    other: Way
    reason: str


class NothingToShow(Struct, frozen=True):
    text: str


def show(
    game: Game,
    view: View,
    advice: Decision,
    other: Move | None,
    names: Sequence[str],
    proven: str = "",
) -> Thinking[Showing | NothingToShow]:
    """The best move beside `other`, or beside the runner-up. `proven` is why `other` is worse,
    from a longer search than the advice had."""
    if other in (None, advice.move):
        rival = rival_of(game, view, advice)
        other = rival if rival and loses(advice, rival) else runner_up(advice)
    if other is None:
        return NothingToShow("No other move is clearly worse, so there is nothing to show.")
    reason = proven or explain(game, view, advice, other, names)
    if not (proven or loses(advice, other)):
        return NothingToShow(f"{reason} There is no difference to show.")
    example = yield from anywhere(_example, game, view, advice.move, other)
    if not example:
        return NothingToShow(f"{reason} The coach found no deal that shows it.")
    fork = _steps(example.best)[example.fork][0]
    best, worse = (_way(game, view, line, example.fork) for line in (example.best, example.other))
    return Showing(fork, best, worse, reason)


def _example(game: Game, view: View, best: Move, other: Move) -> Thinking[Example | None]:
    return Examples(game, view, best, view.number).against(other)


def _steps(line: Imagined) -> list[tuple[State, Move]]:
    return [*LoggedDeal(line.deal, line.opening, line.state, [*line.moves]).steps()]


def _way(game: Game, view: View, line: Imagined, fork: int) -> Way:
    words, final, move = words_of(game), line.state.view(view.seat), line.moves[fork]
    steps = _steps(line)
    bids = tuple(
        (state.to_move, words.move_words(state.view(state.to_move), later))
        for state, later in steps[fork + 1 :]
        if state.to_move is not None
        and card_in(later) != later
        and later not in (state.window or {}).values()
    )
    margin = final.margin
    points = signed(int(margin)) if margin == int(margin) else decimal(margin, 1)
    score = f"{'Score' if view.is_solitaire else 'Margin'} {points}"
    after = steps[fork][0].after(move).view(view.seat)
    own = () if card_in(move) == move else _own_bids(words, move, view, after, final)
    return Way(
        move, words.move_words(view, move), own, bids, final, words.deal_summary(final), score
    )


def _own_bids(words: Words, move: Move, *views: View) -> tuple[str, ...]:
    """From the mover's views before the move, after it, and at the end."""
    before, after, final = (words.bids_of(view, view.seat) for view in views)
    added = after[len(before) :] if after[: len(before)] == before else after
    later = final[len(after) :] if final[: len(after)] == after else []
    return (", ".join(added) or words.move_label(views[0], move), *later)
