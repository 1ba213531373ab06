"""What a host may change before the game, as options: the rules, and who sits where."""

from copy import deepcopy

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.options import Option, Value
from oneonta_tui.net.newer_rules import unknown_to
from oneonta_tui.net.room import Occupant, Room
from oneonta_tui.registry import mode_of
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why
from oneonta_tui.table.seating import Seating, seat_key
from oneonta_tui.text import listed


class Lobby:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.mode = mode_of(room.game, room.rules).shared
        self._seating = Seating(self.mode, self._rules)

    @property
    def options(self) -> dict[str, Option]:
        seats = {
            seat_key(seat): Option(
                self._seating.role(seat),
                sorted(self._candidates(seat), key=lambda name: [*CHARACTERS, name].index(name)),
                "Who sits here: a friend, or a character until a friend comes.",
            )
            for seat in range(1, len(self._room.places))
        }
        return {**self.mode.options, **seats}

    @property
    def values(self) -> dict[str, Value]:
        others = enumerate(self._room.sitters[1:], 1)
        return {**self._rules, **{seat_key(seat): each.name for seat, each in others}}

    @property
    def rules(self) -> Rules:
        return self._room.rules

    def adopt(self, rules: Rules, sure: bool = False) -> None:
        self._set(rules, sure)
        self._seating.adopt(rules)

    def choose(self, name: str, value: Value, sure: bool = False) -> None:
        if name in self.mode.options:
            trial = deepcopy(self._seating, {id(self.mode): self.mode})
            trial.choose(name, value)
            self._set(trial.rules, sure)
            self._seating = trial
        # Someone may have left since the options were shown.
        elif name in self.options and value in self.options[name].values:
            seat = int(name.removeprefix("seat"))
            self._room.place(seat, self._candidates(seat)[str(value)])

    def _set(self, rules: Rules, sure: bool) -> None:
        room = self._room
        if room.session:
            return  # The game began while the host was being asked.
        if rules.players < len(room.members):
            raise RefusedError(Why.NO_SEAT)
        outdated = [each.player.name for each in room.members if unknown_to(each.knows, rules)]
        if outdated and not sure:
            raise UnconfirmedError(Why.SENDS_AWAY, detail=listed(outdated))
        room.set_rules(rules)

    @property
    def _rules(self) -> dict[str, Value]:
        return {name: getattr(self._room.rules, name) for name in self.mode.options}

    def _candidates(self, seat: int) -> dict[str, Occupant]:
        """A person only ever changes places, so as not to lose theirs."""
        room = self._room
        others = {s.name: p for s, p in zip(room.sitters[1:], room.places[1:], strict=True)}
        is_open = isinstance(room.places[seat], str)
        return {**others, **{name: name for name in CHARACTERS if is_open}}
