"""Takes docs/images/phones.png in Chromium. Run it as `python -m tools.phone_picture`."""

import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from harness.browser import Browser, LoopbackHost

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "phones.png"
WIDTH, HEIGHT, GAP = 390, 700, 16
CARD = ".card[data-id]"


def shot(phone: Browser) -> str:
    time.sleep(0.5)  # For the cards to land.
    return f'<img src="data:image/png;base64,{phone.driver.get_screenshot_as_base64()}">'


def sit(phone: Browser, table: LoopbackHost) -> str:
    phone.driver.get(table.url)
    phone.type("name", "Bob")
    entrance = shot(phone)
    phone.tap("Join")
    phone.wait_for("The lobby")
    table.start()
    phone.hurry()
    return entrance


def main() -> None:
    with (
        closing(Browser()) as phone,
        TemporaryDirectory() as home,
        patch("oneonta_tui.net.room._new_seed", lambda: 1997),
    ):
        phone.resize(WIDTH, HEIGHT)
        table = LoopbackHost(home, "euchre", ("Vera", "Otis", "Mabel"), loners=False)
        shots = [sit(phone, table)]
        phone.play_until(lambda: len(phone.texts(".played")) == 3 and phone.find(selector=CARD))
        phone.tap(selector=CARD)
        shots.append(shot(phone))
        table.stop()
        table = LoopbackHost(home, "versus", ("Amara", "Rafa"), players=3, doubling=False)
        sit(phone, table)
        phone.tap("Take tricks")
        shots.append(shot(phone))
        table.stop()
        phone.driver.get("about:blank")
        phone.resize(len(shots) * (WIDTH + GAP) - GAP, HEIGHT)
        row = f'<body style="margin: 0; display: flex; gap: {GAP}px; overflow: hidden">'
        phone.run("document.write(arguments[0]); document.close()", row + "".join(shots))
        phone.driver.save_screenshot(PICTURE)


if __name__ == "__main__":
    main()
