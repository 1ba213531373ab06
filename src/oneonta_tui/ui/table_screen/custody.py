"""What stands behind a table's seat: where the game is kept, and how it is left."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.widgets.menu import Entry

if TYPE_CHECKING:
    from oneonta_tui.ui.table_screen.screen import TableScreen


class Custody:
    """As it is, it keeps nothing: enough for a lesson."""

    closing_question = "Play again?"
    game_id = ""
    number: int | None = None  # The seed that deals this game again.
    allows_hints = True
    starts_games = True

    def __init__(self, play_again: Callable[[], None]) -> None:
        self.play_again = play_again

    @property
    def takes_text(self) -> bool:
        return False

    @property
    def is_cut_off(self) -> bool:
        """Whether an answer would have nowhere to go just now."""
        return False

    def heading(self) -> str:
        """Goes before the table's own."""
        return ""

    def by_computer(self) -> Sequence[int]:
        """The seats of people for whom the computer is playing."""
        return ()

    def tips(self, table: "TableScreen") -> Sequence[Tip]:
        return ()

    def entries(self, table: "TableScreen") -> Sequence[Entry]:
        """For the game's menu."""
        return ()

    def status(self, table: "TableScreen") -> str:
        """What the table is waiting for, if it is not simply the next move."""
        return ""

    def tend(self, table: "TableScreen") -> float | None:
        """Called whenever the table has moved on. Returns how soon to be called again."""
        return None

    def draw(self, table: "TableScreen", canvas: Canvas) -> None:
        """Over the table."""

    def press(self, table: "TableScreen", key: str) -> bool:
        """Returns whether the key was taken."""
        return False

    def leave(self, table: "TableScreen", then: Callable[[], None]) -> None:
        """The player wants to leave from the menu."""
        then()

    def close(self) -> None:
        pass
