"""Puts a finished game into the history and the standings."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from oneonta_tui.rules.registry import mode_of
from oneonta_tui.text import printable

if TYPE_CHECKING:
    from oneonta_tui.play.records import Record
    from oneonta_tui.ui.app import App
    from oneonta_tui.ui.table.screen import TableScreen


class Filing:
    def __init__(self, app: "App", game_id: str) -> None:
        self._app = app
        self._game_id = game_id
        self._is_kept: bool | None = None
        self._is_weighed = False

    def file(self, table: "TableScreen", record: Callable[[], "Record"]) -> bool:
        """May be called again and again. Returns whether the game is safe in the history."""
        mode = mode_of(table.seat.game, table.seat.rules)
        is_ranked = not table.seat.unranked
        if self._is_kept is None:
            self._is_kept = self._keep(record())
            if not self._app.settings.welcomed:
                self._app.change_settings(welcomed=True)
            if is_ranked:
                self._count(table, mode.name)
        if is_ranked and not self._is_weighed and table.coaching.account:
            self._is_weighed = True
            accounts = [review.account for _, review in sorted(table.coaching.reviews.items())]
            points = [abs(account.skill) for account in accounts if account]
            self._app.standings.add_given_away(mode.name, points)
        return self._is_kept

    def _keep(self, record: "Record") -> bool:
        from oneonta_tui.play.records import encode
        from oneonta_tui.storage.disk import cause_of
        from oneonta_tui.storage.shelves import Shelf

        try:
            Shelf.FINISHED.put(self._game_id, encode(record))
        except OSError as error:
            self._app.warn(f"{printable(cause_of(error))}, so this game cannot join the history.")
            return False
        return True

    def _count(self, table: "TableScreen", mode: str) -> None:
        from oneonta_tui.storage.standings import Result

        view = table.playback.view
        characters = {
            player.character: seat in view.winners
            for seat, player in enumerate(table.seat.players)
            if player.character and player.name == player.character
        }
        feats = [feat for each in (*table.playback.earlier, view) for feat in each.feats]
        has_won = None if view.is_solitaire else view.seat in view.winners
        self._app.standings.add(Result(self._game_id, mode, has_won, characters, feats))
