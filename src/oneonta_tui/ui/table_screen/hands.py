"""Where each face-up card lies. A card keeps its slot, and so its number, until a sort."""

from oneonta_tui.cards.deck import Card
from oneonta_tui.cards.game import View
from oneonta_tui.cards.sorting import in_order


class Hands:
    def __init__(self) -> None:
        self.slots: dict[int, list[Card]] = {}  # By seat. A played card stays, to hold its gap.
        self._deal = 0

    def update(self, view: View, autosort: bool) -> None:
        if view.number != self._deal:
            self._deal, self.slots = view.number, {}
        for seat, hand in enumerate(view.hands):
            if hand is None:
                self.slots.pop(seat, None)
                continue
            cards = [*hand, *view.played_by(seat)]
            slots = [card for card in self.slots.get(seat, ()) if card in cards]
            slots += [card for card in cards if card not in slots]
            self.slots[seat] = in_order(slots, view.ranking) if autosort else slots

    def move(self, seat: int, source: int, destination: int) -> None:
        slots = self.slots[seat]
        slots.insert(destination, slots.pop(source))
