"""Trains the Euchre expert's three networks by self-play, and writes them into the package.

It needs gcc and about half an hour of one core. The trainer is in `tools/euchre_networks/`. Its
floating point varies with the compiler and the processor, so another machine gives weights of the
same strength but not the same bytes: renew the signatures in the tests afterwards.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

TOOLS = Path(__file__).resolve().parent
NETWORKS = TOOLS.parent / "src/oneonta_tui/bots/euchre/expert/networks"

# Deals, the first learning rate, and what is learnt (see train.c).
STAGES = [
    (1_000_000, 0.002, "bq"),
    (300_000, 0.002, "c"),
    (2_500_000, 0.002, "c"),
    (4_000_000, 0.001, "bc"),
    (5_000_000, 0.0007, "bc"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=NETWORKS, help="the folder to write to")
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the deals to play")
    options = parser.parse_args()
    if not shutil.which("gcc"):
        sys.exit("gcc was not found, and the trainer is written in C")
    with TemporaryDirectory() as folder:
        trainer, source = Path(folder, "train"), TOOLS / "euchre_networks/train.c"
        flags = ["-O3", "-march=native", "-ffast-math"]
        subprocess.run(["gcc", *flags, source, "-o", trainer, "-lm"], check=True)
        for number, (deals, rate, what) in enumerate(STAGES):
            print(f"stage {number + 1} of {len(STAGES)}: ", end="", flush=True)
            settings = [str(round(deals * options.scale)), str(rate), what]
            subprocess.run([trainer, folder if number else "-", folder, *settings], check=True)
        options.out.mkdir(parents=True, exist_ok=True)
        for weights in Path(folder).glob("*.bin"):
            shutil.copyfile(weights, options.out / weights.name)


if __name__ == "__main__":
    main()
