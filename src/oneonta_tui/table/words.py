"""What is said about a game. Each game words itself once, for every front end."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from oneonta_tui.cards.deck import card_name
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.cards.tricks import Play
from oneonta_tui.play.players import Player
from oneonta_tui.play.seat import Event
from oneonta_tui.registry import part_of

ViewT = TypeVar("ViewT", bound=View, covariant=True)


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()
    OWN = auto()  # The player's name.
    OTHER = auto()


Phrase: TypeAlias = tuple[str, Tone]


class Moment(Struct, Generic[ViewT], frozen=True, kw_only=True):
    """One update, and who is at the table."""

    game: Game
    view: ViewT
    event: Event  # What led to the view.
    players: Sequence[Player]

    @property
    def names(self) -> list[str]:
        return [
            "You" if at == self.view.seat else each.name for at, each in enumerate(self.players)
        ]

    def does(self, seat: int, verb: str) -> str:
        """`You lead`, `Vera leads`."""
        return f"You {verb}" if seat == self.view.seat else f"{self.names[seat]} {verb}s"

    def dealing(self) -> str:
        return f"{self.does(self.view.dealer, 'deal')}."

    def playing(self, plays: Sequence[Play]) -> str:
        """The last of these cards of a trick."""
        verb = "lead" if len(plays) == 1 else "play"
        return f"{self.does(plays[-1].seat, verb)} the {card_name(plays[-1].card)}."

    def winning(self) -> str:
        """The last whole trick."""
        best = self.view.ranking.winning(self.view.tricks[-1].plays)
        return f"{self.does(best.seat, 'win')} the trick with the {card_name(best.card)}."


class Words(Protocol):
    """A game's module `words`."""

    def role(self, rules: Any, seat: int) -> str:
        """What the player in another seat is to you, at set-up."""

    def heading(self, moment: Moment[Any]) -> tuple[str, str]:
        """Two parts, of which the first is dropped when room is short."""

    def last_word(self, moment: Moment[Any]) -> str:
        """The move that was just made, if it was not a card."""

    def next_turn(self, moment: Moment[Any]) -> str:
        """What is waited for, while no card is on the table."""

    def deal_result(self, moment: Moment[Any]) -> Sequence[Sequence[Phrase]]:
        """Lines that explain the score of the finished deal."""

    def deal_sound(self, view: Any) -> str: ...

    def standing(self, moment: Moment[Any]) -> str:
        """The totals, in a few words."""

    def verdict(self, moment: Moment[Any]) -> str:
        """How the game ended."""

    def bids_of(self, view: Any, seat: int) -> str:
        """What a seat has bid, in a few characters."""

    def deal_summary(self, view: Any) -> str:
        """A finished deal in a few words, for its review."""

    def move_label(self, view: Any, move: Move) -> str:
        """A move that is not a card, in at most nine characters."""

    def move_words(self, view: Any, move: Move) -> str:
        """`play the K♥`."""


def words_of(game: Game) -> Words:
    words: Words = part_of(game, "words")
    return words
