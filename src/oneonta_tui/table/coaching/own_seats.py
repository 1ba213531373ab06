"""Where one person sat for each deal, since friends may change places between deals."""

from oneonta_tui.cards.game import View


class OwnSeats:
    def __init__(self, first: int) -> None:
        """`first` also stands for the deals that were not seen."""
        self._first = self.now = first
        self._others: dict[int, int] = {}

    def follow(self, view: View) -> None:
        self.now = view.seat
        if view.scored is None and view.seat != self._first:
            self._others[view.number] = view.seat

    def in_deal(self, number: int) -> int:
        return self._others.get(number, self._first)
