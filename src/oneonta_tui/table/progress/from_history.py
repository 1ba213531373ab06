"""What is taken from a game in the history. One that cannot be read is passed over in silence."""

from collections.abc import Sequence

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.registry import MODES, mode_of
from oneonta_tui.storage.game_store import GameFile
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.coaching.own_seats import OwnSeats
from oneonta_tui.table.progress.assessing import OwnReviews, assess
from oneonta_tui.table.progress.ladder import beaten_in, climb, surely_beaten
from oneonta_tui.table.saves import peek


def count_wins(profile: Profile, history: Sequence[GameFile]) -> Thinking[None]:
    wins = {name: surely_beaten(profile.standings.page(name)) for name in MODES}
    for file in history:
        yield
        if record := peek(file):
            wins[mode_of(record.log.game, record.log.rules).name] |= beaten_in(record)
    profile.ladders.add(wins, is_history=True)


def review_game(profile: Profile, file: GameFile) -> Thinking[None]:
    yield
    if not (record := peek(file)):
        return
    climb(profile, record)
    reviews = yield from OwnReviews(OwnSeats(record.seat)).of(record)
    yield from assess(profile, file.name, record, reviews, file.changed)
