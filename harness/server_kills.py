"""Kills a real server during play, and looks on disk for every position that it sent."""

import asyncio
from random import Random

from harness.driver import DriverError
from harness.kills import Outcome, positions_on_disk
from harness.serving import PATIENCE, Served, SshClient, give_profile, new_key
from oneonta_tui.play.records import RecordError

# The title's key for each, and what is set up there.
TABLES = (
    ("3", {"euchre": {"target": 5}}),
    ("1", {"solitaire": {"cards": 7, "rounds": 3}}),
    ("2", {"versus": {"players": 4, "cards": 7, "rounds": 2}}),
)
KEYS = "134567y\r"  # Not 2, which declines another game.
LONGEST_PLAY = 0.6

# The server as it ships, except that it notes each position just before sending its frame.
WITNESSED = """
import os
from oneonta_tui.cli.main import main
from oneonta_tui.frontends.ssh.remote_viewer import RemoteViewer
from oneonta_tui.ui.table_screen.screen import TableScreen
notes = os.open(os.environ["ONEONTA_HOME"] + "/shown", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
drawn, draw, show = [], TableScreen.draw, RemoteViewer.show
def drawing(screen, canvas):
    drawn.append(f"{screen.table.game_id} {screen.playback.view!r}")
    draw(screen, canvas)
def showing(viewer, *frame):
    if drawn:
        os.write(notes, f"{viewer._session.user} {drawn.pop()}\\n".encode())
    show(viewer, *frame)
TableScreen.draw, RemoteViewer.show = drawing, showing
main()
"""


class _Regular:
    def __init__(self, folder, number, table):
        self.name, self.key, self.choice = f"visitor{number}", new_key(), table[0]
        self.home = give_profile(folder, self.key, name="Ann", delay=0.0, setups=table[1])
        self.expected = None  # The game and the position that they must come back to.

    def shown(self, server):
        lines = (server.folder / "shown").read_text().split("\n")[:-1]
        notes = (line.split(" ", 2) for line in lines)
        return [(game, view) for name, game, view in notes if name == self.name]

    async def sit_down(self, server):
        self.client = await SshClient.call(server.port, self.key, self.name)
        if not self.expected:
            await self.client.sees("Options")
            self.client.send(f"{self.choice}\r")
        try:
            async with asyncio.timeout(PATIENCE):
                while not self.shown(server):
                    await self.client.more(0.05)
        except TimeoutError:
            raise DriverError(f"{self.name} never came to a table") from None

    def check(self, server, outcome):
        shown = self.shown(server)
        if self.expected:
            outcome.continued += 1
            if shown[0] != self.expected:
                outcome.faults.append(f"came back to {shown[0]}, not {self.expected}")
        kept = {game: positions_on_disk(self.home, game) for game in dict(shown)}
        outcome.positions += len({*shown})
        outcome.faults += [f"lost: {view}" for game, view in {*shown} if view not in kept[game]]
        last = shown[-1][0]
        is_unfinished = (self.home / "games" / f"{last}.journal").exists()
        self.expected = (last, kept[last][-1]) if is_unfinished else None


async def _play_until_killed(server, regulars, luck):
    await asyncio.gather(*(each.sit_down(server) for each in regulars))
    # The workers are slow to start, and it is moves that are wanted.
    began = [len({*each.shown(server)}) for each in regulars]
    async with asyncio.timeout(PATIENCE):
        while any(len({*e.shown(server)}) < n + 2 for e, n in zip(regulars, began, strict=True)):
            await _press(regulars, luck, 5)
    await _press(regulars, luck, round(luck.uniform(0, LONGEST_PLAY) * 100))
    server.kill()
    for each in regulars:
        each.client.hang_up()


async def _press(regulars, luck, times):
    for _ in range(times):
        luck.choice(regulars).client.send(luck.choice(KEYS))
        await asyncio.sleep(0.01)


def kill_server_repeatedly(folder, kills, tables=TABLES):
    """The same visitors come back after each kill, and press nothing until their game is there."""
    luck, outcome = Random(0), Outcome()
    regulars = [_Regular(folder, *each) for each in enumerate(tables)]
    for _ in range(kills):
        with Served(folder, "--workers", 1, program=("-c", WITNESSED)) as server:
            asyncio.run(_play_until_killed(server, regulars, luck))
        outcome.kills += 1
        for regular in regulars:
            try:
                regular.check(server, outcome)
            except RecordError as error:
                outcome.faults.append(str(error))
    return outcome
