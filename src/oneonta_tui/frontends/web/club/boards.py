"""A server's daily boards and high scores."""

from oneonta_tui.cards.mode import Mode
from oneonta_tui.frontends.web.screen import Block, Grid, Heading, text
from oneonta_tui.registry import DAILY_MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.scores import describe_setting
from oneonta_tui.table.daily import calendar
from oneonta_tui.text import signed

_HEAD = "Place", "Name", "Score"


def daily_board(profile: Profile, mode: Mode) -> list[Block]:
    placings = profile.club.board(mode.name, calendar.today()).rows if profile.club else ()
    rows = [
        [str(each.place), f"{each.name} #{each.member}" + "\nyou" * each.is_own, signed(each.score)]
        for each in placings
    ]
    board = Grid(_HEAD, rows) if rows else text("Nobody is on the board yet.", "quiet")
    return [Heading(f"Today's {mode.title}"), board]


def every_board(profile: Profile) -> list[Block]:
    blocks = [block for mode in DAILY_MODES for block in daily_board(profile, mode)]
    for table in profile.scores.tables():
        rows = [
            [str(at), each.name + each.tag, str(each.points)]
            for at, each in enumerate(table.scores, 1)
        ]
        blocks += [Heading(f"High scores with {describe_setting(table.rules)}"), Grid(_HEAD, rows)]
    return blocks
