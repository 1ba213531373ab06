"""What a server's visitor may do: all but host, call out, or see the machine's files."""

from oneonta_tui.ui.permits import Permits

VISITOR = Permits(
    frozenset(
        (
            *("title", "help", "setup", "options", "table", "continue", "rules", "tricks", "score"),
            *("high scores", "standings", "history", "saved games", "progress", "ladder", "rung"),
            *("replay", "review", "review record", "show me", "puzzles"),
            *("daily", "dailies", "calendar", "challenge", "challenge code", "sheet"),
            *("learn", "lessons", "lesson", "party", "tables"),
        )
    )
)
