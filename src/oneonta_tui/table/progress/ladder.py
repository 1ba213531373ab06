"""The nine characters as a ladder: a ranked win over one climbs that rung."""

from collections.abc import Collection

from msgspec import Struct

from oneonta_tui.bots.bot import LEVELS
from oneonta_tui.bots.characters import BOLD, CAREFUL, CHARACTERS, STEADY, at_level
from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.players import against
from oneonta_tui.play.records import Record
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import MODES, mode_of
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.standings import Page
from oneonta_tui.text import listed

# Weakest first. A level ends with its steady player, whose bids lean neither way.
RUNGS = [
    character.name
    for level in LEVELS
    for boldness in (CAREFUL, BOLD, STEADY)
    for character in at_level(level)
    if character.boldness == boldness
]
HOW_TO_CLIMB = "Any ranked win over them counts: no hint, undo or demo."


class Ladder(Struct, frozen=True):
    mode: Mode
    beaten: Collection[str]

    @property
    def next(self) -> str | None:
        """The weakest who is still to beat."""
        return next((name for name in RUNGS if name not in self.beaten), None)

    @property
    def suggested(self) -> str:
        """The rival to offer. At the top, that is the strongest again."""
        return self.next or RUNGS[-1]

    @property
    def standing(self) -> str:
        if not self.next:
            return "all nine beaten"
        return f"{len(self.beaten)} of {len(RUNGS)} beaten, {self.next} is next"

    def game_against(self, name: str) -> NewGame:
        """By the usual rules. A partner is of the rival's level, so you make the difference."""
        rules = self.mode.rules({})
        partner = next(peer.name for peer in at_level(CHARACTERS[name].level) if peer.name != name)
        seats = range(1, rules.players)
        cast = [partner if rules.side(seat) == rules.side(0) else name for seat in seats]
        return NewGame(self.mode.game, rules, None, against(rules, cast))

    def rival_in(self, record: Record) -> str | None:
        """If it is one of the ladder's own games."""
        table = record.log.rules, [player.character for player in record.players]
        for name in RUNGS:
            game = self.game_against(name)
            if table == (game.rules, [player.character for player in game.players]):
                return name
        return None


class Climb(Struct, frozen=True):
    ladder: Ladder  # After it.
    names: list[str]  # Those beaten for the first time.

    @property
    def text(self) -> str:
        if not self.ladder.next:
            return "You have beaten all nine: the top of the ladder!"
        who = listed(self.names) if len(self.names) < 3 else f"{len(self.names)} rivals"
        return f"You beat {who}! Next on the ladder: {self.ladder.next}."


def ladders(profile: Profile) -> list[Ladder]:
    """One for each mode that has rivals."""
    beaten = profile.ladders.read().beaten
    return [
        Ladder(mode, {*beaten.get(mode.name, ())} & {*RUNGS})
        for mode in MODES.values()
        if not mode.is_solitaire
    ]


def current_ladder(profile: Profile) -> Ladder:
    """The one last climbed, unless its top is reached."""
    order = [*profile.ladders.read().beaten]
    return max(
        ladders(profile),
        key=lambda each: (bool(each.next), order.index(each.mode.name) if each.beaten else -1),
    )


def beaten_in(record: Record) -> set[str]:
    winners = record.log.state.winners
    if record.unranked or record.seat not in winners:
        return set()
    losers = (player for seat, player in enumerate(record.players) if seat not in winners)
    return {player.character for player in losers if player.character}


def surely_beaten(page: Page) -> set[str]:
    """Standings name no pairs. But if your wins and their losses outnumber the games, some met."""
    tallies = page.characters.items()
    return {name for name, tally in tallies if page.you.wins + tally.losses > page.games}


def climb(profile: Profile, record: Record) -> Climb | None:
    """Stores what a finished game adds to its ladder, if anything."""
    if not (names := beaten_in(record)):
        return None
    mode = mode_of(record.log.game, record.log.rules)
    before = {*profile.ladders.read().beaten.get(mode.name, ())} & {*RUNGS}
    if not (new := [name for name in RUNGS if name in names - before]):
        return None
    profile.ladders.add({mode.name: new})
    return Climb(Ladder(mode, before | names), new)
