"""Puts a finished game into the history and the standings."""

from typing import TYPE_CHECKING

from oneonta_tui.registry import mode_of
from oneonta_tui.text import printable

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record
    from oneonta_tui.ui.app import App
    from oneonta_tui.ui.table_screen.coaching import Coaching


class Filing:
    """Each method may be called again and again."""

    def __init__(self, app: "App", game_id: str) -> None:
        self._app = app
        self._game_id = game_id
        self._is_kept: bool | None = None
        self._uncharted_mode = ""

    def file(self, record: "Record") -> bool:
        """Returns whether the game is safe in the history."""
        if self._is_kept is None:
            self._is_kept = self._keep(record)
            if not self._app.settings.welcomed:
                self._app.change_settings(welcomed=True)
            if not record.unranked:
                self._count(record)
        return self._is_kept

    def chart(self, coaching: "Coaching") -> None:
        """Add what was given away in a ranked game, once the coach has weighed it."""
        if self._uncharted_mode and coaching.account:
            accounts = [review.account for _, review in sorted(coaching.reviews.items())]
            points = [abs(account.skill) for account in accounts if account]
            self._app.profile.standings.add_given_away(self._uncharted_mode, points, self._game_id)
            self._uncharted_mode = ""

    def _keep(self, record: "Record") -> bool:
        from oneonta_tui.play.records import encode
        from oneonta_tui.storage.disk import cause_of
        from oneonta_tui.storage.game_store import Folder

        try:
            self._app.profile.games.put(Folder.FINISHED, self._game_id, encode(record))
        except OSError as error:
            self._app.warn(f"{printable(cause_of(error))}, so this game cannot join the history.")
            return False
        return True

    def _count(self, record: "Record") -> None:
        from oneonta_tui.storage.standings import Result

        log = record.log
        views = [deal.latest.view(record.seat) for deal in log.deals]
        winners = log.state.winners
        characters = {
            player.character: seat in winners
            for seat, player in enumerate(record.players)
            if player.character and player.name == player.character
        }
        feats = [feat for view in views for feat in view.feats]
        has_won = None if views[-1].is_solitaire else record.seat in winners
        mode = self._uncharted_mode = mode_of(log.game, log.rules).name
        self._app.profile.standings.add(Result(self._game_id, mode, has_won, characters, feats))
