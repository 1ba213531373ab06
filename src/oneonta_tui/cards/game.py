"""What every game provides, so that the rest is written once for all of them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from oneonta_tui.cards.deck import Card, Hand, card_label, card_name, parse_card
from oneonta_tui.cards.tricks import Play, Ranking, Trick, tricks_won

Move: TypeAlias = str  # Exactly as a record spells it.

NOBODY = -1  # In place of a seat: someone who holds no cards, and sees only what is public.


class Deal(Struct, frozen=True, omit_defaults=True):
    """The cards as they were laid out. A record spells it with the same keys."""

    hands: tuple[Hand, ...]
    turned: Card | None = None
    kitty: Hand = ()  # Undealt cards that may yet be taken.


class Rules(Struct, frozen=True):
    """A game's options, as the fields of a subclass, and the table that follows from them."""

    turns_a_card: ClassVar[bool] = False  # The first that is not dealt.

    @property
    def seats(self) -> int:
        raise NotImplementedError

    @property
    def cards(self) -> int:
        """How many each seat plays in a deal."""
        raise NotImplementedError

    @property
    def pack(self) -> Hand:
        """Every card of the deck."""
        raise NotImplementedError

    @property
    def players(self) -> int:
        """The seats that someone plays, counted from 0. A dummy comes after them."""
        return self.seats

    @property
    def failure_pays_others(self) -> bool:
        """Whether a failed bid costs no points of one's own, so that only a margin shows it."""
        return False

    @property
    def numbers_unplayed_deals(self) -> bool:
        """Whether players count a deal in which no card was played."""
        return True

    def side(self, seat: int) -> int:
        """The same number for seats that score together."""
        return seat

    def lay_out(self, shuffled: Sequence[Card], dealer: int) -> Deal:
        """One card at a time, from the dealer's left. A change would alter every numbered game."""
        seats, dealt = self.seats, shuffled[: self.seats * self.cards]
        hands = tuple(tuple(dealt[(at - dealer - 1) % seats :: seats]) for at in range(seats))
        return Deal(hands, shuffled[len(dealt)] if self.turns_a_card else None)


class View(Struct, frozen=True, kw_only=True):
    """What one seat may know about one deal. Each game adds its bidding."""

    seat: int
    number: int  # Of the deal, from 1.
    dealer: int
    turned: Card | None = None
    ranking: Ranking
    hands: tuple[Hand | None, ...]  # The cards still held, as dealt; None where face down.
    hand_sizes: tuple[int, ...]
    to_move: int | None
    legal: tuple[Move, ...]  # Empty unless this seat chooses the next move.
    trick: tuple[Play, ...]
    tricks: tuple[Trick, ...]
    scored: tuple[int, ...] | None  # This deal's points, once it is finished.
    points: tuple[int, ...]
    winners: tuple[int, ...]  # Empty until the game is over.
    rules: Rules  # Each game narrows it to its own, so that it can be read from the wire.
    watching: bool = False  # `seat` is then only the side that the table is seen from.

    @property
    def own_seat(self) -> int | None:
        return None if self.watching else self.seat

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat] or ()

    @property
    def won(self) -> tuple[int, ...]:
        return tricks_won(self.tricks, len(self.hands))

    @property
    def deals_finished(self) -> int:
        return self.number - (self.scored is None)

    @property
    def shown_number(self) -> int:
        """The deal's number as players count, which may leave out those that were not played."""
        return self.number

    @property
    def next_shown_number(self) -> int:
        return self.number + 1

    def card_label(self, card: Card) -> str:
        return card_label(card, self.rules.pack)

    def card_name(self, card: Card) -> str:
        return card_name(card, self.rules.pack)

    @property
    def is_trump_settled(self) -> bool:
        """If so, a ranking with no trump suit means that there is none."""
        return True

    @property
    def seats_out(self) -> tuple[int, ...]:
        """Those that play no card in this deal."""
        return ()

    @property
    def is_blind(self) -> bool:
        """Whether this seat may not look at its own cards yet."""
        return False

    @property
    def buried(self) -> Hand:
        """The cards that this seat knows to be in no other's hand, though they were not played."""
        return (self.turned,) if self.turned else ()

    @property
    def is_settled(self) -> bool:
        """Whether every score of this deal stands, however the other tricks go."""
        return False

    @property
    def wants_every_trick(self) -> bool:
        """Whether taking all that are left can never be worse than taking fewer."""
        return False

    def bidding_notes(self, names: Sequence[str]) -> list[tuple[str, str]]:
        """Labelled facts about the bidding, for a report in plain text."""
        return []

    @property
    def is_solitaire(self) -> bool:
        return False

    @property
    def margin(self) -> float:
        """A finished deal's points for this seat, less the mean of its opponents'."""
        assert self.scored
        theirs = [points for seat, points in enumerate(self.scored) if not self.is_ally(seat)]
        return self.scored[self.seat] - sum(theirs) / len(theirs)

    @property
    def feats(self) -> tuple[str, ...]:
        """What a finished deal adds to this seat's own page of the standings."""
        return ()

    @property
    def fits_its_game(self) -> bool:
        """A game's own checks of a view from another machine, made after those of `is_possible`."""
        return True

    def is_ally(self, seat: int) -> bool:
        """Whether `seat` scores with this one."""
        return seat == self.seat

    def played_by(self, seat: int) -> Hand:
        plays = [play for trick in self.tricks for play in trick.plays] + [*self.trick]
        return tuple(play.card for play in plays if play.seat == seat)


