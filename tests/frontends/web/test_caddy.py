"""The set-up in docs/phones.md, with real Caddy and TLS on loopback."""

import asyncio
import os
import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import pytest

from harness.web import WebHost
from oneonta_tui.frontends.waiting import run_loop

pytestmark = [pytest.mark.needs("caddy"), pytest.mark.slow]

MANUAL = Path(__file__).parents[3] / "docs" / "phones.md"
# Its own authority, and nothing but loopback.
ALONE = """{
admin off
local_certs
skip_install_trust
ocsp_stapling off
auto_https disable_redirects
servers {
protocols h1 h2
}
}
"""


@contextmanager
def caddy(folder, port, upstream):
    (site,) = re.findall(r"```caddyfile\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert site.startswith("example.org {")
    site = site.replace("example.org {", f"127.0.0.1:{port} {{\nbind 127.0.0.1\ntls internal")
    (folder / "Caddyfile").write_text(ALONE + site.replace(":19970", f":{upstream}"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command, env = ["caddy", "run", "--config", "Caddyfile"], {"PATH": os.environ["PATH"], **homes}
    with subprocess.Popen(command, cwd=folder, env=env) as process:
        try:
            yield process
        finally:
            process.kill()


async def trusting(folder, process, den, url):
    """Once it has issued its certificate."""
    while process.poll() is None:
        with suppress(OSError, aiohttp.ClientError):
            tls = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
            async with den.client.head(url, ssl=tls):
                return tls
        await asyncio.sleep(0.05)
    raise AssertionError("Caddy did not start.")


def test_a_browser_comes_in_by_tls_under_a_path(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    origin = f"https://127.0.0.1:{port}"
    route = {"public_url": f"{origin}/cards/", "proxies": ("127.0.0.1/32",), "encrypted_only": True}

    async def visit():
        async with WebHost(tmp_path / "home", **route) as den:
            url = den.host.page_link.partition("#")[0]
            process = den.enter_context(caddy(tmp_path, port, den.port))
            tls = await trusting(tmp_path, process, den, url)
            async with den.client.get(f"{origin}/cards", ssl=tls) as page:
                assert str(page.url) == url
                assert f"wss://127.0.0.1:{port}" in page.headers["Content-Security-Policy"]
                parts = re.findall(r'(?:src|href)="(.*?)"', await page.text())
            assert "main.js" in parts
            for part in parts:
                async with den.client.get(url + part, ssl=tls) as answer:
                    assert answer.status == 200
            await den.join(url=url, ssl=tls, origin=origin)
            assert (den.host.others, den.host.exposure) == (["Bob"], "")
            assert (await den.get()).status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await den.socket(url, ssl=tls, origin="https://other.example")

    run_loop(visit())
