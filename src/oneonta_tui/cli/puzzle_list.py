"""What `oneonta puzzles` says, for programs and for people."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import fill

from oneonta_tui.cards.mode import Mode
from oneonta_tui.cli.command import UsageError
from oneonta_tui.coach.puzzles import Puzzle, shipped, themes
from oneonta_tui.play.records import Record, to_fields
from oneonta_tui.text import counted, listed, quoted


def find_theme(typed: str, modes: Sequence[Mode]) -> str:
    """In any case, and with hyphens or underscores for spaces."""
    known = sorted({puzzle.theme for mode in modes for puzzle in shipped(mode)})
    theme = re.sub(r"[\s_-]+", " ", typed.lower()).strip()
    if theme in known:
        return theme
    owners = listed([mode.name for mode in modes], "or")
    raise UsageError(
        f"no puzzle of {owners} has the theme {quoted(typed)} (there are {listed(known)})"
    )


def _chosen(mode: Mode, theme: str | None) -> list[Puzzle]:
    return [puzzle for puzzle in shipped(mode) if theme in (None, puzzle.theme)]


def as_records(modes: Sequence[Mode], theme: str | None) -> Iterator[str]:
    for mode in modes:
        for puzzle in _chosen(mode, theme):
            about = {key: getattr(puzzle, key) for key in ("id", "answer", "theme", "difficulty")}
            yield json.dumps({**to_fields(Record(puzzle.log)), "puzzle": about})


def as_counts(modes: Sequence[Mode], theme: str | None) -> Iterator[str]:
    for mode in modes:
        counts = Counter(puzzle.theme for puzzle in _chosen(mode, theme))
        if not counts:
            continue
        yield f"{mode.name}: {counted(counts.total(), 'puzzle')}"
        ideas, width = themes(mode.game), max(map(len, counts))
        for name, count in counts.most_common():
            head = f"{count:>5}  {name:<{width}}  "
            yield fill(ideas[name], 79, initial_indent=head, subsequent_indent=" " * len(head))
        yield ""
    yield "'oneonta train' sets them for you to solve."
