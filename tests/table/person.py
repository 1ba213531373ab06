"""Someone with a profile and no front end."""

from oneonta_tui.play.session import NewGame
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.opening import open_table

SHORT = {
    "solitaire": {"cards": 7, "rounds": 2},
    "versus": {"cards": 7, "rounds": 1},
    "euchre": {"target": 2},
}


class Person:
    def __init__(self, folder):
        self.profile, self.tasks = Profile(folder), Tasks()

    def open(self, start):
        table = open_table(self.profile, self.tasks, start)
        self.think()
        return table

    def start(self, mode):
        return self.open(NewGame(MODES[mode].game, MODES[mode].rules(SHORT[mode])))

    def think(self):
        while self.tasks.busy:
            self.tasks.run_slice()

    def play(self, table, moves=500):
        for _ in range(moves):
            if table.view.winners:
                break
            table.move(table.view.legal[-1]) if table.view.legal else table.next_deal()
            self.think()
        return table
