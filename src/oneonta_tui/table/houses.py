"""Rules that have a name: a mode's presets, and then the player's own."""

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode, Preset
from oneonta_tui.storage.house_rules import HouseRules, SavedHouse, folded
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why
from oneonta_tui.text import clean_name, counted, quoted

MOST_OWN = 20
UNNAMED = "Custom"


class Houses:
    def __init__(self, store: HouseRules, mode: Mode) -> None:
        self.mode = mode
        self._store = store
        self.own = self._read()

    @property
    def all(self) -> list[Preset]:
        return [*self.mode.presets, *self.own]

    def find(self, name: str) -> Preset | None:
        return next((each for each in self.all if folded(each.name) == folded(name)), None)

    def rules_of(self, house: Preset) -> Rules:
        try:
            return self.mode.rules(house.options)
        except RuleError as error:
            detail = f"{quoted(house.name)} cannot be played: {error}"
            raise RefusedError(Why.FILE_TROUBLE, detail=detail) from None

    def matching(self, rules: Rules) -> Preset | None:
        """A preset before one of the player's own that plays the same."""
        return next((each for each in self.all if self.mode.plays_as(each, rules)), None)

    def name_of(self, rules: Rules) -> str:
        """Nothing in a mode that has no presets."""
        if not self.mode.presets:
            return ""
        return house.name if (house := self.matching(rules)) else UNNAMED

    def save(self, name: str, rules: Rules, sure: bool = False) -> Preset:
        name, self.own = clean_name(name), self._read()
        old = self.find(name)
        if not name or name.casefold() == UNNAMED.casefold() or old in self.mode.presets:
            raise RefusedError(Why.NAME_IS_RESERVED, detail=quoted(name))
        if old and not sure:
            raise UnconfirmedError(Why.HOUSE_NAME_TAKEN, detail=quoted(old.name))
        if not old and len(self.own) >= MOST_OWN:
            raise RefusedError(Why.TOO_MANY_HOUSES, detail=str(MOST_OWN))
        house = SavedHouse(self.mode.name, name, self.mode.changes(rules))
        self._store.put(house)
        self.own = self._read()
        return self._as_preset(house)

    def delete(self, house: Preset, sure: bool = False) -> None:
        if not sure:
            raise UnconfirmedError(Why.DELETES_HOUSE, detail=quoted(house.name))
        self._store.remove(self.mode.name, house.name)
        self.own = self._read()

    def _read(self) -> list[Preset]:
        return [*map(self._as_preset, self._store.of(self.mode.name))] if self.mode.presets else []

    def _as_preset(self, house: SavedHouse) -> Preset:
        try:
            summary = nearest_preset(self.mode, self.mode.rules(house.rules))
        except RuleError:
            summary = "Cannot be played"
        return Preset(house.name, summary, house.rules)


def nearest_preset(mode: Mode, rules: Rules) -> str:
    """`Midwest, with 2 changes`."""
    own = mode.in_effect(rules)

    def distance(preset: Preset) -> int:
        theirs = mode.rules(preset.options)
        return sum(getattr(theirs, name) != value for name, value in own.items())

    nearest = min(mode.presets, key=distance)
    if not (count := distance(nearest)):
        return f"The same as {nearest.name}"
    return f"{nearest.name}, with {counted(count, 'change')}"


def changes_in_words(mode: Mode, rules: Rules) -> list[tuple[str, str]]:
    """The label and the value of each option that makes these rules differ from the usual."""
    options, changes = mode.options, mode.changes(rules)
    return [
        (options[name].label, options[name].show(value))
        for name, value in mode.in_effect(rules).items()
        if name in changes
    ]
