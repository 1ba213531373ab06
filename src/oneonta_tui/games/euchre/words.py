"""What the table says about a game of Euchre."""

from collections.abc import Sequence
from enum import Enum
from typing import TypeAlias

from oneonta_tui.cards.deck import SUIT_NAMES, SUIT_SYMBOLS, card_label, find_card
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.rules import moves, scoring
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS, EuchreRules
from oneonta_tui.games.euchre.rules.view import EuchreView, Said
from oneonta_tui.play.seat import Moved
from oneonta_tui.table.words import Moment, Phrase, Tone
from oneonta_tui.text import counted, listed

EuchreMoment: TypeAlias = Moment[EuchreView]

COMPASS = ("South", "West", "North", "East")


class Outcome(Enum):
    """The values name the sounds, with `_ours` or `_theirs` for the side that scored."""

    MADE = "made"
    MARCH = "march"
    LONE_MARCH = "lone_march"
    EUCHRE = "euchre"


def makers_tricks(view: EuchreView) -> int:
    assert view.maker is not None
    return scoring.makers_tricks(view.rules, view.maker, view.won)


def outcome(view: EuchreView) -> Outcome | None:
    """Of a finished hand; None if it was not played."""
    if view.maker is None or not view.tricks:
        return None
    tricks = makers_tricks(view)
    if tricks == HAND_SIZE:
        return Outcome.LONE_MARCH if view.alone else Outcome.MARCH
    return (
        Outcome.MADE if tricks >= scoring.tricks_needed(view.rules, view.alone) else Outcome.EUCHRE
    )


def we_scored(view: EuchreView) -> bool:
    return bool(view.scored and view.scored[view.seat])


def role(rules: EuchreRules, seat: int) -> str:
    return "North, partner" if rules.teams and seat == 2 else COMPASS[seat]


def heading(moment: EuchreMoment) -> tuple[str, str]:
    return f"Hand {moment.view.number}", f"Game to {moment.view.rules.target:,}"


def order_verb(view: EuchreView, seat: int) -> str:
    if seat == view.dealer:
        return "pick it up"
    is_partner = view.rules.side(seat) == view.rules.side(view.dealer)
    return "assist" if is_partner else "order it up"


def speech(view: EuchreView, said: Said) -> str:
    """A bid as it is spoken."""
    if said.move == moves.PASS:
        return "I pass"
    trump = moves.suit_made(said.move, view.turned)
    assert trump
    is_order = said.move.startswith(moves.ORDER)
    if moves.is_alone(said.move):
        return f"{SUIT_NAMES[trump].title()}s, alone!"
    return f"I {order_verb(view, said.seat)}" if is_order else f"I call {SUIT_NAMES[trump]}s"


def bids_of(view: EuchreView, seat: int) -> str:
    words = []
    for said in view.bids:
        if said.seat == seat:
            trump = moves.suit_made(said.move, view.turned)
            verb = "alone" if moves.is_alone(said.move) else said.move.split()[0]
            if verb == moves.ORDER:
                verb = order_verb(view, seat).split()[0]
            words.append(f"{verb} {SUIT_SYMBOLS[trump]}" if trump else verb)
    if seat == view.thrown_by:
        words = ["threw in"]
    return ", ".join(words)


def bids_aloud(view: EuchreView, seat: int) -> str:
    words = []
    for said in view.bids:
        if said.seat == seat:
            trump = moves.suit_made(said.move, view.turned)
            words.append(f"made {SUIT_NAMES[trump]}s trump" if trump else "passed")
            words += ["went alone"] * moves.is_alone(said.move)
    return "threw the hand in" if seat == view.thrown_by else ", ".join(words)


def how_made(moment: EuchreMoment) -> str:
    view = moment.view
    assert view.maker is not None
    if view.alone:
        deed = "went alone"
    elif view.ranking.trump != view.turned[1]:
        is_stuck = view.rules.all_pass == "stick" and len(view.bids) == 2 * SEATS
        deed = "got stuck" if is_stuck else "called it"
    else:
        verb, _, rest = order_verb(view, view.maker).partition(" ")
        deed = f"{verb}ed {rest}".strip()
    return f"{moment.names[view.maker]} {deed}"


def last_word(moment: EuchreMoment) -> str:
    """The bid or discard that was just made, if one was."""
    event, view = moment.event, moment.view
    if not isinstance(event, Moved) or view.trick or view.tricks:
        return ""
    if event.move == moves.PASS:
        return f"{moment.names[event.seat]} passed."
    if event.move.startswith(moves.DISCARD):
        return f"{moment.does(event.seat, 'discard')}."
    return f"{how_made(moment)}." if view.maker is not None else ""


