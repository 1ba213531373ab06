"""Finds screens by name, so that they need not import each other, and loads each on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

# Each takes the app first. A class is a screen to put on top; a function does the showing itself.
ROUTES = {
    "intro": "screens.intro.IntroScreen",
    "title": "screens.title.show_title",
    "help": "screens.help.HelpScreen",
    "setup": "screens.setup.SetupScreen",
    "options": "screens.options.OptionsScreen",
    "high scores": "screens.scores.ScoresScreen",
    "standings": "screens.standings.StandingsScreen",
    "history": "screens.games.HistoryScreen",
    "saved games": "screens.games.GamesScreen",
    "replay": "screens.replay.ReplayScreen",
    "review": "screens.review.ReviewScreen",
    "review record": "screens.review.review_record",
    "show me": "screens.show_me.ShowMeScreen",
    "tricks": "screens.tricks.TricksScreen",
    "score": "screens.score_view.ScoreScreen",
    "rules": "screens.rules_view.RulesScreen",
    "puzzles": "screens.puzzles.start_puzzles",
    "table": "table_screen.solo.sit_down",
    "daily": "screens.daily.open_daily",
    "calendar": "screens.daily.CalendarScreen",
    "dailies": "screens.daily.offer_dailies",
    "challenge": "screens.challenge.open_challenge",
    "challenge code": "screens.challenge.ask_for_code",
    "sheet": "screens.challenge.SheetScreen",
    "ladder": "screens.ladder.LadderScreen",
    "rung": "screens.ladder.RungDialog",
    "progress": "screens.progress.ProgressScreen",
    "continue": "table_screen.solo.continue_game",
    "learn": "screens.lessons.learn",
    "lessons": "screens.lessons.LessonsScreen",
    "lesson": "table_screen.lesson.start_lesson",
    "friends": "friends.menu.show_friends_menu",
    "tables": "friends.club_tables.TablesScreen",
    "browse": "friends.browsing.BrowseScreen",
    "host": "friends.opening.host_table",
    "reopen": "friends.opening.reopen_table",
    "join": "friends.opening.join_table",
    "rejoin": "friends.opening.rejoin_table",
    "ask for code": "friends.opening.ask_for_code",
    "party": "friends.following.follow",
}


def route(name: str) -> Callable[..., Any]:
    module, _, attribute = ROUTES[name].rpartition(".")
    found: Callable[..., Any] = getattr(import_module(f"oneonta_tui.ui.{module}"), attribute)
    return found
