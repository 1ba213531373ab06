"""A kept game in a few words."""

from msgspec import Struct

from oneonta_tui.cards.errors import RuleError
from oneonta_tui.registry import GAMES, mode_of
from oneonta_tui.storage.game_store import GameFile
from oneonta_tui.text import clean_name, signed


class Description(Struct, frozen=True):
    kind: str
    place: str = ""  # How far it has come.
    score: str = ""
    company: str = ""


def describe(file: GameFile) -> Description:
    glance = file.glance()
    try:
        game = GAMES[glance.game] if glance else None
        rules = game.make_rules(glance.rules) if game and glance else None
    except (KeyError, RuleError):
        rules = None
    if not (glance and game and rules):
        return Description("(unreadable)")
    mode, table = mode_of(game, rules), glance.table
    kind = "Challenge" if table.challenge else mode.short_title
    if table.daily:
        kind = "Daily deal" if mode.is_solitaire else f"Daily {kind}"
    elif not table.challenge:
        named = (f"{each.name} {kind}" for each in mode.presets[1:] if mode.plays_as(each, rules))
        kind = next(named, kind)
    points = table.points[: rules.players]
    if not 0 <= table.seat < len(points):
        score = ""
    elif rules.players == 1:
        score = signed(points[0])
    else:
        theirs = [p for seat, p in enumerate(points) if rules.side(seat) != rules.side(table.seat)]
        score = f"{points[table.seat]} to {max(theirs, default=0)}"
    others = [clean_name(each.name) for at, each in enumerate(table.players) if at != table.seat]
    earlier = () if rules.numbers_unplayed_deals else glance.deals[:-1]
    number = len(glance.deals) - sum(not deal.is_played for deal in earlier)
    return Description(
        f"{kind}, hosted" if table.hosted else kind,
        f"{game.deal_word} {number}",
        score,
        ", ".join(others[: rules.players - 1]),
    )
