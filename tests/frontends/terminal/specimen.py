"""A small program on the terminal layer: it shows every colour pair and lists its input."""

import sys
from itertools import count
from time import monotonic

from oneonta_tui.frontends.interrupted import Interrupted
from oneonta_tui.frontends.terminal.capabilities import NoTerminalError
from oneonta_tui.frontends.terminal.local import local_viewer
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.net.links.link import Wait
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, WHITE
from oneonta_tui.ui.events import Key, Mouse


def draw(viewer, heard):
    canvas = Canvas(viewer.look)
    columns, rows = viewer.size
    canvas.text(0, 0, f"{columns}x{rows} {viewer.look}", WHITE, BLACK)
    canvas.text(0, 1, f"heard[{' '.join(heard[-12:])}]", WHITE, BLACK)
    canvas.text(0, 2, "A♠ ╔═╗ ▐█▌ Zoë 東", WHITE, BLACK)
    for paper in range(16):
        for ink in range(16):
            canvas.text(ink * 5, 3 + paper, " Q♥▄ ", ink, paper)
    canvas.text(77, 24, "end", WHITE, BLACK)
    viewer.show(canvas.rows, max(columns - 80, 0) // 2, max(rows - 25, 0) // 2)


async def run(viewer):
    heard = []
    while True:
        draw(viewer, heard)
        for event in await viewer.wait(Tasks(), Wait()):
            match event:
                case Key("q") | Mouse("left", 79, 24):
                    return
                case Key("!"):
                    raise RuntimeError("a crash on purpose")
                case Key("t"):
                    heard.append(
                        f"timeout{await viewer.wait(Tasks(), Wait(until=monotonic() + 0.01))}"
                    )
                case Key("w"):
                    for frame in count():
                        draw(viewer, [f"frame{frame}", str(frame % 10) * 60])
                case Key(name):
                    heard.append(name)
                case Mouse(action, x, y):
                    heard.append(f"{action}@{x},{y}")


def main(flags):
    color = True if "--color" in flags else False if "--mono" in flags else None

    async def play():
        viewer, feeding = local_viewer(
            color=color, ascii="--ascii" in flags, mouse="--no-mouse" not in flags
        )
        async with feeding:
            await run(viewer)

    try:
        run_loop(play())
    except NoTerminalError as error:
        print(error, file=sys.stderr)
        return 1
    except Interrupted as interruption:
        return interruption.status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
