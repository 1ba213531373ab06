"""The standings and the daily results, as `oneonta scores` prints them."""

from collections.abc import Mapping
from datetime import date

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.daily import daily_name
from oneonta_tui.registry import MODES
from oneonta_tui.storage.dailies import Dailies
from oneonta_tui.storage.standings import Page, Standings


def standings_json(standings: Standings, dailies: Mapping[Mode, Dailies]) -> dict[str, object]:
    return {
        "standings": {name: _page_json(standings.page(name)) for name in MODES},
        **{daily_name(mode).replace(" ", "_"): _daily_json(dailies[mode]) for mode in dailies},
    }


def _daily_json(dailies: Dailies) -> dict[str, object]:
    days = {
        str(day): {"score": first.score, "best_play": first.best_play, "helped": first.helped}
        for day, first in sorted(dailies.days().items())
    }
    return {"streak": dailies.streak(date.today()), "days": days}


def standings_text(standings: Standings) -> str:
    parts = []
    for mode in MODES.values():
        rows = [
            f"  {name or 'You':<8}{tally.wins:>6}{tally.losses:>6}{tally.percentage:>7.1f}"
            for name, tally in standings.page(mode.name).ranked([*CHARACTERS])
            if tally.wins + tally.losses
        ]
        if rows:
            parts.append(
                "\n".join([mode.standings_title, f"{'Won':>16}{'Lost':>6}{'%':>7}", *rows])
            )
    return "\n\n".join(parts)


def _page_json(page: Page) -> dict[str, object]:
    players = [
        {
            "name": name or "You",
            "computer": name is not None,
            "wins": tally.wins,
            "losses": tally.losses,
            "percentage": round(tally.percentage, 1),
        }
        for name, tally in page.ranked([*CHARACTERS])
    ]
    return {
        "games": page.games,
        "players": players,
        "streak": page.streak,
        "best_streak": page.best_streak,
        "feats": page.feats,
        "given_away": page.given_away,
    }
