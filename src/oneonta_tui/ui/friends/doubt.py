"""Asks whether to go on with a host that is not as it was."""

from textwrap import wrap

from oneonta_tui.net.links.trust import CONSENT
from oneonta_tui.net.visit import Visit
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import TextDialog
from oneonta_tui.ui.widgets.field import TextField


class DoubtDialog(TextDialog):
    def __init__(self, app: App, visit: Visit) -> None:
        lines = [line for part in str(visit.doubt).splitlines() for line in wrap(part, 66)]
        question = "\n".join([*lines, "", f"Type {CONSENT} to go on anyway. Esc leaves."])
        super().__init__(app, question, TextField(12, ""), visit.answer_doubt)

    def press(self, key: str) -> None:
        super().press(key)
        if key == "esc":
            self._answered("")
