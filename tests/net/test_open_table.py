"""What a table listens on and advertises. All but loopback stays inside namespaces."""

import json

import pytest

from tests.support.namespaces import Namespace

TABLE = """
        import json, socket, sys, time
        from oneonta_tui.net.links.link import Route
        from oneonta_tui.net.member import Member
        from oneonta_tui.net.open_table import OpenTable
        from oneonta_tui.play.players import Player
        from oneonta_tui.games.euchre import GAME as EUCHRE

        def count(kind):
            return len(open(f"/proc/net/{kind}").readlines()) - 1

        def served(address):
            me = Member(Player("Ann"), is_host=True)
            table = OpenTable(EUCHRE, EUCHRE.make_rules({}), [me], Route(address), "A", print)
            for _ in range(5):
                table.service(time.monotonic())
                time.sleep(0.02)
            return table
"""


@pytest.mark.parametrize(("address", "shown"), [("localhost", "127.0.0.1"), ("::1", "::1")])
def test_a_table_on_loopback_has_no_socket_that_could_reach_the_lan(address, shown):
    with Namespace() as machine:
        output = machine.python(f"""{TABLE}
        table = served("{address}")
        sockets = [count("tcp") + count("tcp6"), count("udp") + count("udp6")]
        print(json.dumps([table.invitation, sockets, "zeroconf" in sys.modules]))
        """)
    assert json.loads(output) == [f"oneonta join {shown} --code A", [1, 0], False]
