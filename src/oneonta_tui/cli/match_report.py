"""The result of `oneonta match`, for programs and for people."""

from msgspec import to_builtins

from oneonta_tui.cards.game import Rules
from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.match import Estimate, Scorecard
from oneonta_tui.text import counted

_COLUMN = 27


def as_json(
    mode: Mode, rules: Rules, seed: int, levels: list[str], scorecard: Scorecard, games: int
) -> dict[str, object]:
    players = []
    for player, level in enumerate(levels):
        result = {
            "level": level,
            "wins": scorecard.wins[player],
            "points": scorecard.points(player),
        }
        if len(levels) > 1:
            result["lead"] = scorecard.lead(player)
        players.append(to_builtins(result))
    return {
        "game": mode.name,
        "rules": to_builtins(rules),
        "seed": seed,
        "games": scorecard.games,
        "sets": scorecard.sets,
        "deals": scorecard.deals,
        "interrupted": scorecard.games < games,
        "players": players,
    }


def as_text(mode: Mode, seed: int, levels: list[str], scorecard: Scorecard) -> str:
    played = counted(scorecard.games, "game")
    if len(levels) == 1:
        rows = [f"{'':16}Points per deal", f"  {levels[0]:<14}{_shown(scorecard.points(0))}"]
    else:
        played += f" in {counted(scorecard.sets, 'set')}"
        rows = [f"{'':16}{'Wins':>7}  {'Points per deal':<{_COLUMN}}Lead over the opponents"]
        rows += [
            f"  {level:<14}{scorecard.wins[player]:>7}  "
            f"{_shown(scorecard.points(player)):<{_COLUMN}}{_shown(scorecard.lead(player))}"
            for player, level in enumerate(levels)
        ]
    note = "The brackets are 95% intervals."
    if scorecard.sets < 2:
        note = f"A 95% interval needs more than {counted(len(levels), 'game')}."
    heading = f"{mode.name}: {played}, {counted(scorecard.deals, 'deal')}, seed {seed}"
    return "\n".join([heading, "", *rows, "", note])


def _shown(estimate: Estimate) -> str:
    if estimate.interval is None:
        return f"{estimate.mean:+z.2f}"
    low, high = estimate.interval
    return f"{estimate.mean:+z.2f} ({low:+z.2f} to {high:+z.2f})"
