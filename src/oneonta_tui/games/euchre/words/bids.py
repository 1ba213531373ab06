"""The words for each move, and for all that happens before the first lead."""

from collections.abc import Sequence
from typing import TypeAlias

from oneonta_tui.cards.deck import (
    LARGE_JOKER,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    find_card,
)
from oneonta_tui.cards.game import Deal, Move
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.scoring import partner_of
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.rules.view_fields import Said
from oneonta_tui.play.seat import Moved
from oneonta_tui.table.words import Moment
from oneonta_tui.text import listed

EuchreMoment: TypeAlias = Moment[EuchreView]

# Whatever may be called, in full and in brief.
CALL_NAMES = {
    **{suit: f"{name}s" for suit, name in SUIT_NAMES.items()},
    moves.NO_TRUMP: "no trump",
    moves.LOW: "low",
}
CALL_SIGNS = {**SUIT_SYMBOLS, moves.NO_TRUMP: "NT", moves.LOW: "low"}


def called(view: EuchreView) -> str | None:
    """The trump suit, `NO_TRUMP` or `LOW`, once that is settled."""
    if not view.is_trump_settled:
        return None
    return view.ranking.trump or (moves.LOW if view.ranking.low else moves.NO_TRUMP)


def is_turned_down(view: EuchreView) -> bool:
    return sum(said.move == moves.PASS for said in view.bids) >= view.rules.seats


def turned_words(view: EuchreView) -> str:
    return "Picked up" if view.picked_up else "Turned down" if is_turned_down(view) else "Turned up"


def the_cards(view: EuchreView, cards: Sequence[Card]) -> str:
    return f"the {listed([*map(view.card_name, cards)])}"


def order_verb(view: EuchreView, seat: int) -> str:
    if seat == view.dealer:
        return "pick it up"
    is_partner = view.rules.side(seat) == view.rules.side(view.dealer)
    return "assist" if is_partner else "order it up"


def speech(view: EuchreView, said: Said) -> str:
    """A bid or a defence as it is spoken."""
    is_alone = moves.is_alone(said.move)
    if said.move.startswith(moves.DEFEND):
        return "I defend alone!" if is_alone else "We defend"
    if not (made := view.made_by(said.move)):
        return "I pass"
    if is_alone:
        return f"{CALL_NAMES[made].capitalize()}, alone!"
    is_order = said.move.startswith(moves.ORDER)
    return f"I {order_verb(view, said.seat)}" if is_order else f"I call {CALL_NAMES[made]}"


def bids_of(view: EuchreView, seat: int) -> list[str]:
    words = ["under"] * (seat == view.went_under)
    for said in view.bids:
        if said.seat == seat:
            made = view.made_by(said.move)
            verb = "alone" if moves.is_alone(said.move) else said.move.split()[0]
            if verb == moves.ORDER:
                verb = order_verb(view, seat).split()[0]
            words.append(f"{verb} {CALL_SIGNS[made]}" if made else verb)
    words += ["def. alone"] * (seat == view.lone_defender)
    return ["threw in"] if seat == view.thrown_by else words


def bids_aloud(view: EuchreView, seat: int) -> str:
    words = ["went under"] * (seat == view.went_under)
    for said in view.bids:
        if said.seat != seat:
            continue
        made = view.made_by(said.move)
        if made in moves.WITHOUT_TRUMP:
            words.append(f"called {CALL_NAMES[made]}")
        else:
            words.append(f"made {CALL_NAMES[made]} trump" if made else "passed")
        words += ["went alone"] * moves.is_alone(said.move)
    words += ["defended alone"] * (seat == view.lone_defender)
    return "threw the hand in" if seat == view.thrown_by else ", ".join(words)


def how_made(moment: EuchreMoment) -> tuple[str, str]:
    """Who made trump, and how."""
    view = moment.view
    if view.maker is None:
        return moment.names[view.dealer], "named it blind"
    if view.alone:
        deed = "went alone"
    elif is_turned_down(view):
        is_stuck = view.rules.all_pass == "stick" and len(view.bids) == 2 * view.rules.seats
        deed = "got stuck" if is_stuck else "called it"
    else:
        verb, _, rest = order_verb(view, view.maker).partition(" ")
        deed = f"{verb}ed {rest}".strip()
    return moment.names[view.maker], deed


