"""How a sentence names seats and cards, for whoever reads it."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import SUIT_NAMES, card_name
from oneonta_tui.coach.phrases import MOST_NAMED, the_cards
from oneonta_tui.games.euchre.reasons.facts import EuchreFact
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.text import counted, listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def spelt(number: int, noun: str = "") -> str:
    """`two`, `two trumps`, `no trumps`."""
    return _NUMBERS[number] + (counted(number, noun).removeprefix(str(number)) if noun else "")


def bare(chance: str) -> str:
    """A second estimate in a sentence needs no second `about`."""
    return chance.removeprefix("about ")


class Voice:
    """The reader is the seat named "you", and failing that the mover."""

    def __init__(self, view: EuchreView, names: Sequence[str]) -> None:
        self.view, self._names = view, names
        readers = [seat for seat, name in enumerate(names) if name.lower() == "you"]
        self._reader = readers[0] if readers and view.seat not in readers else view.seat
        self.is_mover = self._reader == view.seat
        self.me, self.my = self.who(view.seat), self.whose(view.seat)

    @property
    def score(self) -> str:
        view = self.view
        theirs = max(points for seat, points in enumerate(view.points) if not view.is_ally(seat))
        return f"{view.points[view.seat]:,} to {theirs:,}"

    def who(self, seat: int) -> str:
        if seat == self._reader:
            return "you"
        return "your partner" if self.is_mover and self.view.is_ally(seat) else self._names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self._reader else f"{self.who(seat)}'s"

    def advise(self, deed: str) -> str:
        return deed if self.is_mover else f"{self.me} should {deed}"

    def has(self, seat: int) -> str:
        return "you have" if seat == self._reader else f"{self.who(seat)} has"

    def tell(self, template: str, fact: EuchreFact) -> str:
        view, cards = self.view, fact.cards
        seat = view.seat if fact.seat is None else fact.seat
        fields: dict[str, str] = {
            "me": self.me,
            "my": self.my,
            "i_have": self.has(view.seat),
            "who": self.who(seat),
            "whose": self.whose(seat),
            "who_has": self.has(seat),
            "card": card_name(fact.card),
            "suit": SUIT_NAMES[fact.suit] if fact.suit else view.ranking.suit_name(fact.card),
            "led": view.ranking.suit_name(view.trick[0].card) if view.trick else "",
            "number": _NUMBERS[fact.number],
            "points": spelt(fact.number, "point"),
        }
        if cards:
            is_few = len(cards) <= MOST_NAMED
            kind = "trump" if fact.suit else view.ranking.suit_name(cards[0])
            lowest, higher = the_cards(cards[-1:]), spelt(len(cards) - 1, f"higher {kind}")
            fields |= {
                "first": card_name(cards[0]),
                "last": card_name(cards[-1]),
                "cards": listed([*map(card_name, cards)]),
                "each": the_cards(cards),
                "all": the_cards(cards) if is_few else spelt(len(cards), kind),
                "any": the_cards(cards, "or") if is_few else f"{lowest} or {higher}",
                "beats": "beats" if view.ranking.suit_name(fact.card) == kind else "trumps",
                "are": "is" if len(cards) == 1 else "are",
                "s": "s" if len(cards) == 1 else "",
                "out": the_cards(cards) if is_few else spelt(len(cards)),
            }
        return template.format_map(fields)
