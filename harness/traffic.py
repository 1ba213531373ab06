"""Counts the bytes between a host and one guest, bare or in a cable's frames."""

from harness.club import THROW_INS, Club
from oneonta_tui.net.links.link import Wait
from oneonta_tui.net.links.serial_handshake import SerialHandshake

BAUD = 2400
# A name, the game, the guests and the rules. A cable joins two people, whatever the table.
TABLES = (
    ("Euchre", "euchre", 3, {}),
    ("Euchre with throw-ins", "euchre", 3, THROW_INS),
    ("Oneonta for two", "oneonta", 1, {"players": 2}),
    ("Oneonta for seven", "oneonta", 6, {"players": 7}),
)


class _End:
    """One end of a cable with no noise: a `SerialHandshake`'s line, and a source of its links."""

    status = ""

    def __init__(self, is_host):
        self.other, self.unread, self.sent = None, b"", 0
        self._wire = SerialHandshake(self, is_host, BAUD, latency=2)

    def write(self, data):
        self.sent += len(data)
        self.other.unread += data

    def read_lines(self, now):
        *lines, self.unread = self.unread.split(b"\n")
        return [line for line in lines if line]

    def poll(self, now):
        return self._wire.poll(now)

    def wait(self):
        return Wait()

    def close(self):
        pass


class _Cable:
    def __init__(self):
        self.ends = host, guest = _End(is_host=True), _End(is_host=False)
        host.other, guest.other = guest, host

    def open(self):
        return self.ends[0]

    def call(self, caller):
        return self.ends[1]


def bytes_per_move(game, guests, rules, games, on_cable):
    """All that crosses one guest's link, both ways, over all seats' moves. An answer takes 1 s."""
    count = moves = 0
    for seed in range(games):
        cable = _Cable() if on_cable else None
        club = Club(game, 1 if cable else guests, seed, cable, **rules)
        club.wait(1, step=0.1)
        club.start()
        while not (club.state.winners and club.guests[0].seat.is_over):
            before = club.now
            club.step()
            # Long enough for a cable to acknowledge by itself, and not with the next message.
            club.wait(0.1, step=0.1)
            club.wait(before + 1 - club.now, step=1)
        link = club.guests[0].link
        count += (
            sum(end.sent for end in cable.ends)
            if cable
            else len(link.received + link.other.received)
        )
        moves += sum(len(deal.moves) for deal in club.room.session.log.deals)
    return count / moves
