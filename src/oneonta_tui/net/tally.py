"""Who has won how many of the evening's games."""

from collections.abc import Sequence

from oneonta_tui.net.messages import MOST_TALLIED, Tallied, Tally
from oneonta_tui.text import counted


def with_game(tally: Tally, names: Sequence[str], winners: Sequence[int]) -> Tally:
    """The most wins come first. When there are too many names, those who have gone give way."""
    rows = {row.name: row for row in tally.rows}
    for seat, name in enumerate(names):
        row = rows.pop(name, Tallied(name))
        rows[name] = Tallied(name, row.won + (seat in winners), row.played + 1)
    kept = sorted(rows.values(), key=lambda row: row.name not in names)[:MOST_TALLIED]
    return Tally(tally.games + 1, tuple(sorted(kept, key=lambda row: -row.won)))


def tally_words(tally: Tally) -> str:
    """Nothing until a game has been finished."""
    wins = ", ".join(f"{row.name} {row.won}" for row in tally.rows if row.won)
    return f"Wins after {counted(tally.games, 'game')}: {wins}." if tally.games else ""
