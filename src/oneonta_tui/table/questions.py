"""What a player is asked, as data. Each game builds its own, and every front end puts them."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

from oneonta_tui.cards.deck import Card, card_in, find_card
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.registry import part_over
from oneonta_tui.table.words import Moment
from oneonta_tui.text import sentence_case

BACK = object()  # The answer that returns to the question before.


class NotOnOffer(Struct, frozen=True):
    reason: str


class Choice(Struct, frozen=True):
    key: str
    answer: object  # A Question is asked next, and the reason of a NotOnOffer is said.
    meaning: str = ""  # Written after the key.
    label: str = ""  # Shown in place of the key.
    brief: str = ""  # In place of the meaning, where room is short.

    @property
    def card(self) -> Card:
        """In a question about a hand: the key, if more is asked, or else the move's card."""
        return self.key or card_in(str(self.answer)) or ""


class Question(Struct, frozen=True):
    text: str
    choices: tuple[Choice, ...]
    unlisted: Mapping[str, object] = field(default_factory=dict)  # Answers to other keys or cards.
    start: int | None = 0  # The choice that is selected at first, if any.
    topic: object = None  # Lets a board illustrate the question.
    is_grave: bool = False  # A stray click on the felt must not answer yes.
    recaps: tuple[str, ...] = ()  # What has just happened, in ever fewer words.
    hand: int | None = None  # The seat whose cards answer it. A front end numbers them.
    wants_best: bool = False  # Of a card that is parted with. Most often it is the worst.

    @property
    def leads_to_cards(self) -> bool:
        """Whether it, or a follow-up, is answered from a hand."""
        asked = (each.answer for each in self.choices if isinstance(each.answer, Question))
        return self.hand is not None or any(each.leads_to_cards for each in asked)

    def way_to(self, answer: object, otherwise: int | None = None) -> int | None:
        """The index of the choice that gives this answer, at once or through follow-ups."""
        for at, choice in enumerate(self.choices):
            asked = choice.answer
            if asked.way_to(answer) is not None if isinstance(asked, Question) else asked == answer:
                return at
        return otherwise


class Questions:
    """What a game's module `questions` may define. These suit a game that is only card play."""

    def question(self, moment: Moment[Any]) -> Question:
        """Asks for one of the view's legal moves."""
        return which_card_to_play(moment)

    def why_not(self, view: Any, move: Move) -> str:
        """Why the player may not make this move at their turn."""
        return why_not_card(view, move)


def questions_of(game: Game) -> Questions:
    return part_over(game, "questions", Questions)


def yes_or_no(text: str, start: int | None = 0) -> Question:
    return Question(text, (Choice("y", True), Choice("n", False)), start=start)


def digit_key(number: int) -> str:
    """The key for 1 to 10."""
    return str(number % 10)


def which_card(view: View, seat: int, text: str, *recaps: str) -> Question:
    choices = tuple(Choice("", move) for move in view.legal)
    return Question(text, choices, recaps=recaps, hand=seat)


def which_card_to_play(moment: Moment[Any], heard: str = "") -> Question:
    """`heard` is what was said just before a lead."""
    view = moment.view
    if not view.trick:
        return which_card(view, view.seat, "Your lead: which card?", heard)
    lead = view.trick[0]
    if view.ranking.suit(view.legal[0]) != view.ranking.suit(lead.card):
        duty = "Play any card:"
    else:
        duty = "Play a trump:" if view.ranking.is_trump(lead.card) else "Follow suit:"
    name = view.card_name(lead.card)
    recaps = f"{moment.does(lead.seat, 'lead')} the {name}.", f"{sentence_case(name)} led."
    return which_card(view, view.seat, duty, *recaps)


def why_not_card(view: View, move: Move) -> str:
    """For a move that is not legal when a card is to be played."""
    if not (card := find_card(move)):
        return "The bidding is over and you must play a card."
    if card not in (view.hands[view.to_move or 0] or ()):
        return f"The {view.card_name(card)} is not in this hand."
    led = view.ranking.suit_name(view.trick[0].card)
    if card[1] == view.trick[0].card[1] and view.ranking.is_trump(card):
        return f"That {view.card_name(card)} is a trump now. Play a {led}."
    return f"{led.title()}s were led: you must play a {led}."