class State(Protocol):
    """One deal and the totals. Frozen: a move or a deal gives a new state."""

    @property
    def to_move(self) -> int | None:
        """Whose move is next; None when the deal is finished."""

    @property
    def chooser(self) -> int | None:
        """Who chooses that move; None when nobody does, and the one legal move is made."""

    @property
    def next_dealer(self) -> int: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def window(self) -> Mapping[int, Move] | None:
        """Not None at a moment when some seats may be asked a question in secret.

        It maps each of those, in order, to the answer that changes nothing. It can be empty:
        to keep the secret, the moment must look the same whether anyone is asked or not.
        """

    def legal_moves(self) -> tuple[Move, ...]: ...

    def after(self, move: Move) -> Self:
        """The state after a move. Raises RuleError with the reason if it is not legal."""

    def after_deal(self, deal: Deal) -> Self:
        """The start of the next deal. Raises RuleError if none is due or it is impossible."""

    def view(self, seat: int) -> View:
        """`seat` may be `NOBODY`, here and in `seen_as`."""

    def seen_as(self, move: Move, seat: int) -> Move | None:
        """What `seat` learns when `move` is made here; None if not even that it was."""


class Game(Struct, frozen=True, eq=False):
    name: str
    title: str
    rules_type: type[Rules]
    view_type: type[View]
    # Checks chosen options, fills in the defaults, and raises RuleError if they cannot be.
    make_rules: Callable[[Mapping[str, object]], Rules]
    # The same for a game about to start, where an unchosen option may give way to the rest.
    fit_rules: Callable[[Mapping[str, object]], Rules]
    start: Callable[[Any, int, Deal], State]  # From the rules, the first dealer and the cards.
    parse_move: Callable[[str], Move] = parse_card  # From what people type to a record's spelling.
    deal_word: str = "hand"
    game_word: str = "game"
    blunder: float = 1.0  # The points that a move must give away to be called one.
    feats: tuple[str, ...] = ()  # Those of `View.feats` that a player's page always lists.
    # Files, each named as for `resource` or by its full path. A sound is known by its file's stem.
    manual: str = ""
    sounds: tuple[str, ...] = ()


def view_for(state: State, seat: int | None) -> View:
    """With no seat, it is a watcher's."""
    if seat is None or seat == NOBODY:
        return replace(state.view(NOBODY), seat=0, watching=True)
    return state.view(seat)
