"""What is said about a game. Each game words itself once, for every front end."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from oneonta_tui.cards.deck import Card, card_name, find_card
from oneonta_tui.cards.game import Deal, Game, Move, View
from oneonta_tui.cards.tricks import Play
from oneonta_tui.play.players import Player, names_seen_by
from oneonta_tui.play.seat import Event
from oneonta_tui.registry import part_over
from oneonta_tui.text import counted, listed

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
        return names_seen_by(self.view.own_seat, self.players)

    def does(self, seat: int, verb: str) -> str:
        """`You lead`, `Vera leads`."""
        return f"You {verb}" if seat == self.view.own_seat else f"{self.names[seat]} {verb}s"

    def dealing(self) -> str:
        return f"{self.does(self.view.dealer, 'deal')}."

    def playing(self, plays: Sequence[Play]) -> str:
        """The last of these cards of a trick."""
        verb = "lead" if len(plays) == 1 else "play"
        return f"{self.does(plays[-1].seat, verb)} the {self.view.card_name(plays[-1].card)}."

    def winning(self) -> str:
        """The last whole trick."""
        best = self.view.ranking.winning(self.view.tricks[-1].plays)
        return f"{self.does(best.seat, 'win')} the trick with the {self.view.card_name(best.card)}."


class Words:
    """What a game's module `words` may define. These suit a game that is only card play."""

    def role(self, rules: Any, seat: int) -> str:
        """What the player in another seat is to you, at set-up."""
        return "Partner" if rules.side(seat) == rules.side(0) else "Opponent"

    def heading(self, moment: Moment[Any]) -> tuple[str, str]:
        """Two parts, of which the first is dropped when room is short."""
        return moment.game.title, f"{moment.game.deal_word.title()} {moment.view.number}"

    def last_word(self, moment: Moment[Any]) -> str:
        """The move that was just made, if it was not a card."""
        return ""

    def next_turn(self, moment: Moment[Any]) -> str:
        """What is waited for, while no card is on the table."""
        return f"{moment.does(moment.view.to_move, 'lead')} next."

    def turned_words(self, view: Any) -> str:
        """What has become of the turned card, before the first lead."""
        return "Turned up"

    def deal_result(self, moment: Moment[Any]) -> Sequence[Sequence[Phrase]]:
        """Lines that explain the score of the finished deal."""
        scored = enumerate(moment.view.scored)
        return [[(f"{moment.does(seat, 'score')} {gain}.", Tone.PLAIN)] for seat, gain in scored]

    def deal_sound(self, view: Any) -> str:
        return "bid_made" if view.margin > 0 else "bid_missed"

    def move_sound(self, before: Any, view: Any) -> str:
        """For a move that is not a card, if it has one."""
        return ""

    def exchanges(self, deal: Deal, made: Sequence[Move]) -> list[tuple[str, Sequence[Card]]]:
        """The cards that changed places face down, labelled, for a finished deal's review."""
        return []

    def standing(self, moment: Moment[Any]) -> str:
        """The totals, in a few words."""
        totals = zip(moment.names, moment.view.points, strict=True)
        return ", ".join(f"{name} {points}" for name, points in totals) + "."

    def verdict(self, moment: Moment[Any]) -> str:
        """How the game ended."""
        winners = listed([moment.names[seat] for seat in moment.view.winners])
        return f"{winners} won the {moment.game.game_word}."

    def bids_of(self, view: Any, seat: int) -> list[str]:
        """What a seat has bid, in order, and each in a few characters."""
        return []

    def bids_aloud(self, view: Any, seat: int) -> str:
        """The same in full, where those few would puzzle a listener."""
        return ""

    def deal_summary(self, view: Any) -> str:
        """A finished deal in a few words, for its review."""
        return f"Took {counted(view.won[view.seat], 'trick')}."

    def move_label(self, view: Any, move: Move) -> str:
        """A move that is not a card, in at most nine characters."""
        return move

    def full_label(self, view: Any, move: Move) -> str:
        """The label that tells a move from all others, in at most fifteen characters."""
        return self.move_label(view, move)

    def move_words(self, view: Any, move: Move) -> str:
        """`play the K♥`."""
        return f"play the {card_name(move)}" if find_card(move) else move


def words_of(game: Game) -> Words:
    return part_over(game, "words", Words)
