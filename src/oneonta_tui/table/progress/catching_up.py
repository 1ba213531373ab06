"""Goes through the history, in the background, for what progress and the ladder lack."""

from collections.abc import Sequence

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.storage.profile import Profile


class CatchingUp:
    """A menu starts it, and stops it before a game, so that no move ever waits for it."""

    def __init__(self, profile: Profile, tasks: Tasks) -> None:
        self.left = 0  # Games still to review.
        self.revision = 0  # Goes up whenever something may have been stored.
        self._profile = profile
        self._tasks = tasks
        self._thinking: Thinking[None] | None = None

    def start(self) -> None:
        self.stop()
        self._thinking = self._think()
        self._tasks.start(self._thinking, urgent=False)

    def stop(self) -> None:
        if self._thinking:
            self._thinking.close()
        self._thinking = None

    def _think(self) -> Thinking[None]:
        profile = self._profile
        history = profile.games.files(Folder.FINISHED, quietly=True)
        yield
        lacking = profile.progress.lacking(history) if history else []
        self.left = len(lacking)
        if not profile.ladders.read().has_history:
            yield from self._count_old_wins(history)
        for file in lacking:
            # Late, since most starts find nothing to do and need not load the coach.
            from oneonta_tui.table.progress.from_history import review_game

            yield from review_game(profile, file)
            self.left -= 1
            self.revision += 1

    def _count_old_wins(self, history: Sequence[GameFile]) -> Thinking[None]:
        if history or self._profile.standings.has_games:
            from oneonta_tui.table.progress.from_history import count_wins

            yield from count_wins(self._profile, history)
            self.revision += 1
