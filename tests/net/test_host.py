"""What a table listens on and advertises. All but loopback stays inside namespaces."""

import json

import pytest

from tests.support.namespaces import Namespace

TABLE = """
        import json, socket, sys, time
        from oneonta_tui.net.links.link import Route
        from oneonta_tui.net.host import open_room
        from oneonta_tui.net.plans import Hosting
        from oneonta_tui.play.tasks import Tasks
        from oneonta_tui.registry import MODES
        from oneonta_tui.storage.profile import Profile

        def count(kind):
            return len(open(f"/proc/net/{kind}").readlines()) - 1

        def served(address):
            mode = MODES["euchre"]
            wanted = Hosting(mode=mode, rules=mode.rules({}), route=Route(address), code="A")
            table = open_room(Profile.of_this_user(), Tasks(), wanted)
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