def last_word(moment: EuchreMoment) -> str:
    """The move before the first lead that was just made, if one was."""
    event, view = moment.event, moment.view
    if not isinstance(event, Moved) or view.trick or view.tricks:
        return ""
    seat, (verb, *rest) = event.seat, event.move.split()
    name = moment.names[seat]
    if verb == moves.PASS:
        return f"{name} passed."
    if verb == moves.DISCARD:
        return f"{moment.does(seat, 'discard')}."
    if verb == moves.NAME:
        return f"{name} named {CALL_NAMES[rest[0]]}, unseen."
    if verb == moves.UNDER:
        return f"{name} went under{f', and took {the_cards(view, view.kitty)}' if rest else ''}."
    if verb == moves.GIVE:
        maker = "you" if view.own_seat == view.maker else moment.names[partner_of(seat)]
        return f"{name} gave {maker} {the_cards(view, rest) if rest else 'a card'}."
    if verb == moves.DEFEND and rest:
        partner = partner_of(seat)
        out = "you sit" if partner == view.own_seat else moment.does(partner, "sit")
        return f"{moment.does(seat, 'defend')} alone, so {out} out."
    if verb == moves.DEFEND:
        return f"{name} will not defend alone."
    return " ".join(how_made(moment)) + "." if view.maker is not None else ""


def next_turn(moment: EuchreMoment) -> str:
    view = moment.view
    if view.to_move is None:
        return "A moment, for anyone who may throw in."
    if view.phase is Phase.NAME:
        return f"The joker is turned: {moment.names[view.dealer]} must name trump unseen."
    if view.phase is Phase.GIVE:
        return f"{moment.does(view.to_move, 'give')} a card next."
    if view.phase is Phase.DEFEND:
        return f"{moment.names[view.to_move]} may defend alone."
    verb = {Phase.DISCARD: "discard", Phase.PLAY: "lead"}.get(view.phase, "bid")
    return f"{moment.does(view.to_move, verb)} next."


def move_sound(before: EuchreView, view: EuchreView) -> str:
    if view.went_under is not None and before.went_under is None:
        return "deal"
    if view.lone_defender is not None and before.lone_defender is None:
        return "trick_won" if view.is_ally(view.lone_defender) else "trick_lost"
    is_named = before.phase is Phase.NAME and view.turned == LARGE_JOKER and view.is_trump_settled
    return "card" if is_named or view.has_given > before.has_given else ""


def move_words(view: EuchreView, move: Move) -> str:
    verb, *rest = move.split()
    if find_card(move):
        return f"play {the_cards(view, [move])}"
    if verb in (moves.DISCARD, moves.GIVE):
        return f"{verb} {the_cards(view, rest)}"
    if verb == moves.UNDER:
        return f"go under with {the_cards(view, rest)}"
    words = {"order": order_verb(view, view.seat), "throw": "throw it in", "keep": "keep it"}.get(
        verb, verb
    )
    if verb in (moves.CALL, moves.NAME):
        words = f"{verb} {CALL_NAMES[rest[0]]}"
    if move == moves.DEFEND:
        words = "defend together"
    return f"{words.replace('assist', 'order it up')} alone" if moves.is_alone(move) else words


def move_label(view: EuchreView, move: Move) -> str:
    if move == moves.ORDER:
        return order_verb(view, view.seat).replace(" it", "")
    verb, *rest = move.split()
    if verb in (moves.DISCARD, moves.GIVE):
        return f"{'drop' if verb == moves.DISCARD else verb} {view.card_label(rest[0])}"
    if verb == moves.UNDER:
        return "go under"
    sign = f" {CALL_SIGNS[rest[0]]}" if verb in (moves.CALL, moves.NAME) else ""
    return f"alone{sign}" if moves.is_alone(move) else f"{verb}{sign}" if sign else move


def full_label(view: EuchreView, move: Move) -> str:
    verb, *cards = move.split()
    if verb == moves.UNDER:
        return f"under {''.join(map(view.card_label, cards))}"
    return move_label(view, move)


def exchanges(deal: Deal, made: Sequence[Move]) -> list[tuple[str, Sequence[Card]]]:
    def cards_of(verb: str) -> list[Card]:
        return [card for move in made if move.startswith(verb) for card in move.split()[1:]]

    under = cards_of(moves.UNDER)
    facts: list[tuple[str, Sequence[Card]]] = [
        ("Discarded", cards_of(moves.DISCARD)),
        ("Under", under),
        ("Kitty", deal.kitty if under else ()),
        ("Given", cards_of(moves.GIVE)),
    ]
    return [(label, cards) for label, cards in facts if cards]
