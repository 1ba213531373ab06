"""A table being set: a mode's rules and who sits where, as last chosen."""

from collections.abc import Mapping
from typing import Self

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Option, Value
from oneonta_tui.play.players import USUAL_CAST, against
from oneonta_tui.play.session import NewGame
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.words import words_of


def seat_key(seat: int) -> str:
    return f"seat{seat}"


class Seating:
    def __init__(self, mode: Mode, saved: Mapping[str, Value]) -> None:
        self.mode = mode
        defaults = mode.rules({})
        self._chosen = {
            name: saved[name] if option.allows(saved.get(name)) else getattr(defaults, name)
            for name, option in mode.options.items()
        }
        self._chosen |= {k: v for k, v in mode.propose(self._chosen).items() if k not in saved}
        wanted = [saved.get(seat_key(seat)) for seat in range(1, len(CHARACTERS) + 1)]
        # Every character, in the order in which seats 1 and up are filled.
        self._order = [
            *dict.fromkeys(str(name) for name in (*wanted, *USUAL_CAST) if name in CHARACTERS)
        ]

    @classmethod
    def last_chosen(cls, profile: Profile, mode: Mode) -> Self:
        return cls(mode, profile.settings.setups.get(mode.name, {}))

    def remember(self, profile: Profile) -> None:
        profile.change_settings(setups={**profile.settings.setups, self.mode.name: self.values})

    @property
    def rules(self) -> Rules:
        """A choice that the others rule out gives way, as nine cards do at a table of seven."""
        chosen = dict(self._chosen)
        without_one = [{k: v for k, v in chosen.items() if k != name} for name in reversed(chosen)]
        for trial in (chosen, *without_one):
            try:
                return self.mode.rules(trial)
            except RuleError:
                continue
        size = {"players": chosen["players"]} if "players" in chosen else {}
        return self.mode.rules({**size, **self.mode.propose(chosen)})

    @property
    def characters(self) -> list[str]:
        return self._order[: self.rules.players - 1]

    @property
    def new_game(self) -> NewGame:
        return NewGame(self.mode.game, self.rules, None, against(self.rules, self.characters))

    @property
    def options(self) -> dict[str, Option]:
        seats = {
            seat_key(seat): Option(self.role(seat), [*CHARACTERS], "Who sits here.")
            for seat in range(1, self.rules.players)
        }
        return {**self.mode.options, **seats}

    @property
    def values(self) -> dict[str, Value]:
        rules = {name: getattr(self.rules, name) for name in self.mode.options}
        return {**rules, **{seat_key(seat): name for seat, name in enumerate(self.characters, 1)}}

    def role(self, seat: int) -> str:
        return words_of(self.mode.game).role(self.rules, seat)

    def adopt(self, rules: Rules, sure: bool = False) -> None:
        """Every rule at once. Unlike a lobby, it has nothing to ask first."""
        self._chosen = {name: getattr(rules, name) for name in self.mode.options}

    def choose(self, name: str, value: Value, sure: bool = False) -> None:
        if name in self._chosen:
            # What was left as proposed follows the other choices.
            followers = self.mode.propose(self._chosen).items() & self._chosen.items()
            proposed = self.mode.propose({**self._chosen, name: value})
            self._chosen |= {**{each: proposed[each] for each, _ in followers}, name: value}
        else:
            self.sit(int(name.removeprefix("seat")), str(value))

    def sit(self, seat: int, character: str) -> None:
        """Whoever sat there takes the newcomer's old place."""
        order, other = self._order, self._order.index(character)
        order[seat - 1], order[other] = order[other], order[seat - 1]
