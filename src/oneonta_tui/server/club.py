"""What a server's visitors have in common: the database, and the tables, which it keeps running."""

import asyncio
import shlex
from functools import partial
from time import monotonic

from oneonta_tui.frontends.waiting import think_or_sleep
from oneonta_tui.net.club.club_table import ClubTable
from oneonta_tui.net.club.tables import CODE_LENGTH, Tables
from oneonta_tui.net.club.usher import Usher
from oneonta_tui.net.links.door import Door
from oneonta_tui.net.links.link import Route
from oneonta_tui.net.links.page_address import page_link
from oneonta_tui.net.seat_codes import CODE_LETTERS, as_seat_code
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.server.caller import Caller
from oneonta_tui.server.log import note
from oneonta_tui.server.plan import ServerError, Serving
from oneonta_tui.storage.club.database import FILE_NAME, Database, DatabaseError
from oneonta_tui.storage.joining import join_club


class Club:
    def __init__(self, plan: Serving, door: Door, address: Route) -> None:
        """Raises ServerError."""
        try:
            self.database = Database(plan.folder / FILE_NAME)
        except DatabaseError as error:
            raise ServerError(str(error)) from None
        limits = plan.limits
        self.tables = Tables(plan.folder / "tables", door, limits.tables, limits.per_address, note)
        self.tables.when_opened = self._start
        self._address = address
        self._link_to = partial(page_link, plan.route, address)
        self._running: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Answers the door until it is cancelled."""
        admission, tasks, woken, trouble = self.tables.admission, Tasks(), asyncio.Event(), ""
        self.tables.restore(monotonic())
        try:
            while True:
                wait = admission.service(monotonic())
                if admission.trouble not in ("", trouble):
                    note(admission.trouble)
                trouble = admission.trouble
                await think_or_sleep(tasks, woken, wait)
        finally:
            self.tables.close()

    def usher_for(self, caller: Caller, tasks: Tasks) -> Usher:
        """It also makes the caller's scores and dailies the shared ones."""
        join_club(caller.profile, self.database, "" if caller.is_guest else caller.id)
        return Usher(
            self.tables,
            caller.profile,
            tasks,
            key=caller.id if caller.is_kept else "",
            peer=caller.address,
            invite=self.ssh_line,
            link_to=self._link_to,
        )

    def ssh_line(self, code: str) -> str:
        return shlex.join(["ssh", "-p", str(self._address.port), f"{code}@{self._address.address}"])

    async def opens_a_table(self, typed: str, address: str) -> bool:
        """Whether it is a table's code or a seat's. A guess waits its turn."""
        admission = self.tables.admission
        if not looks_like_a_code(typed):
            return False
        await admission.guesses.wait_for_turn(address)
        return admission.tries(typed, address, monotonic())

    def _start(self, table: ClubTable) -> None:
        running = asyncio.create_task(_keep_running(table))
        self._running.add(running)
        running.add_done_callback(self._running.discard)


def looks_like_a_code(user: str) -> bool:
    """Left to itself, ssh sends the name of an account."""
    is_table_code = len(user) == CODE_LENGTH and {*user.upper()} <= {*CODE_LETTERS}
    return is_table_code or bool(as_seat_code(user))


async def _keep_running(table: ClubTable) -> None:
    """Each table sleeps by itself, so a move costs the same however many there are."""
    woken = asyncio.Event()
    try:
        while table.is_open:
            wait = table.service(monotonic())
            if table.is_open:
                await think_or_sleep(table.tasks, woken, wait)
    except Exception as error:
        # Only its kind, since the message may name cards.
        note(f"table {table.room.name} failed ({type(error).__name__}), and waits for a restart")
        table.close(for_good=False)
    else:
        note(f"table {table.room.name} is closed")
