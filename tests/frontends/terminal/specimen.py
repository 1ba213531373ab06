"""A small program on the terminal layer: it shows every colour pair and lists its input."""

import sys
from itertools import count

from oneonta_tui.frontends.terminal import Interrupted, NoTerminalError, Terminal
from oneonta_tui.ui.canvas import Canvas
from oneonta_tui.ui.colors import BLACK, WHITE
from oneonta_tui.ui.events import Key, Mouse


def draw(terminal, heard):
    canvas = Canvas(terminal.look)
    columns, rows = terminal.size
    canvas.text(0, 0, f"{columns}x{rows} {terminal.look}", WHITE, BLACK)
    canvas.text(0, 1, f"heard[{' '.join(heard[-12:])}]", WHITE, BLACK)
    canvas.text(0, 2, "A♠ ╔═╗ ▐█▌ Zoë 東", WHITE, BLACK)
    for paper in range(16):
        for ink in range(16):
            canvas.text(ink * 5, 3 + paper, " Q♥▄ ", ink, paper)
    canvas.text(77, 24, "end", WHITE, BLACK)
    terminal.show(canvas.rows, max(columns - 80, 0) // 2, max(rows - 25, 0) // 2)


def run(terminal):
    heard = []
    while True:
        draw(terminal, heard)
        for event in terminal.wait(None):
            match event:
                case Key("q") | Mouse("left", 79, 24):
                    return
                case Key("!"):
                    raise RuntimeError("a crash on purpose")
                case Key("t"):
                    heard.append(f"timeout{terminal.wait(0.01)}")
                case Key("w"):
                    for frame in count():
                        draw(terminal, [f"frame{frame}", str(frame % 10) * 60])
                case Key(name):
                    heard.append(name)
                case Mouse(action, x, y):
                    heard.append(f"{action}@{x},{y}")


def main(flags):
    color = True if "--color" in flags else False if "--mono" in flags else None
    try:
        terminal = Terminal(color=color, ascii="--ascii" in flags, mouse="--no-mouse" not in flags)
        with terminal:
            run(terminal)
    except NoTerminalError as error:
        print(error, file=sys.stderr)
        return 1
    except Interrupted as interruption:
        return interruption.status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
