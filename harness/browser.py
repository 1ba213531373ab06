"""A real Chromium at a phone's size, worked by touches, and a host on loopback for it to visit."""

import asyncio
import os
import re
import shutil
import socket
import time
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Thread
from unittest.mock import patch

from selenium import webdriver
from selenium.webdriver import Keys

from harness.needs import require
from harness.program import PATIENCE
from oneonta_tui.frontends.waiting import run_loop, think_or_sleep
from oneonta_tui.frontends.web.hosting import answer_web
from oneonta_tui.net.host import open_room, reopen_room
from oneonta_tui.net.links.link import Route, Wait
from oneonta_tui.net.plans import Hosting
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.autosave import claim

CODE = "TABLE"
PHONE = 360, 640
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# Where a thumb would touch the first such thing that is not under a sheet.
_FIND = """
const [selector, words] = arguments;
const root = document.querySelector("dialog[open]") ?? document;
const all = [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
const found = all.find((each) => each.textContent.startsWith(words));
if (!found) return null;
found.scrollIntoView({block: "nearest"});
const box = found.getBoundingClientRect();
return {x: box.left + box.width / 2, y: box.top + Math.min(box.height / 2, 24)};
"""


class Browser:
    def __init__(self):
        require("chromium")
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        for flag in (*_FLAGS, *["--no-sandbox"] * (os.geteuid() == 0)):
            options.add_argument(flag)
        # Given the driver's path, Selenium fetches nothing.
        service = webdriver.ChromeService(shutil.which("chromedriver"))
        with patch.dict(os.environ, no_proxy="*"):
            self.driver = webdriver.Chrome(options, service)
        self.meanwhile = lambda: None
        self.resize(*PHONE)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True)

    def close(self):
        self.driver.quit()

    def devtools(self, command, **details):
        return self.driver.execute_cdp_cmd(command, details)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height, scale=1):
        size = {"width": width, "height": height, "deviceScaleFactor": scale}
        self.devtools("Emulation.setDeviceMetricsOverride", mobile=width < 700, **size)

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def texts(self, selector, what="textContent"):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e[arguments[1]])"
        return self.run(script, selector, what)

    def faults(self):
        """Errors in the script, and what the security policy stopped, since this was last asked."""
        entries = self.driver.get_log("browser")
        return [each["message"] for each in entries if each["source"] != "network"]

    def wait_for(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while not (found := wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"Never saw {wanted}:\n{self.text}"
            self.meanwhile()
            time.sleep(0.02)
        return found

    def touch(self, place):
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[place])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def bounce(self, place):
        """Two touches a tenth of a second apart, however slow this machine is."""
        now = time.time()
        for at, kind in enumerate(("touchStart", "touchEnd") * 2):
            points = [place] * (kind == "touchStart")
            when = now + at / 20
            self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=when)

    def press(self, *keys):
        names = (re.sub("(?<=.)(?=[A-Z])", "_", key).upper() for key in keys)
        webdriver.ActionChains(self.driver).send_keys(*(getattr(Keys, n) for n in names)).perform()

    def find(self, words="", selector="button"):
        return self.run(_FIND, selector, words)

    def tap(self, words="", selector="button"):
        self.touch(self.wait_for(lambda: self.find(words, selector)))

    def type(self, field, text):
        self.tap(selector=f"input[name={field}]")
        self.wait_for(lambda: self.run("return document.activeElement.name") == field)
        self.devtools("Input.insertText", text=text)

    def choose(self, field, option):
        """Headless, a phone's own list of options cannot be touched."""
        selector = f"select[name={field}] option[value='{option}']"
        self.wait_for(lambda: self.driver.find_elements("css selector", selector))[0].click()

    def join(self, url, name="Bob"):
        self.driver.get(url)
        self.type("name", name)
        self.tap("Join the table")

    def hurry(self):
        self.tap("Menu")
        self.choose("pace", "No pauses")
        self.tap("Close")
        self.wait_for(lambda: not self.texts("dialog[open]"))

    def play_until(self, is_done):
        """Takes the first thing on offer, by touches alone."""
        # The button that confirms a move comes first on the page.
        offers = ".felt :is([data-id^=move], [data-id^=Next])"
        for _ in range(500):
            place = self.wait_for(lambda: self.find(selector=offers) or is_done())
            if is_done():
                return
            self.touch(place)
        raise AssertionError(f"The game has stuck:\n{self.text}")


class LoopbackHost:
    """A host in a thread. Ann, its owner, makes the last legal move whenever it is her turn."""

    def __init__(self, home, mode="euchre", characters=("Gus", "Pip", "Dot"), **rules):
        self.profile = Profile(home)
        mode = MODES[mode]
        route = Route("127.0.0.1", 0)
        wanted = Hosting(
            mode=mode, rules=mode.rules(rules), route=route, code=CODE, name="Ann",
            characters=characters,
        )  # fmt: skip
        self._begin(lambda tasks: open_room(self.profile, tasks, wanted))
        self.port = self.host.route.port
        self.url = f"http://127.0.0.1:{self.port}/#{CODE}"

    def do(self, deed):
        """In the host's own thread."""
        done = Future()

        def run():
            try:
                done.set_result(deed(self.host))
            except Exception as error:
                done.set_exception(error)
            self._woken.set()

        self._loop.call_soon_threadsafe(run)
        return done.result(PATIENCE)

    def start(self):
        self.do(lambda host: host.start())

    def stop(self):
        """As the program ends."""
        if self._thread.is_alive():
            self.do(lambda _: setattr(self, "_is_running", False))
            self._thread.join(PATIENCE)

    def cut_links(self):
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def resume(self):
        (left,) = self.profile.games.files(Folder.UNFINISHED)
        self._begin(lambda tasks: reopen_room(self.profile, tasks, claim(self.profile, left)))

    def _begin(self, make):
        self._is_running, ready = True, Future()
        self._thread = Thread(target=lambda: run_loop(self._serve(make, ready)), daemon=True)
        self._thread.start()
        ready.result(PATIENCE)

    async def _serve(self, make, ready):
        tasks, self._woken, self._loop = Tasks(), asyncio.Event(), asyncio.get_running_loop()
        self.host = host = make(tasks)
        answer_web(host)
        self._connections = []
        for opening, way in host.door.ways.items():
            host.door.ways[opening] = partial(self._note, way)
        ready.set_result(None)
        while self._is_running:
            wait = host.service(time.monotonic())
            await think_or_sleep(tasks, self._woken, Wait(until=0) if self._play() else wait)
        host.close()

    def _note(self, way, connection, peer):
        self._connections.append(connection)
        way(connection, peer)

    def _play(self):
        table = self.host.table
        if not table or table.is_answered or table.view.winners:
            return False
        if table.view.legal:
            table.move(table.view.legal[-1])
        elif table.view.scored is not None:
            table.next_deal()
        else:
            return False
        return True
