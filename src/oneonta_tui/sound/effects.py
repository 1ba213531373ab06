"""The sound effects: those that every game has, and each game's own."""

from pathlib import PurePath

from oneonta_tui.registry import GAMES

_SHARED = "intro deal card trick_won trick_lost bid_made bid_missed win loss refusal"


def effects() -> dict[str, str]:
    """Each one's file, named as for `resource`."""
    shared = {name: f"assets/sounds/{name}.wav" for name in _SHARED.split()}
    return shared | {PurePath(file).stem: file for game in GAMES.values() for file in game.sounds}
