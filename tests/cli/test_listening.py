import pytest

from oneonta_tui.cli.main import main
from oneonta_tui.net.links.page_address import parse_public_url


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Example.org:443 ", "https://example.org/"),
        ("http://[fd00::2]:8080/cards//", "http://[fd00::2]:8080/cards/"),
        ("https://bücher.example/a/b", "https://xn--bcher-kva.example/a/b/"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_spells_it(typed, url):
    assert parse_public_url(typed) == url


@pytest.mark.parametrize("command", [["host", "euchre"], ["serve"]])
@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--public-url example.org", "a link such as"),
        ("--public-url ftp://example.org", "a link such as"),
        ("--public-url https://me:pw@example.org", "a link such as"),
        ("--public-url https://[", "a link such as"),
        ("--public-url https://example.org/a/../b", "must end in a path"),
        ("--public-url https://example.org/#ACE47", "must end in a path"),
        ("--public-url https://example.org/" + "a" * 200, "at most 200"),
        ("--trusted-proxy caddy", "an IP address"),
        ("--no-web --public-url https://example.org", "--no-web turns off"),
        ("--encrypted-only --public-url http://example.org", "must be https"),
        ("--encrypted-only --public-url https://example.org", "--trusted-proxy"),
    ],
)
def test_a_bad_flag_is_explained(capsys, command, flags, why):
    assert main([*command, "--bind", "127.0.0.1", *flags.split()]) == 2
    assert why in capsys.readouterr().err
