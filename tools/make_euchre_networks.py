"""Trains the Euchre expert's three networks by self-play, and writes them into the package.

It needs gcc and about an hour of one core. The trainer is in `tools/euchre_networks/`. Its
floating point varies with the compiler and the processor, so another machine gives weights of the
same strength but not the same bytes: renew the signatures in the tests afterwards.
"""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

TOOLS = Path(__file__).resolve().parent
NETWORKS = TOOLS.parent / "src/oneonta_tui/games/euchre/bots/expert/networks"

# Deals, the first learning rate, and what is learnt (see train.c).
STAGES = [
    (10_000_000, 0.003, "bq"),
    (8_000_000, 0.003, "c"),
    (28_000_000, 0.0015, "c"),
    (5_000_000, 0.0008, "b"),
]


def compiled(source: Path, folder: str) -> Path:
    if not shutil.which("gcc"):
        sys.exit(f"gcc was not found, and {source.name} is written in C")
    program = Path(folder, source.stem)
    flags = ["-O3", "-march=native", "-ffast-math", f"-I{TOOLS / 'euchre_networks'}"]
    flags += ["-mprefer-vector-width=512"] if platform.machine() == "x86_64" else []
    subprocess.run(["gcc", *flags, source, "-o", program, "-lm"], check=True)
    return program


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=NETWORKS, help="the folder to write to")
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the deals to play")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        trainer = compiled(TOOLS / "euchre_networks/train.c", folder)
        for number, (deals, rate, what) in enumerate(STAGES):
            print(f"stage {number + 1} of {len(STAGES)}: ", end="", flush=True)
            settings = [str(round(deals * options.scale)), str(rate), what]
            subprocess.run([trainer, folder if number else "-", folder, *settings], check=True)
        options.out.mkdir(parents=True, exist_ok=True)
        for weights in Path(folder).glob("*.bin"):
            shutil.copyfile(weights, options.out / weights.name)


if __name__ == "__main__":
    main()
