"""Deals that fit all that a seat has seen.

A game's `imagining.imagine(view, seed)` yields them without end, each about as often as it is
likely, and None while it is still looking for the next.
"""

from collections.abc import Iterable

from msgspec import Struct

from oneonta_tui.bots.bot import Bot, Thinking
from oneonta_tui.cards.game import Deal, Move, State, View


class Imagined(Struct, frozen=True):
    deal: Deal
    opening: State
    moves: tuple[Move, ...]
    state: State  # After those moves.

    def after(self, move: Move) -> "Imagined":
        return Imagined(self.deal, self.opening, (*self.moves, move), self.state.after(move))


def cards_played(view: View) -> list[Move]:
    tricks = (*(trick.plays for trick in view.tricks), view.trick)
    return [play.card for plays in tricks for play in plays]


def replayed(view: View, deal: Deal, opening: State, moves: Iterable[Move]) -> Imagined:
    """The deal up to the view's decision, with each secret question answered the quiet way.

    Raises RuleError if the moves could not have been made with these cards.
    """
    line = Imagined(deal, opening, (), opening)
    for move in moves:
        while line.state.window:
            line = _after_quiet_answer(line)
        line = line.after(move)
    while line.state.window and (
        line.state.to_move != view.seat or {*line.state.legal_moves()} != {*view.legal}
    ):
        line = _after_quiet_answer(line)
    return line


def played_out(line: Imagined, player: Bot, seed: int) -> Thinking[Imagined]:
    """To the end of the deal. Each seat goes by its own view."""
    while line.state.to_move is not None:
        legal, chooser = line.state.legal_moves(), line.state.chooser
        if chooser is None or len(legal) == 1:
            line = line.after(legal[0])
        else:
            line = line.after((yield from player(line.state.view(chooser), seed)).move)
    return line


def _after_quiet_answer(line: Imagined) -> Imagined:
    return line.after(next(iter((line.state.window or {}).values())))
