"""How a sentence names seats and cards, for whoever reads it."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import SUIT_NAMES, card_name
from oneonta_tui.coach.phrases import MOST_NAMED, the_cards
from oneonta_tui.games.euchre.explanations.templates import templates_for
from oneonta_tui.games.euchre.reasons.facts import EuchreFact, EuchreReason, Role
from oneonta_tui.games.euchre.reasons.scores import best_rival
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words.bids import CALL_NAMES
from oneonta_tui.text import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelt(number: int, noun: str = "") -> str:
    """`two`, `two trumps`, `no trumps`."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"
    return word + (f" {noun}{'s' * (number != 1)}" if noun else "")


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
        return f"{self.view.points[self.view.seat]:,} to {best_rival(self.view):,}"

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
        view, cards, is_low = self.view, fact.cards, self.view.ranking.low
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
            "number": spelt(fact.number),
            "tricks": spelt(fact.number, "trick"),
            "call": CALL_NAMES.get(fact.call or "", ""),
            "higher": "lower" if is_low else "higher",
            "lower": "higher" if is_low else "lower",
            "above": "below" if is_low else "above",
            "points": spelt(fact.number, "point"),
        }
        if cards:
            is_few = len(cards) <= MOST_NAMED
            kind = "trump" if fact.suit else view.ranking.suit_name(cards[-1])
            is_ruff = view.ranking.trump and view.ranking.suit_name(fact.card) != kind
            lowest, higher = (
                the_cards(cards[-1:]),
                spelt(len(cards) - 1, f"{fields['higher']} {kind}"),
            )
            fields |= {
                "first": card_name(cards[0]),
                "last": card_name(cards[-1]),
                "cards": listed([*map(card_name, cards)]),
                "each": the_cards(cards),
                "rest": the_cards(cards[:-1]) if cards[1:] else "",
                "all": the_cards(cards) if is_few else spelt(len(cards), kind),
                "any": the_cards(cards, "or") if is_few else f"{lowest} or {higher}",
                "beat": "trump" if is_ruff else "beat",
                "are": "is" if len(cards) == 1 else "are",
                "s": "s" if len(cards) == 1 else "",
                "out": the_cards(cards) if is_few else spelt(len(cards)),
            }
        return template.format_map(fields)

    def told(self, reason: EuchreReason, role: Role) -> str:
        fact = reason.fact(role)
        return self.tell(templates_for(self.view)[fact.kind], fact) if fact else ""
