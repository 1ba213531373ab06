"""`oneonta scores`: the high-score tables."""

from argparse import Namespace
from typing import TYPE_CHECKING

from msgspec import to_builtins

from oneonta_tui.cli.command import Command, Parser
from oneonta_tui.cli.output import say, warn

if TYPE_CHECKING:
    from oneonta_tui.storage.scores import Table


def _add_options(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as one line of JSON")


def _run(options: Namespace) -> int:
    import json

    from oneonta_tui.storage.scores import HighScores

    tables = HighScores(warn).tables()
    if options.json:
        say(json.dumps({"tables": [_as_json(table) for table in tables]}))
    elif tables:
        say("\n\n".join(map(_as_text, tables)), ascii_only=options.ascii)
    else:
        say("No high scores yet. Finish a partie of 'oneonta solitaire' to set one.")
    return 0


def _as_json(table: "Table") -> dict[str, object]:
    scores = [{"name": s.name, "points": s.points, "date": s.date} for s in table.scores]
    return {"rules": to_builtins(table.rules), "scores": scores}


def _as_text(table: "Table") -> str:
    from oneonta_tui.storage.scores import describe_setting

    # The name comes last, where its width on screen cannot disturb the columns.
    rows = [
        f"{place:>4}. {score.points:>6}  {score.date}  {score.name}"
        for place, score in enumerate(table.scores, 1)
    ]
    return "\n".join([describe_setting(table.rules), f"{'':6}Points  {'Date':<10}  Name", *rows])


COMMAND = Command("scores", "Show the solitaire high scores", _add_options, _run)
