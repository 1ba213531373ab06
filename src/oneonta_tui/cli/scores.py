"""`oneonta scores`: the high-score tables."""

import json
from argparse import Namespace

from oneonta_tui.cards.options import as_written
from oneonta_tui.cli.command import Command, Parser
from oneonta_tui.cli.output import say, warn
from oneonta_tui.cli.standings_report import standings_json, standings_text
from oneonta_tui.registry import DAILY_MODES, MODES
from oneonta_tui.storage.dailies import Dailies
from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.scores import HighScores, ScoreList, describe_setting
from oneonta_tui.storage.standings import Standings
from oneonta_tui.text import decimal


def _add_options(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as one line of JSON")


def _run(options: Namespace) -> int:
    home = user_home(warn)
    scores, standings = HighScores(home), Standings(home)
    dailies = {mode: Dailies(home, mode.name) for mode in DAILY_MODES}
    tables = scores.tables()
    if options.json:
        high_scores = [_as_json(table) for table in tables]
        say(json.dumps({"tables": high_scores, **standings_json(standings, dailies)}))
    elif tables:
        say("\n\n".join(map(_as_text, tables)), ascii_only=options.ascii)
        say(f"\nKept in {scores.shown_path}", ascii_only=options.ascii)
    elif not scores.has_failed:
        mode = next(mode for mode in MODES.values() if mode.scoring)
        way = f"a {mode.game.game_word} of 'oneonta {mode.name}'"
        say(f"No high scores yet. Finish {way} to set one.")
    if not options.json and (text := standings_text(standings)):
        say(f"\n{text}", ascii_only=options.ascii)
    has_daily_failed = any(each.has_failed for each in dailies.values())
    return int(scores.has_failed or standings.has_failed or has_daily_failed)


def _as_json(table: ScoreList) -> dict[str, object]:
    scores = [
        {"name": s.name, "points": s.points, "date": s.date, "skill": s.skill, "luck": s.luck}
        for s in table.scores
    ]
    return {"rules": as_written(table.rules), "scores": scores}


def _as_text(table: ScoreList) -> str:
    # The name comes last, where its width on screen cannot disturb the columns.
    rows = [
        f"{place:>4}. {score.points:>6} {decimal(score.skill, 1):>6} {decimal(score.luck, 1):>6}"
        f"  {score.date}  {score.name}"
        for place, score in enumerate(table.scores, 1)
    ]
    header = f"{'':6}Points  Skill   Luck  {'Date':<10}  Name"
    return "\n".join([describe_setting(table.rules), header, *rows])


COMMAND = Command("scores", "Show the high scores and the standings", _add_options, _run)
