"""Which sound goes with each moment at the table."""

from collections.abc import Callable

from oneonta_tui.cards.game import View
from oneonta_tui.table.words import Words
from oneonta_tui.ui.table_screen.playback import Beat

_DEAL_TICKS = 10


class TableSounds:
    def __init__(self, words: Words, play: Callable[[str], None], view: View) -> None:
        self._words = words
        self._play = play
        self._ticks = 0
        self._view = view

    def beat_began(self, beat: Beat, view: View) -> None:
        before, self._view, self._ticks = self._view, view, 0
        if beat is Beat.FLY:
            self._play("card")
        elif beat is Beat.HOLD:
            self._play("trick_won" if view.is_ally(view.tricks[-1].winner) else "trick_lost")
        elif beat is Beat.REST and view.winners:
            # A solitaire has no loser, so it goes by the total against the dummy's zero.
            is_win = view.seat in view.winners and view.points[view.seat] >= max(view.points)
            self._play("win" if is_win else "loss")
        elif beat is Beat.REST and view.scored is not None:
            self._play(self._words.deal_sound(view))
        elif beat is Beat.DEAL:
            self.dealing(0)
        elif sound := self._words.move_sound(before, view):
            self._play(sound)

    def dealing(self, progress: float) -> None:
        if progress * _DEAL_TICKS >= self._ticks:
            self._ticks = int(progress * _DEAL_TICKS) + 1
            self._play("deal")
