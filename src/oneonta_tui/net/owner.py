"""What a table's owner may ask of it. A request that has been overtaken changes nothing."""

from contextlib import suppress

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.net.messages import (
    LetIn,
    Place,
    Remove,
    Request,
    SetRules,
    StandIn,
    Start,
    Swap,
    ToLobby,
)
from oneonta_tui.net.room import Room
from oneonta_tui.registry import mode_of


def carry_out(room: Room, request: Request) -> None:
    match request:
        case ToLobby():
            room.return_to_lobby()
        case StandIn():
            room.stand_in_for_absent()
        case Swap(one, other) if one != other and max(one, other) < len(room.places):
            room.swap_seats(one, other)
        case LetIn(name, seat) if member := room.named(name):
            room.let_in(member, seat)
        case Remove(name) if (member := room.named(name)) and member is not room.owner:
            room.remove(member)
        case Start() | SetRules() | Place() if not room.is_playing:
            room.return_to_lobby()
            _set_the_table(room, request)


def _set_the_table(room: Room, request: Start | SetRules | Place) -> None:
    match request:
        case Start():
            room.begin()
        case SetRules(written):
            with suppress(RuleError):
                rules, mode = room.game.make_rules(written), mode_of(room.game, room.rules).shared
                # Only what a lobby offers: open hands, say, would show the owner everyone's cards.
                if rules == mode.rules({name: getattr(rules, name) for name in mode.options}):
                    room.set_rules(rules)
        case Place(seat, name) if 0 < seat < len(room.places):
            newcomer = name if name in CHARACTERS else room.named(name)
            if newcomer and newcomer is not room.owner and newcomer not in room.watchers:
                room.place(seat, newcomer)
