"""What the owner may change before the game, as options: the rules, and who sits where."""

from copy import deepcopy

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.options import Option, Value, as_written
from oneonta_tui.net.messages import Place, SetRules
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.registry import mode_of
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why
from oneonta_tui.table.seating import Seating, seat_key
from oneonta_tui.text import listed


class Lobby:
    def __init__(self, party: Party) -> None:
        assert party.game
        self._party = party
        self.mode = mode_of(party.game, self.rules).shared
        self._seating = Seating(self.mode, self._rules)

    @property
    def options(self) -> dict[str, Option]:
        seats = {
            seat_key(seat): Option(
                self._seating.role(seat),
                sorted(self._candidates(seat), key=lambda name: [*CHARACTERS, name].index(name)),
                "Who sits here: a friend, or a character until a friend comes.",
            )
            for seat in range(1, len(self._party.sitters))
        }
        return {**self.mode.options, **seats}

    @property
    def values(self) -> dict[str, Value]:
        others = enumerate(self._party.sitters[1:], 1)
        return {**self._rules, **{seat_key(seat): each.name for seat, each in others}}

    @property
    def rules(self) -> Rules:
        assert self._party.rules
        return self._party.rules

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
            self._party.request(Place(seat, str(value)))

    def _set(self, rules: Rules, sure: bool) -> None:
        party = self._party
        if party.table:
            return  # The game began while the owner was being asked.
        if rules.players < sum(not each.character for each in party.sitters):
            raise RefusedError(Why.NO_SEAT)
        if (outdated := party.outdated_by(rules)) and not sure:
            raise UnconfirmedError(Why.SENDS_AWAY, detail=listed(outdated))
        party.request(SetRules(dict(as_written(rules))))

    @property
    def _rules(self) -> dict[str, Value]:
        return {name: getattr(self.rules, name) for name in self.mode.options}

    def _candidates(self, seat: int) -> list[str]:
        """A person only ever changes places, so as not to lose theirs."""
        sitters = self._party.sitters
        characters = CHARACTERS if sitters[seat].character else ()
        return [*dict.fromkeys([*(each.name for each in sitters[1:]), *characters])]