def next_turn(moment: EuchreMoment) -> str:
    view = moment.view
    if view.to_move is None:
        return "A moment, for anyone who may throw in."
    verb = {Phase.DISCARD: "discard", Phase.PLAY: "lead"}.get(view.phase, "bid")
    return f"{moment.does(view.to_move, verb)} next."


def _side_name(moment: EuchreMoment, seat: int) -> str:
    if moment.view.rules.teams:
        return "We" if moment.view.is_ally(seat) else "They"
    return moment.names[seat]


def _claims(rules: EuchreRules) -> str:
    allowed = {"Ace-No-Face": rules.ace_no_face != "off", "Farmer's Hand": rules.farmers_hand}
    names = [name for name, is_allowed in allowed.items() if is_allowed]
    return f": {names[0]}" if len(names) == 1 else ""


def deal_result(moment: EuchreMoment) -> Sequence[Sequence[Phrase]]:
    view = moment.view
    if view.thrown_by is not None:
        thrown = f"{moment.names[view.thrown_by]} threw the hand in{_claims(view.rules)}."
        return [[(thrown, Tone.PLAIN)], [("No score.", Tone.QUIET)]]
    if view.maker is None:
        return [[("Everyone passed twice.", Tone.PLAIN)], [("No score.", Tone.QUIET)]]
    assert view.scored
    end = {
        Outcome.MARCH: ": a march!",
        Outcome.LONE_MARCH: ": a lone march!",
        Outcome.EUCHRE: f" of the {scoring.tricks_needed(view.rules, view.alone)} needed: euchred!",
    }.get(outcome(view) or Outcome.MADE, ".")
    deed = "went alone" if view.alone else "made trump"
    took = f"{_side_name(moment, view.maker)} {deed} and took {makers_tricks(view)}{end}"
    scorers = [_side_name(moment, seat) for seat in range(SEATS) if view.scored[seat]]
    who = listed([*dict.fromkeys(scorers)])
    gain = f"{who} scored {counted(max(view.scored), 'point')}."
    return [[(took, Tone.PLAIN)], [(gain, Tone.GOOD if we_scored(view) else Tone.BAD)]]


def deal_summary(view: EuchreView) -> str:
    if not view.ranking.trump or not view.tricks:
        return "The hand was not played."
    return f"{SUIT_NAMES[view.ranking.trump].title()}s. The makers took {makers_tricks(view)}."


def deal_sound(view: EuchreView) -> str:
    result = outcome(view)
    if result is None:
        return "card"
    if result is Outcome.MADE:
        return "bid_made" if we_scored(view) else "bid_missed"
    return f"{result.value}_{'ours' if we_scored(view) else 'theirs'}"


def sides(moment: EuchreMoment) -> list[tuple[str, int]]:
    """Each side's name and one of its seats, this seat's side first."""
    seats = [
        (moment.view.seat + step) % SEATS for step in range(2 if moment.view.rules.teams else SEATS)
    ]
    return [(_side_name(moment, seat), seat) for seat in seats]


def standing(moment: EuchreMoment) -> str:
    return ", ".join(f"{name} {moment.view.points[seat]}" for name, seat in sides(moment)) + "."


def verdict(moment: EuchreMoment) -> str:
    view = moment.view
    high = view.points[view.winners[0]]
    low = max(points for seat, points in enumerate(view.points) if seat not in view.winners)
    end = "!" if view.seat in view.winners else "."
    return f"{_side_name(moment, view.winners[0])} won the game, {high} to {low}{end}"


def move_words(view: EuchreView, move: Move) -> str:
    verb, *rest = move.split()
    if find_card(move):
        return f"play the {card_label(move)}"
    if verb == moves.DISCARD:
        return f"discard the {card_label(rest[0])}"
    words = {"order": order_verb(view, view.seat), "throw": "throw it in", "keep": "keep it"}.get(
        verb, verb
    )
    if verb == "call":
        words = f"call {SUIT_NAMES[rest[0]]}s"
    return f"{words.replace('assist', 'order it up')} alone" if moves.is_alone(move) else words


def move_label(view: EuchreView, move: Move) -> str:
    if move == moves.ORDER:
        return order_verb(view, view.seat).replace(" it", "")
    verb, *rest = move.split()
    if verb == moves.DISCARD:
        return f"drop {card_label(rest[0])}"
    suit = f" {SUIT_SYMBOLS[rest[0]]}" if verb == "call" else ""
    return f"alone{suit}" if moves.is_alone(move) else f"call{suit}" if suit else move
