"""Everything here that touches multicast runs inside a namespace."""

import pytest

from tests.support.namespaces import LAN_ADDRESSES, Namespace, lan

PRELUDE = """
        import socket, sys, time
        from oneonta_tui.net.discovery import *
        def until(check):
            deadline = time.monotonic() + 30
            while not check():
                assert time.monotonic() < deadline
                time.sleep(0.02)
        def show(browser):
            for table in browser.tables():
                print(table.name, table.game, table.route.address, table.route.port)
"""


def test_a_table_is_found_across_the_lan_and_goes_when_closed():
    with lan() as (one, other):
        host = one.start_python(f"""{PRELUDE}
        table = Advertisement("Ann", "euchre", ["{LAN_ADDRESSES[0]}"], 20000)
        input()
        table.close()
        """)
        guest = other.start_python(f"""{PRELUDE}
        browser = Browser()
        until(browser.tables)
        show(browser)
        until(lambda: not browser.tables())
        print(repr(browser.trouble))
        browser.close()
        """)
        assert guest.stdout.readline() == f"Ann euchre {LAN_ADDRESSES[0]} 20000\n"
        assert host.communicate("\n") == ("", "")
        assert guest.communicate() == ("''\n", "")


@pytest.mark.slow
def test_a_killed_hosts_table_goes_too():
    with Namespace() as machine:
        host = machine.start_python(f"""{PRELUDE}
        sys.modules[Browser.__module__].LIFETIME = 1
        table = Advertisement("Ann", "euchre", ["127.0.0.1"], 20000)
        input()
        """)
        guest = machine.start_python(f"""{PRELUDE}
        sys.modules[Browser.__module__].ASK_FOR_MS = 500
        browser = Browser()
        until(browser.tables)
        show(browser)
        until(lambda: not browser.tables())
        """)
        assert guest.stdout.readline() == "Ann euchre 127.0.0.1 20000\n"
        host.kill()
        assert guest.communicate() == ("", "")


def test_a_table_on_loopback_tells_the_lan_nothing_even_when_asked():
    with lan() as (one, other):
        # The browser makes the machine a member of the group on the LAN, as any mDNS daemon does.
        host = one.start_python(f"""{PRELUDE}
        input()
        table, browser = Advertisement("Secret", "euchre", ["127.0.0.1"], 20000), Browser()
        until(browser.tables)
        show(browser)
        input()
        table = Advertisement("Public", "euchre", ["{LAN_ADDRESSES[0]}"], 20001)
        input()
        """)
        listener = other.start_python(f"""{PRELUDE}
        import select
        from zeroconf import DNSOutgoing, DNSQuestion
        here = socket.inet_aton("{LAN_ADDRESSES[1]}")
        group, direct = socket.socket(type=socket.SOCK_DGRAM), socket.socket(type=socket.SOCK_DGRAM)
        group.bind(("", 5353))
        group.setsockopt(0, socket.IP_ADD_MEMBERSHIP, socket.inet_aton(GROUP) + here)
        direct.setsockopt(0, socket.IP_MULTICAST_IF, here)
        print("listening")
        input()
        question = DNSOutgoing(0)
        question.add_question(DNSQuestion(SERVICE, 12, 1))
        direct.sendto(question.packets()[0], (GROUP, 5353))
        print("asked")
        heard = b""
        while b"Public" not in heard:
            heard += select.select([direct, group], [], [], 30)[0][0].recv(9000)
        print(b"Secret" in heard)
        """)
        assert listener.stdout.readline() == "listening\n"
        print(file=host.stdin, flush=True)
        assert host.stdout.readline() == "Secret euchre 127.0.0.1 20000\n"
        print(file=listener.stdin, flush=True)
        assert listener.stdout.readline() == "asked\n"
        print(file=host.stdin, flush=True)
        assert listener.communicate() == ("False\n", "")


def test_what_the_network_says_is_cleaned():
    with Namespace() as machine:
        said = machine.python(f"""{PRELUDE}
        from zeroconf import ServiceInfo, Zeroconf
        other = Zeroconf(["127.0.0.1"])
        browser = Browser()
        unclean = dict(name="\\x1b[2J" + "x" * 99, game="\\a")
        for label, details in [("a", {{}}), ("b", unclean)]:
            info = ServiceInfo(
                SERVICE, f"{{label}}.{{SERVICE}}", 7, properties=details,
                server=f"{{label}}.local.", parsed_addresses=["127.0.0.1"],
            )
            other.register_service(info, cooperating_responders=True)
        until(browser.tables)
        show(browser)
        """)
    assert said == "?[2Jxxxxxxxxxxxx ? 127.0.0.1 7\n"


def test_without_multicast_the_browser_says_so_and_nothing_raises():
    with lan() as (unplugged, bare):
        unplugged.ip("link set eth0 down")
        bare.ip("address flush dev eth0")
        bare.ip("address flush dev lo")
        for machine in (unplugged, bare):
            said = machine.python(f"""{PRELUDE}
        tables = [Advertisement("Ann", "euchre", each, 1) for each in ([], ["x"], ["10.77.0.1"])]
        browser = Browser()
        until(lambda: browser.trouble)
        print(browser.trouble)
        for each in (*tables, browser, browser):
            each.close()
        """)
            assert "multicast does not work" in said


# Neither system can be run here, so each socket refuses what that system's would.
WINDOWS = """
        def bind(self, place, really=socket.socket.bind):
            if place[0] == GROUP:
                raise OSError(10049, "The requested address is not valid in its context")
            really(self, place)
        socket.socket.bind = bind
"""
MACOS = """
        def setsockopt(self, level, *rest, really=socket.socket.setsockopt):
            if self.family == socket.AF_INET6 and level == socket.IPPROTO_IP:
                raise OSError(22, "Invalid argument")
            really(self, level, *rest)
        socket.socket.setsockopt = setsockopt
"""


@pytest.mark.parametrize("system", [WINDOWS, MACOS], ids=["Windows", "macOS"])
def test_other_systems_find_a_table_over_ipv4_and_report_no_trouble(system):
    with lan() as (one, other):
        one.ip("address add fd77::1/64 dev eth0 nodad")
        host = one.start_python(f"""{PRELUDE}{system}
        table = Advertisement("Ann", "euchre", ["{LAN_ADDRESSES[0]}", "fd77::1"], 20000)
        input()
        """)
        other.ip("address flush dev eth0 scope link")
        said = other.python(f"""{PRELUDE}{system}
        browser = Browser()
        until(browser.tables)
        show(browser)
        print(repr(browser.trouble))
        """)
        assert said == f"Ann euchre {LAN_ADDRESSES[0]} 20000\n''\n"
        assert host.communicate("\n") == ("", "")


def test_a_table_is_listed_once_whichever_versions_of_ip_it_has():
    with lan() as (one, other):
        one.ip("address add fd77::1/64 dev eth0 nodad")
        other.ip("address add fd77::2/64 dev eth0 nodad")
        host = one.start_python(f"""{PRELUDE}
        both = Advertisement("Ann", "euchre", ["{LAN_ADDRESSES[0]}", "fd77::1"], 20000)
        only_six = Advertisement("Bob", "euchre", ["fd77::1"], 20001)
        input()
        """)
        said = other.python(f"""{PRELUDE}
        browser = Browser()
        until(lambda: len(browser._ipv6.found) == 2 and browser._ipv4.found)
        show(browser)
        """)
        assert said == f"Ann euchre {LAN_ADDRESSES[0]} 20000\nBob euchre fd77::1 20001\n"
        assert host.communicate("\n") == ("", "")
