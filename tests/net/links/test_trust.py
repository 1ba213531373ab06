from pathlib import Path

import pytest

from oneonta_tui.net.links.link import Route
from oneonta_tui.net.links.trust import DoubtError, Trust
from oneonta_tui.storage.profile import Profile

SAMPLE = (Path(__file__).parents[2] / "storage/samples/known-hosts-1.json").read_text()
KEY = "SHA256:m4Dc1hYtWz0Qp7uKx2NfR9bLs6VaEj3GoT8iHw5ZyUA"
DEN = "192.168.1.20"


def trust(folder, address, port=19970, stored=SAMPLE):
    (folder / "known-hosts.json").write_text(stored)
    return Trust(Profile(folder).known_hosts, Route(address, port))


@pytest.mark.parametrize(
    ("address", "ip"), [("den.local", DEN), ("DEN.local.", "192.168.1.7"), (DEN, DEN)]
)
def test_format_1_knows_a_host_by_its_name_and_as_a_search_lists_it(tmp_path, address, ip):
    trust(tmp_path, address).check_key(ip, KEY)
    with pytest.raises(DoubtError, match="has changed"):
        trust(tmp_path, address).check_key(ip, "SHA256:other")
    for port in (19970, 40_000):
        with pytest.raises(DoubtError, match="was encrypted before"):
            trust(tmp_path, address, port).check_plain(ip)


def test_each_port_of_loopback_is_a_host_of_its_own(tmp_path):
    trust(tmp_path, "localhost", 20_001).check_plain("127.0.0.1")
    with pytest.raises(DoubtError):
        trust(tmp_path, "localhost", 20_000).check_plain("127.0.0.1")


@pytest.mark.parametrize(
    "stored",
    [
        SAMPLE[:99],
        '{"format": 2}',
        SAMPLE.replace("19970", '"x"'),
        SAMPLE.replace(KEY, "\\u001b[2J"),
    ],
)
def test_a_spoilt_file_does_not_open_the_way_in_the_clear(tmp_path, stored):
    with pytest.raises(DoubtError):
        trust(tmp_path, "den.local", stored=stored).check_plain(DEN)


def test_a_visit_holds_to_its_key_even_if_the_file_goes(tmp_path):
    visit = trust(tmp_path, "192.168.1.9")
    visit.remember("192.168.1.9", KEY)
    (tmp_path / "known-hosts.json").unlink()
    with pytest.raises(DoubtError):
        visit.check_plain("192.168.1.9")
